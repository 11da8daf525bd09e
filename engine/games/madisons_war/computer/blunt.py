"""Blunt ways to fight a battle. If one of them beat the computer, a person would soon find it too."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.game import Player
from engine.core.orders import Order
from engine.games.madisons_war import cover, terrain, victory
from engine.games.madisons_war.computer import caretake
from engine.games.madisons_war.computer.options import Option, foes, precautions
from engine.games.madisons_war.computer.turn import Orders
from engine.games.madisons_war.effort import rate
from engine.games.madisons_war.moving import Move
from engine.games.madisons_war.orders.drill import Advance, Form
from engine.games.madisons_war.orders.holding import Pass
from engine.games.madisons_war.orders.intentions import MoveTo
from engine.games.madisons_war.shots import LONG, shots_for
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation, Objective
from engine.games.madisons_war.view import View

Drill = Callable[[View, Unit], Iterable[Option]]
"""What a steady unit of foot or horse tries, in order. It takes the first that gets it anywhere."""

LAST_DASH = 3
"""Turns."""


def idle(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Nobody moves. Those who have a shot take it."""
    return [Pass()] if isinstance(desk.decision, Move) else caretake(desk)


def _one_stack(view: View, unit: Unit) -> Iterator[Option]:
    """The whole army makes for the richest objective that it lacks, halting only to fire."""
    who = (unit.id,)
    if any(shot.band < LONG for shot in shots_for(view, unit)):
        return
    if prize := _prize(view):
        yield (MoveTo(units=who, place=prize.id),)
        yield (Advance(units=who),)
    yield from precautions(view, unit)


def _stand_and_fire(view: View, unit: Unit) -> Iterator[Option]:
    """Everyone lines the nearest fence and lets the enemy come. If that is not winning, all dash out at the end."""
    who, fences = (unit.id,), view.board.features(terrain.BREASTWORKS)
    if view.turn > view.board.battle.turns - LAST_DASH and victory.leader(view) is not view.side:
        yield from _one_stack(view, unit)
        return
    if shots_for(view, unit):
        return
    if not any(cover.lines(view, unit, fence) for fence in fences) and not cover.is_in_woods(view, unit):
        for fence in (each for each in fences if each.meets(unit.stand, rate(view, unit))):
            yield (MoveTo(units=who, place=fence.id),)
    if _is_within(view, unit, view.weapon(unit).long):
        yield from precautions(view, unit)


def _prize(view: View) -> Objective | None:
    wanted = (each for each in view.board.objectives.values() if view.holders.get(each.id) is not view.side)
    return max(wanted, key=lambda each: each.value, default=None)


def _is_within(view: View, unit: Unit, reach: int) -> bool:
    """Of the nearest enemy."""
    return any(unit.stand.is_within(reach, enemy.stand) for enemy in foes(view, unit, 1))


def _by_drill(drill: Drill) -> Player[View]:
    """Guns unlimber where they stand, columns deploy in time, the shaken rest, and generals ride as the computer's."""

    def play(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        if not isinstance(desk.decision, Move):
            return caretake(desk)
        orders = Orders(desk)
        for unit in orders.movers():
            view = orders.view
            if unit.is_gun:
                orders.give_first(() if shots_for(view, unit) else precautions(view, unit))
            elif unit.formation is Formation.COLUMN and _is_within(view, unit, 2 * rate(view, unit)):
                orders.give_first([(Form(units=(unit.id,), formation=Formation.LINE),), *drill(view, unit)])
            elif not unit.is_shaken:
                orders.give_first(drill(view, unit))
        orders.post_generals()
        return orders.lines or [Pass()]

    return play


STRATEGIES: dict[str, Player[View]] = {
    "idle": idle,
    "one-stack": _by_drill(_one_stack),
    "stand-and-fire": _by_drill(_stand_and_fire),
}
