"""Faults of the forces with which a scenario starts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.core.contents import At
from engine.core.prose import counted
from engine.core.scenario import Fault
from engine.games.america_in_arms.army.numbers import land, supply
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy.establishment import capacity, establishment
from engine.games.america_in_arms.economy.forces import (
    FORCES,
    START,
    US_FORCES,
    Force,
    spare_corps,
    spare_fleets,
    start,
    us_forces,
)
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, kind_of
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.soundness.opening import first_wars
from engine.games.america_in_arms.soundness.realms import first_owner, first_power
from engine.games.america_in_arms.values import Arm


def faults(board: Board) -> Iterator[Fault]:
    yield from _force_faults(board)
    yield from _depot_faults(board)
    yield from _leader_faults(board)
    yield from _deployed_troops_faults(board)
    yield from _us_ship_faults(board)


def _force_faults(board: Board) -> Iterator[Fault]:
    stations: dict[str, str] = {}
    held = Counter[tuple[str, ...]]()
    for at, force in FORCES.located(board.scenario):
        if fault := _misfit(board, at, force) or _trespass(board, at, force):
            yield replace(fault, rests_on=at.cells("area", "holder", "item"))
            continue
        is_counter = force.holder in board.corps or force.holder in board.fleets
        if is_counter and (station := stations.setdefault(force.holder, force.area)) != force.area:
            yield at.fault("area", f"An earlier row puts it in {board.areas[station].name}. Give both the same area.")
        berth = force.holder, kind_of(board, force.item) if is_counter else force.area
        held[berth] += force.count
        if held[berth] > (room := _room(board, force)):
            yield at.fault("count", f"That makes {held[berth]}, and there is room for {room}. Give fewer.")


def _misfit(board: Board, at: At, force: Force) -> Fault | None:
    """Whether the holder can hold such things at all."""
    if fleet := board.fleets.get(force.holder):
        vessel = BATEAU if fleet.lake else SHIP
        return None if force.item == vessel else at.fault("item", f"The {fleet.name} takes only `{vessel}`. Give that.")
    if (factor := board.factors.get(force.item)) is None:
        return at.fault("holder", "Only a fleet holds vessels. Name one from fleets.csv.")
    if (corps := board.corps.get(force.holder)) and not capacity(board, corps.id, factor.id):
        return at.fault("item", f"The {corps.name} holds no {factor.name}. Name other troops, or see corps.csv.")
    if force.holder == "country" and (factor.nation, factor.arm) != (Nation.US, "militia"):
        return at.fault("holder", "Only US militia stand in the country. Use `city`, or a corps.")
    return None


def _trespass(board: Board, at: At, force: Force) -> Fault | None:
    area, owner = board.areas[force.area], first_owner(board, force.area)
    piece = board.fleets.get(force.holder) or board.corps.get(force.holder) or board.factors[force.item]
    power = first_power(board, piece.nation)
    is_invading = force.holder in board.corps and owner and frozenset((power, owner)) in first_wars(board)
    if owner is not power and not is_invading:
        text = f"{power.label} does not own {area.name}. Only a corps may start abroad, and only in an enemy's land."
        return at.fault("area", f"{text} Name another area.")
    fleet = board.fleets.get(force.holder)
    if fleet and not (fleet.lake in area.port_on if fleet.lake else board.ocean_off(area.id)):
        waters = board.zones[fleet.lake].name if fleet.lake else "the sea"
        return at.fault("area", f"{area.city} is no port on {waters}. Start the {fleet.name} in one that is.")
    return None


def _room(board: Board, force: Force) -> int:
    if force.holder in board.fleets:
        return board.fleets[force.holder].capacity
    if force.holder in board.corps:
        return capacity(board, force.holder, force.item)
    in_city = board.areas[force.area].spires * establishment(board).factors_a_spire
    militia = us_forces(board).militia_a_post if first_owner(board, force.area) is Power.US else 0
    return max((in_city if force.holder == "city" else land(board).factors_outside_city) - militia, 0)


def _depot_faults(board: Board) -> Iterator[Fault]:
    areas, most = start(board).depots, supply(board).depots
    for area, count in Counter(areas).items():
        if count > 1:
            yield START.fault("depots", f"{board.areas[area].name} is listed twice. Keep one.")
        elif first_owner(board, area) is None:
            yield START.fault("depots", f"{board.areas[area].name} has no owner to keep a depot there. Remove it.")
    for owner, count in Counter(first_owner(board, area) for area in set(areas)).items():
        if owner and count > most:
            text = f"{owner.label} would have {counted(count, 'depot')}, and [supply] allows {most}. Remove some."
            yield START.fault("depots", text)


def _leader_faults(board: Board) -> Iterator[Fault]:
    commands, placed = start(board).leaders, {force.holder for force in board.rows(FORCES)}
    for leader, corps in ((board.leaders[leader], board.corps[corps]) for leader, corps in commands):
        if corps.id not in placed:
            yield START.fault(
                "leaders", f"forces.csv does not place the {corps.name}. Do that, or remove {leader.name}."
            )
        elif first_power(board, corps.nation) is not leader.power:
            yield START.fault("leaders", f"The {corps.name} does not serve with {leader.name}. Give him one that does.")
    if any(len(set(column)) < len(column) for column in zip(*commands, strict=True)):
        yield START.fault("leaders", "A leader has one corps, and a corps one leader. Remove the repeat.")


def _deployed_troops_faults(board: Board) -> Iterator[Fault]:
    troops: dict[Arm, int] = {
        kind: count for kind, count in us_forces(board).deployed.items() if kind != "ship" and count
    }
    if not spare_corps(board):
        if troops:
            text = "The US has no corps left for these troops. Add one to corps.csv and not to forces.csv, or give 0."
            yield US_FORCES.fault("deployed", text)
        return
    corps = board.corps[spare_corps(board)[0]]
    for arm, count in troops.items():
        if (factor := board.factor(Nation.US, arm)) is None:
            yield US_FORCES.fault(f"deployed.{arm}", f"factors.csv has no US {arm}. Add it there, or give 0.")
        elif count > (room := capacity(board, corps.id, factor.id)):
            yield US_FORCES.fault(f"deployed.{arm}", f"The {corps.name} has room for {room}. Give no more than that.")


def _us_ship_faults(board: Board) -> Iterator[Fault]:
    forces, ships = us_forces(board), us_forces(board).deployed.get(SHIP, 0)
    has_port = any(board.ocean_off(area) and first_owner(board, area) is Power.US for area in board.areas)
    has_fleet = any(fleet.nation is Nation.US and not fleet.lake for fleet in board.fleets.values())
    room = min((board.fleets[fleet].capacity for fleet in spare_fleets(board)), default=0)
    for setting, count in ("deployed.ship", ships), ("delayed_ships", forces.delayed_ships):
        if count and not (has_port and has_fleet):
            yield US_FORCES.fault(
                setting, "The US needs a port on the sea and an ocean fleet for these. Give 0, or add that."
            )
    if has_port and has_fleet and ships > room:
        text = (
            f"Any US ocean fleet that forces.csv leaves off the map must be able to take them all. Give {room} at most."
        )
        yield US_FORCES.fault("deployed.ship", text)
