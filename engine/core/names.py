"""Forgiving recognition of names: any case, accents or none, prefixes, other spellings and typos."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import DamerauLevenshtein

DASH = "-"
COMMA = ","
SHORTEST_PREFIX = 2
IGNORED = frozenset({"the", "my", "please"})
NEVER_A_NAME = frozenset({"and", "at", "by", "from", "in", "into", "of", "on", "to", "via", "with"})

_QUOTES = re.compile(r"['’‘‛`´ʼ]")  # noqa: RUF001
_ARROWS = re.compile(r"[-=–—]*>+|[→⇒➔➜➡⟶]")
_DASHES = re.compile(r"[-‐‑–—−]+")  # noqa: RUF001
_TOKENS = re.compile(r"\w+|[-,]")


@dataclass(frozen=True)
class Choice:
    """Something that an order can name. Its label is also how it is typed."""

    id: str
    label: str
    spellings: tuple[str, ...] = ()
    note: str = ""


class Fit(IntEnum):
    EXACT = 0
    PREFIX = 1
    TYPO = 2


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Lower-case words without accents. An arrow becomes `to`; dashes and commas stay, as words of their own."""
    bare = "".join(
        letter for letter in unicodedata.normalize("NFKD", _QUOTES.sub("", text)) if not unicodedata.combining(letter)
    )
    bare = _DASHES.sub(DASH, _ARROWS.sub(" to ", bare.casefold()))
    return tuple(
        word for word in _TOKENS.findall(re.sub(r"[&+]", COMMA, bare.replace("_", " "))) if word not in IGNORED
    )


def matches(phrase: Sequence[str], choices: Sequence[Choice], tolerance: Fit) -> tuple[Fit, list[Choice]]:
    """The choices that fit a phrase best, and how well."""
    typed = _squeezed(tuple(phrase))
    if not typed:
        return tolerance, []
    loose = len(typed) >= SHORTEST_PREFIX and not {phrase[0], phrase[-1]} & NEVER_A_NAME
    tests = ((Fit.EXACT, _is_exactly), (Fit.PREFIX, _starts_with), (Fit.TYPO, _resembles))
    for fit, test in tests[: tolerance + 1 if loose else 1]:
        if found := [choice for choice in choices if test(choice, typed)]:
            return fit, found
    return tolerance, []


def _squeezed(phrase: tuple[str, ...]) -> str:
    return "".join(word for word in phrase if word not in (DASH, COMMA))


@lru_cache(maxsize=4096)
def _whole_names(choice: Choice) -> tuple[str, ...]:
    return tuple(_squeezed(words(name)) for name in (choice.label, *choice.spellings))


@lru_cache(maxsize=4096)
def _tails(choice: Choice) -> tuple[str, ...]:
    """The names, and the label from each later word on, so that `Dover` finds Port Dover."""
    label = words(choice.label)
    return (*_whole_names(choice), *(_squeezed(label[start:]) for start in range(1, len(label))))


def _is_exactly(choice: Choice, typed: str) -> bool:
    return typed in _whole_names(choice)


def _starts_with(choice: Choice, typed: str) -> bool:
    return any(name.startswith(typed) for name in _tails(choice))


def _resembles(choice: Choice, typed: str) -> bool:
    slips = min(len(typed) // 3, 2)
    return any(
        DamerauLevenshtein.distance(typed, candidate) <= slips
        for name in _tails(choice)
        for candidate in (name, name[: max(len(typed), 6)])
    )
