"""A view's troops, ships and squadrons as counters, on all three maps at once."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from engine.core import chits as shown
from engine.core.chits import Chit, Flotilla, Notice, Patrol
from engine.games.rockets_red_glare.board import SIDES, Side
from engine.games.rockets_red_glare.chart import search_numbers
from engine.games.rockets_red_glare.forces import Force, Rating
from engine.games.rockets_red_glare.plans import Plan
from engine.games.rockets_red_glare.view import View

HALF = "½"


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
        if march.route[0] in view.board.places and march.route[-1] in view.board.terrain:
            yield Notice(place=march.route[0], text=f"{_tally(march.force)} to the coast")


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
    return f"{row.name} ×{'/'.join(dict.fromkeys(map(_value, (row.attack, row.defence))))}"


def _value(value: float) -> str:
    whole, part = divmod(Fraction(value), 1)
    return f"{whole or ''}{HALF}" if part == Fraction(1, 2) else f"{value:g}"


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
    ocean, is_port = view.tables.ocean, view.board.boxes[box].port
    needs = {"sea-boxes", *(["pacific"] if is_port or box == ocean.pacific else []), *(["pacific-port"] * is_port)}
    if not needs <= view.options:
        return "Not in this campaign"
    if box == ocean.pacific:
        return f"Entered on turn {view.pacific.turn}" if view.pacific else ""
    if box not in view.paid:
        return ""
    renewal = min((turn for turn in ocean.box_periods if turn > view.paid[box]), default=None)
    if renewal is None:
        return "Pays no more"
    return f"Pays again on turn {renewal}" if renewal > view.sailing_turn else ""
