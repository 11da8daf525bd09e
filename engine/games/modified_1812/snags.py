"""What the referee's edits can leave on the board that no step would know how to play on from."""

from collections.abc import Iterator, Sequence

from engine.core.steps import Step
from engine.games.modified_1812.battle import BeginBattle
from engine.games.modified_1812.control import EscapeBattle, settled
from engine.games.modified_1812.naval_battle import NavalRound
from engine.games.modified_1812.placement import entry_towns
from engine.games.modified_1812.retreat import FallBack
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

Stack = Sequence[Step[State]]


def snags(view: View, stack: Stack) -> Iterator[str]:
    """The steps that are looked at here, battles and retreats, have all been announced in public."""
    view = settled(view)
    yield from _armies_meeting(view, stack)
    yield from _barred_retreats(view, stack)
    yield from _fleets_at_sea(view, stack)
    yield from _ships_in_enemy_ports(view)
    yield from _homeless_blocks(view)


def _armies_meeting(view: View, stack: Stack) -> Iterator[str]:
    pending = {step.battle.town for step in stack if isinstance(step, BeginBattle)}
    for town in view.board.towns.values():
        if len(view.sides_in(town.id)) > 1 and town.id not in pending and not view.is_battlefield(town.id):
            yield f"Both sides would have blocks at {town.name}, with no battle there. `move` or `remove` one side's."


def _barred_retreats(view: View, stack: Stack) -> Iterator[str]:
    for step in stack:
        if isinstance(step, FallBack) and view.faces[step.side] and view.count(step.side.enemy, step.way.town):
            yield (
                f"{step.side.label} is retreating to {view.board.name(step.way.town)}. "
                f"`move` or `remove` the {step.side.enemy.adjective} blocks there."
            )


def _fleets_at_sea(view: View, stack: Stack) -> Iterator[str]:
    fighting = {step.lake for step in stack if isinstance(step, NavalRound)}
    pending = {step.lake for step in stack if isinstance(step, EscapeBattle)}
    for lake in (lake for lake in view.board.lakes.values() if lake.id not in fighting):
        squadrons = [view.squadron(side, lake.id) for side in Side]
        if all(squadron.ready for squadron in squadrons) and lake.id not in pending:
            yield f"Both sides would have ships on {lake.name}, with no battle there. Set one side's `ships` to 0."
        if any(squadron.unready for squadron in squadrons):
            yield f"Unready ships cannot lie out on {lake.name}, except in a battle. Put them in a port."


def _ships_in_enemy_ports(view: View) -> Iterator[str]:
    for town in view.board.towns.values():
        stranger = view.holder(town.id).enemy
        if town.id in view.ships[stranger]:
            yield (
                f"{stranger.label} would have ships at {town.name} without holding it. Take them out with "
                f"`ships 0 ready, 0 unready at {town.name} for {stranger.short}`, and put them where you like."
            )


def _homeless_blocks(view: View) -> Iterator[str]:
    for side in Side:
        if view.count(side, None) and not entry_towns(view, side):
            yield (
                f"{side.label} has blocks to place, and would hold no home town. "
                "Leave it one, or `move` or `remove` the blocks in its `reserve`."
            )
