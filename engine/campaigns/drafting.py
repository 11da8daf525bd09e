"""Applying typed lines to a draft. One bad line keeps the good ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.campaigns.script import Line, Word
from engine.campaigns.standing_desk import SetStanding, standing_desk
from engine.core.desk import Desk
from engine.core.game import AnyGame
from engine.core.orders import Order, RefusalError
from engine.core.parsing import UnclearError, parse
from engine.core.prose import counted
from engine.core.unclear import for_another_time

FRESH_STARTS = (Word.CLEAR, Word.UNDO, Word.SUGGEST)


@dataclass(frozen=True)
class Problem:
    """A line that was not taken."""

    line: str
    text: str
    rule: str | None = None
    answers: tuple[str, ...] = ()
    """Whole lines that it may have meant."""


@dataclass
class Drafting:
    game: AnyGame
    desk: Desk[Any]
    undo_to: Sequence[Order[Any]] | None = None
    suggestion: Sequence[Order[Any]] = ()
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _taken: dict[int, Order[Any]] = field(default_factory=dict, init=False)
    """The orders that the message has added, by the index of their line."""

    def apply(self, lines: Sequence[Line]) -> None:
        """A refused order may lean on a line below it, so it is tried again, unless the draft was begun anew since."""
        numbered, self._taken = self.desk.draft, {}
        problems = [self._attempt(index, line, numbered) for index, line in enumerate(lines)]
        start = max((index for index, line in enumerate(lines) if line.word in FRESH_STARTS), default=0)
        taken = None
        while taken != len(self._taken):
            taken = len(self._taken)
            for index, problem in enumerate(problems[start:], start):
                if problem and problem.rule and lines[index].word is Word.ORDER:
                    problems[index] = self._attempt(index, lines[index], numbered)
        self.problems += filter(None, problems)

    def _attempt(self, index: int, line: Line, numbered: Sequence[Order[Any]]) -> Problem | None:
        try:
            self._apply(index, line, numbered)
        except UnclearError as error:
            misplaced = for_another_time(self.desk, self.game.steps, line.text) if line.word is Word.ORDER else None
            unclear = misplaced or error
            return Problem(line.text, unclear.text, answers=unclear.answers)
        except RefusalError as refusal:
            return Problem(line.text, refusal.text, refusal.rule)
        return None

    def _apply(self, index: int, line: Line, numbered: Sequence[Order[Any]]) -> None:
        match line.word:
            case Word.ORDER:
                self._add(index, parse(self.desk, line.text))
            case Word.STANDING:
                self._revise_standing(line.text)
            case Word.REMOVE:
                self._remove(line.numbers, numbered)
            case Word.CLEAR:
                self.desk = self.desk.holding(())
            case Word.SUGGEST:
                self.desk = self.desk.holding(self.suggestion)
            case Word.UNDO if self.undo_to is not None:
                self.desk = self.desk.holding(self.undo_to)
            case Word.UNDO:
                raise UnclearError("There is no change to this draft to undo.")

    def _add(self, index: int, order: Order[Any]) -> None:
        """A line that is tried again never overrules one that was typed after it."""
        below = (later for at, later in self._taken.items() if at > index and later != order)
        if rival := next((later for later in below if order.amend(later) != later), None):
            raise UnclearError(f"Your later line `{self.desk.write(rival)}` takes its place. Give only one of them.")
        self.desk = self.desk.add(order)
        self._taken[index] = order

    def _remove(self, numbers: Sequence[int], numbered: Sequence[Order[Any]]) -> None:
        """The numbers are those of the read-back that the player was looking at."""
        if not numbers or not all(1 <= number <= len(numbered) for number in numbers):
            raise UnclearError(
                f"The draft has {counted(len(numbered), 'line')}. Remove one by its number, as in `remove 1`."
            )
        unwanted = [numbered[number - 1] for number in numbers]
        self.desk = self.desk.holding(order for order in self.desk.draft if order not in unwanted)

    def _revise_standing(self, text: str) -> None:
        desk = standing_desk(self.game, self.desk)
        order = parse(desk, text)
        assert isinstance(order, SetStanding)
        order.check(desk)
        self.notes.append(order.read_back(desk).text)
        self.desk = replace(self.desk, standing=order.applied(self.desk.standing))
