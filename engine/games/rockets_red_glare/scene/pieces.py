"""A view's troops, ships and squadrons as counters, on all three maps at once."""

from collections import defaultdict
from collections.abc import Iterator

from engine.core import chits as shown
from engine.core.chits import Chit, Flotilla, Notice, Patrol
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.chart import search_numbers
from engine.games.rockets_red_glare.forces import Force, Rating
from engine.games.rockets_red_glare.ocean import limits
from engine.games.rockets_red_glare.plans import Plan
from engine.games.rockets_red_glare.state import Visit
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import SIDES, Side


def chits(view: View) -> Iterator[Chit]:
    """In an order of their own, whatever the order in which they came to be where they are."""
    for side in SIDES:
        yield from (_troops(view, side, place, force) for place, force in sorted(view.forces[side].items()) if force)
    for letter, station in sorted(view.squadrons.items()):
        row = view.tables.squadrons[letter]
        yield Patrol(place=station, faction=Side.BRITAIN, letter=letter, value=row.points, search=search_numbers(row))
    yield from _flotillas(view)
    yield from (Notice(place=box, text=text) for box in view.board.boxes if (text := _box_notice(view, box)))


def intentions(view: View, plan: Plan) -> Iterator[Notice]:
    """What a plan holds that no arrow can show."""
    for ship, port in plan.berths.items():
        yield Notice(place=port, text=f"{view.tables.ships[ship].name} enters")
    for march in plan.marches:
        start, end = march.route[0], march.route[-1]
        if (start in view.board.places) != (end in view.board.places):
            yield Notice(place=start, text=f"{_tally(march.force)} to {view.name(end)}")


def _troops(view: View, side: Side, place: str, force: Force) -> shown.Force:
    return shown.Force(
        place=place,
        faction=side,
        units=tuple(force.ratings.items()),
        leaders=tuple(_leader(view, leader) for leader in force.leaders),
        irregular=set(force.ratings) == {Rating.NATIVE},
    )


def _leader(view: View, leader: str) -> str:
    """With his value, or his values in attack and defence where they differ."""
    row = view.tables.leaders[leader]
    return f"{row.name} ×{'/'.join(dict.fromkeys(map(wording.number, (row.attack, row.defence))))}"


def _tally(force: Force) -> str:
    return " ".join(f"{count}{rating}" for rating, count in force.ratings.items()) or "Leader"


def _flotillas(view: View) -> Iterator[Flotilla]:
    """Points that several ships share are shown on the first of them."""
    lying: dict[tuple[str, Side], list[shown.Vessel]] = defaultdict(list)
    bearers = [(next((name for name in haul.ships if name in view.ships), None), haul.points) for haul in view.hauls]
    for name, row in view.tables.ships.items():
        if ship := view.ships.get(name):
            prize = sum(points for bearer, points in bearers if bearer == name)
            note = "due in port" if ship.due else ""
            counter = shown.Vessel(name=row.name, strength=str(row.guns), damaged=ship.damaged, prize=prize, note=note)
            lying[ship.place, Side.US].append(counter)
    for name, line in view.tables.vessels.items():
        if vessel := view.vessels.get(name):
            strength, note = f"{line.guns}{line.grade}", f"{_tally(vessel.cargo)} aboard" if vessel.cargo else ""
            counter = shown.Vessel(name=line.name, strength=strength, damaged=vessel.damaged, note=note)
            lying[vessel.place, line.side].append(counter)
    return (Flotilla(place=place, faction=side, vessels=tuple(ships)) for (place, side), ships in lying.items())


def _box_notice(view: View, box: str) -> str:
    """Why a box cannot be entered, or would pay nothing."""
    ocean = view.tables.ocean
    if not limits.is_open(view, box):
        return "Not in this campaign"
    if box == ocean.pacific:
        return _pacific_notice(view, view.pacific) if view.pacific else ""
    if box not in view.paid or limits.prize_at(view, box, view.sailing_turn):
        return ""
    renewals = (turn for turn in ocean.box_periods if turn > view.sailing_turn)
    return next((f"Pays again on turn {turn}" for turn in renewals), "Pays no more")


def _pacific_notice(view: View, visit: Visit) -> str:
    """The search depends on when its one ship came."""
    return f"{view.tables.ships[visit.ship].name} came on turn {visit.turn}" if visit.ship in view.ships else "Closed"
