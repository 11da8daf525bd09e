"""The navy's numbers, as a scenario gives them."""

from typing import Annotated

from pydantic import Field

from engine.core.contents import Section
from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.values import (
    Count,
    Delay,
    Face,
    Limit,
    Modifier,
    Months,
    Multiple,
    Paymaster,
    Percent,
    Points,
    Size,
    Theatre,
    one_of,
)

FOLLOWERS = (Power.FRANCE, Power.SPAIN)
"""The powers that have no say in when they sail."""


class Sailing(Frozen):
    points: Size
    american_divisor: Multiple
    factors_a_bateau: Multiple
    sequence: tuple[Annotated[Nation, one_of(*FOLLOWERS)], ...]


class Crossings(Frozen):
    months: Delay
    most_factors: Size
    arrival_points: dict[Theatre, Count]


class Combat(Frozen):
    intercept_in_zone: Face
    intercept_nearby: Face
    evade: Face
    percent_sunk: tuple[Percent, ...] = Field(min_length=1, max_length=20)
    gauge: dict[Paymaster, Modifier]
    firing: dict[Paymaster, Modifier]
    fired_on: dict[Paymaster, Modifier]
    largest_modifier: Limit
    green_months: Months
    points_a_fleet: Points
    most_points: Points
    scuttling_points: Points


SAILING = Section("sailing", Sailing)
CROSSING = Section("crossing", Crossings)
COMBAT = Section("naval_combat", Combat)


def sailing(board: Board) -> Sailing:
    return board.section(SAILING)


def crossings(board: Board) -> Crossings:
    return board.section(CROSSING)


def combat(board: Board) -> Combat:
    return board.section(COMBAT)
