"""This chapter's sections of the scenario."""

from typing import Annotated

from pydantic import Field

from engine.core.contents import Section
from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.values import Limit, Modifier, Multiple, Size, one_of

FOLLOWERS = (Power.BRITAIN, Power.SPAIN, Power.US)
"""The powers that have no say in when they move."""

Cost = Annotated[float, Field(ge=0, le=50)]


class Land(Frozen):
    sequence: tuple[Annotated[Nation, one_of(*FOLLOWERS)], ...]
    factors_outside_city: Size


class Supply(Frozen):
    depots: Annotated[int, Field(ge=0, le=8)]
    depot_cost: Cost
    corps_cost: Cost
    winter_multiple: Multiple


class Forage(Frozen):
    resting: Modifier
    home: Modifier
    winter: Modifier
    most_crowding: Limit
    siege_stores: Limit
    besieged_factors_a_point: Size


class Partisans(Frozen):
    most_in_an_area: Multiple
    joint_sweep: Modifier


LAND = Section("land", Land)
SUPPLY = Section("supply", Supply)
FORAGE = Section("forage", Forage)
PARTISANS = Section("partisans", Partisans)


def land(board: Board) -> Land:
    return board.section(LAND)


def supply(board: Board) -> Supply:
    return board.section(SUPPLY)


def forage(board: Board) -> Forage:
    return board.section(FORAGE)


def partisans(board: Board) -> Partisans:
    return board.section(PARTISANS)
