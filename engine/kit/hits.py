"""Sharing hits among units that lose strength a step at a time."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Allocation:
    """`forced` hits fall where the rule says. Then the owner picks `spare` of the `tied` units for one hit each."""

    forced: dict[str, int]
    tied: tuple[str, ...] = ()
    spare: int = 0


def strongest_first(strengths: Mapping[str, int], hits: int) -> Allocation:
    """Each hit falls on the unit that is strongest at that moment. Hits beyond the last step are wasted."""
    forced: dict[str, int] = {}
    for level in range(max(strengths.values(), default=0), 0, -1):
        strongest = tuple(unit for unit, strength in strengths.items() if strength >= level)
        if hits < len(strongest):
            return Allocation(forced, strongest if hits else (), hits)
        for unit in strongest:
            forced[unit] = forced.get(unit, 0) + 1
        hits -= len(strongest)
    return Allocation(forced)
