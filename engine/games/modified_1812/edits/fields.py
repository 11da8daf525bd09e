"""What the declarations of several edits share."""

from collections.abc import Callable, Iterable, Sequence

from engine.core.desk import Desk
from engine.core.edits import REFEREE
from engine.core.names import Choice
from engine.core.orders import Offer, RefusalError, Values
from engine.games.modified_1812.board import Side
from engine.games.modified_1812.view import View

RULE = "referee-edits"

SIDE_NAMES = {
    Side.US: ("US", "American", "USA", "United States", "America", "Americans"),
    Side.BRITAIN: ("British", "Britain", "GB", "UK", "Great Britain"),
}
SIDES = tuple(Choice(side, side.short, SIDE_NAMES[side]) for side in Side)
SIDE_ADJECTIVES = tuple(Choice(side, side.adjective, SIDE_NAMES[side]) for side in Side)


def refusal(text: str) -> RefusalError:
    return RefusalError(REFEREE, text)


def any_of(terms: Callable[[Desk[View]], Sequence[Choice]]) -> Callable[[Desk[View], Values], Offer]:
    """The offer of a field all of whose terms are legal."""
    return lambda desk, _: Offer(terms(desk))


def numbers(choices: Iterable[int]) -> Offer:
    return Offer([Choice(str(number), str(number)) for number in choices])


def plain_side(named: Side | None, candidates: Sequence[Side], question: str) -> Side:
    """The side that an edit names or, if it names none, the only one that it can mean."""
    if named:
        return named
    if len(candidates) != 1:
        raise refusal(question)
    return candidates[0]
