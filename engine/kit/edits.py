"""What the referee's edits have in common from game to game: the date, the rule options, and ways of offering."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Literal, Protocol, TypeVar

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import REFEREE, Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values, View
from engine.core.position import Position
from engine.core.scenario import Scenario
from engine.kit.calendar import Calendar

RULE = "referee-edits"

NEARBY = (1, -1, 2, -2, 3, -3)
SWITCH = (Choice("on", "on"), Choice("off", "off"))


class _Board(Protocol):
    @property
    def scenario(self) -> Scenario: ...
    @property
    def calendar(self) -> Calendar: ...


class _Dated(Protocol):
    @property
    def board(self) -> _Board: ...
    @property
    def turn(self) -> int: ...


class _View(_Dated, Protocol):
    @property
    def options(self) -> frozenset[str]: ...


Dated = TypeVar("Dated", bound=_Dated)
Viewed = TypeVar("Viewed", bound=_View)


def refusal(text: str) -> RefusalError:
    return RefusalError(REFEREE, text)


def any_of(terms: Callable[[Desk[View]], Sequence[Choice]]) -> Callable[[Desk[View], Values], Offer]:
    """The offer of a field all of whose terms are legal."""
    return lambda desk, _: Offer(terms(desk))


def numbers(choices: Iterable[int]) -> Offer:
    return Offer([Choice(str(number), str(number)) for number in choices])


def near(present: int, highest: int) -> Offer:
    """The likeliest corrections of a number."""
    start = min(max(present, 0), highest)
    return numbers(start + step for step in NEARBY if 0 <= start + step <= highest)


def months(desk: Desk[Dated]) -> list[Choice]:
    turns = enumerate(desk.view.board.calendar.turns, start=1)
    return [Choice(f"{month.year}-{month.month:02}", str(month), (f"turn {turn}",)) for turn, month in turns]


def turn_of(view: _Dated, month_id: str) -> int:
    """The turn that one of `months` stands for."""
    return [f"{month.year}-{month.month:02}" for month in view.board.calendar.turns].index(month_id) + 1


def _offer_months(desk: Desk[Dated], _: Values) -> Offer:
    """Those still to come are first."""
    every, turn = months(desk), desk.view.turn
    return Offer([*every[turn:], *every[: turn - 1]] if turn else [])


class DateEdit(Edit[Dated], Generic[Dated]):
    """Each game adds a read-back, which says what follows the month."""

    syntax = Syntax[Any](
        "date",
        "Set the date",
        RULE,
        (Field("month", "To which month?", months, _offer_months, other_leads=("to",)),),
        aliases=("set date",),
    )

    month: str

    def check(self, desk: Desk[Dated]) -> None:
        if not desk.view.turn:
            raise refusal("The calendar starts once both sides have deployed. Set the date then.")

    def apply(self, position: Position[Any, Dated]) -> None:
        position.progress.skip_to(turn_of(position.view(UMPIRE), self.month))


def _options(desk: Desk[Viewed]) -> list[Choice]:
    return [Choice(key, key, note=option.summary) for key, option in desk.view.board.scenario.options.items()]


def _offer_options(desk: Desk[Viewed], _: Values) -> Offer:
    kind = next(kind for kind in desk.decision.orders if issubclass(kind, OptionEdit))
    return Offer([option for option in _options(desk) if desk.accepts(kind(option=option.id, switch="on"))])


def _offer_switch(desk: Desk[Viewed], values: Values) -> Offer:
    on, off = SWITCH
    return Offer([off if values["option"][0] in desk.view.options else on])


class OptionEdit(Edit[Viewed], Generic[Viewed]):
    """For a state with a list of `options`. A game may add a check, for those that cannot be switched in play."""

    syntax = Syntax[Any](
        "option",
        "Switch a rule option",
        RULE,
        (
            Field("option", "Which option?", _options, _offer_options),
            Field("switch", "On or off?", lambda _: SWITCH, _offer_switch, other_leads=("to",)),
        ),
        aliases=("set option", "switch"),
    )

    option: str
    switch: Literal["on", "off"]

    def read_back(self, desk: Desk[Viewed]) -> ReadBack:
        summary = desk.view.board.scenario.options[self.option].summary
        return ReadBack(f"Switch {self.switch} the option `{self.option}`. What it says: {summary}.")

    def apply(self, position: Position[Any, Viewed]) -> None:
        others = set(position.state.options) - {self.option}
        position.state.options = sorted(others | {self.option} if self.switch == "on" else others)
