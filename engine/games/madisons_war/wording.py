"""Measurements and units in words."""

from typing import NamedTuple

from engine.core.table_top import INCH
from engine.games.madisons_war.state import Nerve, Unit
from engine.kit.plane import rounded

POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Note(NamedTuple):
    """A few words on why, and the rule behind them."""

    rule: str
    text: str


def inches(length: int) -> str:
    return f'{rounded(length * 10, INCH) / 10:g}"'


def compass(bearing: int) -> str:
    return POINTS[rounded(bearing, 45) % len(POINTS)]


def condition(unit: Unit) -> str:
    nerve = "" if unit.nerve is Nerve.STEADY else f", {unit.nerve}"
    return f"{unit.figures}/{unit.full}, {unit.formation}{nerve}"
