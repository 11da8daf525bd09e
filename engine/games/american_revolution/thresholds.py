"""How much has been burned, measured against the partisan tables and against ruin."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from engine.core.prose import counted, listed
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.tables import Threshold


class Level(IntEnum):
    """A partisan table by its number, and then the loss of the game."""

    TABLE_1 = 1
    TABLE_2 = 2
    TABLE_3 = 3
    RUIN = 4

    @property
    def label(self) -> str:
        return "defeat" if self is Level.RUIN else f"table {self.value}"


def thresholds(board: Board) -> dict[Level, Threshold]:
    burning = board.burning
    return {Level.TABLE_2: burning.table_2, Level.TABLE_3: burning.table_3, Level.RUIN: burning.ruin}


@dataclass(frozen=True)
class Ashes:
    capital: bool
    cities: int
    """Not counting the capital."""
    country: int

    @classmethod
    def of(cls, board: Board, burned: Collection[str]) -> "Ashes":
        capital, cities = board.burning.capital in burned, sum(place in board.cities for place in burned)
        return cls(capital, cities - capital, len(burned) - cities)

    def city_limit(self, threshold: Threshold) -> int:
        """The count of `cities` that reaches a threshold, as things stand with the capital."""
        return min(threshold.with_capital, threshold.cities - 1) if self.capital else threshold.cities

    def reaches(self, threshold: Threshold) -> bool:
        by_country = threshold.country is not None and self.country >= threshold.country
        return by_country or self.cities >= self.city_limit(threshold)


def level_of(board: Board, burned: Collection[str]) -> Level:
    ashes = Ashes.of(board, burned)
    return max((level for level, each in thresholds(board).items() if ashes.reaches(each)), default=Level.TABLE_1)


def tally(board: Board, burned: Collection[str]) -> str:
    """`Boston, 2 other cities and 1 non-city territory`."""
    ashes = Ashes.of(board, burned)
    other = "other " if ashes.capital else ""
    parts = {
        board.name(board.burning.capital): ashes.capital,
        counted(ashes.cities, f"{other}city", f"{other}cities"): ashes.cities,
        counted(ashes.country, "non-city territory", "non-city territories"): ashes.country,
    }
    return listed(words for words, count in parts.items() if count) or "nothing"


def trigger(board: Board, level: Level) -> str:
    """`6 cities, Boston and 4 others, or 29 non-city territories`."""
    threshold, capital = thresholds(board)[level], board.name(board.burning.capital)
    ways = [
        counted(threshold.cities, "city", "cities"),
        f"{capital} and {counted(threshold.with_capital, 'other')}" if threshold.with_capital else capital,
        *([f"{threshold.country} non-city territories"] if threshold.country else []),
    ]
    return f"{', '.join(ways[:-1])}, or {ways[-1]}"
