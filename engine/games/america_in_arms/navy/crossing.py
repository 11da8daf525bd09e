"""The Atlantic. A destination is sealed as its fleet sails, and nothing public depends on it until the arrival."""

from typing import Literal

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.navy import ice, numbers, waters
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Crossing, Fleet
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Theatre
from engine.games.america_in_arms.view import View, survey

Direction = Literal["westbound", "eastbound"]

LEAVING: dict[Theatre, Direction] = {"europe": "westbound", "america": "eastbound"}
BOUND_FOR: dict[Direction, Theatre] = {"westbound": "america", "eastbound": "europe"}


def landfalls(board: Board, direction: Direction) -> list[str]:
    """The zones that a crossing can name."""
    return [zone.id for zone in board.zones.values() if zone.theatre == BOUND_FOR[direction] and not zone.lake]


def arrival_turn(view: View) -> int:
    """Of a crossing that begins now."""
    return view.turn + numbers.crossings(view.board).months


def depart(play: Play[State], fleet: Fleet, destination: str) -> None:
    view, state = survey(play), play.state
    direction, name, zone = (
        LEAVING[waters.theatre_of(view, fleet)],
        view.board.name(fleet.id),
        view.board.name(destination),
    )
    seal = play.commit(view.commander(fleet.nation), f"{name} {direction} to {zone}")
    crossing = Crossing(direction=direction, arrives=arrival_turn(view), seal=seal.number)
    state.update_fleet(fleet.id, station="crossing", place=None, crossing=crossing)
    state.destinations[fleet.id] = destination
    waters.lift_depot(state, fleet)
    _forget_redirection(state, fleet.id)

    due, cargo = view.board.calendar.month_of(crossing.arrives), _cargo(view, fleet)
    text = f"{name} sails {direction}{cargo}, to arrive in {due}. Its destination is secret ({seal})."
    play.tell(EVERYONE, direction, text, discloses=bool(cargo))  # only a small corps can cross
    play.tell(view.insiders(fleet.nation), direction, f"{name} is bound for {zone}.")


def redirect(state: State, fleet: str, zone: str) -> None:
    """For the referee alone. The zone must be one of the crossing's `landfalls`."""
    state.destinations[fleet] = zone
    waters.note(state, redirected=tuple(sorted({*state.navy.redirected, fleet})))


def bring_in_fleets(play: Play[State]) -> list[Fleet]:
    """End the crossings that are due, and give those fleets as they now lie."""
    view = survey(play)
    due = [
        (fleet, fleet.crossing)
        for fleet in view.fleets.values()
        if fleet.crossing and fleet.crossing.arrives <= view.turn
    ]
    for fleet, crossing in due:
        _arrive(play, view, fleet, crossing)
    waters.note(play.state, arrived=tuple(fleet.id for fleet, _ in due))
    return [play.state.fleets[fleet.id] for fleet, _ in due]


def _arrive(play: Play[State], view: View, fleet: Fleet, crossing: Crossing) -> None:
    board, state, rule = view.board, play.state, f"{crossing.direction}-arrival"
    theatre = BOUND_FOR[crossing.direction]
    named = state.destinations.pop(fleet.id, None) or landfalls(board, crossing.direction)[0]
    if crossing.seal is not None:
        play.dice.open(crossing.seal)
    play.tell(EVERYONE, rule, _revelation(view, fleet, crossing, named), discloses=True)
    _forget_redirection(state, fleet.id)

    sea = Berth("sea", ice.nearest_open_water(board, named, view.turn) or named)
    if sea.place != named:
        play.tell(EVERYONE, "lake-ice", f"{board.name(named)} is frozen, so it makes for the nearest open water.")
    waters.move(state, [fleet], sea)
    aboard = {corps.id for corps in view.corps_aboard(fleet.id)}
    for leader in view.leaders.values():
        if leader.corps in aboard:
            state.update_leader(leader.id, theatre=theatre)
    points = counted(numbers.crossings(board).arrival_points[theatre], "movement point")
    force = waters.with_strength(view, [fleet])
    play.tell(EVERYONE, rule, f"{force} arrives {sea.where(board)}{_cargo(view, fleet)}, and has {points}.")


def _revelation(view: View, fleet: Fleet, crossing: Crossing, destination: str) -> str:
    name, zone = view.board.name(fleet.id), view.board.name(destination)
    if crossing.seal is None:
        return f"The referee set the destination of {name}: {zone}."
    if fleet.id in view.navy.redirected:
        return f"Seal {crossing.seal} is opened, but the referee set the destination of {name}: {zone}."
    return f"Seal {crossing.seal} is opened: {name} {crossing.direction} to {zone}."


def _cargo(view: View, fleet: Fleet) -> str:
    aboard = [corps.id for corps in view.corps_aboard(fleet.id)]
    leaders = [leader.id for leader in view.leaders.values() if leader.corps in aboard]
    return f" with {listed(map(view.board.name, (*aboard, *leaders)))}" if aboard else ""


def _forget_redirection(state: State, fleet: str) -> None:
    waters.note(state, redirected=tuple(each for each in state.navy.redirected if each != fleet))
