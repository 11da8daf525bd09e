"""What must hold of every move and every battle, whatever the table."""

from functools import cache
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from engine.core.audience import SPECTATOR
from engine.core.table_top import INCH
from engine.games.madisons_war.rehearsal import rehearse
from engine.games.madisons_war.terrain import ROADS
from tests.engine.games.madisons_war.skirmishes import Symmetry, any_orders, fought, self_play, skirmish

ROUNDING = 5
"""In hundredths of an inch."""
ALLOWANCES = {
    "infantry": {"line": 8, "column": 12, "skirmish": 12},
    "natives": {"mass": 12},
    "cavalry": {"line": 16, "column": 20},
    "artillery": {"unlimbered": 4, "limbered": 12},
}
"""In inches."""
ROAD_BONUS = 4

any_seed = pytest.mark.parametrize("seed", range(20))
either_symmetry = pytest.mark.parametrize("symmetry", [Symmetry(False), Symmetry(True)], ids=["turned", "mirrored"])


@cache
def battle(seed):
    chance = Random(seed)
    return list(fought(skirmish(chance), seed, lambda desk: any_orders(desk, chance)))


def shares_of_a_move(desk, unit_id):
    """What each line of a draft must at least have cost a unit, from how far its centre went and how it is formed."""
    stages = [rehearse(desk.holding(desk.draft[:count])).view.units[unit_id] for count in range(len(desk.draft) + 1)]
    for before, after in pairwise(stages):
        length = max(dist(before.centre, after.centre) - ROUNDING, 0)
        by_road = before.formation == "column" and desk.view.board.under(after.centre, ROADS)
        allowance = ALLOWANCES[before.arm][before.formation] + (ROAD_BONUS if by_road else 0)
        yield length / INCH / allowance + (before.formation != after.formation) / 2


def lie_apart(one, other):
    """Some side of one has the other wholly beyond it. The arithmetic is not the engine's own."""

    def is_beyond(start, end, corners):
        east, south = end[0] - start[0], end[1] - start[1]
        return all((east * (y - start[1]) - south * (x - start[0])) / dist(start, end) < ROUNDING for x, y in corners)

    return any(is_beyond(*side, far.corners) for near, far in ((one, other), (other, one)) for side in near.sides)


def assert_same_battle(moves, seed, symmetry):
    scenario, orders = (
        moves[0][1].scenario,
        ([symmetry.order(desk.view.board, order) for order in desk.draft] for desk, *_ in moves),
    )
    table = moves[0][0].view.board.battle
    again = fought(symmetry.scenario(scenario), seed, lambda _: next(orders))
    for (_, position, _), (_, twin, _) in zip(moves, again, strict=True):
        view, seen = position.view(SPECTATOR), twin.view(SPECTATOR)
        assert {each: symmetry.unit(table, unit) for each, unit in view.units.items()} == seen.units
        assert [symmetry.point(table, view.post(each)) for each in view.generals.values()] == [
            seen.post(each) for each in seen.generals.values()
        ]
        assert (view.holders, position.progress.result) == (seen.holders, twin.progress.result)


@any_seed
def test_no_move_exceeds_its_allowance(seed):
    for desk, *_ in battle(seed):
        for unit in desk.view.army(desk.view.side):
            assert sum(shares_of_a_move(desk, unit.id)) <= 1


@any_seed
def test_no_unit_ends_off_the_table_or_on_top_of_another(seed):
    for desk, position, _ in battle(seed):
        for view in (rehearse(desk).view, position.view(SPECTATOR)):
            stands, table = [unit.stand for unit in view.units.values()], view.board.battle
            assert all(0 <= x <= table.width and 0 <= y <= table.depth for each in stands for x, y in each.corners)
            assert all(lie_apart(*pair) for pair in combinations(stands, 2))


@either_symmetry
@any_seed
def test_turning_or_mirroring_the_table_changes_no_result(symmetry, seed):
    assert_same_battle(battle(seed), seed, symmetry)


@pytest.mark.parametrize(("key", "mirrors"), [("chippawa", False), ("thames", True)])
def test_nor_does_it_in_a_whole_historical_battle(key, mirrors):
    assert_same_battle(self_play(key), key, Symmetry(mirrors))
