"""Franklin's way to France: through a gap in the blockade, or by way of Florida."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.american_revolution import alliance, standing
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.view import View, survey


def is_in_florida(view: View) -> bool:
    return view.board.country(view.tracks.franklin or "") is Country.FLORIDA


class OfferPassage(Step[State]):
    """At the start of each American turn, once the blockade has been tested."""

    name = "offer-passage"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if view.tracks.franklin and not view.france_is_in and (is_in_florida(view) or not view.tracks.blockade):
            play.then(Passage(seats=(Power.AMERICA,)))


class Sail(Order[View]):
    syntax = Syntax[View]("sail", "Franklin sails", "franklin", aliases=("go", "Franklin to France"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Franklin sails for France.")


class Stay(Order[View]):
    syntax = Syntax[View]("stay", "Franklin stays", "franklin")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Franklin stays in America.")


class Passage(Decision[State, View]):
    name = "passage"
    rule = "franklin"
    task = "to send Franklin"
    orders = (Sail, Stay)
    one_order = True

    def prompt(self, view: View) -> str:
        return "Franklin can reach France, which brings France and Spain into the war. Does he `sail` or `stay`?"

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.FRANKLIN)
        if policy == ASK:
            return None
        return StandingAnswer([Sail() if policy.id == "sail" else Stay()], standing.FRANKLIN.cite(policy))

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Stay()]

    def reopened(self) -> Step[State]:
        return OfferPassage()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        if desk.drafted(Sail):
            port = desk.view.board.name(str(desk.view.tracks.franklin))
            way = f"from {port}" if is_in_florida(desk.view) else "through the broken blockade"
            play.tell(EVERYONE, self.rule, f"Franklin sails {way}.", discloses=True)
            alliance.enter(play, self.rule, "Franklin is in Paris.")
