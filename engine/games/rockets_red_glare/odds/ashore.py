"""The odds of a land battle, with all who are bound for it by road, by lake or from a squadron."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import percent
from engine.games.rockets_red_glare import standing, wording
from engine.games.rockets_red_glare.forces import NOBODY, Force, Rating
from engine.games.rockets_red_glare.land import combat, marching, working
from engine.games.rockets_red_glare.land.combat import FACES, Result
from engine.games.rockets_red_glare.land.drafting import Deed, as_march
from engine.games.rockets_red_glare.odds import lakes, policies
from engine.games.rockets_red_glare.plans import Plan, Raid
from engine.games.rockets_red_glare.view import View

AS_THEY_STAND = "The defenders are those who stand there now. Any who retreat there first would lower the chance."
RATINGS = "The defenders fight with their best rating. You choose by your standing order, or its default for `ask`."
INTERCEPTION = "The enemy's vessels intercept the landing unless they are outgunned."


class Attack(NamedTuple):
    force: Force = NOBODY
    is_landing: bool = False


Attacks = dict[Attack, float]
"""All who may come to a battle, with the chance of each."""


def odds(desk: Desk[View], plan: Plan) -> Iterator[Odds]:
    view = desk.view
    deeds: tuple[Deed, ...] = (*plan.sailings, *plan.marches, *plan.raids)
    for place in dict.fromkeys(as_march(deed).route[-1] for deed in deeds):
        if view.has_units(view.side.enemy, place):
            is_watched = any(lakes.watchers(view, each) for each in plan.sailings if each.route[-1] == place)
            yield from _battle(desk, place, _attacks(desk, plan, place), [INTERCEPTION, lakes.ALONE] * is_watched)
    for place in dict.fromkeys(raid.route[2] for raid in plan.raids if raid.route[2:]):
        if view.has_units(view.side.enemy, place):
            pushes = (_survivors(desk, plan, raid) for raid in plan.raids if raid.route[2:] == (place,))
            yield from _battle(desk, place, _joined({Attack(): 1}, pushes), [])


def _attacks(desk: Desk[View], plan: Plan, place: str) -> Attacks:
    view, company = desk.view, [sailing for sailing in plan.sailings if sailing.route[-1] == place]
    cargoes = lakes.landings(desk, company) if company else {NOBODY: 1}
    landed = {Attack(force, bool(force)): chance for force, chance in cargoes.items()}
    marches = (march for march in plan.marches if march.route[-1] == place)
    columns = [marching.turnouts(view, view.side, march.force, march.route) for march in marches]
    return _joined(landed, [*columns, *({raid.force: 1.0} for raid in plan.raids if raid.route[1] == place)])


def _joined(attacks: Attacks, columns: Iterable[dict[Force, float]]) -> Attacks:
    """A leader who comes alone halts short, unless units have gone in before him."""
    for column in columns:
        before, attacks = attacks, defaultdict(float)
        for attack, chance in before.items():
            for force, share in column.items():
                whole = attack.force + force
                attacks[attack._replace(force=whole if whole.units else NOBODY)] += chance * share
    return attacks


def _rating(desk: Desk[View], place: str, force: Force) -> Rating:
    return combat.rating(desk.view, force, policies.policy(desk, standing.RATING, place))


def _results(desk: Desk[View], place: str, attacks: Attacks) -> Iterator[tuple[Force, Result]]:
    """Each result's chance takes in that of its attackers' coming."""
    view, defenders = desk.view, desk.view.force(desk.view.side.enemy, place)
    for (force, is_landing), chance in attacks.items():
        if force:
            rating = _rating(desk, place, force)
            for result in combat.results(view, place, (force, defenders), rating, is_landing=is_landing):
                yield force, result._replace(chance=chance * result.chance)


def _survivors(desk: Desk[View], plan: Plan, raid: Raid) -> dict[Force, float]:
    """All that may be left of a raid to push inland, with the chance of each."""
    view, beach, left = desk.view, raid.route[1], defaultdict[Force, float](float)
    if not view.has_units(view.side.enemy, beach):
        return {raid.force: 1}
    for force, result in _results(desk, beach, _attacks(desk, plan, beach)):
        first = force.rated(_rating(desk, beach, force), 1) if "chosen-rating" in view.options else NOBODY
        lost = combat.fallen(force, result.attacker_loses, first, policies.policy(desk, standing.LOSSES, beach))
        raiders = raid.force & (force - lost)
        raiders = raiders if result.is_won and raiders.units else NOBODY
        leaderless = combat.chance_of_death(view) * result.is_fought
        left[raiders] += result.chance * (1 - leaderless)
        left[Force(raiders.units)] += result.chance * leaderless
    return left


def _battle(desk: Desk[View], place: str, attacks: Attacks, assumptions: Sequence[str]) -> Iterator[Odds]:
    """There is none if no unit could come to it."""
    view, defenders = desk.view, desk.view.force(desk.view.side.enemy, place)
    full = max(attacks, key=lambda attack: (attack.force.size, len(attack.force.leaders)))
    if not full.force:
        return
    results = [result for _, result in _results(desk, place, attacks)]
    lost = sum(result.chance * result.attacker_loses for result in results)
    destroyed = sum(result.chance * result.defender_loses for result in results)
    yield Odds(
        f"{wording.force(view, full.force)} against {wording.force(view, defenders)}",
        sum(result.chance for result in results if result.is_won),
        f"to take {view.name(place)}",
        "land-battle",
        (
            *_reckoning(desk, place, full, attacks[full]),
            f"On average the battle costs you {lost:.1f} units, and the enemy {destroyed:.1f} before any retreat.",
        ),
        (AS_THEY_STAND, *[RATINGS] * ("chosen-rating" in view.options), *assumptions),
    )


def _reckoning(desk: Desk[View], place: str, full: Attack, chance_of_full: float) -> Iterator[str]:
    view, defenders = desk.view, desk.view.force(desk.view.side.enemy, place)
    ratings = _rating(desk, place, full.force), combat.rating(view, defenders)
    sums = combat.sums(view, place, (full.force, defenders), ratings, is_landing=full.is_landing)
    yield f"{working.strengths(view, sums)} The die has {working.modifiers(sums, ratings)}."
    results = combat.results(view, place, (full.force, defenders), ratings[0], is_landing=full.is_landing)
    yield f"It wins on {sum(result.is_won for result in results if result.is_fought)} of its {len(FACES)} faces."
    if chance_of_full < 1:
        yield f"That is if all come to the battle ({percent(chance_of_full)}). The figure allows for those who may not."
    if leader := combat.waverer(view, full.force, defenders):
        gives_in = combat.chance_of_surrender(view, full.force, defenders)
        yield f"The figure takes in the chance that {leader.name} surrenders first: {percent(gives_in)}."
