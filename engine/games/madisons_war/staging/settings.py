"""What a model scenario says about campaign battles."""

from pydantic import Field, PositiveInt

from engine.core import engagement
from engine.core.model import Frozen
from engine.games.madisons_war.tables import Formation, Length, Shape, Side

GROUNDS = "grounds.csv"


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
    largest_unit: int = Field(ge=1, le=60)
    units_a_brigade: PositiveInt
    units_a_table: PositiveInt
    arms: dict[engagement.Arm, Muster] = Field(min_length=4)
    generals: dict[Side, tuple[str, ...]] = Field(min_length=2)
