"""Leaders: their first appearance, and their taking and leaving command of corps."""

from collections.abc import Iterator

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError, Syntax
from engine.core.play import Play
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army.ground import is_shut_in
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.economy import naming
from engine.games.america_in_arms.economy.muster import Muster
from engine.games.america_in_arms.economy.mustering import COMMANDING, MusterOrder, check_own, foreseen
from engine.games.america_in_arms.economy.naming import Option, named_field
from engine.games.america_in_arms.economy.nations import theatre_of_corps
from engine.games.america_in_arms.pieces import Leader
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View

RULE = "leader-theatre"


def bring_on_leaders(play: Play[State], view: View) -> None:
    for counter in view.board.leaders.values():
        if counter.year <= view.date.year and counter.id not in view.leaders and counter.id not in view.dead:
            play.state.leaders[counter.id] = Leader(id=counter.id, theatre=counter.theatre, available=view.turn)
            text = f"{counter.name} is ready to serve {counter.power.named} in {counter.theatre.title()}."
            play.tell(EVERYONE, RULE, text)


def appoint_leaders(muster: Muster, before: View) -> None:
    """Idle leaders take the corps that have none, the ablest first. One newly come also relieves a lesser man.

    Whoever left a corps this month stays off the map, and no leader is relieved in the month of his appointment.
    """
    idle = [leader for leader in _leaders_of(before, muster.power) if not leader.corps]
    for leader in sorted(idle, key=lambda each: _ability(before, each), reverse=True):
        view = muster.view
        if view.leaders[leader.id].corps:
            continue
        posts = [corps.id for corps in view.corps_of(muster.power) if not _obstacle(view, leader.id, corps.id)]
        vacant = (corps for corps in posts if not _staff(view, corps))
        lesser = (corps for corps in posts if all(_gives_way(before, each, leader) for each in _staff(view, corps)))
        if corps := next(vacant, None) or next(lesser, None):
            Assign(leader=leader.id, corps=corps).carry_out(muster)
            muster.refresh()


def _gives_way(before: View, incumbent: Leader, newcomer: Leader) -> bool:
    is_abler = _ability(before, newcomer) > _ability(before, incumbent)
    return newcomer.available == before.turn and is_abler and before.leaders[incumbent.id].corps == incumbent.corps


def _ability(view: View, leader: Leader) -> tuple[int, int]:
    counter = view.board.leaders[leader.id]
    return counter.tactical, counter.strategic


def _leaders_of(view: View, power: Power) -> list[Leader]:
    return [leader for leader in view.leaders.values() if view.board.leaders[leader.id].power is power]


def _staff(view: View, corps: str) -> list[Leader]:
    return [leader for leader in view.leaders.values() if leader.corps == corps]


def _is_cut_off(view: View, corps_id: str) -> bool:
    corps = view.corps[corps_id]
    return is_shut_in(view, corps) or theatre_of_corps(view, corps) is None


def _obstacle(view: View, leader_id: str, corps: str) -> str | None:
    """Why a leader cannot take a corps now."""
    leader, name, corps_name = view.leaders.get(leader_id), view.board.name(leader_id), view.board.name(corps)
    if leader is None:
        return f"{name} is not in play. Name a leader who is."
    if leader.crossing or (leader.corps and _is_cut_off(view, leader.corps)):
        return f"{name} is besieged or crossing the Atlantic. Assign him afterwards."
    if leader.available > view.turn:
        return f"{name} cannot join a corps before {view.board.calendar.month_of(leader.available)}."
    if corps not in view.corps or _is_cut_off(view, corps):
        return f"The {corps_name} must be on the map, and not besieged, for a leader to join it."
    if leader.corps == corps:
        return f"{name} already leads the {corps_name}."
    theatre = theatre_of_corps(view, view.corps[leader.corps]) if leader.corps else leader.theatre
    if theatre != theatre_of_corps(view, view.corps[corps]):
        return f"{name} and the {corps_name} are on opposite sides of the Atlantic. He must cross it first."
    return None


def _relieve(muster: Muster, leader: Leader) -> None:
    view = muster.view
    if leader.corps:
        theatre = theatre_of_corps(view, view.corps[leader.corps]) or leader.theatre
        muster.state.update_leader(leader.id, corps=None, theatre=theatre)
        text = (
            f"{view.board.name(leader.id)} leaves the {view.board.name(leader.corps)}, and stays in {theatre.title()}."
        )
        muster.announce(RULE, text)


def _check_serves(view: View, power: Power, leader: str) -> None:
    if view.board.leaders[leader].power is not power or leader in view.dead:
        raise RefusalError(RULE, f"{view.board.name(leader)} is not in your service. Name a leader who is.")


def _appointments(desk: Desk[View]) -> Iterator[Option]:
    view, power = foreseen(desk, COMMANDING), acting_power(desk)
    for leader in _leaders_of(view, power):
        for corps in view.corps_of(power):
            if not _obstacle(view, leader.id, corps.id):
                yield Option({"leader": leader.id, "corps": corps.id})


def _departures(desk: Desk[View]) -> Iterator[Option]:
    view = foreseen(desk, COMMANDING)
    for leader in _leaders_of(view, acting_power(desk)):
        if leader.corps and not _is_cut_off(view, leader.corps):
            yield Option({"leader": leader.id})


class Assign(MusterOrder):
    syntax = Syntax[View](
        "assign",
        "Give a leader a corps",
        RULE,
        fields=(
            named_field("leader", "Which leader?", terms.own_leaders, _appointments),
            named_field("corps", "To which corps?", naming.corps, _appointments, "to"),
        ),
        aliases=("appoint",),
        rank=COMMANDING,
    )

    leader: str
    corps: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Each line is checked after those above it, so even a repeated one stays."""
        return earlier

    def check_names(self, view: View, power: Power) -> None:
        _check_serves(view, power, self.leader)
        check_own(view, power, RULE, self.corps)

    def check_position(self, view: View, power: Power) -> None:
        if obstacle := _obstacle(view, self.leader, self.corps):
            raise RefusalError(RULE, obstacle)

    def carry_out(self, muster: Muster) -> None:
        view = muster.view
        for incumbent in _staff(view, self.corps):
            _relieve(muster, incumbent)
        muster.state.update_leader(self.leader, corps=self.corps)
        muster.announce(RULE, f"{view.board.name(self.leader)} takes command of the {view.board.name(self.corps)}.")

    def describe(self, view: View) -> str:
        return f"give {view.board.name(self.leader)} the {view.board.name(self.corps)}"


class Detach(MusterOrder):
    syntax = Syntax[View](
        "detach",
        "Take a leader off his corps",
        RULE,
        fields=(named_field("leader", "Which leader?", terms.own_leaders, _departures),),
        aliases=("relieve",),
        rank=COMMANDING,
    )

    leader: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return earlier

    def check_names(self, view: View, power: Power) -> None:
        _check_serves(view, power, self.leader)

    def check_position(self, view: View, power: Power) -> None:
        leader = view.leaders.get(self.leader)
        if leader is None or leader.corps is None or _is_cut_off(view, leader.corps):
            raise RefusalError(RULE, "Only a leader with an unbesieged corps on the map can be detached.")

    def carry_out(self, muster: Muster) -> None:
        _relieve(muster, muster.view.leaders[self.leader])

    def describe(self, view: View) -> str:
        return f"take {view.board.name(self.leader)} off his corps"
