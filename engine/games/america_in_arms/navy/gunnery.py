"""The quality of crews, the wind gauge and the broadside."""

from collections.abc import Sequence
from statistics import fmean

from engine.core.audience import EVERYONE
from engine.core.dice import Roll
from engine.core.play import Play
from engine.games.america_in_arms.navy import numbers, waters
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.shares import share_of
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View

FACES = range(1, 7)

Force = Sequence[Fleet]
"""Fleets that fight as one. They are of one nation, as Canada has only lake fleets and its controller has none."""


def is_green(view: View, force: Force) -> bool:
    if force[0].nation is not Nation.US or not waters.lake_of(view, force[0]):
        return False
    if view.first_us_war is None:
        return True
    months_at_war = view.turn - max(view.first_us_war, 1)  # a war that the set-up declares begins with the first month
    return months_at_war < numbers.combat(view.board).green_months


def gauge_modifier(view: View, force: Force) -> int:
    return _bonus(view, numbers.combat(view.board).gauge, force)


def fire_modifier(view: View, firers: Force, target: Force) -> int:
    """With no firers, for harbour guns."""
    combat = numbers.combat(view.board)
    total = _bonus(view, combat.firing, firers) + _bonus(view, combat.fired_on, target)
    return max(-combat.largest_modifier, min(total, combat.largest_modifier))


def percent_sunk(view: View, modified_die: int) -> int:
    table = numbers.combat(view.board).percent_sunk
    return table[max(1, min(modified_die, len(table))) - 1]


def firepower(view: View, force: Force, target: Force) -> float:
    """The ships that a force sinks with an average broadside."""
    modifier = fire_modifier(view, force, target)
    return waters.ships_in(force) * fmean(percent_sunk(view, face + modifier) for face in FACES) / 100


def outguns(view: View, force: Force, other: Force) -> bool:
    return firepower(view, force, other) > firepower(view, other, force)


def modified(roll: Roll, modifier: int) -> str:
    return f"{roll} {modifier:+} = {roll.faces[0] + modifier}" if modifier else str(roll)


def tell_quality(play: Play[State], view: View, force: Force) -> None:
    combat = numbers.combat(view.board)
    if is_green(view, force):
        play.tell(EVERYONE, "green-lake-crews", "The US lake crews are green, and have no modifiers.", style="detail")
    elif force[0].nation is Nation.US:
        own, enemy = _bonus(view, combat.firing, force), _bonus(view, combat.fired_on, force)
        text = f"US seamanship: {own:+} to its fire, and {enemy:+} to fire at it."
        play.tell(EVERYONE, "us-naval-quality", text, style="detail")


def fire(play: Play[State], view: View, firers: Force, target: Force) -> int:
    """How many of the target's ships a broadside sinks."""
    subject = f"The {firers[0].nation.adjective} broadside"
    modifier = fire_modifier(view, firers, target)
    return _shoot(play, view, "naval-battle", firers[0].nation, subject, waters.ships_in(firers), modifier, target)


def fire_guns(play: Play[State], view: View, holder: Nation, port: str, target: Force) -> int:
    area = view.board.areas[port]
    subject, modifier = f"The guns of {area.city}", fire_modifier(view, (), target)
    return _shoot(play, view, "harbour-guns", holder, subject, area.guns, modifier, target)


def _shoot(
    play: Play[State], view: View, rule: str, nation: Nation, subject: str, strength: int, modifier: int, target: Force
) -> int:
    seat, place = view.commander(nation), target[0].place
    roll = play.roll(rule, seat, 1, place)
    share = share_of(play, rule, seat, percent_sunk(view, roll.faces[0] + modifier), strength, place)
    sunk = min(share.count, waters.ships_in(target))
    result = f"{waters.vessels(view, target[0], sunk)} sunk" if sunk else "Nothing sunk"
    text = f"{subject}: {modified(roll, modifier)}. {share.working}. {result}."
    play.tell(EVERYONE, rule, text, roll, *share.rolls, style="detail")
    return sunk


def _bonus(view: View, by_nation: dict[Nation, int], force: Force) -> int:
    return by_nation.get(force[0].nation, 0) if force and not is_green(view, force) else 0
