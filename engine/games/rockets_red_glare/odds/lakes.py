"""The odds of a battle on a lake, and the troops that a flotilla may bring through it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import NOBODY, Force
from engine.games.rockets_red_glare.lakes import transports
from engine.games.rockets_red_glare.land import marching
from engine.games.rockets_red_glare.naval import forecast, gunnery
from engine.games.rockets_red_glare.naval.forecast import Ending, Terms
from engine.games.rockets_red_glare.naval.gunnery import Fleet
from engine.games.rockets_red_glare.odds import policies
from engine.games.rockets_red_glare.plans import Plan, Sailing
from engine.games.rockets_red_glare.view import View

ALONE = "No other sailing of yours has fought on that lake first."


def odds(desk: Desk[View], plan: Plan) -> Iterator[Odds]:
    for goal in dict.fromkeys(sailing.route[-1] for sailing in plan.sailings):
        company = [sailing for sailing in plan.sailings if sailing.route[-1] == goal]
        if watchers(desk.view, company[0]):
            yield _battle(desk, company)


def watchers(view: View, sailing: Sailing) -> Fleet:
    """The enemy's vessels on the open lake."""
    return gunnery.vessels(view, view.vessels_at(view.side.enemy, sailing.route[1]))


def _engaged(view: View, lake: str, names: Iterable[str]) -> Fleet:
    """Any that are on the open lake already fight too."""
    afloat = {*names, *view.vessels_at(view.side, lake)}
    return gunnery.vessels(view, filter(afloat.__contains__, view.vessels))


def _endings(desk: Desk[View], lake: str, own: Fleet, enemy: Fleet) -> dict[Ending, float]:
    view = desk.view
    terms = Terms(view.tables, view.tables.gunnery.lake_rounds, "struck-colours" in view.options)
    return forecast.endings(terms._replace(tactics=policies.tactics(desk, lake)), own, enemy)


def _battle(desk: Desk[View], company: Sequence[Sailing]) -> Odds:
    view, lake, goal = desk.view, company[0].route[1], company[0].route[-1]
    own = _engaged(view, lake, (name for sailing in company for name in sailing.vessels))
    enemy = watchers(view, company[0])
    endings = _endings(desk, lake, own, enemy).items()
    ours, theirs = (gunnery.modifier(view.tables, *pair) for pair in ((own, enemy), (enemy, own)))
    lost = sum(chance * (len(own) - len(ending.mover)) for ending, chance in endings)
    taken = sum(chance * (len(enemy) - len(ending.enemy)) for ending, chance in endings)
    is_loaded = any(sailing.cargo for sailing in company)
    return Odds(
        f"{wording.number(gunnery.guns(own))} guns against {wording.number(gunnery.guns(enemy))} on {view.name(lake)}",
        sum(chance for ending, chance in endings if ending.is_won),
        "to clear the lake" if goal == lake else f"to fight through to {view.name(goal)}, if intercepted",
        "interception",
        (
            f"You begin by firing at {ours:+}, and the enemy at {theirs:+}.",
            f"On average you lose {lost:.1f} vessels, and the enemy {taken:.1f}.",
        ),
        (*policies.IN_ACTION, ALONE, *["No vessel stays behind for want of troops who will go."] * is_loaded),
    )


def landings(desk: Desk[View], company: Sequence[Sailing]) -> dict[Force, float]:
    """All that sailings bound for one enemy port may put ashore, with the chance of each."""
    view, landed = desk.view, defaultdict[Force, float](float)
    turnouts = (marching.turnouts(view, view.side, each.cargo, (each.route[0], each.route[-1])) for each in company)
    for cargoes in product(*(each.items() for each in turnouts)):
        loads: dict[str, Force] = {}
        for sailing, (cargo, _) in zip(company, cargoes, strict=True):
            loads |= transports.stowage(view, sailing.vessels, cargo) if cargo.units else {}
        for names, chance in _arrivals(desk, company[0], tuple(loads)):
            force = sum((loads.get(name, NOBODY) for name in names), NOBODY)
            landed[force if force.units else NOBODY] += chance * prod(share for _, share in cargoes)
    return landed


def _arrivals(desk: Desk[View], sailing: Sailing, names: tuple[str, ...]) -> Iterable[tuple[tuple[str, ...], float]]:
    """The vessels that may reach the port. The enemy intercepts unless it is outgunned."""
    view, lake, enemy = desk.view, sailing.route[1], watchers(desk.view, sailing)
    if not (names and enemy) or gunnery.edge(view.tables, enemy, gunnery.vessels(view, names)) < 0:
        return [(names, 1)]
    arriving = defaultdict[tuple[str, ...], float](float)
    for ending, chance in _endings(desk, lake, _engaged(view, lake, names), enemy).items():
        arriving[tuple(each.id for each in ending.mover if ending.is_won)] += chance
    return arriving.items()
