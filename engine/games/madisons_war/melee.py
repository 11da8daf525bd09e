"""Melee: two rounds, and then the tests that settle who gives way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.madisons_war import casualties, cover, morale, terrain
from engine.games.madisons_war.effort import pace_of
from engine.games.madisons_war.letters import Rating, dice_for, shifts
from engine.games.madisons_war.state import Charge, Clash, State, Unit
from engine.games.madisons_war.tables import DIE, Arm
from engine.games.madisons_war.view import View, survey
from engine.kit.sides import Side


def figures_per_die(view: View, unit: Unit) -> int:
    rules = view.board.melee
    return rules.riders_per_die if unit.arm is Arm.CAVALRY else rules.figures_per_die


def dice(view: View, unit: Unit) -> int:
    return dice_for(unit.figures, figures_per_die(view, unit))


def rating(view: View, unit: Unit) -> Rating:
    """A shift that depends on the opponent must hold against them all."""
    opponents = view.opponents(unit)
    prey = [view.units[charge.defender] for charge in view.charges if charge.attacker == unit.id]
    cases = shifts(
        view.board.melee.shifts,
        (
            ("flank", any(cover.is_outflanked(each, view.before_charging(unit)) for each in prey), "flank or rear"),
            ("uphill", all(cover.height(view, unit) > cover.height(view, each) for each in opponents), "uphill"),
            ("obstacle", not prey and all(_holds_obstacle(view, unit, each) for each in opponents), "obstacle"),
            ("riding-down", unit.arm is Arm.CAVALRY and all(each.is_unformed for each in opponents), "unformed enemy"),
            ("shaken", unit.is_shaken, "shaken"),
            ("unformed", unit.is_unformed and cover.is_in_the_open(view, unit), "unformed in the open"),
            ("column", unit.is_in_column and not prey, "caught in column"),
        ),
    )
    return Rating(view.troops(unit).melee, view.board.melee.letter, cases)


def _holds_obstacle(view: View, unit: Unit, charger: Unit) -> bool:
    """A fence is no help once the charger has come up to it."""
    barriers = cover.barriers(view, unit, view.before_charging(charger), terrain.OBSTACLES)
    return any(not cover.is_shared(view, barrier, unit, charger) for barrier in barriers)


class Melees(Step[State]):
    name = "melees"

    def run(self, play: Play[State]) -> None:
        while play.state.charges:
            first = play.state.units[play.state.charges[0].attacker]
            _fight(play, linked(play.state.charges, first.id), first.side)


def linked(charges: Sequence[Charge], first: str) -> list[str]:
    """A unit, and all that are in one melee with it."""
    group = [first]
    for unit_id in group:
        pairs = ((charge.attacker, charge.defender) for charge in charges)
        group += dict.fromkeys(each for pair in pairs if unit_id in pair for each in pair if each not in group)
    return group


def _fight(play: Play[State], group: Sequence[str], attacker: Side) -> None:
    view = survey(play)
    sides = {side: [each for each in group if view.units[each].side is side] for side in (attacker, attacker.enemy)}
    names = {side: listed(view.units[each].name for each in units) for side, units in sides.items()}
    first, second = (view.units[units[0]] for units in sides.values())
    play.state.trail.clashes.append(Clash(units=tuple(group), at=second.stand.nearest(first.stand.front)))
    play.tell(EVERYONE, "melee", f"Melee: {' against '.join(names.values())}.", spotlight=second.id)
    losses: Counter[str] = Counter()
    for number in range(1, view.board.melee.rounds + 1):
        _round(play, group, number, losses)
    tolls = {side: sum(losses[each] for each in units) for side, units in sides.items()}
    loser = max(sides, key=tolls.__getitem__)
    score = "; ".join(f"{names[side]} lost {tolls[side]}" for side in sides)
    is_even = tolls[loser] == tolls[loser.enemy]
    verdict = "Equal losses count against the attacker" if is_even else f"{loser.label} had the worse of it"
    play.tell(EVERYONE, "melee", f"{score}. {verdict}.")
    _settle(play, sides, loser, attacker)
    for unit_id in filter(play.state.units.__contains__, group):
        play.state.disengage(unit_id)
        play.state.put(replace(play.state.units[unit_id], alarm=None))


def _round(play: Play[State], group: Sequence[str], number: int, losses: Counter[str]) -> None:
    """Everyone strikes together, so nobody falls until all have rolled."""
    view, taken = survey(play), Counter[str]()
    for unit in (view.units[each] for each in _engaged(play, group)):
        needs, opponents = rating(view, unit), view.opponents(unit)
        roll = play.roll("melee", unit.side, dice(view, unit), unit.id, number, sides=DIE)
        shares = _shared(needs.successes(roll), opponents, losses, taken)
        taken += shares
        split = f", {listed(f'{shares[each.id]} on {each.name}' for each in opponents)}" if opponents[1:] else ""
        text = f"Round {number}, {unit.name} ({needs}): {roll}. {counted(shares.total(), 'hit')}{split}."
        play.tell(EVERYONE, "two-on-one" if split else "melee", text, roll, style="detail")
    losses += taken
    for unit_id, hits in taken.items():
        casualties.suffer(play, unit_id, hits)


def _shared(hits: int, opponents: Sequence[Unit], earlier: Counter[str], taken: Counter[str]) -> Counter[str]:
    """Evenly over the whole melee, with an odd one on the larger unit."""
    shares: Counter[str] = Counter()
    for _ in range(hits):
        if standing := [unit for unit in opponents if taken[unit.id] + shares[unit.id] < unit.figures]:
            so_far = earlier + taken + shares
            shares[min(standing, key=lambda unit: (so_far[unit.id], -unit.figures)).id] += 1
    return shares


def _settle(play: Play[State], sides: dict[Side, list[str]], loser: Side, attacker: Side) -> None:
    """A unit with nobody left to fight has won, and takes no test."""
    for side in (loser, loser.enemy):
        for unit_id in _engaged(play, sides[side]):
            if _engaged(play, [unit_id]):
                morale.take_test(play, unit_id, "melee", "after the melee", lost_melee=side is loser)
    view = survey(play)
    for unit_id in _engaged(play, sides[attacker]):
        morale.fall_back(play, unit_id, "failed-charge", pace_of(view, view.units[unit_id]).column, shaken=False)


def _engaged(play: Play[State], units: Sequence[str]) -> list[str]:
    fighting = {each for charge in play.state.charges for each in (charge.attacker, charge.defender)}
    return [unit_id for unit_id in units if unit_id in fighting]
