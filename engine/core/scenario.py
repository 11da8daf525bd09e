"""A scenario's files, held in memory, and their reading into a game's typed models."""

import csv
import hashlib
import io
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, Field, JsonValue, ValidationError, model_validator

from engine.core.backdrop import Backdrop
from engine.core.cells import Bars, Id
from engine.core.model import Frozen

Row = TypeVar("Row", bound=BaseModel)


SETTINGS = "scenario.toml"

Listed = Annotated[tuple[str, ...], Bars]
Sentence = Annotated[str, Field(min_length=1, max_length=300)]
Title = Annotated[str, Field(min_length=1, max_length=80)]
Cell = tuple[str, int | None, str]
"""A file, a row and a column. A setting has no row."""


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a scenario, in a referee's words, with what to do about it."""

    file: str
    text: str
    row: int | None = None
    """In `scenario.toml`, the line."""
    column: str = ""
    """In `scenario.toml`, the setting."""
    rests_on: tuple[Cell, ...] = field(default=(), compare=False)
    """The other values that it was worked out from. It is not told while one of them has a fault of its own."""

    def __str__(self) -> str:
        row, column = ("line ", "") if self.file == SETTINGS else ("row ", "column ")
        place = (self.file, self.row and f"{row}{self.row}", self.column and f"{column}{self.column}")
        return ": ".join(filter(None, (", ".join(part for part in place if part), self.text)))


class ScenarioError(Exception):
    """A scenario cannot be used. The message has a line for each fault."""

    def __init__(self, *faults: Fault | str) -> None:
        super().__init__(*faults)
        self.faults = tuple(Fault("", fault) if isinstance(fault, str) else fault for fault in faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Option(Frozen):
    """A rule switch that a campaign sets when it is created."""

    summary: Sentence
    default: bool = False


class Dial(Frozen):
    """A number that a campaign sets when it is created. Among its options it stands as `key=12`."""

    summary: Sentence
    default: int
    least: int = Field(default=1, ge=0)
    most: int = 999

    @model_validator(mode="after")
    def _default_is_in_range(self) -> Self:
        if not self.least <= self.default <= self.most:
            raise ValueError("has a default outside its range. Put `default` between `least` and `most`")
        return self


class Preset(Frozen):
    """A named set of the options that are on."""

    title: Title
    options: tuple[Id, ...]


class Headline(Frozen):
    """The top of `scenario.toml`, which is the same for every game."""

    title: Title
    summary: Sentence
    length: Sentence
    options: dict[Id, Option] = Field(default={}, max_length=60)
    dials: dict[Id, Dial] = Field(default={}, max_length=10)
    presets: dict[Id, Preset] = Field(default={}, max_length=10)

    @model_validator(mode="after")
    def _presets_name_options(self) -> Self:
        for key, preset in self.presets.items():
            if unknown := sorted(set(preset.options) - set(self.options)):
                raise ValueError(f"the preset {key} names {', '.join(unknown)}. Use the keys under [options]")
        return self


class Scenario(Headline):
    """`scenario.toml` and the files beside it, as the loader has tidied them. A campaign stores one whole."""

    key: str
    settings: dict[str, JsonValue] = {}
    tables: dict[str, str] = {}
    backdrops: dict[str, Backdrop] = {}

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    def __hash__(self) -> int:
        return hash(self.digest)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A changed copy must not inherit the cached digest."""
        copy = super().model_copy(update=update, deep=deep)
        vars(copy).pop("digest", None)
        return copy

    @property
    def default_options(self) -> list[str]:
        return [key for key, option in self.options.items() if option.default]

    def dialled(self, key: str, options: Collection[str]) -> int:
        settings = (option.partition("=") for option in options)
        return next((int(number) for name, _, number in settings if name == key and number), self.dials[key].default)

    def section(self, name: str, model: type[Row]) -> Row:
        """One `[section]` of `scenario.toml`."""
        try:
            return model.model_validate(self.settings.get(name, {}))
        except ValidationError as error:
            raise ScenarioError(f"scenario.toml, [{name}]: {explain(error)}") from None

    def rows(self, file: str, model: type[Row]) -> tuple[Row, ...]:
        """Every row of one CSV file. An empty cell takes its column's default, and an empty row is skipped."""
        if file not in self.tables:
            raise ScenarioError(f"The scenario has no {file}. Add it beside scenario.toml.")
        reader = csv.reader(io.StringIO(self.tables[file], newline=""))
        try:
            headings = next(reader, [])
            return tuple(model.model_validate(cells) for row in reader if (cells := _filled_cells(headings, row)))
        except ValidationError as error:
            raise ScenarioError(f"{file}, row {reader.line_num}: {explain(error)}") from None
        except csv.Error as error:
            raise ScenarioError(f"{file}, row {reader.line_num}: {error}") from None


def _filled_cells(headings: list[str], row: list[str]) -> dict[str, str]:
    columns = zip_longest(map(str.strip, headings), map(str.strip, row), fillvalue="")
    return {heading or "surplus cells": cell for heading, cell in columns if cell}


def explain(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
