"""The rows that list each side's pieces and say when they arrive."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, NonNegativeInt, PositiveFloat, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Listed
from engine.games.rockets_red_glare.board import Search
from engine.games.rockets_red_glare.forces import Force, Unit
from engine.kit.hexes import HexNumber
from engine.kit.sides import Side

Rig = Literal["sloop", "brig", "frigate", "ship", "line"]
Grade = Literal["A", "B", "C"]
"""The rules' class of a warship. A is the best."""

ANY_TOWN = "any-town"
"""Stands in a list of places for every town with a value that the side holds."""


class Piece(Frozen):
    """A row with an `option` counts only while that is on, and then replaces any earlier row of its id."""

    id: str
    turn: PositiveInt
    option: str | None = None


class Warship(Frozen):
    name: str
    rig: Rig
    guns: PositiveInt
    grade: Grade


class ShipRow(Piece, Warship):
    """An American ship of the ocean war."""

    port: HexNumber


class VesselRow(Piece, Warship):
    """A warship of the lakes."""

    side: Side
    port: str
    spellings: Listed = ()


class SquadronRow(Piece, Search):
    hex: HexNumber
    points: NonNegativeInt
    last_turn: PositiveInt


class LeaderRow(Piece):
    name: str
    side: Side
    attack: PositiveFloat
    defence: PositiveFloat
    place: str
    joins_tennessee: bool = False
    """He arrives with any Tennessee unit, and at his place only if there is none."""
    spellings: Listed = ()


def _units(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    counts = [re.fullmatch(r"([1-9][0-9]?)([A-Z]+)", part) for part in cell.split()]
    if not all(counts):
        raise ValueError("write each count before its rating, as in 2B 3C")
    return [count[2] for count in counts if count for _ in range(int(count[1]))]


def _numbers(cell: object) -> object:
    return cell.split("|") if isinstance(cell, str) else cell


class TroopRow(Frozen):
    side: Side
    turns: Annotated[tuple[PositiveInt, ...], BeforeValidator(_numbers)]
    places: Listed
    """With several, their owner chooses."""
    units: Annotated[tuple[Unit, ...], BeforeValidator(_units)]

    @property
    def force(self) -> Force:
        return Force.of(self.units)
