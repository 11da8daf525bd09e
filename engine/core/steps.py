"""Rules as named steps on a stack. All of it is data, so a game can rest for days in mid-battle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from engine.core.model import Frozen
from engine.core.orders import Order, SavedOrder, View

if TYPE_CHECKING:
    from engine.core.desk import Desk
    from engine.core.play import Play

State = TypeVar("State")


class Step(Frozen, Generic[State]):
    """Work for the engine. It is taken off the stack and run, and may put further steps there."""

    name: ClassVar[str]
    """File format: never renamed without an upgrade."""

    def run(self, play: Play[State]) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class StandingAnswer(Generic[View]):
    """What a standing order decided, and which one it was. With no `because`, there is nothing new to tell."""

    orders: Sequence[Order[View]]
    because: str | None


@dataclass(frozen=True)
class StandingMix(Generic[View]):
    """A standing order that leaves the answer to the secret dice, so that no enemy can learn what it will be."""

    weighted: Sequence[tuple[int, Sequence[Order[View]]]]
    because: str

    @property
    def total(self) -> int:
        return sum(weight for weight, _ in self.weighted)

    def drawn(self, face: int) -> StandingAnswer[View]:
        """The answer for a die with `total` sides."""
        limits = accumulate(weight for weight, _ in self.weighted)
        orders = next(orders for limit, (_, orders) in zip(limits, self.weighted, strict=True) if face <= limit)
        return StandingAnswer(orders, self.because)


class Decision(Step[State], Generic[State, View]):
    """A step that waits for orders from its seats.

    Its fields hold nothing that those seats may not know. Whether it is put on the stack at all depends on public
    facts alone. With several seats the answers stay sealed until the last is in, and then resolve together.
    """

    rule: ClassVar[str]
    task: ClassVar[str]
    """Public, and follows a seat's name: `to move`."""
    orders: ClassVar[tuple[type[Order[Any]], ...]]
    one_order: ClassVar[bool] = False
    """The answer is a single order, so a new one replaces the draft."""
    sealed: ClassVar[bool] = False
    """Post a seal of the answer, even when only one seat is asked."""
    opened: ClassVar[bool] = False
    """Open the answers' seals in public as the decision resolves. Otherwise they stay shut until the fog lifts."""
    suggestion: ClassVar[str] = "Suggest orders"

    seats: tuple[str, ...]

    @property
    def errand(self) -> str:
        """The task, with whatever this decision's public fields add to it."""
        return self.task

    @property
    def least_days(self) -> int:
        """The time that its seats get, however brisk the campaign's pace."""
        return 0

    @property
    def topic(self) -> str:
        """What a seat's draft is filed under. Decisions share a topic only if one draft could answer them all."""
        return self.name

    def prompt(self, view: View) -> str:
        """What the seat must decide."""
        raise NotImplementedError

    def check_whole(self, desk: Desk[View]) -> None:
        """Raise `RefusalError` if the draft, though each line is legal, cannot be sent yet."""

    def unconfirmed(self, desk: Desk[View]) -> Sequence[Order[View]]:
        """The draft's lines that wait for their owner to confirm them. A deadline sends the draft without these."""
        return ()

    def remarks(self, desk: Desk[View]) -> list[str]:
        """Things worth knowing before the draft is sent."""
        return []

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | StandingMix[View] | None:
        """The answer of the seat's standing orders, or None to ask its player."""
        return None

    def idle_answer(self) -> Sequence[Order[View]]:
        """The answer that does nothing, or no orders if the seat must act."""
        return ()

    def reopened(self) -> Step[State]:
        """What takes this decision's place once the referee has edited the position.

        A decision that is not always asked gives the step that finds out whether it must be.
        """
        return self

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        """Carry out the answers, one desk a seat, which have all been checked."""
        raise NotImplementedError

    def load_order(self, saved: SavedOrder) -> Order[View]:
        kind = next(kind for kind in self.orders if kind.syntax.verb == saved["verb"])
        return kind.model_validate({name: value for name, value in saved.items() if name != "verb"})
