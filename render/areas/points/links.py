"""The lines between neighbours. Each bends round any marker in its way, which it would otherwise seem to join."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.core.area_map import Region
from render.curves import dashes, evened
from render.geometry import Box, Point
from render.palette import DEEP_INK, PAPER, ROAD, SHALLOWS, Colour, mix
from render.pen import Pen

Kind = Literal["border", "river", "lane", "shore"]

WORDS: dict[Kind, str] = {"border": "Land border", "river": "River border", "lane": "Sea lane", "shore": "To its sea"}
SWERVES = (0, 15, -15, 30, -30, 50, -50, 80, -80, 120, -120)
BERTH = 60
"""How far a link keeps from the middle of a marker that it only passes."""
FAN, HUDDLE = 12, 12
"""Links like to leave a marker so many degrees apart, and will swerve so many pixels for each degree lacking."""
PACE = 16
STROKES: Mapping[Kind, tuple[tuple[Colour, float], ...]] = {
    "border": ((PAPER, 7.5), (ROAD, 4)),
    "river": ((PAPER, 11), (DEEP_INK, 8.5), (mix(SHALLOWS, PAPER, 0.35), 4.2)),
    "lane": ((PAPER, 7), (DEEP_INK, 4)),
    "shore": ((PAPER, 7), (DEEP_INK, 4.4)),
}
"""Colours and widths, from the bottom up."""


@dataclass(frozen=True)
class Link:
    kind: Kind
    start: Point
    end: Point
    swerve: float = 0

    @property
    def middle(self) -> Point:
        return self.start.towards(self.end, 0.5) + (self.end - self.start).right * self.swerve

    @property
    def departures(self) -> list[tuple[Point, float]]:
        """Each end, and the angle in degrees at which it leaves that end."""
        aim = self.start.towards(self.end, 0.5).towards(self.middle, 2)
        return [(end, math.degrees(math.atan2(aim.y - end.y, aim.x - end.x))) for end in (self.start, self.end)]

    def points(self, pace: float = PACE) -> Iterator[Point]:
        """Along a parabola."""
        (x, y), (across, down) = self.start, self.end - self.start
        aside, steps = (self.end - self.start).right * (4 * self.swerve), math.ceil(math.hypot(across, down) / pace) + 1
        for share in (step / steps for step in range(steps + 1)):
            bow = share * (1 - share)
            yield Point(x + across * share + aside.x * bow, y + down * share + aside.y * bow)


def kind_of(one: Region, other: Region, is_river: bool) -> Kind:
    ashore = (one.kind, other.kind).count("land")
    return ("river" if is_river else "border") if ashore == 2 else "shore" if ashore else "lane"


def routed(
    kinds: Mapping[tuple[str, str], Kind], spots: Mapping[str, Point], inside: Box
) -> dict[frozenset[str], Link]:
    """The shortest go first, and so stay straightest."""
    links, bearings = {}, defaultdict[Point, list[float]](list)
    for one, other in sorted(kinds, key=lambda pair: abs(spots[pair[0]] - spots[pair[1]])):
        straight = Link(kinds[one, other], spots[one], spots[other])
        links[frozenset((one, other))] = link = _bent(straight, spots.values(), bearings, inside)
        for end, bearing in link.departures:
            bearings[end].append(bearing)
    return links


def _bent(straight: Link, markers: Iterable[Point], bearings: Mapping[Point, list[float]], inside: Box) -> Link:
    """`bearings` are those on which other links leave each marker."""
    start, end = straight.start, straight.end
    length, heading = abs(end - start) or 1, (end - start).unit
    around = Box.holding([start, end]).grown(max(SWERVES) + BERTH)
    offsets = (marker - start for marker in markers if around.covers(marker) and marker not in (start, end))
    seen = (((x * heading.x + y * heading.y) / length, y * heading.x - x * heading.y) for x, y in offsets)
    passed = [(4 * share * (1 - share), aside) for share, aside in seen if 0 < share < 1]
    passed = [(bow, aside) for bow, aside in passed if abs(aside) < max(SWERVES) + BERTH]

    def cost(link: Link) -> float:
        grazes = sum(max(0, BERTH - abs(aside - bow * link.swerve)) ** 2 for bow, aside in passed)
        turns = (math.remainder(mine - theirs, 360) for at, mine in link.departures for theirs in bearings[at])
        return grazes + abs(link.swerve) + HUDDLE * sum(max(0, FAN - abs(turn)) for turn in turns)

    bent = (replace(straight, swerve=swerve) for swerve in SWERVES if abs(swerve) < length / 3)
    return min((link for link in bent if not link.swerve or inside.grown(-24).covers(link.middle)), key=cost)


def draw_links(pen: Pen, links: Iterable[Link]) -> None:
    """Those over land go last, as they matter most where lines cross."""
    for link in sorted(links, key=lambda link: link.kind in ("border", "river")):
        draw_link(pen, link.kind, list(link.points()))
        for end in link.start, link.end:
            # A marker hides this stud, which shows where a link ends in an outline that has none.
            pen.disc(end, 8.5, PAPER)
            pen.disc(end, 7, STROKES[link.kind][1][0])


def draw_link(pen: Pen, kind: Kind, line: Sequence[Point]) -> None:
    """Each has a pale edge, so that it shows on any ground."""
    pieces: Sequence[Sequence[Point]] = [line]
    if kind == "lane":
        pieces = [(dash[0], dash[-1]) for dash in dashes(evened(line), 15, 12)]
    elif kind == "shore":
        pieces = [(dot, dot) for dot in evened(line)[::4]]
    for colour, width in STROKES[kind]:
        for piece in pieces:
            pen.line(piece, colour, width)
