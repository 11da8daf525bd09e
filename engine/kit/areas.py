"""Whether our outlines still suit a scenario's area map, and what must be added to them.

A game's layout file records the map for which the outlines were drawn. The scenario is compared with that record, so
a referee changes the places and their links and nothing else.
"""

from collections.abc import Collection, Iterable, Mapping
from math import dist
from typing import Annotated

from pydantic import Field

from engine.core.cells import Bars, Id, Latitude, Longitude, Spaces
from engine.core.model import Frozen
from engine.kit.positions import Positioned

MOST_REGIONS, MOST_LINKS, MOST_BOXES = 150, 600, 12
"""Beyond these a map is too crowded to read."""
MOST_ADDED = 5
"""Regions that can stand as points among our outlines."""
UNMOVED, NEARBY = 0.1, 12
"""In degrees. The first forgives a spreadsheet's rounding. Beyond the second, an added region may be off our sheet."""

Pair = tuple[str, str]

_Along = Annotated[int, Field(ge=0, le=3000)]
_Extent = Annotated[int, Field(ge=40, le=1000)]
_Step = Annotated[int, Field(ge=-300, le=300)]
SheetSpot = Annotated[tuple[_Along, _Along], Spaces]
SheetRoom = Annotated[tuple[_Along, _Along, _Extent, _Extent], Spaces]
SheetShift = Annotated[tuple[_Step, _Step], Spaces]


class Outlined(Frozen):
    """A region as our outlines show it. Its ids refer to no file, since the record must outlive a removed region."""

    place: Id
    drawn_at: Annotated[tuple[Latitude, Longitude] | None, Spaces] = None
    """Empty for a box."""
    drawn_with: Annotated[tuple[Id, ...], Bars] = ()
    """The regions to which it was linked. Listing a link at either end is enough."""


def outlines_fit(drawn: Collection[Outlined], regions: Mapping[str, Positioned], links: Iterable[Pair]) -> bool:
    """Nothing that they show is gone or moved, and what is added is little and near. A picture is for the caller."""
    ours = {row.place for row in drawn}
    spots = {region: _degrees(position) for region, position in regions.items()}
    added = [spot for region, spot in spots.items() if region not in ours]
    landmarks = [row.drawn_at for row in drawn if row.drawn_at]
    shown = _shown(drawn)
    return (
        bool(ours)
        and ours <= regions.keys()
        and all(_is_within(UNMOVED, spots[row.place], row.drawn_at) for row in drawn if row.drawn_at)
        and all(link <= ours for link in shown)
        and shown <= set(map(frozenset, links))
        and len(added) <= MOST_ADDED
        and all(any(_is_within(NEARBY, spot, landmark) for landmark in landmarks) for spot in added if spot)
    )


def added_links(drawn: Iterable[Outlined], links: Iterable[Pair]) -> tuple[Pair, ...]:
    """Those for which the outlines do not stand, each once and in a fixed order. With no outlines, that is all."""
    return tuple(sorted((min(link), max(link)) for link in set(map(frozenset, links)) - _shown(drawn)))


def nearest(drawn: Iterable[Outlined], region: Positioned) -> str | None:
    """Which of our regions an added one stands by, and so whose panel it shares."""
    spot = _degrees(region)
    distances = {row.place: dist(spot, row.drawn_at) for row in drawn if spot and row.drawn_at}
    return min(distances, key=distances.__getitem__, default=None)


def _shown(drawn: Iterable[Outlined]) -> set[frozenset[str]]:
    return {frozenset((row.place, other)) for row in drawn for other in row.drawn_with}


def _degrees(region: Positioned) -> tuple[float, float] | None:
    return None if region.latitude is None or region.longitude is None else (region.latitude, region.longitude)


def _is_within(degrees: float, spot: tuple[float, float] | None, other: tuple[float, float]) -> bool:
    return spot is not None and dist(spot, other) <= degrees
