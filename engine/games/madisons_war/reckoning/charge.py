"""What will come of the charges on one unit: its test to stand, its volley, and the melee."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.games.madisons_war import charges, melee, morale
from engine.games.madisons_war.reckoning.fire import Salvo
from engine.games.madisons_war.reckoning.melee import NEGLIGIBLE, Fighter, melee_ending
from engine.games.madisons_war.reckoning.nerve import Toll, blend
from engine.games.madisons_war.shots import Shot
from engine.games.madisons_war.state import Nerve, Unit
from engine.games.madisons_war.tables import DIE
from engine.games.madisons_war.view import View

Tolls = dict[str, Toll]


@dataclass(frozen=True)
class ChargeChances:
    stands: float
    """That the defender passes its first test."""
    is_cornered: bool
    volley: Shot | None
    tolls: Tolls
    """Of everyone in the melee. A defender that retires counts as shaken."""
    carries: float
    """That the defender retires, fails a test after the melee, or is destroyed."""


def charge_chances(view: View, defender_id: str) -> ChargeChances:
    """On a table where the chargers are in contact, and the defender has yet to answer."""
    return view.remembering(("charge chances", defender_id), lambda: _charge_chances(view, view.units[defender_id]))


def _charge_chances(view: View, defender: Unit) -> ChargeChances:
    if defender.is_routed:
        return ChargeChances(0, False, None, {defender.id: Toll(defender.figures, 0, 1)}, 1)
    defender = charges.braced(view, defender)
    view = view.having(defender)
    stands, volley = morale.rating(view, defender).chance, charges.closing_volley(view, defender)
    is_cornered = not charges.can_retire(view, defender)
    met = replace(view, charges=tuple(each.model_copy(update={"answered": True}) for each in view.charges))
    cases = [(stands * chance, tolls) for chance, tolls in _after_standing(met, defender, volley)]
    if is_cornered:
        at_bay = met.having(replace(defender, nerve=Nerve.SHAKEN))
        cases.append((1 - stands, _melee(at_bay, _fighters(at_bay, defender))))
    else:
        cases.append((1 - stands, {defender.id: Toll(0, 1, 0)}))
    group = melee.linked(view.charges, defender.id)
    tolls = {each: blend([(chance, found[each]) for chance, found in cases if each in found]) for each in group}
    return ChargeChances(stands, is_cornered, volley, tolls, tolls[defender.id].broken)


def _after_standing(view: View, defender: Unit, volley: Shot | None) -> Iterator[tuple[float, Tolls]]:
    """Losses do not stop a charger, but a test for Natives or a rocket may."""
    fighters = _fighters(view, defender)
    if volley is None:
        yield 1, _melee(view, fighters)
        return
    target, salvo = volley.aim.target.id, Salvo.of(volley)
    others = {each: fighter for each, fighter in fighters.items() if each != target}
    results = list(salvo.results())
    if salvo.needed is None:
        del results[0]
        yield 1 / DIE, {defender.id: Toll(defender.figures, 0, 1)}
    for chance, count, tests in (result for result in results if result[0] > NEGLIGIBLE):
        toll = fighters[target].as_winner.after(count)
        stopped = toll.broken if tests or count >= fighters[target].figures else 0
        if stopped:
            failure = Toll(toll.casualties, toll.shaken / stopped, toll.routed / stopped)
            yield chance * stopped, _melee(view, others) | {target: failure}
        if stopped < 1:
            yield chance * (1 - stopped), _melee(view, fighters | {target: fighters[target].less(count)})


def _fighters(view: View, defender: Unit) -> dict[str, Fighter]:
    return {each: Fighter.of(view, view.units[each]) for each in melee.linked(view.charges, defender.id)}


def _melee(view: View, fighters: dict[str, Fighter]) -> Tolls:
    """The attackers are those whose charge came first. With nobody left on one side, there is no melee."""
    first = next((each for each in view.charges if each.attacker in fighters and each.defender in fighters), None)
    if first is None:
        return {}
    side = view.units[first.attacker].side
    attackers, defenders = ([each for each in fighters if view.units[each].side is own] for own in (side, side.enemy))
    ending = melee_ending(
        [fighters[each] for each in attackers], [fighters[each] for each in defenders], view.board.melee.rounds
    )
    return dict(zip((*attackers, *defenders), (*ending.attackers, *ending.defenders), strict=True))
