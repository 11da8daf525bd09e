"""Randomness as the engine receives it. Whoever runs the engine decides where it comes from."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")

Entropy = Callable[[int], bytes]
"""Gives that many unpredictable bytes, for dice chains and seals."""


class Chance(Protocol):
    """A computer player's own stream, unrelated to the dice."""

    def random(self) -> float: ...

    def randint(self, a: int, b: int) -> int: ...

    def choice(self, seq: Sequence[Item]) -> Item: ...

    def sample(self, population: Sequence[Item], k: int) -> list[Item]: ...
