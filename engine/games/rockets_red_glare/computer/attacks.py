"""Choosing what to attack or seize, on either map, by road or by lake."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from engine.core.chance import Chance
from engine.games.rockets_red_glare import selection
from engine.games.rockets_red_glare.computer import commodore
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.forces import NOBODY, Force
from engine.games.rockets_red_glare.lakes.orders import Sail
from engine.games.rockets_red_glare.lakes.transports import berths
from engine.games.rockets_red_glare.state import Marker
from engine.kit.sides import Side

LEAST_GAIN = 0.8
WHIM = 0.3
"""The share by which chance may change a target's worth."""
MOST_ATTACKS = 6


class Party(NamedTuple):
    origin: str
    force: Force
    vessels: tuple[str, ...] = ()


def plan(staff: Staff, chance: Chance, shunned: Container[str] = ()) -> None:
    view, enemy = staff.view, staff.side.enemy
    held = (place for place, side in view.control.items() if side is enemy and staff.worth(place))
    manned = (place for place, force in view.forces[enemy].items() if force.units)
    whims = {place: 1 + WHIM * (chance.random() - 0.5) for place in (*held, *manned) if place not in shunned}
    for _ in range(MOST_ATTACKS):
        reaches = {origin: staff.reach(origin) for origin in staff.stacks if _may_leave(staff, origin)}
        options = [
            (_gain(staff, target, parties) * whim, target, parties)
            for target, whim in whims.items()
            for parties in _line_ups(staff, target, [origin for origin in reaches if target in reaches[origin]])
        ]
        gain, target, parties = max(options, key=lambda option: option[0], default=(0, "", ()))
        if gain < LEAST_GAIN:
            return
        whims = {place: whim for place, whim in whims.items() if any(place == each[1] != target for each in options)}
        for party in parties:
            _send(staff, party, target)


def _may_leave(staff: Staff, origin: str) -> bool:
    """American ports keep their garrisons while raiders could come."""
    is_port = staff.side is Side.US and staff.view.is_haven(origin)
    return bool(staff.free[origin].units) and not (is_port and staff.view.board.towns[origin].populous)


def _send(staff: Staff, party: Party, target: str) -> None:
    if not party.vessels:
        staff.move(party.origin, party.force, target)
        return
    staff.free[party.origin] -= party.force
    staff.busy_vessels.update(party.vessels)
    staff.orders.append(Sail(vessels=party.vessels, destination=target, troops=selection.naming(party.force)))


def _line_ups(staff: Staff, target: str, origins: Sequence[str]) -> Iterator[Sequence[Party]]:
    """A detachment from any stack; the largest stacks together, with or without garrisons left; or a landing."""
    largest = sorted(origins, key=lambda origin: -staff.free[origin].size)
    for origin in largest:
        force = staff.free[origin]
        yield [Party(origin, force.best(1))]
        yield [Party(origin, force.best((force.size + 1) // 2) + force.staff)]
    for count in range(1, len(largest) + 1):
        whole = [Party(origin, staff.free[origin]) for origin in largest[:count]]
        yield whole
        if rest := [Party(at, force - force.worst(1)) for at, force, _ in whole if force.size > 1]:
            yield rest
    for origin, vessels in commodore.transports_to(staff, target):
        force = staff.free[origin]
        if load := force.best(min(berths(staff.view, vessels), force.size - 1)):
            yield [Party(origin, load + force.staff, vessels)]


def _gain(staff: Staff, target: str, parties: Sequence[Party]) -> float:
    view, side = staff.view, staff.side
    force = sum((staff.likely_to_cross(side, party.force, party.origin, target) for party in parties), NOBODY)
    defenders, is_landing = view.force(side.enemy, target), bool(parties[0].vessels)
    is_provocation = side is Side.US and target in view.board.creek_nation and Marker.CREEKS_RISEN not in view.markers
    if not staff.can_live_at(target, force) or (is_provocation and force.size <= view.tables.creeks.units):
        return 0
    wins, lost, destroyed = staff.forecast(target, force, defenders, is_landing=is_landing)
    prize = staff.worth(target) * (view.holder(target) is not side) + force.size * is_provocation
    gain = wins * prize + destroyed * staff.unit_worth(defenders, target) - lost * staff.unit_worth(force, target)
    for origin, sent, _ in parties:
        before = staff.free[origin]
        gain -= staff.exposure(origin, before - sent, target) - staff.exposure(origin, before, target)
    return gain - wins * staff.exposure(target, force, target)
