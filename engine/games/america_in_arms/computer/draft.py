"""Orders under construction. An idea that the rules refuse is dropped."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError
from engine.games.america_in_arms.army.plan import plan_of
from engine.games.america_in_arms.computer.appraisal import Appraisal
from engine.games.america_in_arms.computer.intelligence import Intelligence
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

Option = TypeVar("Option")

WHIM = 0.12
"""How far a judgement may stray, as a part of itself, so that no two games go alike."""


@dataclass
class Draft:
    desk: Desk[View]
    chance: Chance

    @property
    def power(self) -> Power:
        return acting_power(self.desk)

    @property
    def view(self) -> View:
        """The position once the marches, depots and garrisons drafted so far are carried out."""
        return plan_of(self.desk).view

    @cached_property
    def intelligence(self) -> Intelligence:
        return Intelligence(self.desk.view, self.power)

    def appraisal(self) -> Appraisal:
        """Of the position as drafted."""
        return Appraisal(self.view, self.intelligence)

    def add(self, order: Order[View]) -> bool:
        """Whether the rules allowed it."""
        try:
            self.desk = self.desk.add(order)
        except RefusalError:
            return False
        return True

    def add_first(self, orders: Iterable[Order[View]]) -> bool:
        return any(map(self.add, orders))

    def add_most(self, most: int, order: Callable[[int], Order[View]]) -> bool:
        """The order for the largest count that is allowed."""
        return self.add_first(map(order, range(most, 0, -1)))

    def roughly(self, value: float) -> float:
        return value * (1 + WHIM * (2 * self.chance.random() - 1))

    def best(self, values: Mapping[Option, float]) -> Option:
        """One of the options of about the highest value."""
        return max(values, key=lambda option: self.roughly(values[option]))

    def better_than(self, present: Option, values: Mapping[Option, float]) -> Option | None:
        """No whim makes a force leave a place for a worse one, only to come back next month."""
        better = {option: value for option, value in values.items() if value > values[present]}
        return self.best(better) if better else None


def months_left(view: View) -> int:
    return len(view.board.calendar.turns) - view.turn
