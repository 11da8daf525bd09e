"""Finding the depots that would bring supply to a corps."""

from collections import deque
from collections.abc import Iterator, Sequence

from engine.core.orders import RefusalError
from engine.games.america_in_arms.army import ground, numbers, supply
from engine.games.america_in_arms.army.depots import BuildDepot
from engine.games.america_in_arms.army.plan import Plan
from engine.games.america_in_arms.pieces import Corps

Chain = tuple[str, ...]
"""Sites for depots, from the source outwards."""


def cures(plan: Plan, corps: Corps) -> Iterator[tuple[list[BuildDepot], Plan]]:
    """Legal orders that put a corps in supply, fewest first, each with the plan that they leave."""
    if corps.area is None:
        return
    built = {depot.area or depot.fleet for depot in supply.depots_of(plan.view, plan.power)}
    chains = (*_overland(plan, corps.area), *_by_sea(plan, corps.area))
    wanting = dict.fromkeys(tuple(site for site in chain if site not in built) for chain in chains)
    for sites in sorted(wanting, key=len):
        orders = [BuildDepot(site=site) for site in sites]
        if (after := _after(plan, orders)) and supply.is_in_supply(after.view, corps):
            yield orders, after


def _overland(plan: Plan, area: str) -> Iterator[Chain]:
    """The shortest way from each source or supplied depot within reach."""
    view, power = plan.view, plan.power
    supplied, longest = supply.network(view, power).areas, numbers.supply(view.board).depots
    chains: deque[Chain] = deque([(area,)])
    seen = {area}
    while chains:
        chain = chains.popleft()
        if chain[0] in supplied or supply.is_source(view, power, chain[0]):
            yield chain
        elif len(chain) < longest:
            behind = [each for each in view.board.borders.neighbours(chain[0]) if each not in seen]
            seen.update(behind)
            chains += ((each, *chain) for each in behind if _is_open(plan, each))


def _is_open(plan: Plan, area: str) -> bool:
    view, power = plan.view, plan.power
    is_held = power in (view.owner(area), view.occupant(area)) or bool(ground.free_corps(view, power, area))
    return is_held and not supply.is_blocked(view, power, area)


def _by_sea(plan: Plan, area: str) -> Iterator[Chain]:
    """From a port, to a fleet off the coast or to the area's own port."""
    view, power = plan.view, plan.power
    afloat = (fleet for fleet in view.fleets_of(power) if ground.waters_of(view, fleet))
    ends = [fleet.id for fleet in afloat if area in ground.shores(view, fleet)]
    ends += [area] if view.board.areas[area].port_on and view.city_holder(area) is power else []
    supplied = supply.network(view, power).areas
    ports = (each.id for each in view.board.areas.values() if each.port_on and each.id != area)
    bases = (port for port in ports if port in supplied or supply.is_source(view, power, port))
    return ((base, end) for base in bases for end in ends)


def _after(plan: Plan, orders: Sequence[BuildDepot]) -> Plan | None:
    try:
        for order in orders:
            plan = order.applied(plan)
    except RefusalError:
        return None
    return plan
