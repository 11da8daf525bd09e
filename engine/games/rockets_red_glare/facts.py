"""A view as labelled facts, from which the before and after of a ruling or a rollback is told."""

from collections.abc import Iterator

from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.briefing import LEDGERS
from engine.games.rockets_red_glare.state import Marker
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import SIDES

Fact = tuple[str, str]


def markers(view: View) -> dict[Marker, str]:
    """The name of each that the scenario has a use for."""
    trap, prize = view.tables.lakes.trap, view.tables.points.new_orleans.hex
    names = {
        Marker.CREEKS_RISEN: "Creeks risen" if view.board.creek_nation else None,
        Marker.BLACK_ROCK_OPEN: trap and f"{view.name(trap)} open",
        Marker.CONFEDERACY_BROKEN: "confederacy broken",
        Marker.NEW_ORLEANS_SCORED: prize and f"{view.name(prize)} bonus scored",
    }
    return {marker: name for marker, name in names.items() if name}


def facts(view: View) -> dict[str, str]:
    """Whatever is not on the board is left out, and so reads as none."""
    return dict([("Date", str(view.date)), *_pieces(view), *_tracks(view)])


def _pieces(view: View) -> Iterator[Fact]:
    for side in SIDES:
        for place, force in sorted(view.forces[side].items()):
            yield f"{side.adjective} troops {wording.at(view, place)}", wording.force(view, force)
    for place, side in view.control.items():
        yield f"Control of {view.name(place)}", side.short
    for name, ship in view.ships.items():
        condition = f"{', damaged' * ship.damaged}{', due in port' * ship.due}"
        yield f"The ship {view.tables.ships[name].name}", wording.at(view, ship.place) + condition
    for name, vessel in view.vessels.items():
        yield (
            f"The vessel {view.tables.vessels[name].name}",
            wording.at(view, vessel.place) + ", damaged" * vessel.damaged,
        )
    for letter, station in view.squadrons.items():
        yield f"Squadron {letter}", station


def _tracks(view: View) -> Iterator[Fact]:
    for side in SIDES:
        for ledger, title in LEDGERS.items():
            yield f"{side.adjective} {title} score", str(sum(view.scores[side][ledger].values()))
    for haul in view.hauls:
        points = sum(each.points for each in view.hauls if each.ships == haul.ships)
        yield f"Points at sea with {wording.warships(view, haul.ships)}", str(points)
    for marker, label in markers(view).items():
        yield f"Marker: {label}", "on" if marker in view.markers else "off"
    for town, turn in view.taken.items():
        yield f"{view.name(town)} last taken", f"turn {turn}"
    for source, turn in view.paid.items():
        yield f"{view.name(source) if source in view.board.boxes else f'Squadron {source}'} last paid", f"turn {turn}"
    if (visit := view.pacific) and (box := view.tables.ocean.pacific):
        yield f"{view.name(box)} voyage", f"{wording.warships(view, [visit.ship])}, since turn {visit.turn}"
    for option in view.board.scenario.options:
        yield f"Option `{option}`", "on" if option in view.options else "off"
