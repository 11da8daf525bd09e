"""Gaps and contradictions in the tables that play looks things up in."""

from collections.abc import Iterator

from engine.core.contents import At
from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.games.america_in_arms.battles import tables
from engine.games.america_in_arms.battles.affairs import ROLES, Role
from engine.games.america_in_arms.battles.tables import CHITS, OPERATIONS, ROUNDS_A_DAY, Chit, Operation
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.politics.status import BANDS


def faults(board: Board) -> Iterator[Fault]:
    yield from _missing_rows(board)
    for role, plain in zip(ROLES, tables.numbers(board).even_tactics, strict=True):
        yield from _mix_faults(board, role)
        if plain not in _hand(board, role):
            text = (
                f"{tables.chits(board)[plain].name} is not the {role}'s. Name the attacker's chit, then the defender's."
            )
            yield tables.BATTLES.fault("even_tactics", text)
    given = {(cell.attack, cell.defence) for cell in board.rows(OPERATIONS)}
    for attack in _hand(board, "attacker"):
        if missing := [defence for defence in _hand(board, "defender") if (attack, defence) not in given]:
            yield OPERATIONS.fault(f"It has no row for {attack} against {listed(missing, 'or')}. Add that.")
    for at, cell in OPERATIONS.located(board.scenario):
        yield from _cell_faults(at, cell)


def _missing_rows(board: Board) -> Iterator[Fault]:
    results = {row.table for row in board.rows(tables.RESULTS)}
    if missing := [table for table in tables.TABLES if table not in results]:
        yield tables.RESULTS.fault(f"It has no row for {listed(missing, 'or')}. Add that.", "table")
    for file, column in (BANDS, "lowest"), (tables.COMMANDERS, "rating"), (tables.PURSUIT_CLASSES, "morale_lost"):
        if all(getattr(row, column) for row in file.rows(board.scenario)):
            yield file.fault("It must begin at 0. Add a row for that.", column)
    if not board.rows(tables.PURSUIT_RESULTS):
        yield tables.PURSUIT_RESULTS.fault("It has no rows. Copy them from an export.")


def _hand(board: Board, role: Role) -> dict[str, Chit]:
    return {chit.id: chit for chit in board.rows(CHITS) if chit.role in (role, "either")}


def _mix_faults(board: Board, role: Role) -> Iterator[Fault]:
    """A side cannot always outflank or withdraw."""
    sure = [chit for chit in _hand(board, role).values() if chit.id not in (tables.OUTFLANK, tables.WITHDRAW)]
    for column in "weight", "desperate_weight":
        if not any(getattr(chit, column) for chit in sure):
            text = f"The {role} might have no chit to draw. Give 1 or more to one besides outflank and withdraw."
            yield CHITS.fault(text, column)


def _cell_faults(at: At, cell: Operation) -> Iterator[Fault]:
    if len(cell.attacker) != len(cell.defender):
        yield at.fault(
            "defender", "Both sides fire in each round. Give as many tables as under `attacker`.", at.cells("attacker")
        )
    for column, flanked in ("attacker_flanked", cell.attacker_flanked), ("defender_flanked", cell.defender_flanked):
        if cell.splits and len(flanked) != ROUNDS_A_DAY - 1:
            yield at.fault(column, "Since a side splits, give two tables here, for rounds 2 and 3.", at.cells("splits"))
        elif flanked and not cell.splits:
            yield at.fault(
                column, "Nobody goes round the flank. Name the side under `splits`, or empty this.", at.cells("splits")
            )
