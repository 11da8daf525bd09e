"""Percentages of forces that are too small for rounding."""

from dataclasses import dataclass

from engine.core.dice import Roll
from engine.core.play import Play
from engine.games.america_in_arms.state import State


@dataclass(frozen=True)
class Share:
    count: int
    working: str
    """Such as: 15% of 7 is 1.05, rounded down by `41` (#9)."""
    rolls: tuple[Roll, ...] = ()


def share_of(play: Play[State], rule: str, seat: str, percent: int, strength: int, *purpose: object) -> Share:
    """The whole part of a percentage, and one more if a d100 is within its fraction."""
    whole, hundredths = divmod(percent * strength, 100)
    working = f"{percent}% of {strength} is {percent * strength / 100:g}"
    if not hundredths:
        return Share(whole, working)
    roll = play.roll(rule, seat, 1, *purpose, "fraction", sides=100)
    rounds_up = roll.faces[0] <= hundredths
    return Share(whole + rounds_up, f"{working}, rounded {'up' if rounds_up else 'down'} by {roll}", (roll,))


def rounded(percent: int, strength: int) -> dict[int, float]:
    """The chance of each count that `share_of` can give."""
    whole, hundredths = divmod(percent * strength, 100)
    return {whole: 1 - hundredths / 100, whole + 1: hundredths / 100} if hundredths else {whole: 1}
