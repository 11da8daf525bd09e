"""The computer player. It sees its own desk and nothing else, so it knows no more than a person in its seat.

A turn is a one-ply search: `manoeuvres` lists the group moves, `forecast` says how each may end, `evaluation` puts
a worth on each ending, `fleet` rates the naval actions, and `turn` picks the best pair.
"""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.standing import Standing
from engine.core.steps import StandingAnswer
from engine.games.modified_1812.computer.deployment import deploy
from engine.games.modified_1812.computer.turn import plan_turn
from engine.games.modified_1812.elsewhere.venue import ChooseVenue, Table
from engine.games.modified_1812.elsewhere.waiting import AwaitOutcome, Roll
from engine.games.modified_1812.placement import Deploy
from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.state import Intent
from engine.games.modified_1812.view import View

__all__ = ["caretake", "choose"]


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """A whole draft that can be sent, whatever the desk holds already."""
    if isinstance(desk.decision, Deploy):
        return deploy(desk.view, desk.decision.must_hold(desk.view), chance)
    if isinstance(desk.decision, PlayerTurn):
        return plan_turn(desk.view, chance)
    if isinstance(desk.decision, ChooseVenue | AwaitOutcome):
        return [Table() if isinstance(desk.decision, ChooseVenue) else Roll()]
    return _by_default(desk)


def caretake(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """It marches only among its own towns, and seeks no battle by land or water."""
    if isinstance(desk.decision, PlayerTurn):
        return plan_turn(desk.view, chance, cautious=True)
    return [Roll()] if isinstance(desk.decision, ChooseVenue) else choose(desk, chance)


def _by_default(desk: Desk[View]) -> Sequence[Order[View]]:
    """The default standing answer. The seat's own rules are set aside, even this turn's, as they may say `ask`."""
    view = replace(desk.view, intent=Intent())
    answer = desk.decision.standing_answer(replace(desk, view=view, standing=Standing(), draft=()))
    assert isinstance(answer, StandingAnswer), "the default standing orders answer every other decision"
    return answer.orders
