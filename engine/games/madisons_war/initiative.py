"""Who moves first in a turn, and so fires second."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.madisons_war import standing
from engine.games.madisons_war.state import State
from engine.games.madisons_war.tables import DIE
from engine.games.madisons_war.view import View
from engine.kit.sides import Side


class RollInitiative(Step[State]):
    name = "roll-initiative"

    def run(self, play: Play[State]) -> None:
        rolls = {side: play.roll("initiative", side, 1, sides=DIE) for side in Side}
        winner = max(Side, key=lambda side: rolls[side].faces)
        tied = rolls[winner].faces == rolls[winner.enemy].faces
        shown = ", ".join(f"{side.short} {roll}" for side, roll in rolls.items())
        outcome = "A tie: roll again." if tied else f"{winner.label} chooses."
        play.tell(EVERYONE, "initiative", f"Initiative: {shown}. {outcome}", *rolls.values())
        play.then(self if tied else ChooseOrder(seats=(winner,)))


class MoveFirst(Order[View]):
    syntax = Syntax[View]("move first", "Move first", "move-or-fire-first", aliases=("fire second", "go first"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Move first, and fire second.")


class FireFirst(Order[View]):
    syntax = Syntax[View]("fire first", "Fire first", "move-or-fire-first", aliases=("move second", "go second"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Move second, and fire first.")


class ChooseOrder(Decision[State, View]):
    name = "choose-order"
    rule = "initiative"
    task = "to choose who moves first"
    orders = (FireFirst, MoveFirst)
    one_order = True

    def prompt(self, view: View) -> str:
        return f"You have the initiative for turn {view.turn}. Will you `move first` or `fire first`?"

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.INITIATIVE)
        if policy == ASK:
            return None
        order = MoveFirst() if policy.id == "move-first" else FireFirst()
        return StandingAnswer([order], standing.INITIATIVE.cite(policy))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        first = desk.view.side if desk.drafted(MoveFirst) else desk.view.side.enemy
        play.state.first_mover = first
        text = f"{first.label} moves first. {first.enemy.label} fires first."
        play.tell(EVERYONE, "move-or-fire-first", text, discloses=True)
