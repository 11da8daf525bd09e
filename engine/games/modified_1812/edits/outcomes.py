"""The referee's word on a battle that was fought on a real table."""

from dataclasses import replace

from engine.core.edits import Edit
from engine.core.position import Position
from engine.games.modified_1812.elsewhere.waiting import Won
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View
from engine.kit.edits import RULE


class GiveOutcome(Won, Edit[View]):
    syntax = replace(Won.syntax, rule=RULE)

    def apply(self, position: Position[State, View]) -> None:
        position.stack[-1] = self.outcome()
