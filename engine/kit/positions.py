"""Where a scenario puts a place: on the globe, or on the group's own picture."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.backdrop import Backdrop
from engine.core.cells import Latitude, Longitude, PictureName
from engine.core.contents import At
from engine.core.model import Frozen
from engine.core.scenario import Fault, Scenario

WEST, SOUTH, EAST, NORTH = -160, -60, 75, 76
"""The bounds of our geography."""


class Positioned(Frozen):
    latitude: Latitude | None = None
    longitude: Longitude | None = None
    x: float | None = None
    """In pixels from the left of the group's picture."""
    y: float | None = None

    @property
    def position(self) -> dict[str, Any]:
        """Whichever of `latitude`, `longitude` and `pixel` it has, as the parts of a chart take them."""
        pixel = {} if self.x is None or self.y is None else {"pixel": (round(self.x), round(self.y))}
        return self.model_dump(include={"latitude", "longitude"}, exclude_none=True) | pixel


class Pictured(Frozen):
    """The settings of a map that may be drawn on the group's own picture."""

    image: PictureName | None = None

    def backdrop(self, scenario: Scenario) -> Backdrop | None:
        return scenario.backdrops[self.image] if self.image else None


def position_faults(rows: Iterable[tuple[At, Positioned]], backdrop: Backdrop | None) -> Iterator[Fault]:
    for at, row in rows:
        yield from _off_the_picture(at, row, backdrop) if backdrop else _off_the_globe(at, row)


def _off_the_picture(at: At, row: Positioned, backdrop: Backdrop) -> Iterator[Fault]:
    width, height = backdrop.size
    for column, value, most, edge in ("x", row.x, width, "left"), ("y", row.y, height, "top"):
        if value is None:
            yield at.fault(column, f"It is empty. Give the place's distance from the picture's {edge}, in pixels.")
        elif not 0 <= value <= most:
            yield at.fault(column, f"{value:g} is off the picture, which is {width} by {height}. Give 0 to {most}.")


def _off_the_globe(at: At, row: Positioned) -> Iterator[Fault]:
    axes = ("latitude", row.latitude, SOUTH, NORTH, "south"), ("longitude", row.longitude, WEST, EAST, "west")
    for column, value, least, most, negative in axes:
        if value is None:
            yield at.fault(
                column, "It is empty. Give it in degrees or, to use x and y, name a picture as the map's `image`."
            )
        elif not least <= value <= most:
            advice = f"A value to the {negative} is negative. For a place beyond that, use your own picture."
            yield at.fault(column, f"{value:g} is outside our geography, which runs from {least} to {most}. {advice}")
