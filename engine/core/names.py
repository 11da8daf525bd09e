"""Forgiving recognition of names: any case, accents or none, prefixes, other spellings and typos.

Numbers are never forgiven: `1` is not short for `12`, nor `3` a slip for `2`.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import DamerauLevenshtein

DASH = "-"
COMMA = ","
IGNORED = frozenset({"the", "my", "please"})
NEVER_A_NAME = frozenset({"and", "at", "by", "from", "in", "into", "of", "on", "to", "via", "with"})
LETTERS_PER_SLIP = 3
MOST_SLIPS = 2
SHORTEST_MISTYPED_PREFIX = 6

_QUOTES = re.compile(r"['’‘‛`´ʼ]")  # noqa: RUF001
_ARROWS = re.compile(r"[-=–—]*>+|[→⇒➔➜➡⟶]")
_DASHES = re.compile(r"[-‐‑–—−]+")  # noqa: RUF001
_COMMAS = re.compile(r"[&+;]")
_TOKENS = re.compile(r"\d+(?:\.\d+)?|(?<!\S)\.\d+|[^\W\d_]+|[-,]")

Words = tuple[str, ...]


@dataclass(frozen=True)
class Choice:
    """Something that an order can name. Its label is also how it is typed."""

    id: str
    label: str
    spellings: tuple[str, ...] = ()
    note: str = ""
    singular: str = ""
    """How a plural label is written after a count of one."""


class Fit(IntEnum):
    EXACT = 0
    PREFIX = 1
    TYPO = 2


@lru_cache(maxsize=4096)
def words(text: str) -> Words:
    """Lower-case words without accents. An arrow becomes `to`; dashes and commas stay, as words of their own."""
    decomposed = unicodedata.normalize("NFKD", _QUOTES.sub("", text))
    bare = "".join(letter for letter in decomposed if not unicodedata.combining(letter)).casefold()
    punctuated = _COMMAS.sub(COMMA, _ARROWS.sub(" to ", _DASHES.sub(DASH, bare)))
    return tuple(word for word in _TOKENS.findall(punctuated) if word not in IGNORED)


def as_typed(name: str) -> Words:
    """Equal for two names that no order could tell apart."""
    return _unpunctuated(words(name))


def matches(phrase: Sequence[str], choices: Sequence[Choice], tolerance: Fit) -> tuple[Fit, list[Choice]]:
    """The choices that fit a phrase best, and how well."""
    return index_of(tuple(choices)).matches(phrase, tolerance)


class Index:
    """The names of some choices, arranged so that only a typo has to be held against them all."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        self._whole: dict[Words, list[int]] = {}
        self._by_initial: dict[str, list[tuple[int, Words]]] = {}
        self._all = [(place, name) for place, choice in enumerate(choices) for name in _names_and_tails(choice) if name]
        for place, choice in enumerate(choices):
            for name in _whole_names(choice):
                self._whole.setdefault(name, []).append(place)
        for place, name in self._all:
            self._by_initial.setdefault(name[0][0], []).append((place, name))

    def matches(self, phrase: Sequence[str], tolerance: Fit) -> tuple[Fit, list[Choice]]:
        typed = _unpunctuated(phrase)
        if not typed:
            return tolerance, []
        loosest = tolerance if _may_be_inexact(typed) else Fit.EXACT
        for fit in list(Fit)[: loosest + 1]:
            if places := self._places(typed, fit):
                return fit, [self._choices[place] for place in places]
        return tolerance, []

    def _places(self, typed: Words, fit: Fit) -> list[int]:
        """Where the choices that fit in this way stand in their list."""
        if fit is Fit.EXACT:
            return sorted(set(self._whole.get(typed, ())))
        if fit is Fit.PREFIX:
            begun = (each for each in self._by_initial.get(typed[0][0], ()) if "".join(each[1]).startswith(typed[0]))
            return sorted({place for place, name in begun if _abbreviates(typed, name)})
        return sorted({place for place, name in self._all if _resembles(typed, name)})


index_of = lru_cache(maxsize=64)(Index)


def _unpunctuated(phrase: Sequence[str]) -> Words:
    return tuple(word for word in phrase if word not in (DASH, COMMA))


def _may_be_inexact(typed: Words) -> bool:
    """Lone letters and the small words of an order mean only themselves."""
    only_letters = all(map(_is_letter, typed))
    return not only_letters and not {typed[0], typed[-1]} & NEVER_A_NAME


def _is_letter(word: str) -> bool:
    return len(word) == 1 and word.isalpha()


def _numbers(name: Words) -> list[str]:
    return [word for word in name if word[-1].isdigit()]


@lru_cache(maxsize=4096)
def _whole_names(choice: Choice) -> tuple[Words, ...]:
    return tuple(as_typed(name) for name in (choice.label, *choice.spellings, choice.singular) if name)


@lru_cache(maxsize=4096)
def _names_and_tails(choice: Choice) -> tuple[Words, ...]:
    """The label from each later word on counts too, so that `Dover` finds Port Dover. A tail never drops a number."""
    label, *spellings = _whole_names(choice)
    tails = (label[start:] for start in range(1, len(label)) if not _numbers(label[:start]))
    return (label, *spellings, *tails)


def _abbreviates(typed: Words, name: Words) -> bool:
    """Word by word, as in `Sack Har`, or run together, as in `fortgeo`."""
    if len(typed) == 1 and typed[0].isalpha():
        return "".join(name).startswith(typed[0])
    pairs = zip(typed, name, strict=False)
    return len(typed) <= len(name) and all(
        whole.startswith(part) if part.isalpha() else whole == part for part, whole in pairs
    )


def _resembles(typed: Words, name: Words) -> bool:
    """A stray space is a slip, but a whole word of the order is never swallowed as one."""
    text, spelt = "".join(typed), "".join(name)
    if len(typed) > len(name) or any(map(_is_letter, typed)):
        return text == spelt
    slips = min(len(text) // LETTERS_PER_SLIP, MOST_SLIPS)
    beginning = spelt[: max(len(text), SHORTEST_MISTYPED_PREFIX)]
    near = any(DamerauLevenshtein.distance(text, meant, score_cutoff=slips) <= slips for meant in (spelt, beginning))
    return near and _numbers(typed) == _numbers(name)
