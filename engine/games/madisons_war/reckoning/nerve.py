"""The chance of each number of hits, and of what a unit's morale then makes of them."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from engine.games.madisons_war import command, morale
from engine.games.madisons_war.letters import Rating, Shift
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import DIE
from engine.games.madisons_war.view import View


class Toll(NamedTuple):
    """What a unit can expect."""

    casualties: float
    shaken: float
    routed: float
    """Or destroyed."""

    @property
    def broken(self) -> float:
        return self.shaken + self.routed


@dataclass(frozen=True, eq=False)
class Steadiness:
    """How a unit's test would go after each number of casualties, from none to all."""

    tolls: tuple[Toll, ...]

    def after(self, casualties: int) -> Toll:
        return self.tolls[min(casualties, len(self.tolls) - 1)]


@cache
def hits(dice: int, needed: int) -> tuple[float, ...]:
    """The chance of each number of them."""
    return tuple(
        comb(dice, count) * needed**count * (DIE - needed) ** (dice - count) / DIE**dice for count in range(dice + 1)
    )


def steadiness(view: View, unit: Unit, lost_melee: bool = False) -> Steadiness:
    """Its first losses of a turn may cost it its general before it tests."""
    rules = view.board.morale
    if unit.is_routed:
        return _in_flight(unit.full, unit.figures, rules.dissolve_below)
    steps = sum(shift.steps for shift in morale.rating(view, unit, lost_melee).shifts)
    at_risk = rules.shifts.get("general", 0) if command.is_led(view, unit) and not unit.bloodied else 0
    falls = view.board.command.falls_on / DIE
    cases = ((1 - falls, steps), (falls, steps - at_risk)) if at_risk else ((1.0, steps),)
    margin = 1 if unit.is_shaken else rules.rout_margin
    return _steadiness(view.troops(unit).morale, rules.losses, unit.full, unit.figures, cases, margin)


@lru_cache(maxsize=4096)
def _steadiness(
    row: tuple[int, ...],
    thresholds: tuple[int, ...],
    full: int,
    figures: int,
    cases: tuple[tuple[float, int], ...],
    rout_margin: int,
) -> Steadiness:
    """Each case is a chance, and the letters by which the test is then shifted. The first is as things stand."""
    tolls = []
    for casualties in range(figures):
        letter, fails, routs = morale.letter_for(thresholds, full, figures - casualties), 0.0, 0.0
        for chance, steps in cases if casualties else ((1.0, cases[0][1]),):
            failing_faces = DIE - Rating(row, letter, (Shift(steps, ""),)).needed
            fails += chance * failing_faces / DIE
            routs += chance * max(failing_faces - rout_margin + 1, 0) / DIE
        tolls.append(Toll(casualties, fails - routs, routs))
    return Steadiness((*tolls, Toll(figures, 0, 1)))


@lru_cache(maxsize=256)
def _in_flight(full: int, figures: int, dissolve_below: int) -> Steadiness:
    """A router takes no test, but disperses when too few are left."""
    is_gone = (left == 0 or left * 100 < full * dissolve_below for left in range(figures, -1, -1))
    return Steadiness(tuple(Toll(casualties, 0, float(gone)) for casualties, gone in enumerate(is_gone)))


def blend(cases: list[tuple[float, Toll]]) -> Toll:
    """Whatever chance the cases leave over is that of no harm at all."""
    casualties = shaken = routed = 0.0
    for chance, toll in cases:
        casualties += chance * toll.casualties
        shaken += chance * toll.shaken
        routed += chance * toll.routed
    return Toll(casualties, shaken, routed)
