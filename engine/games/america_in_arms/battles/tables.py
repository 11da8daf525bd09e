"""The charts and numbers of land combat, as the scenario gives them."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Listed
from engine.games.america_in_arms.battles.affairs import Role
from engine.games.america_in_arms.board import Board, Named

FACES = range(1, 7)
ROUNDS_A_DAY = 3
LOWEST_LEVEL, HIGHEST_LEVEL = 1, 5
OUTFLANK, WITHDRAW = "outflank", "withdraw"

_CELLS = BeforeValidator(lambda cell: cell.split("|") if isinstance(cell, str) else cell)


class Ratings(Frozen):
    strategic: int
    tactical: int


class Terrain(Frozen):
    """Shifts of the table on which a side fires, and of the rolls for flankers and pursuit."""

    attacker_casualties: int = 0
    defender_casualties: int = 0
    morale: int = 0
    going: int = 0


class BattleNumbers(Frozen):
    irregular_morale: dict[str, float]
    corps_ratings: dict[str, Ratings]
    terrain: dict[str, Terrain]
    small_combat_table: str
    storming_table: str
    stormed_table: str
    largest_modifier: PositiveInt
    cavalry_superiority: PositiveInt
    full_effect_odds: PositiveInt
    least_to_outflank: PositiveInt
    late_flank_bonus: int
    militia_flee_at: float
    most_days: PositiveInt
    daily_morale_loss: float
    most_political_points: NonNegativeInt
    pursuit_toll: dict[str, PositiveInt]
    leader_hit_on: int
    leader_killed_on: int
    tecumseh_dies_up_to: int
    assumed_corps: PositiveInt
    even_tactics: tuple[str, str]
    desperate_chance: float


class SiegeNumbers(Frozen):
    militia_worth: float
    sortie_up_to: int
    breach_from: int
    surrender_from: int
    fortress_points: NonNegativeInt


class Chit(Named):
    """With its weights in the default mix: as a rule, and when a side's chances are desperate."""

    role: Literal["attacker", "defender", "either"]
    weight: NonNegativeInt
    desperate_weight: NonNegativeInt
    note: str


class Operation(Frozen):
    """One cell of the tactical chart: the tables for each round, and for rounds 2 and 3 once flankers have come.

    If the tables run out before the day does, the defender gets away.
    """

    attack: str
    defence: str
    river: bool = False
    attacker: Listed = ()
    defender: Listed = ()
    attacker_flanked: Listed = ()
    defender_flanked: Listed = ()
    splits: Role | None = None
    arrival_bonus: int = 0
    escape_bonus: int | None = None
    leaderless: bool = False

    def tables(self, role: Role, *, flanked: bool = False) -> tuple[str, ...]:
        if role == "attacker":
            return (*self.attacker[:1], *self.attacker_flanked) if flanked else self.attacker
        return (*self.defender[:1], *self.defender_flanked) if flanked else self.defender


class Effect(NamedTuple):
    percent: int
    morale: int


class _Results(Frozen):
    """By modified die, from 0 up."""

    table: str
    percent: Annotated[tuple[int, ...], _CELLS]
    morale: Annotated[tuple[float, ...], _CELLS]


class _CommanderRow(Frozen):
    rating: int
    against: Annotated[tuple[int, ...], _CELLS]


class _PursuitClasses(Frozen):
    morale_lost: float
    by_rounds: Annotated[tuple[int, ...], _CELLS]


class _PursuitResult(Frozen):
    total: int
    percent: int


def numbers(board: Board) -> BattleNumbers:
    return board.section("battles", BattleNumbers)


def siege_numbers(board: Board) -> SiegeNumbers:
    return board.section("sieges", SiegeNumbers)


def tenths(morale: float) -> int:
    return round(morale * 10)


def chits(board: Board) -> dict[str, Chit]:
    return {chit.id: chit for chit in board.rows("tactics.csv", Chit)}


def terrain(board: Board, area: str) -> Terrain:
    return numbers(board).terrain.get(board.areas[area].terrain, Terrain())


@lru_cache(maxsize=1024)
def operation(board: Board, attack: str | None, defence: str | None, *, river: bool = False) -> Operation:
    cells = [
        row for row in board.rows("tactical-chart.csv", Operation) if (row.attack, row.defence) == (attack, defence)
    ]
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
    row = next(row for row in board.rows("combat-results.csv", _Results) if row.table == table)
    return Effect(_nearest(row.percent, total), tenths(row.morale[_within(total, len(row.morale))]))


def commander_modifier(board: Board, own: int, enemy: int) -> int:
    rows = board.rows("commanders.csv", _CommanderRow)
    return _nearest(rows[_within(own, len(rows))].against, enemy)


def pursuit_class(board: Board, rounds: int, morale_lost: int) -> int:
    rows = [row for row in board.rows("pursuit-classes.csv", _PursuitClasses) if tenths(row.morale_lost) <= morale_lost]
    return _nearest(rows[-1].by_rounds, rounds - 1)


def pursuit_percent(board: Board, total: int) -> int:
    rows = board.rows("pursuit-results.csv", _PursuitResult)
    return next((row for row in rows if total <= row.total), rows[-1]).percent


def _nearest(cells: tuple[int, ...], index: int) -> int:
    return cells[_within(index, len(cells))]


def _within(index: int, length: int) -> int:
    return min(max(index, 0), length - 1)
