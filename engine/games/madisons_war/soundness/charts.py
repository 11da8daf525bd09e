"""Faults in the settings, and in the tables that hold the rules' numbers."""

from collections.abc import Iterator

from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.tables import BATTLE, FORMATIONS, MORALE, WEAPONS, Arm, Formation
from engine.games.madisons_war.wording import inches
from engine.kit.sides import Side
from engine.kit.soundness import lacking

DRILLED = (Formation.LINE, Formation.COLUMN, Formation.SKIRMISH)
POSSIBLE = {
    Arm.INFANTRY: DRILLED,
    Arm.CAVALRY: DRILLED,
    Arm.NATIVES: (Formation.MASS,),
    Arm.ARTILLERY: (Formation.UNLIMBERED, Formation.LIMBERED),
}


def faults(board: Board) -> Iterator[Fault]:
    edges, losses = board.battle.edges, board.morale.losses
    yield from lacking(BATTLE, "edges", edges, Side)
    if len(set(edges.values())) < len(edges):
        yield BATTLE.fault("edges", "Both armies would run for the same edge. Give each its own.")
    if list(losses) != sorted(losses):
        yield MORALE.fault("losses", "These are where B, C, D and E begin. Give them from the smallest up.")
    yield from _range_faults(board)
    yield from _spacing_faults(board)


def choices_for(arm: Arm) -> str:
    return listed((f"`{formation}`" for formation in POSSIBLE[arm]), "or")


def _range_faults(board: Board) -> Iterator[Fault]:
    for at, weapon in WEAPONS.located(board.scenario):
        bands = (("close", weapon.close, "medium", weapon.medium), ("medium", weapon.medium, "long", weapon.long))
        for nearer, least, band, limit in bands:
            if limit < least:
                text = f"Ranges must grow from close to long. Give {inches(least)} or more, or shorten `{nearer}`."
                yield at.fault(band, text, at.cells(nearer))


def _spacing_faults(board: Board) -> Iterator[Fault]:
    for at, spacing in FORMATIONS.located(board.scenario):
        if spacing.formation not in POSSIBLE[spacing.arm]:
            text = f"The rules have no {spacing.formation} for {spacing.arm}. Use {choices_for(spacing.arm)}."
            yield at.fault("formation", text, at.cells("arm"))
        elif spacing.formation is Formation.LIMBERED:
            text = "A gun has the same stand limbered or not. Give it in the row for `unlimbered`, and remove this one."
            yield at.fault("formation", text, at.cells("arm"))
        if spacing.ranks and spacing.files:
            text = "A formation keeps either its ranks or its files as figures fall. Empty one of the two."
            yield at.fault("files", text, at.cells("ranks"))
