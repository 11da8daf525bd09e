"""How warbands and partisans move. They have no names, so an order says how many go from where."""

from collections import Counter

from engine.core.names import Choice
from engine.core.orders import RefusalError
from engine.core.prose import counted
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.army.plan import March, Plan
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.pieces import Warband
from engine.games.america_in_arms.powers import Nation, Power

WARBANDS = Choice("warbands", "warbands", ("warband", "Natives", "Native warbands", "Indians", "Indian"))
TECUMSEH = Choice("tecumseh", "Tecumseh", ("Tecumseh's warband",))
PARTISANS = Choice("partisans", "partisans", ("partisan", "guerillas", "guerrillas"))
IRREGULARS = {force.id: force for force in (WARBANDS, TECUMSEH, PARTISANS)}


def _unmoved_warbands(plan: Plan, force: str) -> list[Warband]:
    """Tecumseh comes last, so that he goes with a number of warbands only if all of them go."""
    view = plan.view
    own = Counter(warband for warband in view.warbands if view.power_of(warband.nation) is plan.power)
    arrived = Counter(warband for march in plan.marches for warband in march.warbands)
    named = (warband for warband in (own - arrived).elements() if warband.tecumseh or force != TECUMSEH.id)
    return sorted(named, key=lambda warband: (warband.tecumseh, warband.nation, warband.place))


def _unmoved_partisans(plan: Plan) -> Counter[str]:
    unmoved = Counter(plan.view.partisans if plan.power is Power.US else {})
    for march in plan.marches:
        unmoved[march.destination] -= march.partisans
    return +unmoved


def _reaches(plan: Plan, force: str) -> list[tuple[str, list[str]]]:
    """For each unit that has not moved, where it stands and where it can go."""
    if force == PARTISANS.id:
        return [(area, ground.partisan_reach(plan.view, area)) for area in _unmoved_partisans(plan).elements()]
    return [(warband.place, ground.warband_reach(plan.view, warband)) for warband in _unmoved_warbands(plan, force)]


def routes(plan: Plan, force: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for origin, reach in _reaches(plan, force):
        if len(reach) > len(found.get(origin, ())):
            found[origin] = reach
    return found


def free_to_go(plan: Plan, force: str, origin: str, destination: str) -> int:
    return sum(place == origin and destination in reach for place, reach in _reaches(plan, force))


def moved(plan: Plan, force: str, origin: str | None, destination: str, count: int | None) -> Plan:
    """With no count, all go who can."""
    origin = _origin(plan, force, origin, destination)
    most = free_to_go(plan, force, origin, destination)
    if not most:
        raise _barred(plan, force, origin, destination)
    if count is not None and not 1 <= count <= most:
        raise RefusalError("one-area-move", f"Only {most} can go from there. Leave the number out to send all.")
    if force == PARTISANS.id:
        plan, rule = _with_partisans_moved(plan, March(origin, destination, partisans=count or most)), "partisans"
    else:
        plan = _with_warbands_moved(plan, force, origin, destination, count or most)
        rule = "state-box" if NATIVE_BOX in (origin, destination) else "native-range"
    route = f"from {plan.view.board.name(origin)} to {plan.view.board.name(destination)}"
    return plan.telling(rule, f"{plan.power.label} moves {describe(plan.marches[-1])} {route}.")


def describe(march: March) -> str:
    return ground.describe_warbands(march.warbands) or counted(march.partisans, "partisan")


def _origin(plan: Plan, force: str, named: str | None, destination: str) -> str:
    """It can be left out if the force can come from one place only."""
    reaches = _reaches(plan, force)
    places = list(dict.fromkeys(place for place, _ in reaches))
    near = list(dict.fromkeys(place for place, reach in reaches if destination in reach))
    candidates = [place for place in places if place == named] if named else near or places
    if len(candidates) == 1:
        return candidates[0]
    label = IRREGULARS[force].label
    if not places:
        raise RefusalError("one-area-move", f"You have no {label} left to move this month.")
    raise RefusalError(
        "one-area-move", f"You can move {label} `from` {terms.names(plan.view, places, 'or')}. Say which."
    )


def _with_partisans_moved(plan: Plan, march: March) -> Plan:
    partisans = Counter(plan.view.partisans)
    partisans.update({march.origin: -march.partisans, march.destination: march.partisans})
    return plan.changed(partisans=dict(+partisans)).marching(march)


def _with_warbands_moved(plan: Plan, force: str, origin: str, destination: str, count: int) -> Plan:
    here = (warband for warband in _unmoved_warbands(plan, force) if warband.place == origin)
    going = [warband for warband in here if destination in ground.warband_reach(plan.view, warband)][:count]
    arrived = tuple(warband.model_copy(update={"place": destination}) for warband in going)
    staying = (Counter(plan.view.warbands) - Counter(going)).elements()
    return plan.changed(warbands=(*staying, *arrived)).marching(March(origin, destination, warbands=arrived))


def _barred(plan: Plan, force: str, origin: str, destination: str) -> RefusalError:
    board, reach = plan.view.board, routes(plan, force).get(origin, [])
    ways = _ways(plan, origin, reach)
    if NATIVE_BOX in (origin, destination):
        exits = terms.names(plan.view, (area.id for area in board.areas.values() if area.native_exit))
        who = f"Only {Nation.NATIVE_STATE.named}'s own warbands may enter its box, which is joined to {exits}."
        return RefusalError("state-box", f"{who} {ways}")
    if force == PARTISANS.id and not ground.is_us_homeland(board, destination):
        return RefusalError("partisans", f"Partisans stay in the US's own provinces. {ways}")
    if force != PARTISANS.id and not ground.in_native_range(board, destination):
        return RefusalError("native-range", f"Warbands keep to Native areas and the areas next to them. {ways}")
    return out_of_reach(plan, origin, destination, reach)


def out_of_reach(plan: Plan, origin: str, destination: str, reach: list[str]) -> RefusalError:
    """Why any force cannot make a march: the area is too far, or it is neutral."""
    name, ways = plan.view.board.name(destination), _ways(plan, origin, reach)
    if destination == NATIVE_BOX:
        return RefusalError("state-box", f"Only the Native state's own warbands may enter its box. {ways}")
    if destination in plan.view.board.borders.neighbours(origin):
        return RefusalError("neutral-ground", f"{name} is neutral ground until you declare war. {ways}")
    return RefusalError("one-area-move", f"A march is one area a month, and {name} is not next door. {ways}")


def _ways(plan: Plan, origin: str, reach: list[str]) -> str:
    ways = f"the way is open to {terms.names(plan.view, reach, 'or')}" if reach else "no way is open"
    return f"From {plan.view.board.name(origin)} {ways}."
