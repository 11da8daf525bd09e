"""A whole game at one moment, and its saved form."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic

from pydantic import JsonValue

from engine.core.audience import Viewer
from engine.core.desk import Desk
from engine.core.model import Frozen, Model
from engine.core.orders import SavedOrder, View
from engine.core.prose import listed
from engine.core.scenario import Scenario
from engine.core.standing import Standing
from engine.core.steps import Decision, State, Step

if TYPE_CHECKING:
    from engine.core.game import Game

Saved = dict[str, JsonValue]


class NewerSaveError(Exception):
    """A save was written by a later version of the program."""


class Result(Frozen):
    winners: tuple[str, ...]
    """Empty for a draw."""
    reason: str

    @property
    def sentence(self) -> str:
        """The reason, with one full stop."""
        return f"{self.reason.removesuffix('.')}."


class Progress(Model):
    """What the engine keeps for every game."""

    turn: int = 0
    """Game turns count from 1; the set-up is turn 0."""
    turns_skipped: int = 0
    """How far the referee has moved the date, in all. Negative if it has gone back."""
    decisions: int = 0
    """How many decisions have been resolved, which tells one from the next."""
    answers: dict[str, list[SavedOrder]] = {}
    """Answers to the current decision, secret until it resolves."""
    seals: dict[str, int] = {}
    """The number of each answer's seal."""
    commitments: int = 0
    """How many secrets the rules have sealed for a later turn. Orders that sealed one cannot be taken back."""
    occurrences: Counter[str] = Counter()
    """How often each roll key has been used in this turn."""
    result: Result | None = None

    @property
    def dice_turn(self) -> int:
        """How many turns have been begun. No change of date moves it, so roll keys never repeat."""
        return self.turn - self.turns_skipped

    def skip_to(self, turn: int) -> None:
        self.turns_skipped += turn - self.turn
        self.turn = turn


@dataclass
class Position(Generic[State, View]):
    game: Game[State, View]
    scenario: Scenario
    state: State
    stack: list[Step[State]]
    progress: Progress = field(default_factory=Progress)

    @property
    def decision(self) -> Decision[State, View] | None:
        top = self.stack[-1] if self.stack and not self.progress.result else None
        return top if isinstance(top, Decision) else None

    @property
    def awaited(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.decision.seats if seat not in self.progress.answers) if self.decision else ()

    @property
    def status(self) -> str:
        """A few public words on who is awaited, or who won."""
        result = self.progress.result
        names = listed(self.game.seat(seat).name for seat in (result.winners if result else self.awaited))
        if self.decision:
            return f"{names} {self.decision.errand}"
        return f"Victory for {names}" if names else "No winner"

    def view(self, viewer: Viewer) -> View:
        return self.game.view(self.scenario, self.state, self.progress.turn, viewer)

    def desk(self, seat: str, standing: Standing) -> Desk[View]:
        """The desk for what the seat is asked now or, out of turn, for its next turn."""
        view = self.view(Viewer(seat=seat))
        asked = self.decision if seat in self.awaited else None
        return Desk(seat, view, asked or self.game.next_decision(view, seat), standing)

    def copy(self) -> Position[State, View]:
        """Steps are immutable, so the copy shares them."""
        state_type = self.game.state_type
        state = state_type.validate_json(state_type.dump_json(self.state))
        progress = Progress.model_validate_json(self.progress.model_dump_json())
        return replace(self, state=state, stack=list(self.stack), progress=progress)

    def save(self) -> Saved:
        return {
            "version": len(self.game.upgrades) + 1,
            "state": self.game.state_type.dump_python(self.state, mode="json"),
            "stack": [{"step": step.name, **step.model_dump(mode="json")} for step in self.stack],
            "progress": self.progress.model_dump(mode="json"),
        }


class _Envelope(Frozen):
    version: int
    state: Any
    """The game's own model checks it."""
    stack: list[dict[str, Any]]
    progress: Progress


def load(game: Game[State, View], scenario: Scenario, saved: Saved) -> Position[State, View]:
    """Open a save, upgrading its shape if it is old. No rule runs, so a rule fix never breaks a running game."""
    version = int(str(saved["version"]))
    if version > len(game.upgrades) + 1:
        raise NewerSaveError(f"This {game.title} campaign was saved by a newer Sealed Orders. Upgrade the program.")
    for upgrade in game.upgrades[version - 1 :]:
        saved = upgrade(saved)
    envelope = _Envelope.model_validate(saved)
    kinds = {kind.name: kind for kind in game.steps}
    stack = [kinds[step.pop("step")].model_validate(step) for step in map(dict, envelope.stack)]
    return Position(game, scenario, game.state_type.validate_python(envelope.state), stack, envelope.progress)
