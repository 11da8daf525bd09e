"""A seat's turn, given as one set of orders for all the powers that it runs."""

from collections.abc import Iterator, Sequence

from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError
from engine.core.play import Play
from engine.core.steps import Decision, Step
from engine.games.american_revolution import forecast, income, natives, shipping
from engine.games.american_revolution.advice import advice, cautions
from engine.games.american_revolution.movement import PowerTurn
from engine.games.american_revolution.orders import burn
from engine.games.american_revolution.orders.move import Move
from engine.games.american_revolution.orders.policy import DeclareWar, Hold, MoveFranklin, Rest
from engine.games.american_revolution.orders.spend import Buy, accounts
from engine.games.american_revolution.orders.ventures import Bribe, Pirate
from engine.games.american_revolution.plan import Plan, plan_of
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import Intent, State
from engine.games.american_revolution.view import View, survey
from engine.kit.trail import Trail


class OfferTurn(Step[State]):
    """A seat none of whose powers is playing is passed over."""

    name = "offer-turn"

    seat: Power

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if view.takes_turns(view.commands(self.seat)[0]):
            play.then(Turn.of(view, self.seat))


class Turn(Decision[State, View]):
    name = "turn"
    rule = "sequence"
    task = "to move"
    orders = (Move, Buy, burn.Burn, burn.Confirm, MoveFranklin, Pirate, Bribe, DeclareWar, Rest, Hold)

    smouldering: bool = False
    """Hessians stand alone, and would cross a threshold even if nothing moved."""

    @classmethod
    def of(cls, view: View, seat: str) -> "Turn":
        return cls(seats=(seat,), smouldering=forecast.threshold_crossed(Plan(view, view.commands(seat))) is not None)

    def prompt(self, view: View) -> str:
        powers = view.commands(self.seats[0])
        purses = " ".join(
            f"{power.subject}: {view.treasuries[power]} saved, and about {income.income(view, power)} to come."
            for power in powers
        )
        verbs = "`move`, `burn` and `build`" if Power.BRITAIN in powers else "`move` and `build`"
        return "\n".join((f"Give all your {verbs} orders in one draft, or `hold`.", purses, *advice(view, powers)))

    def check_whole(self, desk: Desk[View]) -> None:
        plan = plan_of(desk)
        if level := burn.awaited(plan):
            raise RefusalError("burning-warning", burn.warning(plan.view, forecast.fires(plan), level))

    def unconfirmed(self, desk: Desk[View]) -> Sequence[Order[View]]:
        """The lines that burn or that leave Hessians alone, and those that cannot stand without them."""
        legal = kept = desk.legal_part()
        while burn.awaited(plan_of(kept)) and (culprits := list(_incendiary(kept))):
            kept = kept.holding(line for line in kept.draft if line not in culprits).legal_part()
        return [line for line in legal.draft if line not in kept.draft]

    def remarks(self, desk: Desk[View]) -> list[str]:
        plan = plan_of(desk)
        return [*cautions(plan), *accounts(plan)]

    def idle_answer(self) -> Sequence[Order[View]]:
        return () if self.smouldering else [Hold()]

    def reopened(self) -> Step[State]:
        return OfferTurn(seat=Power(self.seats[0]))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,), state = desks, play.state
        plan, state.trail = plan_of(desk), Trail()
        for order in desk.drafted(DeclareWar):
            natives.join(play, order.enemy.enemy, "natives", "The council has decided.")
        for rest in desk.drafted(Rest):
            state.realign(rest=rest.length(desk.view))
        state.intents |= {power: _intent(plan, power) for power in plan.powers}
        play.then(*(PowerTurn(power=power) for power in plan.powers))


def _intent(plan: Plan, power: Power) -> Intent:
    return Intent(
        burnings=tuple(burning.place for burning in plan.burnings if power is Power.BRITAIN),
        legs=tuple(leg for leg in shipping.loaded(plan) if leg.power is power),
        franklin=plan.franklin if power is Power.AMERICA else None,
        pirates=plan.pirates if power is Power.AMERICA else (),
        purchases=tuple(purchase for purchase in plan.purchases if purchase.power is power),
        bribe=plan.bribe and power is Power.BRITAIN,
    )


def _incendiary(desk: Desk[View]) -> Iterator[Order[View]]:
    risks = set(forecast.hessian_risks(plan_of(desk)))
    yield from desk.drafted(burn.Burn)
    for move in desk.drafted(Move):
        if any(risks.intersection(leg.route) for leg in move.legs(plan_of(desk.before(move)))):
            yield move
