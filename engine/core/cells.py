"""The kinds of value in a scenario's files. The stricter a type, the more spellings of it the loader can forgive."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo
from pydantic_core import PydanticCustomError

from engine.core.names import COMMA, words
from engine.core.prose import listed

LONGEST_NAME = 40
MOST_WORDS = 5
"""In a name that an order can hold."""
PICTURES = "pictures"
"""Stands for a scenario's pictures where a file's name could."""
UNKNOWN, UNTYPEABLE = "unknown_name", "untypeable_name"

_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


@dataclass
class Register:
    """What a scenario's files define. While one is being loaded, references are checked against this."""

    names: Mapping[str, Mapping[str, str]]
    """By file, the name that goes with each id."""
    unread: Collection[str] = ()
    """The files of which nothing could be made. A reference to one is given the benefit of the doubt."""
    used: set[tuple[str, str]] = field(default_factory=set)
    """Each file and id that something has referred to."""


def refers_to(*files: str, also: tuple[str, ...] = ()) -> AfterValidator:
    """Marks a value as the key of a row in one of some files, or else one of a few fixed words."""

    def check(value: str, info: ValidationInfo) -> str:
        if not isinstance(register := info.context, Register) or value in also:
            return value
        if file := next((file for file in files if value in register.names.get(file, ())), None):
            register.used.add((file, value))
            return value
        if any(file in register.unread for file in files):
            return value
        known = {word: word for word in also} | {
            key: name for file in files for key, name in register.names.get(file, {}).items()
        }
        context = {"value": value, "files": listed(files, "or"), "known": known, "also": also}
        raise PydanticCustomError(UNKNOWN, "unknown", context)

    return AfterValidator(check)


def slug(text: str) -> str:
    """The id that a name suggests. Letters with no Latin form stand as their numbers."""
    tokens = re.findall(r"[^\W_]+", "".join(map(_bare, text)))
    return "-".join("".join(each if each.isascii() else f"{ord(each):x}" for each in token) for token in tokens)


def _bare(letter: str) -> str:
    return "" if letter in "'’" else "".join(words(letter)) or " "


def _split_at_bars(cell: object) -> object:
    return [part.strip() for part in cell.split("|") if part.strip()] if isinstance(cell, str) else cell


def _split_at_spaces(cell: object) -> object:
    return cell.split() if isinstance(cell, str) else cell


def _id(text: str) -> str:
    if not _ID.fullmatch(text) or len(text) > 2 * LONGEST_NAME:
        raise ValueError("is no good as an id. Use a few letters, digits and hyphens, as in `fort-erie`")
    return text


def _typeable(name: str) -> str:
    if not 0 < len(words(name)) <= MOST_WORDS or {COMMA, "and"} & set(words(name)):
        raise PydanticCustomError(UNTYPEABLE, "cannot be typed")
    return name


Bars = BeforeValidator(_split_at_bars)
"""Reads a cell such as `Sackets | Sacketts Harbour` as a tuple."""
Spaces = BeforeValidator(_split_at_spaces)
"""Reads a cell such as `-40 12` as a tuple."""

Id = Annotated[str, AfterValidator(_id)]
Label = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
"""A name that is only shown."""
Name = Annotated[Label, AfterValidator(_typeable)]
"""A name that players type too."""
Spellings = Annotated[tuple[Label, ...], Bars]
Latitude = Annotated[float, Field(ge=-85, le=85)]
Longitude = Annotated[float, Field(ge=-180, le=180)]
PictureName = Annotated[str, refers_to(PICTURES)]
"""A key of `Scenario.backdrops`."""
