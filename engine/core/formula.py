"""Dice expressions, such as `2d6+1`, `4d6kh3` or `8d6>=5`."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

MOST_DICE = 200
MOST_SIDES = 10_000
LONGEST_FORMULA = 100
MOST_EXPLOSIONS = 10
HINT = "Try `2d6+1`, `4d6kh3` or `8d6>=5`."

Thrower = Callable[[int, int], Sequence[int]]
"""Given a count and the sides, throws the dice."""

_DICE = (
    r"(?P<count>\d*)d(?P<sides>\d+|%)(?P<explode>!)?"
    r"(?:k(?P<end>[hl]?)(?P<keep>\d*))?(?:(?P<test>[<>]=?|=)(?P<target>\d+))?"
)
_TOKEN = re.compile(rf"{_DICE}|\d+|[-+*/()]", re.ASCII)
_TESTS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}


class FormulaError(Exception):
    """An expression cannot be rolled. The text says how to write one."""


@dataclass(frozen=True)
class Outcome:
    working: str
    total: int


def check(formula: str) -> None:
    """Raise `FormulaError` before any real die is thrown."""
    roll(formula, lambda count, sides: [1] * count)


def roll(formula: str, throw: Thrower) -> Outcome:
    text = re.sub(r"\s+", "", formula.lower().replace("×", "*").replace("x", "*").replace("−", "-"))
    tokens = list(_TOKEN.finditer(text))
    if len(text) > LONGEST_FORMULA or "".join(token[0] for token in tokens) != text or re.search(r"\d\s+\d", formula):
        raise FormulaError(f"I cannot read that as dice. {HINT}")
    if not 0 < sum(int(token["count"] or 1) for token in tokens if token["sides"]) <= MOST_DICE:
        raise FormulaError(f"Roll from 1 to {MOST_DICE} dice. {HINT}")
    reader = _Reader(tokens, throw)
    total = reader.sum()
    if reader.tokens:
        raise FormulaError(f"I cannot read that as dice. {HINT}")
    return Outcome(" ".join(reader.working), total)


class _Reader:
    def __init__(self, tokens: list[re.Match[str]], throw: Thrower) -> None:
        self.tokens = tokens
        self.working: list[str] = []
        self._throw = throw

    def sum(self) -> int:
        total = self._product()
        while sign := self._take("+-"):
            total += self._product() * (1 if sign == "+" else -1)
        return total

    def _product(self) -> int:
        total = self._term()
        while sign := self._take("*/"):
            total = total * self._term() if sign == "*" else total // self._divisor()
        return total

    def _divisor(self) -> int:
        """A plain number, so that no throw can make it zero."""
        if not self.tokens or not self.tokens[0][0].isdigit() or not int(self.tokens[0][0]):
            raise FormulaError("Divide by a plain number above zero, as in `3d6/2`.")
        return self._term()

    def _term(self) -> int:
        if self._take("-"):
            return -self._term()
        if self._take("("):
            total = self.sum()
            if not self._take(")"):
                raise FormulaError(f"A bracket is not closed. {HINT}")
            return total
        if not self.tokens or self.tokens[0][0] in "+*/)":
            raise FormulaError(f"A number or a die is missing. {HINT}")
        token = self.tokens.pop(0)
        if token["sides"]:
            return self._dice(token)
        self.working.append(token[0])
        return int(token[0])

    def _dice(self, token: re.Match[str]) -> int:
        count, sides = int(token["count"] or 1), 100 if token["sides"] == "%" else int(token["sides"])
        if not count or not 2 <= sides <= MOST_SIDES:
            raise FormulaError(f"Roll at least one die, of 2 to {MOST_SIDES:,} sides. {HINT}")
        faces = latest = list(self._throw(count, sides))
        for _ in range(MOST_EXPLOSIONS if token["explode"] else 0):
            latest = list(self._throw(latest.count(sides), sides)) if sides in latest else []
            faces = faces + latest
        self.working.append(f"{token[0]} [{' '.join(map(str, faces))}]")
        if token["keep"] is not None:
            faces = sorted(faces, reverse=token["end"] != "l")[: int(token["keep"] or 1)]
        return sum(_TESTS[token["test"]](face, int(token["target"])) for face in faces) if token["test"] else sum(faces)

    def _take(self, signs: str) -> str | None:
        if not self.tokens or self.tokens[0][0] not in tuple(signs):
            return None
        self.working.append(self.tokens.pop(0)[0])
        return self.working[-1]
