"""What units are worth, and what one could do to another. The measure is one figure of regular infantry."""

from contextlib import suppress
from dataclasses import replace

from engine.core.orders import RefusalError
from engine.games.madisons_war import cover, melee, morale, victory
from engine.games.madisons_war.aim import Aim, check_ready, in_the_way, ranges, take_aim
from engine.games.madisons_war.effort import rate
from engine.games.madisons_war.going import HALTING, TOUCH
from engine.games.madisons_war.letters import LETTERS
from engine.games.madisons_war.reckoning.fire import Salvo, fire_toll, toll_of
from engine.games.madisons_war.reckoning.nerve import Toll, steadiness
from engine.games.madisons_war.shots import Shot, weigh
from engine.games.madisons_war.state import Charge, Unit
from engine.games.madisons_war.tables import Arm
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.sides import Side

A_UNIT = 10.0
"""An army breaks by units, whatever their size."""
LAST_STRAW = 28.0
"""Added to that, and shared among the units that the army can still lose."""
A_WRECK = 0.4
"""How much of that a unit keeps when it is nearly all gone."""
FIGURES = {Arm.INFANTRY: 1.0, Arm.NATIVES: 1.0, Arm.CAVALRY: 1.3, Arm.ARTILLERY: 3.0}
STEADY_TROOPS = 7
"""The morale at letter C of troops whose figures count in full."""
SHAKEN, ROUTED = 0.25, 0.8
"""The share of its worth that a unit loses by each. Either may be rallied."""


def nerve(view: View, unit: Unit) -> float:
    """Of its kind of troops, as a share of that of steady ones."""
    return view.troops(unit).morale[LETTERS.index("C")] / STEADY_TROOPS


def value(view: View, unit: Unit, casualties: float = 0) -> float:
    figures = unit.figures - casualties
    quality = (1 + nerve(view, unit)) / 2
    as_a_unit = view.remembering(("a unit", unit.side), lambda: _a_unit(view, unit.side))
    return figures * FIGURES[unit.arm] * quality + as_a_unit * (A_WRECK + (1 - A_WRECK) * figures / unit.full)


def _a_unit(view: View, side: Side) -> float:
    return A_UNIT + LAST_STRAW / max(victory.breaking_point(view, side) - victory.gone(view, side), 1)


def cost(view: View, unit: Unit, toll: Toll) -> float:
    left = value(view, unit, toll.casualties)
    loss = value(view, unit) - left + left * (SHAKEN * toll.shaken + ROUTED * toll.routed)
    return loss * (1 - ROUTED) if unit.is_routed else loss


def harm(view: View, *shots: Shot) -> float:
    """Of shots at one target."""
    return cost(view, shots[0].aim.target, fire_toll(view, shots)) if shots else 0


def shot(view: View, firer: Unit, target: Unit) -> Shot | None:
    """As the two stand. A gun's lane is taken for a line, which is much quicker to test."""
    if not firer.stand.overlaps(target.stand, view.weapon(firer).long) or firer.stand.locate(target.centre)[0] < 0:
        return None
    with suppress(RefusalError):
        check_ready(view, firer)
        return _gunshot(view, firer, target) if firer.is_gun else weigh(view, take_aim(view, firer, target))
    return None


def fire(view: View, firer: Unit, target: Unit) -> float:
    found = shot(view, firer, target)
    return harm(view, found) if found else 0


def _gunshot(view: View, gun: Unit, target: Unit) -> Shot | None:
    length = target.stand.distance_to(gun.stand.front)
    turn = abs(plane.turn(gun.stand.facing, plane.bearing(gun.centre, target.centre)))
    if length > view.weapon(gun).long or turn > view.board.fire.traverse or view.opponents(target):
        return None
    is_masked = in_the_way(view, gun, target, gun.centre, target.centre)
    return None if is_masked else weigh(view, Aim(gun, target, target.centre, length))


def menace(view: View, unit: Unit, target: Unit) -> float:
    """Roughly, with a fresh move in hand. Nothing is rehearsed, so troops are not held up by other units."""
    if unit.is_gun:
        found = _gunshot(view, unit, target)
        return harm(view, found) if found else 0
    gap = target.stand.distance_to(unit.stand.nearest(target.centre))
    if gap > rate(view, unit) + view.weapon(unit).long:
        return 0
    short = max(gap - _reach(view, unit, target), 0)
    if short > ranges(view, unit, target)[-1]:
        return 0
    volley = harm(view, weigh(view, Aim(unit, target, target.centre, short)))
    if short or unit.is_shaken:
        return volley
    is_prey = target.is_gun or target.is_unformed > unit.is_unformed or cover.is_outflanked(target, unit)
    return max(volley, _onset(view, unit, target)) if is_prey else volley


def _reach(view: View, unit: Unit, target: Unit) -> int:
    """How far it could go towards the target, once it has wheeled, before a fence or the like stopped it."""
    if unit.is_shaken:
        return 0
    turn = 0 if unit.is_unformed else abs(plane.turn(unit.stand.facing, plane.bearing(unit.centre, target.centre)))
    reach = rate(view, unit) - plane.arc(unit.stand.width // 2, turn)
    for feature in view.board.features(HALTING):
        is_ahead = feature.meets(unit.stand, rate(view, unit)) and not feature.meets(unit.stand, TOUCH)
        if is_ahead and (spots := plane.crossings(unit.centre, target.centre, feature.edges)):
            reach = min(reach, min(map(unit.stand.distance_to, spots)) + view.board.movement.lining)
    return reach


def _onset(view: View, unit: Unit, target: Unit) -> float:
    """A charge's gain, with each side's blows weighed as if they were fire."""
    view = replace(view, charges=(Charge(attacker=unit.id, defender=target.id, start=unit.stand),))
    target = replace(target, flanked=cover.is_outflanked(target, unit))
    rounds, stands = view.board.melee.rounds, morale.rating(view, target).chance

    def blows(striker: Unit, struck: Unit, rounds: int, lost: bool) -> float:
        salvo = Salvo(rounds * melee.dice(view, striker), melee.rating(view, striker).needed)
        test = steadiness(view, struck, lost)
        return cost(view, struck, toll_of((salvo,), test, test))

    gain = blows(unit, target, rounds, True) - blows(target, unit, rounds + (not target.flanked), False)
    return stands * gain + (1 - stands) * SHAKEN * value(view, target)
