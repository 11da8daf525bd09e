"""A scenario's files, held in memory, and their reading into a game's typed models."""

import csv
import hashlib
import io
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import zip_longest
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, JsonValue, ValidationError, model_validator

from engine.core.model import Frozen

Row = TypeVar("Row", bound=BaseModel)


def _split(cell: object) -> object:
    return [part.strip() for part in cell.split("|") if part.strip()] if isinstance(cell, str) else cell


Listed = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""A CSV cell that holds several values, as in `Sackets | Sacketts Harbour`."""


class ScenarioError(Exception):
    """A scenario cannot be used. The message names the file and the place in it."""


class Option(Frozen):
    """A rule switch that a campaign sets when it is created."""

    summary: str
    default: bool = False


class Dial(Frozen):
    """A number that a campaign sets when it is created. Among its options it stands as `key=12`."""

    summary: str
    default: int
    least: int = 1
    most: int = 999


class Preset(Frozen):
    """A named set of the options that are on."""

    title: str
    options: tuple[str, ...]


class Scenario(Frozen):
    """`scenario.toml` and the CSV files beside it. A campaign stores one whole, under its digest."""

    key: str
    title: str
    summary: str
    length: str
    options: dict[str, Option] = {}
    dials: dict[str, Dial] = {}
    presets: dict[str, Preset] = {}
    settings: dict[str, JsonValue] = {}
    tables: dict[str, str] = {}

    @model_validator(mode="after")
    def _presets_name_options(self) -> Self:
        for key, preset in self.presets.items():
            if unknown := sorted(set(preset.options) - set(self.options)):
                raise ValueError(f"the preset {key} names {', '.join(unknown)}. Use the keys under [options].")
        return self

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
