"""The three ledgers, and what is entered in them at the end of each turn and of the war."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import Rating
from engine.games.rockets_red_glare.state import Ledger, Marker, State
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import SIDES, Side


class Entry(NamedTuple):
    rule: str
    side: Side
    ledger: Ledger
    item: str
    """File format: the heading under which the ledger adds it up."""
    points: int
    reason: str


def credit(state: State, side: Side, ledger: Ledger, item: str, points: int) -> None:
    items = state.scores[side][ledger]
    if total := items.get(item, 0) + points:
        items[item] = total
    else:
        items.pop(item, None)


def enter(play: Play[State], entry: Entry) -> None:
    credit(play.state, entry.side, entry.ledger, entry.item, entry.points)
    change = f"{'scores' if entry.points >= 0 else 'loses'} {abs(entry.points)}"
    play.tell(EVERYONE, entry.rule, f"{entry.side.label} {change} {entry.reason}.")


def credit_units(state: State, view: View, loser: Side, place: str, units: int) -> int:
    """Units that are destroyed or surrender score for the enemy, in the ledger of their map."""
    ledger = Ledger.OPERATIONAL if place in view.board.places else Ledger.STRATEGIC
    points = units * view.tables.points.unit
    credit(state, loser.enemy, ledger, "units destroyed", points)
    return points


def capture(view: View, number: str) -> Entry:
    """For Britain, if it took this strategic town now."""
    points, town = view.tables.points, view.board.towns[number]
    rule, value, when = "control", town.value, ""
    if "washington" in view.options and number == points.washington.hex:
        rule, value, when = ("washington", value, " again")
        if number not in view.taken:
            value, when = points.washington.points, " for the first time"
    prize = points.new_orleans
    is_late = view.turn >= prize.from_turn and Marker.NEW_ORLEANS_SCORED not in view.markers
    if "new-orleans" in view.options and number == prize.hex and is_late:
        rule, value = "new-orleans", prize.points
    if view.taken.get(number) == view.turn:
        value = 0
    return Entry(rule, Side.BRITAIN, Ledger.STRATEGIC, "towns taken", value, f"for taking {town.name}{when}")


def each_turn(view: View) -> Iterator[Entry]:
    """What the end of this turn would bring, as things stand."""
    points = view.tables.points
    if cities := [port for port in view.blockaded if view.board.towns[port].populous]:
        reason = f"for blockading {wording.places(view, cities)}"
        yield Entry("blockade", Side.BRITAIN, Ledger.OCEAN, "blockade", len(cities) * points.blockade, reason)
    is_lost = "detroit" in view.options and points.detroit and view.holder(points.detroit) is Side.BRITAIN
    detroit = points.detroit if is_lost else None
    for side in SIDES:
        foreign = (place for place in view.board.places.values() if place.home is not side and place.id != detroit)
        if held := [place for place in foreign if place.value and view.holder(place.id) is side]:
            total, names = sum(place.value for place in held), wording.places(view, (place.id for place in held))
            yield Entry("scoring", side, Ledger.OPERATIONAL, "places held", total, f"for holding {names}")
    if detroit:
        reason = f"while Britain holds {view.name(detroit)}"
        yield Entry("detroit", Side.US, Ledger.OPERATIONAL, view.name(detroit), -points.detroit_penalty, reason)


def at_the_end(view: View) -> Iterator[Entry]:
    """What the end of the war would bring, as things stand."""
    if kept := sum(town.populous and town.hex not in view.taken for town in view.board.towns.values()):
        reason = f"for {counted(kept, 'high-population hex', 'high-population hexes')} never taken"
        yield Entry("scoring", Side.US, Ledger.STRATEGIC, "cities kept", kept * view.tables.points.city_kept, reason)
    creeks, alive, held = view.tables.creeks, creeks_alive(view), creek_hexes_held(view)
    if view.has_creek_war and (alive or held < creeks.hexes_needed):
        left = [f"{counted(alive, 'Creek unit')} left"] * bool(alive)
        ground = [f"it holds {held} of the {creeks.hexes_needed} hexes that it needs"] * (held < creeks.hexes_needed)
        reason = f"for the unsubdued Creek Nation ({'; '.join(left + ground)})"
        yield Entry("creek-nation", Side.US, Ledger.STRATEGIC, "Creek Nation", -creeks.penalty, reason)


def creeks_alive(view: View) -> int:
    """Those that have not yet risen count too."""
    if Marker.CREEKS_RISEN not in view.markers:
        return view.tables.creeks.units
    forces = view.forces[Side.BRITAIN].items()
    return sum(force.rated(Rating.NATIVE).size for place, force in forces if place in view.board.land)


def creek_hexes_held(view: View) -> int:
    return sum(view.holder(number) is Side.US for number in view.board.creek_nation)
