"""Faults in what the armies are made of."""

from collections.abc import Iterator

from engine.core.contents import At
from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.letters import dice_for
from engine.games.madisons_war.soundness.charts import POSSIBLE, choices_for
from engine.games.madisons_war.tables import FORMATIONS, PACES, SKIRMISHERS, UNITS, Arm, Formation, UnitRow
from engine.kit.sides import Side

MOST_DICE = 30
"""For one unit. The work of giving a charge's odds grows very fast with them."""


def faults(board: Board) -> Iterator[Fault]:
    for side in Side:
        if not any(row.side is side for row in board.units.values()):
            yield UNITS.fault(f"{side.label} has no unit. Give it at least one.", "side")
    for at, row in UNITS.located(board.scenario):
        yield from _command_faults(board, at, row)
        yield from _kit_faults(board, at, row)
        yield from _dice_faults(board, at, row)
    yield from _missing_rows(board)


def can_be_mustered(board: Board, row: UnitRow) -> bool:
    """Whether the size of its stand is known."""
    arm = board.troops[row.troops].arm
    return row.formation in POSSIBLE[arm] and _spacing_of(arm, row) in board.spacings


def _spacing_of(arm: Arm, row: UnitRow) -> tuple[Arm, Formation]:
    return arm, Formation.UNLIMBERED if arm is Arm.ARTILLERY else row.formation


def _command_faults(board: Board, at: At, row: UnitRow) -> Iterator[Fault]:
    if (general := board.generals[row.general]).side is not row.side:
        own = listed([each.name for each in board.generals.values() if each.side is row.side][:5], "or")
        advice = f"Use {own}" if own else f"Add a {row.side.adjective} general to generals.csv"
        yield at.fault("general", f"{general.name} is on the other side. {advice}.", at.cells("side"))


def _kit_faults(board: Board, at: At, row: UnitRow) -> Iterator[Fault]:
    arm, weapon = board.troops[row.troops].arm, board.weapons[row.weapon]
    is_gun = arm is Arm.ARTILLERY
    if is_gun == (weapon.kind == "small-arms"):
        wanted = "`gun` or `rockets`" if is_gun else "`small-arms`"
        text = f"{row.name} is {arm}, and cannot be armed with {weapon.name}. Give a weapon whose kind is {wanted}."
        yield at.fault("weapon", text, at.cells("troops"))
    if row.formation not in POSSIBLE[arm]:
        yield at.fault("formation", f"{row.name} is {arm}. Use {choices_for(arm)}.", at.cells("troops"))


def _dice_faults(board: Board, at: At, row: UnitRow) -> Iterator[Fault]:
    arm, melee = board.troops[row.troops].arm, board.melee
    in_melee = dice_for(row.figures, melee.riders_per_die if arm is Arm.CAVALRY else melee.figures_per_die)
    in_fire = row.figures if arm is Arm.ARTILLERY else dice_for(row.figures, board.fire.figures_per_die)
    if (dice := max(in_melee, in_fire)) > MOST_DICE:
        text = f"{row.name} would roll {dice} dice at once, and the most is {MOST_DICE}. Split it in two."
        yield at.fault("figures", text, at.cells("troops"))


def _missing_rows(board: Board) -> Iterator[Fault]:
    """Each is told once, with the first unit that needs it."""
    paces: dict[str, str] = {}
    spacings: dict[tuple[Arm, Formation], str] = {}
    for row in board.units.values():
        arm = board.troops[row.troops].arm
        for pace in _paces_of(board, arm, row):
            paces.setdefault(pace, row.name)
        if row.formation in POSSIBLE[arm]:
            spacings.setdefault(_spacing_of(arm, row), row.name)
    for pace, name in paces.items():
        if pace not in board.paces:
            yield PACES.fault(f"There is no row for `{pace}`, so {name} could not move. Add one.", "id")
    for (arm, formation), name in spacings.items():
        if (arm, formation) not in board.spacings:
            yield FORMATIONS.fault(f"There is no row for `{arm}` and `{formation}`, which {name} needs. Add one.")


def _paces_of(board: Board, arm: Arm, row: UnitRow) -> list[str]:
    if arm is Arm.ARTILLERY:
        return [] if board.weapons[row.weapon].kind == "small-arms" else [row.weapon]
    return [arm, SKIRMISHERS] if Formation.SKIRMISH in board.formations(arm, row.may_skirmish) else [arm]
