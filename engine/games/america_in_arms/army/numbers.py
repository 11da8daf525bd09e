"""This chapter's sections of the scenario."""

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.powers import Power


class Land(Frozen):
    sequence: tuple[Power, ...]
    factors_outside_city: PositiveInt


class Supply(Frozen):
    depots: NonNegativeInt
    depot_cost: NonNegativeFloat
    corps_cost: NonNegativeFloat
    winter_multiple: PositiveInt


class Forage(Frozen):
    resting: int
    home: int
    winter: int
    most_crowding: NonNegativeInt
    siege_stores: NonNegativeInt
    besieged_factors_a_point: PositiveInt


class Partisans(Frozen):
    most_in_an_area: PositiveInt
    joint_sweep: int


def land(board: Board) -> Land:
    return board.section("land", Land)


def supply(board: Board) -> Supply:
    return board.section("supply", Supply)


def forage(board: Board) -> Forage:
    return board.section("forage", Forage)


def partisans(board: Board) -> Partisans:
    return board.section("partisans", Partisans)
