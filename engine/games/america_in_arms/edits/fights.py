"""A battle in progress is out of the referee's reach: it has counted its forces, and would disclose any newcomer."""

from collections.abc import Iterable

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.view import View
from engine.kit.edits import refusal


def is_calm(view: View) -> bool:
    return view.battles.battle is None


def check_calm(view: View) -> None:
    if battle := view.battles.battle:
        raise refusal(f"There is fighting in {view.board.name(battle.area)}. Let it finish, or roll back to before it.")


def out_of_battle(view: View, choices: Iterable[Choice]) -> list[Choice]:
    engaged = _engaged(view)
    return [choice for choice in choices if choice.id not in engaged]


def quiet_areas(desk: Desk[View]) -> list[Choice]:
    return out_of_battle(desk.view, terms.areas(desk))


def check_out_of_battle(view: View, *things: str) -> None:
    if _engaged(view).intersection(things):
        check_calm(view)


def _engaged(view: View) -> set[str]:
    """The area, and the corps and leaders in it."""
    if not (battle := view.battles.battle):
        return set()
    corps = {corps.id for corps in view.corps_in(battle.area)}
    return {battle.area, *corps, *(leader.id for leader in view.leaders.values() if leader.corps in corps)}
