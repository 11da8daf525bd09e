"""The charts and numbers of land combat, as the scenario gives them."""

from functools import lru_cache
from itertools import product
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from engine.core.cells import Bars, refers_to
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.games.america_in_arms.battles.affairs import Role
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.tables import Named
from engine.games.america_in_arms.values import (
    Arm,
    Face,
    Lie,
    Limit,
    Modifier,
    Morale,
    Multiple,
    Paymaster,
    Percent,
    Points,
    Rating,
    Size,
    Total,
)

FACES = range(1, 7)
ROUNDS_A_DAY = 3
LOWEST_LEVEL, HIGHEST_LEVEL = 1, 5
OUTFLANK, WITHDRAW = "outflank", "withdraw"

TABLES = tuple(map("-".join, product(map(str, range(LOWEST_LEVEL, HIGHEST_LEVEL + 1)), repeat=2)))
LONGEST_ROW = 20


def _table(name: str) -> str:
    if name not in TABLES:
        raise ValueError(
            f"is no combat table. Give two levels from {LOWEST_LEVEL} to {HIGHEST_LEVEL}, as in `3-2`. "
            "If a spreadsheet made a date of it, type an apostrophe first"
        )
    return name


Table = Annotated[str, AfterValidator(_table)]
Rounds = Annotated[tuple[Table, ...], Bars, Field(max_length=ROUNDS_A_DAY)]
ChitId = Annotated[str, refers_to("tactics.csv")]
Fraction = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[int, Field(ge=0, le=100)]
Irregular = Literal["warband", "tecumseh", "partisan"]
Cells = Field(min_length=1, max_length=LONGEST_ROW)


class Ratings(Frozen):
    strategic: Rating
    tactical: Rating


class Terrain(Frozen):
    """Shifts of the table on which a side fires, and of the rolls for flankers and pursuit."""

    attacker_casualties: Modifier = 0
    defender_casualties: Modifier = 0
    morale: Modifier = 0
    going: Modifier = 0


class BattleNumbers(Frozen):
    irregular_morale: dict[Irregular, Morale]
    corps_ratings: dict[Paymaster, Ratings]
    terrain: dict[Lie, Terrain]
    small_combat_table: Table
    storming_table: Table
    stormed_table: Table
    largest_modifier: Limit
    cavalry_superiority: Multiple
    full_effect_odds: Size
    least_to_outflank: Size
    late_flank_bonus: Modifier
    militia_flee_at: Morale
    most_days: Annotated[int, Field(ge=1, le=7)]
    daily_morale_loss: Morale
    most_political_points: Points
    pursuit_toll: dict[Arm, Multiple]
    leader_hit_on: Annotated[int, Field(ge=2, le=13)]
    leader_killed_on: Annotated[int, Field(ge=1, le=7)]
    tecumseh_dies_up_to: Face
    assumed_corps: Size
    even_tactics: tuple[ChitId, ChitId]
    desperate_chance: Fraction


class SiegeNumbers(Frozen):
    militia_worth: Fraction
    sortie_up_to: Total
    breach_from: Total
    surrender_from: Total
    fortress_points: Points


class Chit(Named):
    """With its weights in the default mix: as a rule, and when a side's chances are desperate."""

    role: Literal["attacker", "defender", "either"]
    weight: Weight
    desperate_weight: Weight
    note: Annotated[str, Field(max_length=100)] = ""


class Operation(Frozen):
    """One cell of the tactical chart: the tables for each round, and for rounds 2 and 3 once flankers have come.

    If the tables run out before the day does, the defender gets away.
    """

    attack: ChitId
    defence: ChitId
    river: bool = False
    attacker: Rounds = ()
    defender: Rounds = ()
    attacker_flanked: Rounds = ()
    defender_flanked: Rounds = ()
    splits: Role | None = None
    arrival_bonus: Modifier = 0
    escape_bonus: Modifier | None = None
    leaderless: bool = False

    def tables(self, role: Role, *, flanked: bool = False) -> tuple[str, ...]:
        if role == "attacker":
            return (*self.attacker[:1], *self.attacker_flanked) if flanked else self.attacker
        return (*self.defender[:1], *self.defender_flanked) if flanked else self.defender


class Effect(NamedTuple):
    percent: int
    morale: int


class Results(Frozen):
    """By modified die, from 0 up."""

    table: Table
    percent: Annotated[tuple[Percent, ...], Bars, Cells]
    morale: Annotated[tuple[Morale, ...], Bars, Cells]


class CommanderRow(Frozen):
    rating: Rating
    against: Annotated[tuple[Modifier, ...], Bars, Cells]


class PursuitClasses(Frozen):
    morale_lost: Morale
    by_rounds: Annotated[tuple[Modifier, ...], Bars, Cells]


class PursuitResult(Frozen):
    total: Total
    percent: Percent


CHITS = CsvFile("tactics.csv", Chit, key=("id",), most=20)
OPERATIONS = CsvFile("tactical-chart.csv", Operation, key=("attack", "defence", "river"), most=800)
RESULTS = CsvFile("combat-results.csv", Results, key=("table",), most=50)
COMMANDERS = CsvFile("commanders.csv", CommanderRow, key=("rating",), most=20)
PURSUIT_CLASSES = CsvFile("pursuit-classes.csv", PursuitClasses, key=("morale_lost",), most=50)
PURSUIT_RESULTS = CsvFile("pursuit-results.csv", PursuitResult, key=("total",), most=50)
BATTLES = Section("battles", BattleNumbers)
SIEGES = Section("sieges", SiegeNumbers)


def numbers(board: Board) -> BattleNumbers:
    return board.section(BATTLES)


def siege_numbers(board: Board) -> SiegeNumbers:
    return board.section(SIEGES)


def tenths(morale: float) -> int:
    return round(morale * 10)


def chits(board: Board) -> dict[str, Chit]:
    return {chit.id: chit for chit in board.rows(CHITS)}


def terrain(board: Board, area: str) -> Terrain:
    return numbers(board).terrain.get(board.areas[area].terrain, Terrain())


@lru_cache(maxsize=1024)
def operation(board: Board, attack: str | None, defence: str | None, *, river: bool = False) -> Operation:
    cells = [row for row in board.rows(OPERATIONS) if (row.attack, row.defence) == (attack, defence)]
    return next((cell for cell in cells if cell.river == river), cells[0])


def fired_on(board: Board, cell: Operation, role: Role, area: str, *, flanked: bool) -> tuple[str, ...]:
    """A side's tables for each round of a field battle, on the ground where it is fought."""
    ground = terrain(board, area)
    casualties = ground.attacker_casualties if role == "attacker" else ground.defender_casualties
    return tuple(shifted(table, casualties, ground.morale) for table in cell.tables(role, flanked=flanked))


def flanking_bonus(board: Board, cell: Operation, area: str, after_round: int) -> int:
    """To the strategic rating, for the flankers to arrive."""
    return cell.arrival_bonus + terrain(board, area).going + numbers(board).late_flank_bonus * (after_round - 1)


@lru_cache(maxsize=256)
def shifted(table: str, casualties: int, morale: int) -> str:
    levels = (int(level) + shift for level, shift in zip(table.split("-"), (casualties, morale), strict=True))
    return "-".join(str(min(max(level, LOWEST_LEVEL), HIGHEST_LEVEL)) for level in levels)


@lru_cache(maxsize=1024)
def effect(board: Board, table: str, total: int) -> Effect:
    row = next(row for row in board.rows(RESULTS) if row.table == table)
    return Effect(_nearest(row.percent, total), tenths(row.morale[_within(total, len(row.morale))]))


def commander_modifier(board: Board, own: int, enemy: int) -> int:
    reached = (row for row in board.rows(COMMANDERS) if row.rating <= own)
    return _nearest(max(reached, key=lambda row: row.rating).against, enemy)


def pursuit_class(board: Board, rounds: int, morale_lost: int) -> int:
    rows = [row for row in board.rows(PURSUIT_CLASSES) if tenths(row.morale_lost) <= morale_lost]
    return _nearest(max(rows, key=lambda row: row.morale_lost).by_rounds, rounds - 1)


def pursuit_percent(board: Board, total: int) -> int:
    rows = sorted(board.rows(PURSUIT_RESULTS), key=lambda row: row.total)
    return next((row for row in rows if total <= row.total), rows[-1]).percent


def _nearest(cells: tuple[int, ...], index: int) -> int:
    return cells[_within(index, len(cells))]


def _within(index: int, length: int) -> int:
    return min(max(index, 0), length - 1)
