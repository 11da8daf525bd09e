"""Pips into figures, and figures back into pips."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import floor

from engine.core.engagement import Aftermath, Arm, Body, Contingent, Engagement
from engine.core.prose import ordinal
from engine.games.modified_1812 import fire
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

ARMS: dict[Kind, Arm] = {Kind.INFANTRY: "regulars", Kind.DRAGOONS: "cavalry", Kind.NATIVE: "warriors"}
NAMES = {Kind.INFANTRY: "Foot", Kind.DRAGOONS: "Dragoons", Kind.NATIVE: "Warriors"}


def engagement(view: View) -> Engagement:
    """From the faces that the battle has shown. A block's letter stays its owner's secret."""
    assert view.battle
    town, attacker = view.board.towns[view.battle.town], view.battle.attacker
    return Engagement(
        place=town.name,
        date=str(view.date),
        ground=town.ground,
        attacker=Contingent(seat=attacker.value, bodies=tuple(_bodies(view, attacker))),
        defender=Contingent(seat=attacker.enemy.value, bodies=tuple(_bodies(view, attacker.enemy))),
    )


def pips_lost(view: View, side: Side, aftermath: Aftermath) -> tuple[int, ...]:
    """For each of a side's faces. The total is rounded, and its odd pips fall on the blocks nearest to losing one."""
    per_pip, faces = view.board.table.figures, view.faces[side]
    exact = [
        face.pips - Fraction(aftermath.survivors[_body_id(side, index)], per_pip[face.kind])
        for index, face in enumerate(faces)
    ]
    most = sum(face.pips for face in faces) - (aftermath.holder == side)
    lost = [0] * len(faces)
    for _ in range(min(floor(sum(exact) + Fraction(1, 2)), most)):
        lost[max(range(len(faces)), key=lambda index: exact[index] - lost[index])] += 1
    return tuple(lost)


def _bodies(view: View, side: Side) -> Iterator[Body]:
    assert view.battle
    rates, town, faces = view.board.table, view.board.towns[view.battle.town], view.faces[side]
    numbers = Counter[Kind]()
    for index, face in enumerate(faces):
        numbers[face.kind] += 1
        yield Body(
            id=_body_id(side, index),
            name=f"{ordinal(numbers[face.kind])} {side.adjective} {NAMES[face.kind]}",
            arm=ARMS[face.kind],
            figures=face.pips * rates.figures[face.kind],
        )
    if points := fire.militia_dice(town, side, view.battle.attacker, faces):
        yield Body(id=f"{side}-militia", name="Town Militia", arm="militia", figures=points * rates.militia)


def _body_id(side: Side, index: int) -> str:
    return f"{side}-{index + 1}"
