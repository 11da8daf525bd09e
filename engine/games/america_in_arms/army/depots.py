"""Building, lifting and capturing depots."""

from collections.abc import Iterator
from functools import lru_cache

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import garrisons, ground, numbers, supply
from engine.games.america_in_arms.army.plan import LandOrder, Plan, plan_of
from engine.games.america_in_arms.pieces import Depot, Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def _sites(desk: Desk[View]) -> list[Choice]:
    return [*terms.areas(desk), *terms.own_fleets(desk)]


def _depot_at(plan: Plan, site: str) -> Depot:
    return Depot(power=plan.power, area=site) if site in plan.view.board.areas else Depot(power=plan.power, fleet=site)


def _where(view: View, site: str) -> str:
    return f"{'in' if site in view.board.areas else 'on the'} {view.board.name(site)}"


def _built(plan: Plan) -> list[str]:
    return [str(depot.area or depot.fleet) for depot in supply.depots_of(plan.view, plan.power)]


def _shortage(plan: Plan) -> RefusalError | None:
    rules = numbers.supply(plan.view.board)
    if len(_built(plan)) >= rules.depots:
        sites = terms.names(plan.view, _built(plan))
        return RefusalError("depots", f"All {rules.depots} of your depots are out: {sites}. `lift` one first.")
    if plan.money < rules.depot_cost:
        return RefusalError("depots", f"A depot costs {rules.depot_cost:g} gold, and you have {plan.money:g}.")
    return None


def _likely_sites(plan: Plan) -> Iterator[str]:
    view, power = plan.view, plan.power
    yield from dict.fromkeys(corps.area for corps in view.corps_of(power) if corps.area)
    yield from (fleet.id for fleet in view.fleets_of(power) if ground.waters_of(view, fleet))
    yield from (area for area in view.board.areas if power in (view.owner(area), view.occupant(area)))


def _site_offer(desk: Desk[View], _: Values) -> Offer:
    return _open_sites(plan_of(desk))


@lru_cache(maxsize=8)
def _open_sites(plan: Plan) -> Offer:
    sites = () if _shortage(plan) else dict.fromkeys(_likely_sites(plan))
    return Offer(tuple(terms.choice(plan.view, site) for site in sites if not _objection(plan, site)))


def _objection(plan: Plan, site: str) -> RefusalError | None:
    """Why a site will not do, if it will not."""
    view = plan.view
    if site in _built(plan):
        return RefusalError("depots", f"You have a depot {_where(view, site)} already.")
    if site not in view.board.areas:
        return _objection_afloat(plan, site)
    if plan.power not in (view.owner(site), view.occupant(site)) and not ground.free_corps(view, plan.power, site):
        needs = "A depot needs your own land, a city that you garrison, or a corps in its area."
        return RefusalError("depots", f"{needs} If one is marching there, write its `move` first.")
    if ground.enemies_in_field(view, plan.power, site).corps or supply.is_blocked(view, plan.power, site):
        return RefusalError("depots", f"The enemy stands in the way {_where(view, site)}. Drive him off first.")
    if supply.is_source(view, plan.power, site) or site in _network_with(plan, site).areas:
        return None
    return RefusalError(
        "local-depots",
        f"No supply would reach {view.board.name(site)}. Begin at a home city or a capital of Canada or a colony, "
        "and build outwards one adjacent area at a time, or bring supply by sea.",
    )


def _objection_afloat(plan: Plan, fleet: str) -> RefusalError | None:
    is_own = any(each.id == fleet for each in plan.view.fleets_of(plan.power))
    if is_own and fleet in _network_with(plan, fleet).fleets:
        return None
    return RefusalError(
        "invasion-supply",
        "An invasion depot needs a fleet at sea or on blockade, and a supplied depot in an unblockaded port of yours "
        "on the same lake or ocean. Build that one first.",
    )


def _network_with(plan: Plan, site: str) -> supply.Network:
    return supply.network(plan.view, plan.power, _depot_at(plan, site))


class BuildDepot(LandOrder):
    syntax = Syntax[View](
        "depot",
        "Build a depot",
        "depots",
        (Field("site", "Where?", _sites, _site_offer, lead="at", other_leads=("in", "on")),),
        aliases=("build depot", "build a depot", "place depot"),
    )

    site: str

    def applied(self, plan: Plan) -> Plan:
        if refusal := _shortage(plan) or _objection(plan, self.site):
            raise refusal
        view, depot = plan.view, _depot_at(plan, self.site)
        built = plan.changed(depots=(*view.depots, depot)).paying(numbers.supply(view.board).depot_cost)
        text = f"{plan.power.label} builds a depot {_where(view, self.site)}."
        return built.telling("depots" if depot.area else "invasion-supply", text)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        text = f"Build a depot {_where(view, self.site)} for {numbers.supply(view.board).depot_cost:g} gold."
        shores = ground.shores(view, view.fleets[self.site]) if self.site in view.fleets else []
        return ReadBack(f"{text} It can feed corps in {terms.names(view, shores)}." if shores else text)


def _can_lift(plan: Plan, site: str) -> bool:
    guards = plan.view.garrison(plan.power, site, "depot")
    return not guards or guards.size <= garrisons.space(plan.view, plan.power, site, "city")


def _lift_offer(desk: Desk[View], _: Values) -> Offer:
    """A depot that the draft has just built is better removed from the draft."""
    plan = plan_of(desk)
    fresh = {order.site for order in desk.drafted(BuildDepot)}
    old = (site for site in _built(plan) if site not in fresh)
    return Offer([terms.choice(plan.view, site) for site in old if _can_lift(plan, site)])


class Lift(LandOrder):
    syntax = Syntax[View](
        "lift",
        "Lift a depot",
        "depots",
        (Field("site", "Which depot?", _sites, _lift_offer, lead="at", other_leads=("in", "on", "from")),),
        aliases=("lift depot", "remove depot"),
    )

    site: str

    def applied(self, plan: Plan) -> Plan:
        view, depot = plan.view, _depot_at(plan, self.site)
        if depot not in view.depots:
            sites = terms.names(view, _built(plan)) or "none"
            raise RefusalError("depots", f"You have no depot {_where(view, self.site)}. Your depots: {sites}.")
        if guards := view.garrison(plan.power, self.site, "depot"):
            plan = self._with_guards_in_city(plan, guards)
        lifted = plan.changed(depots=tuple(each for each in view.depots if each != depot))
        return lifted.telling("depots", f"{plan.power.label} lifts its depot {_where(view, self.site)}.")

    def _with_guards_in_city(self, plan: Plan, guards: Troops) -> Plan:
        if not _can_lift(plan, self.site):
            raise RefusalError("depots", "The city cannot take in that depot's garrison. `collect` it first.")
        joined = plan.view.garrison(plan.power, self.site, "city") + guards
        return plan.with_garrison(self.site, "depot", Troops()).with_garrison(self.site, "city", joined)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        before, _ = self.around(desk)
        guards = " Its garrison goes into the city." if before.view.garrison(before.power, self.site, "depot") else ""
        return ReadBack(f"Lift the depot {_where(desk.view, self.site)}.{guards}")


class SeizeDepots(Step[State]):
    """A depot falls to any enemy who has the field to himself. A corps keeps it if it can; others burn it."""

    name = "seize-depots"

    def run(self, play: Play[State]) -> None:
        for depot in [depot for depot in play.state.depots if depot.area]:
            view, area = survey(play), str(depot.area)
            if ground.field_force(view, area, depot.power) or ground.free_corps(view, depot.power, area):
                continue
            captors = (enemy for enemy in view.enemies(depot.power) if ground.field_force(view, area, enemy).can_attack)
            if captor := next(captors, None):
                _seize(play, view, depot, captor)


def _seize(play: Play[State], view: View, depot: Depot, captor: Power) -> None:
    area, own = str(depot.area), supply.depots_of(view, captor)
    prize = Depot(power=captor, area=area)
    has_counter = len(own) < numbers.supply(view.board).depots and prize not in own
    keeps = has_counter and bool(ground.free_corps(view, captor, area))
    play.state.depots.remove(depot)
    play.state.depots += [prize] if keeps else []
    deed = "captures" if keeps else "burns"
    play.tell(EVERYONE, "depots", f"{captor.label} {deed} the {depot.power.adjective} depot {_where(view, area)}.")
