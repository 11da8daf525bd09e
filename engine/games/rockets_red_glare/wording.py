"""Pieces and places in words."""

from collections.abc import Iterable

from engine.core.prose import listed
from engine.games.rockets_red_glare.forces import Force
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


def force(view: View, troops: Force) -> str:
    """Such as `2B 3C and Brock`."""
    units = " ".join(f"{count}{rating}" for rating, count in troops.ratings.items())
    return listed(filter(None, (units, *(view.tables.leaders[leader].name for leader in troops.leaders)))) or "nobody"


def subject(side: Side) -> str:
    """A side's name in the middle of a sentence."""
    return side.label.replace("The ", "the ")


def number(value: float) -> str:
    """Halves are written as the counters have them."""
    return (f"{int(value) or ''}½" if value % 1 == 0.5 else f"{value:g}") if value > 0 else f"{value:g}"


def places(view: View, ids: Iterable[str], joiner: str = "and") -> str:
    return listed(map(view.name, ids), joiner)


def at(view: View, place: str) -> str:
    """Such as `at Boston`, `in 1903`, `on Lake Erie` or `in the Atlantic`."""
    board = view.board
    if place in board.lakes:
        return f"on {view.name(place)}"
    return f"{'at' if place in board.towns or place in board.places else 'in'} {the(view, place)}"


def the(view: View, place: str) -> str:
    return f"the {view.name(place)}" if place in view.board.boxes else view.name(place)


def warships(view: View, ids: Iterable[str]) -> str:
    """The names of ships or of vessels."""
    return listed((view.tables.ships.get(each) or view.tables.vessels[each]).name for each in ids)


def ship(view: View, name: str) -> str:
    row = view.tables.ships[name]
    return f"{row.name} ({row.rig} {row.guns}{', damaged' * view.ships[name].damaged})"


def vessel(view: View, name: str) -> str:
    row = view.tables.vessels[name]
    return f"{row.name} ({row.rig} {row.guns}{row.grade}{', damaged' * view.vessels[name].damaged})"


def verb(subjects: int, singular: str, plural: str | None = None) -> str:
    return singular if subjects == 1 else plural or singular.removesuffix("s")
