"""Reading a row or a section as people write it.

A value that its model refuses is tried in its other spellings: `Lake Erie` as `lake-erie`, `802` as `0802`, `42,5` as
`42.5`. So the model alone says what is meant, and a value with two sound meanings is a snag, never a guess.
"""

import copy
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from math import isfinite
from operator import getitem
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.complaints import AMBIGUOUS, TOO_LARGE
from engine.core.cells import UNTYPEABLE, Register, slug

Path = tuple[str | int, ...]
Values = dict[str, Any]

KEY = "[key]"
"""Ends the path of a setting whose name is at fault, and not its value."""
HEX_DIGITS = 4
TICKS = ("x", "✓", "✔")

_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3}|\.000)")
_THOUSANDS = re.compile(r"[1-9][0-9]?[,. '][0-9]{3}")


@dataclass(frozen=True)
class Snag:
    path: Path
    """To the cell or the setting. Empty if the values are at odds with each other."""
    error: ErrorDetails

    @property
    def is_missing(self) -> bool:
        return self.error["type"] == "missing" and self.error["loc"] == self.path

    @property
    def is_of_spelling(self) -> bool:
        """A name is the referee's own wording, so it is never changed to fit."""
        return not self.is_missing and self.error["type"] not in (UNTYPEABLE, "string_too_long")


def mended(model: type[BaseModel], values: Values, register: Register | None = None) -> tuple[Values, list[Snag]]:
    """The values as the model would have them, and what is still wrong. Without a register, any reference passes."""

    def fits(path: Path, spelling: str) -> bool:
        trial = replaced(values, path, spelling)
        at = (*path[:-2], spelling, KEY) if path[-1] == KEY else path
        return trial is not values and at not in snags(model, trial, register)

    doubts = []
    for path, value in leaves(values):
        if isinstance(value, str) and _THOUSANDS_OR_DECIMAL.fullmatch(value):
            one, other = f"{float(value.replace(',', '.')):g}", re.sub("[,.]", "", value)
            if fits(path, one) and fits(path, other) and not fits(path, "some words"):
                context = {"one": one, "other": other}
                doubts.append(Snag(path, ErrorDetails(type=AMBIGUOUS, loc=path, msg="", input=value, ctx=context)))
    found = snags(model, values, register)
    # A setting is mended before its name is, which changes the path to it.
    for path in sorted(found, key=lambda path: (KEY in path, -len(path))):
        is_open = path and found[path].is_of_spelling and all(path != doubt.path for doubt in doubts)
        if is_open and isinstance(value := value_at(values, path), str | int):
            spelling = next((each for each in _spellings(str(value), register) if fits(path, each)), None)
            values = values if spelling is None else replaced(values, path, spelling)
    remaining = snags(model, values, register) if found else {}
    return values, list((remaining | {doubt.path: doubt for doubt in doubts}).values())


def snags(model: type[BaseModel], values: Values, register: Register | None) -> dict[Path, Snag]:
    """The first for each cell or setting."""
    errors = [_too_large(path, value) for path, value in leaves(values) if _is_out_of_range(value)]
    try:
        read = model.model_validate(values, context=register).model_dump(by_alias=True)
        errors += (_too_large(path, 0) for path, value in leaves(read) if _is_absurd(value))
    except ValidationError as refusal:
        errors += refusal.errors(include_url=False)
    found: dict[Path, Snag] = {}
    for error in errors:
        path = _path_of(values, error)
        found.setdefault(path, Snag(path, error))
    return found


def value_at(values: Values, path: Path) -> object:
    return path[-2] if path[-1:] == (KEY,) else _at(values, path)


def replaced(values: Values, path: Path, value: object) -> Values:
    """With None, the value is removed. A setting is never renamed to one that is there already."""
    changed = copy.deepcopy(values)
    *way, last = path[:-1] if path[-1] == KEY else path
    holder = _at(changed, tuple(way))
    if value is None:
        del holder[last]
    elif path[-1] != KEY:
        holder[last] = value
    elif value in holder:
        return values
    else:
        entries = [(value if name == last else name, each) for name, each in holder.items()]
        holder.clear()
        holder.update(entries)
    return changed


def leaves(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    if isinstance(value, dict | list | tuple):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(part, (*path, step))
    else:
        yield path, value


def _at(values: Values, path: Path) -> Any:  # noqa: ANN401 (a scenario's files can hold anything anywhere)
    return reduce(getitem, path, values)  # type: ignore[arg-type]


def _path_of(values: Values, error: ErrorDetails) -> Path:
    """Pydantic's path goes on into the parts of a cell and the members of a union. Ours stops at what was written."""
    held: Any = values
    for depth, step in enumerate(location := error["loc"]):
        if step == KEY or (isinstance(held, dict) and step not in held and error["type"] == "missing"):
            return location[: depth + 1]
        if not (step in held if isinstance(held, dict) else isinstance(held, list) and step in range(len(held))):
            return location[:depth]
        held = held[step]
    return location


def _spellings(text: str, register: Register | None) -> Iterator[str]:
    def named(part: str) -> str:
        """A reference by id, by name, or by a hex number that has lost its zero."""
        bare, files = _as_id(part), register.names.values() if register else ()
        ids = [key for names in files for key, name in names.items() if bare in (slug(key), slug(name))]
        return "|".join(dict.fromkeys(ids)) or bare

    number = re.sub(r"[−–]", "-", text)
    yield re.sub(r"(?<=[0-9]),(?=[0-9])", ".", number)
    yield re.sub(r"[,. ']", "", number) if _THOUSANDS.fullmatch(number) else re.sub(r"[,;] *", " ", number)
    yield "yes" if text.lower() in TICKS else text
    for respell in (str.lower, str.upper, str.title, _as_id, _hex_number):
        yield _each_part(text, respell)
    if "|" in text:
        yield _each_part(text, lambda part: named(_hex_number(part)).partition("|")[0])
    else:
        yield from named(_hex_number(text)).split("|")


def _as_id(text: str) -> str:
    """Only words are made into one, or `-2` and `2?` would become `2`."""
    return slug(text) if any(map(str.isalpha, text)) else text


def _each_part(text: str, respell: Callable[[str], str]) -> str:
    return "|".join(respell(part.strip()) for part in text.split("|"))


def _hex_number(text: str) -> str:
    found = re.fullmatch(r"([0-9]{3})(?:[.,]0+)?|([0-9]{4})[.,]0+", text)
    return (found[1] or found[2]).zfill(HEX_DIGITS) if found else text


def _is_out_of_range(value: object) -> bool:
    """As it was written."""
    if isinstance(value, str):
        return re.fullmatch(r"[-+]?[0-9]+(\.[0-9]*)?", value) is not None and abs(float(value)) > limits.NUMBER
    return isinstance(value, int | float) and not abs(value) <= limits.NUMBER


def _is_absurd(value: object) -> bool:
    """As it was read, perhaps from one part of a cell, and into a smaller unit."""
    return isinstance(value, int | float) and not (abs(value) <= 100 * limits.NUMBER and isfinite(value))


def _too_large(path: Path, value: object) -> ErrorDetails:
    return ErrorDetails(type=TOO_LARGE, loc=path, msg="", input=value)
