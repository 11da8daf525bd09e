"""A game declares the files and sections of its scenarios once. Loading, checking and export follow from that."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

from engine.core.scenario import SETTINGS, Cell, Fault, Row, Scenario

FIRST_ROW = 2
"""As a spreadsheet counts, under one row of headings."""


@dataclass(frozen=True)
class At:
    """One row of one file."""

    file: str
    row: int

    def cells(self, *columns: str) -> tuple[Cell, ...]:
        return tuple((self.file, self.row, column) for column in columns)

    def fault(self, column: str, text: str, rests_on: tuple[Cell, ...] = ()) -> Fault:
        return Fault(self.file, text, self.row, column, rests_on)


@dataclass(frozen=True)
class CsvFile(Generic[Row]):
    name: str
    model: type[Row]
    key: tuple[str, ...] = ()
    """The columns that tell its rows apart. If it is one, other files can refer to a row by it, or by its `name`."""
    most: int = 1000
    """Rows."""
    optional: bool = False
    advisory: bool = False
    """It only dresses the map, so it may be left out, and a row about something that is gone is passed over."""
    secret: bool = False
    """It holds something that the rules hide from a player, such as the strength of a force at the start."""

    @property
    def columns(self) -> dict[str, bool]:
        """Each heading, and whether every row must have a value under it."""
        return {field.alias or name: field.is_required() for name, field in self.model.model_fields.items()}

    @property
    def is_required(self) -> bool:
        return not (self.optional or self.advisory)

    def rows(self, scenario: Scenario) -> tuple[Row, ...]:
        return scenario.rows(self.name, self.model) if self.is_required or self.name in scenario.tables else ()

    def located(self, scenario: Scenario) -> Iterator[tuple[At, Row]]:
        return ((At(self.name, number), row) for number, row in enumerate(self.rows(scenario), FIRST_ROW))

    def fault(self, text: str, column: str = "") -> Fault:
        """Of the file as a whole, such as a row that it lacks."""
        return Fault(self.name, text, column=column)


@dataclass(frozen=True)
class Section(Generic[Row]):
    """One `[section]` of `scenario.toml`."""

    name: str
    model: type[Row]

    def read(self, scenario: Scenario) -> Row:
        return scenario.section(self.name, self.model)

    def cells(self, *settings: str) -> tuple[Cell, ...]:
        return tuple((SETTINGS, None, f"{self.name}.{setting}") for setting in settings)

    def fault(self, setting: str, text: str, rests_on: tuple[Cell, ...] = ()) -> Fault:
        return Fault(SETTINGS, text, column=f"{self.name}.{setting}".rstrip("."), rests_on=rests_on)
