"""The board as a plan would leave it, by which a draft's builds and burnings are judged before any die is rolled."""

from collections.abc import Iterable
from dataclasses import replace

from engine.games.american_revolution import shipping
from engine.games.american_revolution.forces import Force, Stacks, minus, plus, with_force
from engine.games.american_revolution.plan import Plan
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import provokes
from engine.games.american_revolution.state import Alliance, Leg
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.thresholds import Level, level_of
from engine.games.american_revolution.view import View


def moved(forces: dict[str, Stacks], legs: Iterable[Leg]) -> dict[str, Stacks]:
    for leg in legs:
        forces = with_force(forces, leg.origin, leg.power, minus(forces[leg.origin][leg.power], leg.force))
        arrived = plus(forces.get(leg.destination, {}).get(leg.power, {}), leg.force)
        forces = with_force(forces, leg.destination, leg.power, arrived)
    return forces


def after_moves(plan: Plan) -> View:
    """The Native nations are at war in it if a move enters a settlement."""
    key = "after moves", plan.movement
    if key not in plan.view.memo:
        politics, camp = plan.view.politics, plan.view.camp(plan.powers[0])
        if camp and _provokes(plan, Country.NATIVE):
            politics = politics.model_copy(update={"native_camp": camp.enemy})
        forces = moved(plan.view.forces, shipping.loaded(plan))
        plan.view.memo[key] = replace(plan.view, forces=forces, politics=politics)
    view: View = plan.view.memo[key]
    return view


def battlefields(plan: Plan) -> list[str]:
    """Nobody attacks where troops are busy burning."""
    view, busy = after_moves(plan), {burning.place for burning in plan.burnings}
    places = (place for place in view.forces if place not in busy)
    return [place for place in places if any(view.enemies(place, own) for own in _own(plan, view.stacks(place)))]


def outlook(plan: Plan, power: Power, *, won: bool = True) -> View:
    """The board when a power comes to build, if every battle until then is won, or if every one is lost."""
    if plan.has_fought:
        return plan.view
    if later := plan.powers[plan.powers.index(power) + 1 :]:
        legs = tuple(leg for leg in plan.legs if leg.power not in later)
        plan = replace(plan, powers=plan.powers[: -len(later)], legs=legs)
    key = "outlook", won, plan.movement
    if key not in plan.view.memo:
        plan.view.memo[key] = _outlook(plan, won)
    view: View = plan.view.memo[key]
    return view


def _outlook(plan: Plan, won: bool) -> View:
    view, camp = after_moves(plan), plan.view.camp(plan.powers[0])
    forces = dict(view.forces)
    for place in battlefields(plan):
        forces[place] = {power: force for power, force in forces[place].items() if (view.camp(power) is camp) == won}
    burned = (*view.tracks.burned, *(burning.place for burning in plan.burnings))
    if Power.BRITAIN in plan.powers:
        burned += tuple(place for place in unwatched(replace(view, forces=forces)) if place not in burned)
    table = max(view.tracks.table, min(level_of(view.board, burned), Level.TABLE_3))
    politics = view.politics
    if not view.france_is_in and (table == Level.TABLE_3 or _provokes(plan, Country.FLORIDA)):
        politics = politics.model_copy(update={"alliance": Alliance.ENTERING})
    tracks = view.tracks.model_copy(update={"burned": burned, "table": table})
    footholds = plan.view.uncontested(plan.powers[0])
    return replace(view, forces=forces, tracks=tracks, politics=politics, footholds=footholds)


def _provokes(plan: Plan, country: Country) -> bool:
    entries = (leg for leg in plan.legs if plan.view.board.country(leg.destination) is country)
    return any(provokes(plan.view, leg.power, leg.destination) for leg in entries)


def _own(plan: Plan, stacks: Stacks) -> list[Power]:
    return [power for power in stacks if power in plan.powers]


def only_hessians(force: Force) -> bool:
    return force.keys() == {Kind.HESSIAN}


def unwatched(view: View) -> list[str]:
    """The unburned American territories whose only British units are Hessians."""
    alone = (place for place in view.board.colonies if only_hessians(view.force(place, Power.BRITAIN)))
    return [place for place in alone if place not in view.tracks.burned]


def hessian_risks(plan: Plan) -> list[str]:
    """Where Hessians could be alone once the battles are over: as they stand, or after a withdrawal.

    Standing orders spare one escort, but a withdrawal parts those who marched in from those who landed.
    """
    if Power.BRITAIN not in plan.powers:
        return []
    view = after_moves(plan)
    risks = unwatched(view)
    for place in battlefields(plan):
        arrivals = [leg for leg in plan.legs if (leg.power, leg.destination) == (Power.BRITAIN, place)]
        marches = [leg for leg in arrivals if leg.origin in view.board.territories]
        landed = plus(*(leg.force for leg in arrivals if leg not in marches))
        marched = minus(view.force(place, Power.BRITAIN), landed)
        risks += [place] if Kind.HESSIAN in landed and marches else []
        if only_hessians(marched) or (Kind.HESSIAN in marched and landed):
            risks += [leg.route[-2] for leg in marches if not view.force(leg.route[-2], Power.BRITAIN)]
    safe = {*view.tracks.burned, *(burning.place for burning in plan.burnings)}
    return [place for place in view.board.colonies if place in risks and place not in safe]


def fires(plan: Plan) -> list[str]:
    """All that the plan burns, or may."""
    return [*(burning.place for burning in plan.burnings), *hessian_risks(plan)]


def threshold_crossed(plan: Plan) -> Level | None:
    """The gravest level that the plan's fires could newly reach."""
    view = plan.view
    level = level_of(view.board, [*view.tracks.burned, *planned]) if (planned := fires(plan)) else Level.TABLE_1
    return level if level > view.tracks.table else None
