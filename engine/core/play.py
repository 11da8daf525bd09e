"""What a step has to work with: the state, the dice, the stack and a voice."""

from typing import Any, Generic

from engine.core.audience import EVERYONE, Audience
from engine.core.dice import Dice, Roll, Seal, Throw
from engine.core.events import Event, Style
from engine.core.position import Position, Result
from engine.core.scenario import Scenario
from engine.core.steps import State, Step


class Play(Generic[State]):
    def __init__(self, position: Position[State, Any], dice: Dice) -> None:
        self.position = position
        self.dice = dice
        self.events: list[Event] = []

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def scenario(self) -> Scenario:
        return self.position.scenario

    @property
    def turn(self) -> int:
        return self.position.progress.turn

    def begin_turn(self) -> None:
        self.position.progress.turn += 1
        self.position.progress.occurrences.clear()

    def then(self, *steps: Step[State]) -> None:
        """Run these next, in this order, before whatever was already waiting."""
        self.position.stack.extend(reversed(steps))

    def roll(
        self, rule: str, seat: str | None, count: int, *purpose: object, sides: int = 6, secret: bool = False
    ) -> Roll:
        """Throw dice. `purpose` tells this roll from its fellows, and must be nothing a player can vary for free."""
        turn = self.position.progress.dice_turn
        key = "/".join(map(str, (turn, rule, *purpose, seat or "all")))
        occurrences = self.position.progress.occurrences
        occurrences[key] += 1
        numbered = f"{key}/{occurrences[key]}"
        return self.dice.roll(
            Throw(key=numbered, turn=turn, rule=rule, seat=seat, count=count, sides=sides, secret=secret)
        )

    def commit(self, seat: str, secret: str) -> Seal:
        """Seal a secret that binds its seat until `dice.open` shows it."""
        self.position.progress.commitments += 1
        return self.dice.seal(seat, secret)

    def tell(
        self,
        audience: Audience,
        rule: str,
        text: str,
        *rolls: Roll,
        style: Style = "line",
        spotlight: str | None = None,
        discloses: bool = False,
    ) -> None:
        event = Event(
            audience=audience, rule=rule, text=text, rolls=rolls, style=style, spotlight=spotlight, discloses=discloses
        )
        self.events.append(event)

    def end(self, rule: str, result: Result) -> None:
        self.position.progress.result = result
        self.tell(EVERYONE, rule, result.reason, style="heading")
