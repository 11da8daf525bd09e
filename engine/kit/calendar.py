"""Which months are played."""

from functools import cached_property

from pydantic import Field

from engine.core.model import Frozen

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
SEASONS = {3: "Spring", 6: "Summer", 9: "Autumn", 12: "Winter"}


class Month(Frozen):
    year: int = Field(ge=1, le=9999)
    month: int = Field(ge=1, le=12)

    def __str__(self) -> str:
        return f"{MONTHS[self.month - 1]} {self.year}"

    @property
    def ordinal(self) -> int:
        return self.year * 12 + self.month


class Calendar(Frozen):
    start: Month
    end: Month
    first_month: int = Field(ge=1, le=12)
    last_month: int = Field(ge=1, le=12)

    @cached_property
    def turns(self) -> tuple[Month, ...]:
        """The month of every turn, in order."""
        seasons = (
            Month(year=year, month=month)
            for year in range(self.start.year, self.end.year + 1)
            for month in range(self.first_month, self.last_month + 1)
        )
        return tuple(month for month in seasons if self.start.ordinal <= month.ordinal <= self.end.ordinal)

    def date(self, turn: int) -> Month:
        """Turns count from 1. The set-up is turn 0 and shares the first date."""
        return self.turns[max(turn, 1) - 1]

    def month_of(self, turn: int) -> Month:
        """Like `date`, but also for a turn beyond the last, counted on in whole months."""
        year, month = divmod(self.turns[-1].ordinal + turn - len(self.turns) - 1, 12)
        return self.date(turn) if turn <= len(self.turns) else Month(year=year, month=month + 1)

    def turns_left_in_year(self, turn: int) -> int:
        """How many turns follow this one in the same year."""
        year = self.date(turn).year
        return sum(month.year == year for month in self.turns[turn:])


class Season(Month):
    """Three months, known by the first."""

    def __str__(self) -> str:
        return f"{SEASONS[self.month]} {self.year}"


class Seasons(Calendar):
    """Four turns to a year."""

    first_month: int = 1
    last_month: int = 12

    @cached_property
    def turns(self) -> tuple[Month, ...]:
        years = range(self.start.year, self.end.year + 1)
        seasons = (Season(year=year, month=month) for year in years for month in SEASONS)
        return tuple(season for season in seasons if self.start.ordinal <= season.ordinal <= self.end.ordinal)
