"""Forces and fights in words."""

from engine.core.prose import counted, listed
from engine.games.america_in_arms.battles.affairs import PARTISAN, TECUMSEH, WARBAND, Battle, Force, Units
from engine.games.america_in_arms.board import Board

IRREGULARS = {WARBAND: "Native warband", TECUMSEH: "Tecumseh's warband", PARTISAN: "partisan"}


def unit_name(board: Board, unit: str) -> str:
    return IRREGULARS.get(unit) or board.factors[unit].name


def units(board: Board, counts: Units) -> str:
    return listed(_some(board, unit, count) for unit, count in counts.items() if count) or "nothing"


def force(board: Board, mustered: Force) -> str:
    leader = mustered.commander.leader
    return units(board, mustered.units) + (f" under {board.name(leader)}" if leader else "")


def morale(tenths: int) -> str:
    return f"{tenths / 10:.1f}"


def title(board: Board, battle: Battle) -> str:
    """Such as: the battle in Montreal."""
    area = board.areas[battle.area]
    return {
        "field": f"the battle in {area.name}",
        "small": f"the skirmish in {area.name}",
        "assault": f"the assault on {area.city}",
        "sortie": f"the sortie from {area.city}",
    }[battle.kind]


def opening(words: str) -> str:
    """Words made fit to begin a sentence."""
    return words[0].upper() + words[1:]


def _some(board: Board, unit: str, count: int) -> str:
    if unit == TECUMSEH:
        return IRREGULARS[unit]
    return counted(count, IRREGULARS[unit]) if unit in IRREGULARS else f"{count} {board.factors[unit].name}"
