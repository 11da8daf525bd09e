"""Leaders who cross the Atlantic by themselves."""

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.navy.crossing import BOUND_FOR, LEAVING, Direction, arrival_turn
from engine.games.america_in_arms.pieces import Crossing
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "leader-passage"
WAYS = (Choice("westbound", "westbound", ("west", "America")), Choice("eastbound", "eastbound", ("east", "Europe")))


def free_leaders(view: View, power: Power) -> list[str]:
    own = (leader for leader in view.leaders.values() if view.board.leaders[leader.id].power is power)
    return [leader.id for leader in own if not leader.corps and not leader.crossing]


def _leader_offer(desk: Desk[View], _: Values) -> Offer:
    view, sent = desk.view, {order.leader for order in desk.drafted(Dispatch)}
    free = (leader for leader in free_leaders(view, acting_power(desk)) if leader not in sent)
    return Offer([terms.choice(view, leader, f"in {view.leaders[leader].theatre.title()}") for leader in free])


def _way_offer(desk: Desk[View], values: Values) -> Offer:
    leader = desk.view.leaders.get(values["leader"][0])
    return Offer([way for way in WAYS if leader and way.id == LEAVING[leader.theatre]])


class Dispatch(Order[View]):
    syntax = Syntax[View](
        "dispatch",
        "Send a leader across the Atlantic",
        RULE,
        (
            Field("leader", "Which leader?", terms.own_leaders, _leader_offer),
            Field("direction", "Which way?", lambda _: WAYS, _way_offer, other_leads=("to",), optional=True),
        ),
        aliases=("send leader", "westbound", "eastbound"),
        rank=2,
    )

    leader: str
    direction: Direction | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Dispatch) and earlier.leader == self.leader else earlier

    def check(self, desk: Desk[View]) -> None:
        view, free = desk.view, free_leaders(desk.view, acting_power(desk))
        if self.leader not in free:
            able = terms.names(view, free, "or") or "nobody"
            raise RefusalError(
                RULE, f"A leader crosses alone if he has no corps and is not at sea. You can send {able}."
            )
        theatre = view.leaders[self.leader].theatre
        if self.direction not in (None, LEAVING[theatre]):
            name = view.board.name(self.leader)
            raise RefusalError(RULE, f"{name} is in {theatre.title()}, and can only go {LEAVING[theatre]}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Send {desk.view.board.name(self.leader)} {self._passage(desk.view)}.")

    def carry_out(self, play: Play[State], view: View) -> None:
        crossing = Crossing(direction=LEAVING[view.leaders[self.leader].theatre], arrives=arrival_turn(view))
        play.state.update_leader(self.leader, crossing=crossing)
        play.tell(EVERYONE, RULE, f"{view.board.name(self.leader)} takes passage {self._passage(view)}.")

    def _passage(self, view: View) -> str:
        due = view.board.calendar.month_of(arrival_turn(view))
        return f"{LEAVING[view.leaders[self.leader].theatre]}, to arrive in {due}"


def bring_in_leaders(play: Play[State]) -> None:
    view = survey(play)
    for leader in view.leaders.values():
        if leader.crossing and leader.crossing.arrives <= view.turn:
            theatre, available = BOUND_FOR[leader.crossing.direction], max(leader.available, view.turn + 1)
            play.state.update_leader(leader.id, theatre=theatre, crossing=None, available=available)
            name, month = view.board.name(leader.id), view.board.calendar.month_of(available)
            play.tell(EVERYONE, RULE, f"{name} reaches {theatre.title()}, and can join a corps in {month}.")
