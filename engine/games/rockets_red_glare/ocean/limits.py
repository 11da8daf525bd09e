"""Where a group of ships may go, and what it would earn there."""

from bisect import bisect
from collections.abc import Collection

from engine.core.orders import RefusalError
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.ocean import courses, searches
from engine.games.rockets_red_glare.view import View
from engine.kit.graph import Route


def can_keep_company(view: View, ships: Collection[str]) -> bool:
    """At sea."""
    ocean = view.tables.ocean
    is_few = len(ships) <= ocean.most_ships and searches.frigates(view, ships) <= ocean.most_frigates
    return is_few or "sea-stacking" not in view.options


def is_open(view: View, box: str) -> bool:
    """Whether the campaign's options have this box."""
    return not _missing_option(view, box)


def _missing_option(view: View, box: str) -> str | None:
    needed = ["sea-boxes"]
    if view.board.boxes[box].port:
        needed += ["pacific", "pacific-port"]
    elif box == view.tables.ocean.pacific:
        needed += ["pacific"]
    return next((option for option in needed if option not in view.options), None)


def check_stop(view: View, stop: str, *, is_last: bool) -> None:
    board = view.board
    if stop in board.boxes:
        if option := _missing_option(view, stop):
            text = f"This campaign is played without the option `{option}`, so {wording.the(view, stop)} is closed."
            raise RefusalError(option, text)
    elif stop not in board.sea and not (is_last and view.is_haven(stop)):
        if not is_last:
            raise RefusalError("cruising", f"A route runs `via` sea hexes and boxes, and {view.name(stop)} is neither.")
        why = "is in British hands" if stop in board.ports else "is neither a sea hex nor a port"
        ports = wording.places(view, courses.havens(view)) or "none"
        raise RefusalError("cruising", f"{view.name(stop)} {why}. Your ports: {ports}.")


def check_pacific(view: View, ships: Collection[str], route: Route, pioneer: str | None) -> None:
    """`pioneer` is the ship that has been there, or that an earlier order sends there."""
    if (pacific := view.tables.ocean.pacific) is None or pacific not in route[1:]:
        return
    if len(ships) > 1 or (pioneer and pioneer not in ships):
        which = f", and that is {wording.warships(view, [pioneer])}" if pioneer else ""
        raise RefusalError("pacific", f"Only one ship in the whole war may enter {wording.the(view, pacific)}{which}.")


def prize_at(view: View, place: str, turn: int) -> tuple[str, int] | None:
    """The box or squadron that would give points to a group that ended its move here, and how many."""
    if box := view.board.boxes.get(place):
        periods, paid = view.tables.ocean.box_periods, view.paid.get(place)
        is_spent = paid and (place == view.tables.ocean.pacific or bisect(periods, paid) == bisect(periods, turn))
        return (place, box.points) if box.points and not is_spent else None
    found = (letter for letter, station in view.squadrons.items() if station == place and view.paid.get(letter) != turn)
    return next(((letter, view.tables.squadrons[letter].points) for letter in found), None)


def ways_home(view: View, place: str) -> list[Route]:
    """To each port that a ship could reach from here in one turn."""
    ports = [box.id for box in view.board.boxes.values() if box.port and is_open(view, box.id)]
    is_pacific = place == view.tables.ocean.pacific
    routes = (courses.try_plot(view, place, [port]) for port in (*courses.havens(view), *ports * is_pacific))
    return [route for route in routes if route]


def safest_way_home(view: View, ships: Collection[str], place: str) -> Route | None:
    """Of equally safe ports, the one with the largest garrison."""

    def danger(route: Route) -> tuple[float, int, int]:
        found = searches.chance_of_being_found(view, ships, searches.watches(view, route, view.sailing_turn))
        return found, -sum(forces[route[-1]].size for forces in view.forces.values() if route[-1] in forces), len(route)

    return min(ways_home(view, place), key=danger, default=None)
