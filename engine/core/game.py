"""The protocol that every game implements."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from pydantic import TypeAdapter

from engine.core.audience import Viewer
from engine.core.chance import Chance
from engine.core.contents import CsvFile, Section
from engine.core.desk import Desk
from engine.core.dice import Roll, Worth
from engine.core.names import Choice
from engine.core.odds import Odds
from engine.core.orders import Order, View
from engine.core.position import Position, Saved
from engine.core.scenario import Fault, Scenario
from engine.core.scene import Scene
from engine.core.standing import StandingOrder
from engine.core.steps import Decision, State, Step

if TYPE_CHECKING:
    from engine.core.edits import Edit

Player = Callable[[Desk[View], Chance], Sequence[Order[View]]]
"""Answers the decision on a desk."""


@dataclass(frozen=True)
class Seat:
    id: str
    name: str
    emblem: str
    """An emoji that stands for the seat in messages."""
    spellings: tuple[str, ...] = ()
    camp: str | None = None
    """Seats of one camp are allies for the whole game, and share its result. With none, a seat is on its own."""


@dataclass(frozen=True)
class Overview:
    """The public headline of a position."""

    date: str
    scores: dict[str, int]
    notes: Sequence[str] = ()


class Game(ABC, Generic[State, View]):
    """One rule system. Only `set_up`, `view`, `snags`, steps and edits see the state; all else works from a view."""

    id: str
    title: str
    seats: tuple[Seat, ...]
    default_scenario: str
    files: tuple[CsvFile[Any], ...] = ()
    sections: tuple[Section[Any], ...] = ()
    """With `files`, all that a scenario holds."""
    state_type: TypeAdapter[State]
    steps: tuple[type[Step[State]], ...]
    upgrades: tuple[Callable[[Saved], Saved], ...] = ()
    """The first turns a version 1 save into version 2, and so on. Never edited once released."""
    rule_changes: tuple[str, ...] = ()
    """One sentence for each rules revision, told to running campaigns when it first applies to them."""
    edits: tuple[type[Edit[View]], ...] = ()
    """The referee's, for everything that can be on the board or its tracks."""
    after_edits: tuple[Step[State], ...] = ()
    """Steps that draw the consequences of edits, before whatever was waiting."""
    strategies: Mapping[str, Player[View]] = {}
    """Blunt ways to play, by name. The computer must beat each, or else the game has a broken strategy."""

    def seat(self, seat_id: str) -> Seat:
        return next(seat for seat in self.seats if seat.id == seat_id)

    def allied(self, one: str, other: str) -> bool:
        """A seat is its own ally. One user may hold allied seats together, and needs no consent to change them."""
        return (self.seat(one).camp or one) == (self.seat(other).camp or other)

    def share_result(self, view: View, one: str, other: str) -> bool:
        """Whether two seats would win or lose together now. A game whose seats can take sides in play says more."""
        return self.allied(one, other)

    def is_in_play(self, view: View, seat: str) -> bool:
        """False while a seat has no part in the war, and so no turns."""
        return True

    def seats_in(self, scenario: Scenario, options: Collection[str]) -> tuple[Seat, ...]:
        """The seats that a campaign fills. A decision put to any other gets its default answer at once."""
        return self.seats

    def faults(self, scenario: Scenario) -> Iterable[Fault]:
        """All that keeps a scenario from being played or drawn, given that each value and reference in it is sound."""
        return ()

    @abstractmethod
    def set_up(self, scenario: Scenario, options: Collection[str]) -> tuple[State, Step[State]]:
        """An empty board and the first step. Raises `ScenarioError` if these options cannot be played."""

    @abstractmethod
    def view(self, scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
        """Built by adding what the viewer may know, and sharing nothing mutable with the state."""

    @abstractmethod
    def next_decision(self, view: View, seat: str) -> Decision[State, View]:
        """The decision for which a seat drafts orders out of turn."""

    @abstractmethod
    def standing_orders(self, view: View) -> Sequence[StandingOrder]: ...

    @abstractmethod
    def places(self, view: View) -> Sequence[Choice]:
        """Everywhere that a close-up or a standing order can name."""

    @abstractmethod
    def goal(self, view: View) -> str:
        """How to win, for the first briefing."""

    @abstractmethod
    def overview(self, view: View) -> Overview: ...

    @abstractmethod
    def forces(self, view: View) -> Sequence[str]:
        """The viewer's own forces, a line a place."""

    @abstractmethod
    def scene(self, view: View, status: str, desk: Desk[View] | None = None) -> Scene:
        """The viewer's map. With a desk, its draft is drawn too."""

    def scenes(self, view: View, status: str, desk: Desk[View] | None = None) -> Sequence[Scene]:
        """Every picture of a game that has several, always in one order. `scene` is the one that matters most now."""
        return [self.scene(view, status, desk)]

    @abstractmethod
    def choose(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        """The computer's answer to the desk's decision, bounded by work and never by time."""

    def caretake(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        """The answer for a player who is away: it keeps what they have, and starts nothing that they might regret."""
        return desk.decision.idle_answer() or self.choose(desk, chance)

    def odds(self, desk: Desk[View]) -> Sequence[Odds]:
        """Of each attack in a legal draft. Every read-back asks, so it is quick, and the same each time."""
        return ()

    def sheet(self, view: View) -> Sequence[str]:
        """The viewer's private accounts, such as a treasury and a build queue. Empty if the game has none."""
        return ()

    def facts(self, view: View) -> Mapping[str, str]:
        """A view as labelled phrases, for comparing two positions. No label holds both public and private facts."""
        overview = self.overview(view)
        scores = {f"Score of {self.seat(seat).name}": str(score) for seat, score in overview.scores.items()}
        return {"Date": overview.date, **scores}

    def snags(self, position: Position[State, View]) -> Iterable[str]:
        """Why play could not go on from an edited position, and what to do about it, from public facts alone."""
        return ()

    def worth(self, scenario: Scenario, roll: Roll) -> Worth | None:
        """What a roll's faces are worth to its seat, for weighing luck. None if no face is better than another."""
        return Worth("pips", tuple(range(1, roll.sides + 1)))


AnyGame = Game[Any, Any]
