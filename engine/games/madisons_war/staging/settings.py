"""How campaign battles are laid out. None of it is part of a scenario that a group can bring."""

from typing import Annotated

from pydantic import Field, PositiveInt

from engine.core import engagement
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.games.madisons_war.measures import LARGEST_TABLE, inches_from
from engine.games.madisons_war.tables import Figures, Formation, Shape
from engine.kit.plane import Point
from engine.kit.sides import Side

Length = Annotated[int, inches_from(0.1, LARGEST_TABLE)]


class Template(Shape):
    """One shape of one layout, with the defender in the north."""

    ground: engagement.Ground
    layout: str


class Muster(Frozen):
    troops: str
    weapon: str
    formation: Formation


class Staging(Frozen):
    turns: PositiveInt
    width: Length
    depth: Length
    margin: Length
    """Nobody deploys within this of the east or west edge, where a layout may have water."""
    apart: Length
    """Between the two front lines."""
    interval: Length
    between_lines: Length
    objective: str
    radius: Length
    largest_unit: Figures
    units_a_brigade: PositiveInt
    lines: PositiveInt
    """An army that would stand deeper than this gets a larger table."""
    arms: dict[engagement.Arm, Muster] = Field(min_length=4)
    generals: dict[Side, tuple[str, ...]] = Field(min_length=2)

    def stretched(self, point: Point, scale: int) -> Point:
        """Where a point of a layout lies on a larger table. The ground between the armies gets wider but no deeper."""
        x, y = point
        rear = (self.depth - self.apart) // 2
        between = max(0, min(y - rear, self.apart))
        return x * scale, (y - between) * scale + between


GROUNDS = CsvFile("grounds.csv", Template)
STAGING = Section("staging", Staging)
