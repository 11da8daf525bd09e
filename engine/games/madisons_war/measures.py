"""Lengths, outlines and bearings in a scenario's files. Inches are read into hundredths of an inch."""

from itertools import pairwise
from math import isnan
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticKnownError

from engine.core.cells import slug
from engine.core.table_top import INCH
from engine.kit.plane import Point

LARGEST_TABLE = 240
OVERHANG = 24
"""How far a shape may run beyond the largest table."""
MOST_POINTS = 100

Compass = Literal["north", "east", "south", "west"]
BEARINGS: dict[Compass, int] = {"north": 0, "east": 90, "south": 180, "west": 270}

_WINDS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_INITIALS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_DEGREES = {word: 45 * index for names in (_WINDS, _INITIALS) for index, word in enumerate(names)}


def inches_from(least: float, most: float) -> BeforeValidator:
    """The limits are checked before the length is converted, so that a complaint gives them in inches."""

    def read(cell: object) -> int:
        number = _number(cell)
        if number is None:
            raise PydanticKnownError("float_parsing")
        if number < least:
            raise PydanticKnownError("greater_than_equal", {"ge": least})
        if number > most:
            raise PydanticKnownError("less_than_equal", {"le": most})
        return round(number * INCH)

    return BeforeValidator(read)


def _number(cell: object) -> float | None:
    try:
        number = float(str(cell))
    except ValueError:
        return None
    return None if isnan(number) else number


def _outline(cell: object) -> list[Point]:
    points = [_point(part.strip()) for part in str(cell).split("|") if part.strip()]
    if len(points) > MOST_POINTS:
        raise ValueError(f"has {len(points)} points. Give {MOST_POINTS} at most")
    moves = [after for before, after in pairwise(points) if after != before]
    if not moves:
        raise ValueError("is only one spot. Give at least two, with `|` between them, as in `10 4 | 22.5 6`")
    return [points[0], *moves]


def _point(text: str) -> Point:
    parts = text.split()
    numbers = [number for number in map(_number, parts) if number is not None]
    if not len(parts) == len(numbers) == 2:
        raise ValueError(f"has “{text[:20]}” for a point. Give each as x and y, as in `10 4 | 22.5 6`")
    if not all(-OVERHANG <= number <= LARGEST_TABLE + OVERHANG for number in numbers):
        limits = f"{-OVERHANG} to {LARGEST_TABLE + OVERHANG}"
        raise ValueError(f"has “{text[:20]}”, which is far off any table. Give inches, from {limits}")
    return round(numbers[0] * INCH), round(numbers[1] * INCH)


def _degrees(cell: object) -> object:
    if not isinstance(cell, str) or not any(map(str.isalpha, cell)):
        return cell
    if (word := slug(cell).replace("-", "")) not in _DEGREES:
        raise ValueError("is no direction. Give degrees clockwise from north, or a word such as `south-east`")
    return _DEGREES[word]


Coordinate = Annotated[int, inches_from(-10_000, 10_000)]
"""Whether it is on the table is for the scenario's faults to say, which know the table's size."""
Outline = Annotated[tuple[Point, ...], BeforeValidator(_outline)]
Bearing = Annotated[int, Field(ge=0, lt=360), BeforeValidator(_degrees)]
