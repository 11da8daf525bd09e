"""What the declarations of several edits share."""

from collections.abc import Sequence

from engine.core.names import Choice
from engine.kit.edits import refusal
from engine.kit.sides import SIDE_NAMES, Side

SIDE_ADJECTIVES = tuple(Choice(side, side.adjective, SIDE_NAMES[side]) for side in Side)


def plain_side(named: Side | None, candidates: Sequence[Side], question: str) -> Side:
    """The side that an edit names or, if it names none, the only one that it can mean."""
    if named:
        return named
    if len(candidates) != 1:
        raise refusal(question)
    return candidates[0]
