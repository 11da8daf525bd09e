"""Who is in a naval battle, and what each side adds to its die."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from engine.games.rockets_red_glare.roster import Grade, Rig, Warship
from engine.games.rockets_red_glare.tables import Cruiser, Tables
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side

CRUISER = "cruiser"
"""The id of the British ship that a search has met."""


class Combatant(NamedTuple):
    id: str
    name: str
    rig: Rig
    guns: int
    grade: Grade
    damaged: bool

    @property
    def broadside(self) -> float:
        return self.guns / 2 if self.damaged else self.guns


Fleet = tuple[Combatant, ...]


def _combatant(name: str, row: Warship, damaged: bool) -> Combatant:
    return Combatant(name, row.name, row.rig, row.guns, row.grade, damaged)


def ships(view: View, names: Iterable[str]) -> Fleet:
    afloat = filter(view.ships.__contains__, names)
    return tuple(_combatant(name, view.tables.ships[name], view.ships[name].damaged) for name in afloat)


def vessels(view: View, names: Iterable[str]) -> Fleet:
    afloat = filter(view.vessels.__contains__, names)
    return tuple(_combatant(name, view.tables.vessels[name], view.vessels[name].damaged) for name in afloat)


def cruiser(tables: Tables, kind: Cruiser, damaged: bool = False) -> Combatant:
    row = tables.ocean.cruisers[kind]
    return Combatant(CRUISER, f"the British {row.name}", row.rig, row.guns, row.grade, damaged)


def engaged(view: View, side: Side) -> Fleet:
    """What a side has left in the battle in hand."""
    action = view.action
    assert action
    if action.cruiser is None:
        return vessels(view, (name for name in action.engaged if view.tables.vessels[name].side is side))
    if side is Side.US:
        return ships(view, action.engaged)
    return (cruiser(view.tables, action.cruiser, bool(action.cruiser_hits)),) if action.cruiser_hits <= 1 else ()


def guns(fleet: Sequence[Combatant]) -> float:
    return sum(each.broadside for each in fleet)


def grade_bonus(tables: Tables, own: Fleet, enemy: Fleet) -> int:
    return tables.gunnery.grade_bonus * (min(each.grade for each in own) < min(each.grade for each in enemy))


def modifier(tables: Tables, own: Fleet, enemy: Fleet) -> int:
    return tables.rung(guns(own), guns(enemy)).modifier + grade_bonus(tables, own, enemy)


def edge(tables: Tables, own: Fleet, enemy: Fleet) -> int:
    """Below zero, a fleet is outgunned."""
    return modifier(tables, own, enemy) - modifier(tables, enemy, own)


def largest(fleet: Fleet) -> Combatant:
    return max(fleet, key=lambda each: each.broadside)


def aim(policy: str, enemy: Fleet) -> Combatant:
    """Under a policy of the standing order `target`."""
    return largest(tuple(each for each in enemy if each.damaged and policy == "damaged") or enemy)


def would_break_off(policy: str, own: Fleet, own_edge: int) -> bool:
    """Under a policy of the standing order `break-off`."""
    reasons = {"outgunned": own_edge < 0, "damaged": any(each.damaged for each in own), "always": True}
    return reasons.get(policy, False)


def worth(tables: Tables, lost: Combatant) -> int:
    """What its loss scores for the enemy."""
    if lost.id in tables.vessels:
        return ceil(lost.guns / tables.points.guns_per_point)
    return tables.points.ships.get(lost.rig, 0)
