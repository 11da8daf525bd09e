"""Everything that enters at the start of a turn, and the rising of the Creeks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import Force, Rating, Unit
from engine.games.rockets_red_glare.land import casualties
from engine.games.rockets_red_glare.muster import Muster
from engine.games.rockets_red_glare.ocean import berths, courses
from engine.games.rockets_red_glare.roster import ANY_TOWN, Piece
from engine.games.rockets_red_glare.state import Marker, Ship, State, Vessel
from engine.games.rockets_red_glare.view import View, survey
from engine.kit import hexes
from engine.kit.sides import SIDES, Side


class Arrival(NamedTuple):
    rule: str
    side: Side
    who: str
    place: str | None
    """None if it is cancelled."""


class Reinforcements(Step[State]):
    """The troops and vessels of the first turn are the starting forces, which the map shows better than a list."""

    name = "reinforcements"

    def run(self, play: Play[State]) -> None:
        view, state = survey(play), play.state
        if view.turn >= view.tables.creeks.turn:
            raise_creeks(play, "creeks")
        _withdraw_squadrons(play, view)
        ashore = [*_troops(play, view), *_leaders(play, view), *_vessels(state, view)]
        afloat = [*_ships(state, view), *_squadrons(state, view)]
        _report(play, view, [*(ashore if view.turn > 1 else ()), *afloat])
        for arrival in ashore:
            if arrival.place:
                casualties.catch_lone_leaders(play, arrival.side, arrival.place)


def raise_creeks(play: Play[State], rule: str) -> None:
    """They wait if there are Americans in every hex of the Nation."""
    view = survey(play)
    free = sorted(number for number in view.board.creek_nation if not view.has_units(Side.US, number))
    if free and Marker.CREEKS_RISEN not in view.markers:
        play.state.mark(Marker.CREEKS_RISEN)
        play.tell(EVERYONE, rule, "The Creek Nation rises.")
        warriors = Force((Unit.NATIVE,) * view.tables.creeks.units)
        play.then(Muster(seats=(Side.BRITAIN,), force=warriors, places=tuple(free), cause="creeks"))


def _is_due(state: State, view: View, piece: Piece) -> bool:
    """Once only: a piece that is due is noted as having entered."""
    if is_due := piece.turn <= view.turn and view.plays(piece) and piece.id not in state.entered:
        state.entered.append(piece.id)
    return is_due


def _nearest(view: View, place: str, candidates: Iterable[str]) -> str | None:
    """By hexes or, among operational places that do not all have a number, by links."""
    board = view.board
    numbers = {each: board.places[each].hex if each in board.places else each for each in candidates}
    start = board.places[place].hex if place in board.places else place
    away = {each: hexes.distance(start, number) for each, number in numbers.items() if start and number}
    if len(away) < len(numbers):
        away = board.roads().distances([place])
    return min(numbers, key=away.__getitem__, default=None)


def _is_open(view: View, side: Side, place: str) -> bool:
    """Nobody holds open country, but the enemy may be standing in it."""
    return view.holder(place) is not side.enemy and not view.has_units(side.enemy, place)


def _entry(view: View, side: Side, force: Force, place: str) -> str | None:
    """If the enemy holds a place of entry, the nearest friendly fort or town stands in.

    Americans keep to their own side of the border, which their militia cross only by a roll.
    Creeks keep to their Nation.
    """
    if _is_open(view, side, place):
        return place
    forts = (each.id for each in view.board.places.values() if each.fort and side in (Side.BRITAIN, each.home))
    are_creeks = side is Side.BRITAIN and force.rated(Rating.NATIVE)
    strategic = sorted(view.board.creek_nation) if are_creeks else view.board.towns
    others = forts if place in view.board.places else strategic
    return _nearest(view, place, (other for other in others if view.holder(other) is side))


def _troops(play: Play[State], view: View) -> Iterator[Arrival]:
    towns = [town.hex for town in view.board.towns.values() if town.value]
    for row in (row for row in view.tables.troops if view.turn in row.turns):
        force = row.force
        is_confederate = row.side is Side.BRITAIN and any(place in view.board.places for place in row.places)
        if is_confederate and Marker.CONFEDERACY_BROKEN in view.markers:
            force -= force.rated(Rating.NATIVE)
        named = towns if ANY_TOWN in row.places else row.places
        held = tuple(place for place in named if _is_open(view, row.side, place))
        if force and len(held) > 1:
            play.then(Muster(seats=(row.side,), force=force, places=held))
        elif force:
            yield _bring(play.state, view, "reinforcements", row.side, force, (*held, *named)[0])


def _bring(state: State, view: View, rule: str, side: Side, force: Force, place: str) -> Arrival:
    if entry := _entry(view, side, force, place):
        state.add(side, entry, force)
    return Arrival(rule, side, wording.force(view, force), entry)


def _leaders(play: Play[State], view: View) -> Iterator[Arrival]:
    state = play.state
    for row in view.tables.leaders.values():
        if _is_due(state, view, row):
            leader, rule = Force(leaders=(row.id,)), row.variant or "reinforcements"
            hosts = tuple(
                place
                for place, force in state.forces[row.side].items()
                if row.joins_tennessee and place in view.board.land and any(unit.is_tennessee for unit in force.units)
            )
            if len(hosts) > 1:
                play.then(Muster(seats=(row.side,), force=leader, places=hosts, cause=rule))
            else:
                yield _bring(state, view, rule, row.side, leader, (*hosts, row.place)[0])


def _vessels(state: State, view: View) -> Iterator[Arrival]:
    for row in view.tables.vessels.values():
        if _is_due(state, view, row):
            if is_held := view.holder(row.port) is row.side:
                state.vessels[row.id] = Vessel(row.port, row.port)
            who = f"{row.name} ({row.rig} {row.guns}{row.grade})"
            yield Arrival(row.variant or "reinforcements", row.side, who, row.port if is_held else None)


def _ships(state: State, view: View) -> Iterator[Arrival]:
    ports: Callable[[View], list[str]] = berths.entry_ports if "ship-placement" in view.options else courses.havens
    for row in view.tables.ships.values():
        if _is_due(state, view, row):
            if port := _nearest(view, row.port, ports(view)):
                state.ships[row.id] = Ship(port)
            yield Arrival("reinforcements", Side.US, row.name, port)


def _squadrons(state: State, view: View) -> Iterator[Arrival]:
    for row in view.tables.squadrons.values():
        if row.turn <= view.turn <= row.last_turn and view.plays(row) and row.id not in state.squadrons:
            station = _nearest(view, row.hex, sorted(view.board.sea.difference(state.squadrons.values())))
            if station:
                state.squadrons[row.id] = station
            yield Arrival(row.variant or "reinforcements", Side.BRITAIN, f"squadron {row.id}", station)


def _withdraw_squadrons(play: Play[State], view: View) -> None:
    for row in (view.tables.squadrons[letter] for letter in view.squadrons):
        if view.turn > row.last_turn:
            del play.state.squadrons[row.id]
            play.tell(EVERYONE, row.variant or "squadrons", f"Squadron {row.id} is withdrawn.")


def _report(play: Play[State], view: View, arrivals: list[Arrival]) -> None:
    """A line for each side and rule."""
    for side in SIDES:
        by_rule: defaultdict[str, defaultdict[str | None, list[str]]] = defaultdict(lambda: defaultdict(list))
        for arrival in (arrival for arrival in arrivals if arrival.side is side):
            by_rule[arrival.rule][arrival.place].append(arrival.who)
        for rule, by_place in by_rule.items():
            parts = (
                f"{', '.join(names)} {wording.at(view, place) if place else 'cancelled, with no place to enter'}"
                for place, names in by_place.items()
            )
            play.tell(EVERYONE, rule, f"{side.adjective} arrivals: {'; '.join(parts)}.")
