"""Blunt strategies, which the computer must beat. Each changes a few of its plans, and keeps the rest."""

from collections.abc import Iterator
from functools import partial

from engine.core.game import Player
from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.army.attacks import Attack
from engine.games.america_in_arms.army.landings import Land
from engine.games.america_in_arms.army.marches import Move
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.computer import (
    builds,
    deployment,
    depots,
    diplomacy,
    expeditions,
    fleets,
    garrisons,
    mustering,
    seamanship,
)
from engine.games.america_in_arms.computer.builds import Want
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.computer.intelligence import armies_of, is_in_europe
from engine.games.america_in_arms.computer.player import PLANS, Plans, follow
from engine.games.america_in_arms.economy.builds import Builds
from engine.games.america_in_arms.economy.deployment import Deploy
from engine.games.america_in_arms.economy.homes import homes
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, items_of
from engine.games.america_in_arms.navy import crossing, waters
from engine.games.america_in_arms.navy.sailing import Send
from engine.games.america_in_arms.navy.transport import Embark
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.politics.numbers import districts
from engine.games.america_in_arms.politics.surrender import NameTerms
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View

ALL_THAT_IT_CAN = 9
ANY_EDGE, HOPELESS = 0.05, 0.4


def _capital(view: View, power: Power) -> str:
    """Washington for the US, and Canada's capital for everyone else."""
    if power is Power.US:
        return view.board.geography.national_capital
    return view.board.capital_of(districts(view).primary).id


def _objective(draft: Draft) -> str | None:
    """The enemy's capital. Once that is conquered, it is the nearest capital that can be."""
    view, power, known = draft.view, draft.power, draft.intelligence
    capital = _capital(view, Power.BRITAIN if power is Power.US else Power.US)
    prizes = (
        area
        for area in view.board.borders.distances([capital])
        if area == capital
        or (view.board.areas[area].capital and view.holdings[view.board.areas[area].province].tenure != "home")
    )
    return next((area for area in prizes if view.owner(area) in known.enemies), None)


def _converge(draft: Draft, goal: str | None) -> None:
    """Every army takes the shortest way there. It halts only before a fight that it would surely lose."""
    distances = draft.view.board.borders.distances(filter(None, [goal]), draft.intelligence.open_ground.__contains__)
    for army in armies_of(draft.view, draft.power):
        appraisal, here = draft.appraisal(), army[0].area
        steps = (area for area in (here, *ground.reach(draft.view, army[0])) if area in distances)
        bearable = (area for area in steps if area and appraisal.chance_in(appraisal.force_of(army), area) > HOPELESS)
        if (step := min(bearable, key=distances.__getitem__, default=None)) is None:
            continue
        for corps in army:
            order = Land(corps=corps.id, area=step) if corps.aboard else Move(force=corps.id, destination=step)
            draft.add(Attack(area=step) if step == here else order)


def _march_on_the_capital(draft: Draft) -> None:
    _converge(draft, _objective(draft))


def _guard_the_capital(draft: Draft) -> None:
    _converge(draft, _capital(draft.view, draft.power))


def _ship_every_corps(draft: Draft) -> None:
    """Fleets do nothing but carry corps from Europe to the objective's coast."""
    view, goal = draft.desk.view, _objective(draft)
    oceans = crossing.landfalls(view.board, "westbound")
    landfall = next((zone for zone in view.board.areas[goal].coast if zone in oceans), None) if goal else None
    for fleet in view.fleets_of(draft.power):
        is_free = waters.can_sail(view, fleet) and not waters.lake_of(view, fleet) and not view.corps_aboard(fleet.id)
        if is_free and not (_load(draft, fleet, landfall) or expeditions.fetch(draft, fleet)):
            seamanship.make_for_port(draft, fleet)


def _load(draft: Draft, fleet: Fleet, landfall: str | None) -> bool:
    view = draft.desk.view
    if landfall is None or not is_in_europe(view, fleet.place if fleet.station == "port" else None):
        return False
    taken = [order.corps for order in draft.desk.drafted(Embark)]
    waiting = (corps.id for corps in view.corps_in(str(fleet.place)) if corps.id not in taken)
    is_laden = draft.add_first(Embark(corps=corps, fleet=fleet.id) for corps in waiting)
    return is_laden and draft.add(Send(fleet=fleet.id, destination=landfall))


def _troops(draft: Draft, nation: Nation) -> Iterator[Want]:
    view, posts = draft.desk.view, builds.posts_of(draft, nation)
    yield from builds.for_the_corps(view, nation, "infantry", posts)
    yield from builds.for_the_corps(view, nation, "cavalry", posts)


def _hulls(draft: Draft, nation: Nation) -> Iterator[Want]:
    view = draft.desk.view
    if SHIP in items_of(view.board, nation):
        yield Want(SHIP, ALL_THAT_IT_CAN)
    yield from (Want(BATEAU, ALL_THAT_IT_CAN, fleet) for fleet in homes(view, nation, BATEAU))
    yield from _troops(draft, nation)


IDLE: Plans = {Deploy: (deployment.deploy,), NameTerms: (diplomacy.name_terms,)}

ONE_STACK: Plans = {
    **PLANS,
    Builds: (partial(builds.build, wants=_troops),),
    NavalTurn: (_ship_every_corps,),
    LandTurn: (garrisons.exchange, _march_on_the_capital, depots.lay, mustering.prepare, diplomacy.take_initiative),
}

PRIZE_HUNTER: Plans = {
    **PLANS,
    Builds: (partial(builds.build, wants=_hulls),),
    NavalTurn: (partial(fleets.cruise, least_edge=ANY_EDGE),),
    LandTurn: (garrisons.exchange, _guard_the_capital, depots.lay, mustering.prepare, diplomacy.take_initiative),
}
"""The smallest naval victory pays as much as a province, so it buys hulls and sits on its capital."""

STRATEGIES: dict[str, Player[View]] = {
    "idle": partial(follow, IDLE),
    "one-stack": partial(follow, ONE_STACK),
    "prize-hunter": partial(follow, PRIZE_HUNTER),
}
