"""The referee's edits: changes to a position that may break a rule, but after which play always goes on.

A ruling is `edited` once for each of its edits, then `check_edited`, then `resume`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from engine.core import runner
from engine.core.audience import Viewer
from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.dice import Dice
from engine.core.game import Game
from engine.core.orders import Order, RefusalError, View
from engine.core.position import Position
from engine.core.standing import Standing
from engine.core.steps import Decision, StandingMix, State

REFEREE = "referee"
"""The rule that a refused edit cites, and the name on an editing desk whose viewer has no seat."""

NOTHING = "none"
"""How a fact reads in a position that lacks it."""

HIDDEN = "hidden"
"""A fact that the viewer may not know. Losing or gaining sight of one is no change to it."""


class Edit(Order[View]):
    """An order of the referee's. `check` and `read_back` see the desk's view alone, which may be no seat's.

    What an edit means never depends on who gave it: a correction applies it again as the umpire.
    """

    def apply(self, position: Position[Any, View]) -> None:
        """Change the position, with no dice and no events. The edit has been checked."""
        raise NotImplementedError

    def reveals(self, desk: Desk[View]) -> bool:
        """Whether the edit would show the desk's viewer something that is hidden from it."""
        return False


def editing_desk(position: Position[State, View], viewer: Viewer) -> Desk[View]:
    """A desk at which the game's edits are parsed, completed, checked and read back like any orders."""
    return Desk(viewer.seat or REFEREE, position.view(viewer), _choice_of(position.game.edits), Standing())


def edited(position: Position[State, View], viewer: Viewer, edit: Order[View]) -> Position[State, View]:
    """A copy with one edit made. Raises `RefusalError`, from the viewer's view alone."""
    if not isinstance(edit, position.game.edits):
        raise RefusalError(REFEREE, f"That is not an edit of {position.game.title}.")
    edit.check(editing_desk(position, viewer))
    changed = position.copy()
    edit.apply(changed)
    return changed


def check_edited(position: Position[State, View]) -> None:
    """Raise `RefusalError`, from public facts alone, if play could not go on. A later edit may mend an earlier one."""
    if snags := list(position.game.snags(position)):
        raise RefusalError(REFEREE, " ".join(snags))


def differences(before: Position[State, View], after: Position[State, View], viewer: Viewer) -> list[str]:
    """What the viewer may know of how two positions of one campaign differ, a line a fact."""
    old, new = (position.game.facts(position.view(viewer)) for position in (before, after))
    return [
        f"{label}: {old.get(label, NOTHING)} → {new.get(label, NOTHING)}"
        for label in {**old, **new}
        if old.get(label) != new.get(label) and HIDDEN not in (old.get(label), new.get(label))
    ]


def resume(
    position: Position[State, View], standing: runner.StandingBySeat, dice: Dice
) -> runner.Resolution[State, View]:
    """Let play go on after edits. Whatever was being decided is decided afresh, if it still needs to be."""
    reopened = position.copy()
    reopened.progress.answers, reopened.progress.seals = {}, {}
    reopened.progress.decisions += 1
    waiting = [step.reopened() if isinstance(step, Decision) else step for step in reopened.stack]
    reopened.stack = [*waiting, *reversed(position.game.after_edits)]
    return runner.advance(reopened, standing, dice)


def default_answer(game: Game[State, View], desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """The orders of a seat whose step is forced: as near to its known wishes, and as harmless, as the step allows."""
    return standing_answer(desk, chance) or desk.decision.idle_answer() or game.caretake(desk.holding(()), chance)


def standing_answer(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """That of the seat's standing orders or, where they say `ask`, of the default ones, if either has one."""
    blank = desk.holding(())
    for standing in (desk.standing, Standing()):
        if answer := desk.decision.standing_answer(replace(blank, standing=standing)):
            return (answer.drawn(chance.randint(1, answer.total)) if isinstance(answer, StandingMix) else answer).orders
    return ()


@cache
def _choice_of(edits: tuple[type[Edit[Any]], ...]) -> Decision[Any, Any]:
    """A desk takes its orders from a decision. This one is never put on a stack."""

    class Editing(Decision[Any, Any]):
        name = "editing"
        rule = REFEREE
        task = "to rule"
        orders = edits
        one_order = True

        def prompt(self, view: object) -> str:
            return "What will you change?"

    return Editing(seats=())
