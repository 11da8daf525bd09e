"""The navy's numbers, as a scenario gives them."""

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board, Theatre
from engine.games.america_in_arms.powers import Nation, Power


class Sailing(Frozen):
    points: PositiveInt
    american_divisor: PositiveInt
    factors_a_bateau: PositiveInt
    sequence: tuple[Power, ...]


class Crossings(Frozen):
    months: PositiveInt
    most_factors: NonNegativeInt
    arrival_points: dict[Theatre, NonNegativeInt] = Field(min_length=2)


class Combat(Frozen):
    intercept_in_zone: int
    intercept_nearby: int
    evade: int
    percent_sunk: tuple[NonNegativeInt, ...] = Field(min_length=1)
    gauge: dict[Nation, int]
    firing: dict[Nation, int]
    fired_on: dict[Nation, int]
    largest_modifier: NonNegativeInt
    green_months: NonNegativeInt
    points_a_fleet: NonNegativeInt
    most_points: NonNegativeInt
    scuttling_points: NonNegativeInt


def sailing(board: Board) -> Sailing:
    return board.section("sailing", Sailing)


def crossings(board: Board) -> Crossings:
    return board.section("crossing", Crossings)


def combat(board: Board) -> Combat:
    return board.section("naval_combat", Combat)
