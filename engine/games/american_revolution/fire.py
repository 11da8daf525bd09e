"""What each unit needs to hit, and who is likely to win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import erf, log, sqrt

from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import Force, Stacks
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Battle
from engine.games.american_revolution.view import View

SKIRMISH = 8
SPREAD = 0.95
"""Fitted to battles fought out with dice: how loosely a lead in strength turns into a win."""


@dataclass(frozen=True)
class Shot:
    """One unit's die."""

    power: Power
    piece: str
    hits_on: int
    reasons: tuple[str, ...] = ()


def attack_shots(view: View, battle: Battle) -> list[Shot]:
    board, force = view.board, view.force(battle.place, battle.attacker)
    marked = {"river": battle.crossed, "prize": {Kind.SHIP.value: battle.prizes}}
    return list(_shots(board, battle.attacker, force, "attack", marked))


def defence_shots(view: View, place: str, defenders: Stacks) -> list[Shot]:
    board = view.board
    in_fort = place in board.territories and board.territories[place].fort
    return [
        shot
        for power, force in defenders.items()
        for shot in _shots(board, power, force, "defence", {"fort": force} if in_fort else {})
    ]


def _shots(board: Board, power: Power, force: Force, role: str, marked: dict[str, Force]) -> Iterator[Shot]:
    """At sea only ships fight. Generals lead the units that gain most, and never one another."""
    combat, at_sea = board.combat, Kind.SHIP in force or Kind.TRANSPORT in force
    changes = {"river": combat.river, "fort": combat.fort, "prize": board.navy.prize}
    led = 0 if at_sea else combat.units_led * sum(piece in board.generals for piece in force)
    fighting = [piece for piece in board.pieces if piece in force and (piece in (Kind.SHIP, Kind.TRANSPORT)) == at_sea]
    for piece in sorted(fighting, key=lambda piece: -getattr(board.pieces[piece], role)):
        printed = getattr(board.pieces[piece], role)
        for index in range(force[piece]):
            reasons = tuple(reason for reason, units in marked.items() if index < units.get(piece, 0))
            total = printed + sum(changes[reason] for reason in reasons)
            gains = _bounded(board, printed, total + combat.general) > _bounded(board, printed, total)
            if led and gains and piece not in board.generals:
                led, total, reasons = led - 1, total + combat.general, (*reasons, "general")
            yield Shot(power, piece, _bounded(board, printed, total), reasons)


def _bounded(board: Board, printed: int, total: int) -> int:
    return min(max(total, board.combat.least), board.combat.most) if printed else 0


def volleys(shots: Sequence[Shot]) -> dict[tuple[Power, str], list[Shot]]:
    """Those that can hit, with one roll for each kind of unit, so that no corrected modifier changes a die."""
    found: dict[tuple[Power, str], list[Shot]] = {}
    for shot in (shot for shot in shots if shot.hits_on):
        found.setdefault((shot.power, shot.piece), []).append(shot)
    return found


def chance(attack: Sequence[int], defence: Sequence[int], die: int) -> float:
    """The attacker's chance in a fight to the finish, from each side's hit numbers in the order of their loss.

    A skirmish, in which both sides may well be wiped out, is worked out exactly. For the rest, by Lanchester's square
    law, a side's strength is the fire that it has left at each loss, summed.
    """
    ours, theirs = _strength(attack), _strength(defence)
    if not ours or not theirs:
        return float(bool(ours) or not defence)
    if len(attack) + len(defence) <= SKIRMISH:
        return _exact(tuple(attack), tuple(defence), die)
    units = 2 * len(attack) * len(defence) / (len(attack) + len(defence))
    return (1 + erf(log(ours / theirs) * sqrt(units) / SPREAD / 2.5)) / 2


@lru_cache(maxsize=16_384)
def _exact(attack: tuple[int, ...], defence: tuple[int, ...], die: int) -> float:
    if not any(attack) or not defence:
        return float(bool(attack) and not defence)
    rounds = product(enumerate(_hit_chances(attack, die)), enumerate(_hit_chances(defence, die)))
    telling = [(ours * theirs, scored, suffered) for (scored, ours), (suffered, theirs) in rounds if scored or suffered]
    won = sum(odds * _exact(attack[suffered:], defence[scored:], die) for odds, scored, suffered in telling)
    return won / sum(odds for odds, _, _ in telling)


def _hit_chances(hit_numbers: Sequence[int], die: int) -> list[float]:
    """Of no hit, of one, and so on."""
    chances = [1.0]
    for hit in (min(number / die, 1) for number in hit_numbers):
        chances = [same * (1 - hit) + fewer * hit for same, fewer in zip([*chances, 0], [0, *chances], strict=True)]
    return chances


def _strength(hit_numbers: Sequence[int]) -> int:
    return sum(rank * number for rank, number in enumerate(hit_numbers, start=1))
