from engine.core.audience import UMPIRE
from engine.games.madisons_war import snags
from engine.games.madisons_war.state import Plans
from engine.kit.sides import Side
from tests.conformance.budget import Budget

BUDGET = Budget(asked_submissions=10, positions=4, spots_per_decision=1)


def check_state(position):
    view = position.view(UMPIRE)
    assert list(snags.misplacements(view)) == []
    assert sorted([*view.units, *view.lost]) == sorted(view.board.units)
    for unit in view.units.values():
        assert 1 <= unit.figures <= unit.full
        assert unit.formation in view.board.formations(unit.arm, unit.light)
        assert (unit.stand.width, unit.stand.depth) == view.board.size(unit.arm, unit.formation, unit.figures)
    for general in view.generals.values():
        assert general.attached is None or view.units[general.attached].side is general.side
        assert view.board.clamped(view.post(general), 0) == view.post(general)
    for charge in view.charges:
        assert view.units[charge.attacker].side is view.units[charge.defender].side.enemy


def check_invariants(position):
    check_state(position)
    view = position.view(UMPIRE)
    assert view.turn <= view.board.battle.turns
    assert all(view.units[each.attacker].stand.gap(view.units[each.defender].stand) < 600 for each in view.charges)


def scramble(position, seat, chance):
    """The table is open. All that is secret about a side's units is where they are bound and whom they will fire at."""
    scramble_plans(position, seat, chance)
    return lambda order: order


def scramble_plans(position, seat, chance):
    view, side = position.view(UMPIRE), Side(seat)
    own, enemies = [unit.id for unit in view.army(side)], [unit.id for unit in view.army(side.enemy)]
    position.state.plans[side] = Plans(
        goals={each: chance.choice(list(view.board.squares.values())) for each in own},
        targets={each: chance.choice([None, *enemies]) for each in own},
    )


def last_turn(view):
    return f"date turn {view.board.battle.turns}"
