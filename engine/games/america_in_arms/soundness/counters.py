"""Faults of the kinds of troops, the counters and their prices."""

from collections.abc import Iterator
from typing import get_args

from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy.prices import PRICES, price_list
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.tables import FACTORS, FLEETS
from engine.games.america_in_arms.values import Arm, Kind


def faults(board: Board) -> Iterator[Fault]:
    yield from _factor_faults(board)
    yield from _fleet_faults(board)
    if missing := [f"`{kind}`" for kind in get_args(Kind) if kind not in price_list(board)]:
        yield PRICES.fault(f"It has no row for {listed(missing, 'or')}. Add that.", "kind")
    for at, price in PRICES.located(board.scenario):
        if not (price.money or price.manpower):
            yield at.fault("money", "There would be no end to what is free. Give it a cost in money or manpower.")


def _factor_faults(board: Board) -> Iterator[Fault]:
    for at, factor in FACTORS.located(board.scenario):
        if (first := board.factor(factor.nation, factor.arm)) and first != factor:
            yield at.fault("arm", f"A nation has one kind of each arm, and {first.name} is that. Remove one.")
    needed: list[tuple[Nation, Arm]] = [(Nation.US, "infantry"), (Nation.US, "militia")]
    needed += ((corps.nation, "infantry") for corps in board.corps.values())
    for nation, arm in dict.fromkeys(needed):
        if not board.factor(nation, arm):
            yield FACTORS.fault(f"{nation.label} has no {arm}, which the rules need. Add a row for it.", "arm")


def _fleet_faults(board: Board) -> Iterator[Fault]:
    for at, fleet in FLEETS.located(board.scenario):
        if fleet.lake and not board.zones[fleet.lake].lake:
            yield at.fault("lake", f"{board.zones[fleet.lake].name} is no lake. Leave this empty for an ocean fleet.")
        elif fleet.base and fleet.lake not in board.areas[fleet.base].port_on:
            yield at.fault(
                "base", "Only a lake fleet has a base. Name a port on its lake, or empty this.", at.cells("lake")
            )
