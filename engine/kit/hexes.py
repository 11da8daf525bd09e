"""A wargame's hex grid. `0314` is column 3, row 14; hexes are flat on top, and even columns sit half a hex lower."""

from collections.abc import Callable, Iterable
from functools import cache

LAST = 99
"""Two digits number no more columns or rows than this."""


def hex_at(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


def column_and_row(number: str) -> tuple[int, int]:
    return int(number[:2]), int(number[2:])


def block(first: str, last: str) -> list[str]:
    """Every hex of the rectangle that has these corners, column by column."""
    (left, top), (right, bottom) = column_and_row(first), column_and_row(last)
    return [hex_at(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]


@cache
def neighbours(number: str) -> tuple[str, ...]:
    """Clockwise from north, without any that could have no number."""
    column, row = column_and_row(number)
    upper = row - column % 2
    ring = [
        (column, row - 1), (column + 1, upper), (column + 1, upper + 1),
        (column, row + 1), (column - 1, upper + 1), (column - 1, upper),
    ]  # fmt: skip
    return tuple(hex_at(*spot) for spot in ring if all(1 <= part <= LAST for part in spot))


def distance(one: str, other: str) -> int:
    """In hexes, as the crow flies."""
    across, half_rows = _offset(one, other)
    return abs(across) + max(abs(half_rows) - abs(across), 0) // 2


def distances(
    starts: Iterable[str],
    passable: Callable[[str], bool],
    limit: int = LAST * LAST,
    stops: Callable[[str], bool] = lambda _: False,
) -> dict[str, int]:
    """Steps from the nearest start to each hex within `limit`. The starts need not be passable, and stop nobody.

    A move may end in a hex that `stops` it, but not pass through.
    """
    found = dict.fromkeys(starts, 0)
    frontier = list(found)
    for here in frontier:
        if found[here] >= limit or (found[here] and stops(here)):
            continue
        for neighbour in neighbours(here):
            if neighbour not in found and passable(neighbour):
                found[neighbour] = found[here] + 1
                frontier.append(neighbour)
    return found


def path(start: str, end: str, passable: Callable[[str], bool]) -> tuple[str, ...] | None:
    """A shortest way, with both its ends, which need not be passable. Of several, it keeps near the straight line."""
    left = distances([end], lambda number: number == start or passable(number), stops=lambda number: number == start)
    if start not in left:
        return None
    way = [start]
    while steps := left[way[-1]]:
        nearer = (number for number in neighbours(way[-1]) if left.get(number) == steps - 1)
        way.append(min(nearer, key=lambda number: _stray(start, end, number)))
    return tuple(way)


def _offset(start: str, end: str) -> tuple[int, int]:
    """In columns and half rows."""
    (column, row), (far_column, far_row) = column_and_row(start), column_and_row(end)
    return far_column - column, 2 * (far_row - row) + column % 2 - far_column % 2


def _stray(start: str, end: str, number: str) -> int:
    """Grows with a hex's distance from the line between two others."""
    (across, down), (aside, below) = _offset(start, end), _offset(start, number)
    return abs(across * below - down * aside)
