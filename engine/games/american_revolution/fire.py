"""What each unit needs to hit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import Force, Stacks
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Battle
from engine.games.american_revolution.view import View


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
            gains = bounded(board, printed, total + combat.general) > bounded(board, printed, total)
            if led and gains and piece not in board.generals:
                led, total, reasons = led - 1, total + combat.general, (*reasons, "general")
            yield Shot(power, piece, bounded(board, printed, total), reasons)


def bounded(board: Board, printed: int, total: int) -> int:
    return min(max(total, board.combat.least), board.combat.most) if printed else 0


def volleys(shots: Sequence[Shot]) -> dict[tuple[Power, str], list[Shot]]:
    """Those that can hit, with one roll for each kind of unit, so that no corrected modifier changes a die."""
    found: dict[tuple[Power, str], list[Shot]] = {}
    for shot in (shot for shot in shots if shot.hits_on):
        found.setdefault((shot.power, shot.piece), []).append(shot)
    return found
