"""Builds are sent with the moves, but a player may wait for the battles and choose again."""

from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer
from engine.games.american_revolution import standing
from engine.games.american_revolution.orders.policy import Hold
from engine.games.american_revolution.orders.spend import Buy, accounts
from engine.games.american_revolution.orders.ventures import Bribe
from engine.games.american_revolution.plan import plan_of
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import Intent, State
from engine.games.american_revolution.view import View


class Proceed(Order[View]):
    syntax = Syntax[View]("proceed", "Keep the builds you sent", "building", aliases=("continue", "go on"), rank=9)

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def check(self, desk: Desk[View]) -> None:
        if desk.draft:
            raise RefusalError("building", "`proceed` keeps the builds that you sent. Give it alone, or new builds.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Keep the builds that you sent.")


class ReviseBuilds(Decision[State, View]):
    name = "revise-builds"
    rule = "building"
    task = "to build"
    orders = (Proceed, Buy, Bribe, Hold)

    power: Power

    def prompt(self, view: View) -> str:
        sent = "; ".join(
            f"{each.count} {each.kind.noun(each.count)} {view.board.where(each.place)}"
            for each in view.intents.get(self.power, Intent()).purchases
        )
        return (
            f"The battles are over, and the {self.power.adjective} treasury holds {view.treasuries[self.power]}. "
            f"`proceed` with the builds that you sent ({sent or 'none'}), `build` others instead, or `hold` and save."
        )

    def remarks(self, desk: Desk[View]) -> list[str]:
        return [] if desk.drafted(Proceed) else ["These replace the builds that you sent.", *accounts(plan_of(desk))]

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        return None if desk.standing.policy(standing.BUILDS) == ASK else StandingAnswer([Proceed()], None)

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Proceed()]

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        if not desk.drafted(Proceed):
            plan = plan_of(desk)
            play.state.intents[self.power] = Intent(purchases=plan.purchases, bribe=plan.bribe)
