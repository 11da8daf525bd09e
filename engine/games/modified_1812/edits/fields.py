"""What the declarations of several edits share."""

from collections.abc import Sequence

from engine.core.names import Choice
from engine.games.modified_1812.board import Side
from engine.kit.edits import refusal

SIDE_NAMES = {
    Side.US: ("US", "American", "USA", "United States", "America", "Americans"),
    Side.BRITAIN: ("British", "Britain", "GB", "UK", "Great Britain"),
}
SIDES = tuple(Choice(side, side.short, SIDE_NAMES[side]) for side in Side)
SIDE_ADJECTIVES = tuple(Choice(side, side.adjective, SIDE_NAMES[side]) for side in Side)


def plain_side(named: Side | None, candidates: Sequence[Side], question: str) -> Side:
    """The side that an edit names or, if it names none, the only one that it can mean."""
    if named:
        return named
    if len(candidates) != 1:
        raise refusal(question)
    return candidates[0]
