"""Which units a policy gives up, and their removal."""

from engine.core.play import Play
from engine.games.american_revolution import shipping
from engine.games.american_revolution.forces import Stacks, by_cost, first, plus, ships, size, troops
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.tables import UnitType
from engine.games.american_revolution.view import View, survey

Unit = tuple[Power, str]

CHEAPEST = "cheapest"


def exposed(view: View, place: str, powers: tuple[Power, ...]) -> Stacks:
    """The units that can take a hit. At sea, cargo is lost only with its transport."""
    part = ships if place in view.board.zones else troops
    return {power: force for power in powers if (force := part(view.force(place, power)))}


def rank(unit: UnitType, policy: str, attacking: bool) -> tuple[int, int, str]:
    """The lowest is lost first."""
    if policy == "weakest":
        return unit.attack if attacking else unit.defence, unit.cost, unit.kind
    return -unit.cost if policy == "dearest" else 0, unit.cost, unit.kind


def in_order(view: View, place: str, powers: tuple[Power, ...], policy: str, attacking: bool) -> list[Unit]:
    """Every policy gives up generals and loaded transports last, and keeps Hessians under watch."""
    board, ranked = view.board, []
    for power, force in exposed(view, place, powers).items():
        cargo = size(troops(view.force(place, power)))
        for piece, count in force.items():
            for index in range(count):
                is_loaded = piece == Kind.TRANSPORT and index * board.navy.transport_room < cargo
                ranked.append(
                    (is_loaded or piece in board.generals, rank(board.pieces[piece], policy, attacking), piece, power)
                )
    units = [(power, piece) for *_, piece, power in sorted(ranked)]
    escorts = [unit for unit in units if unit[0] is Power.BRITAIN and unit[1] != Kind.HESSIAN]
    if escorts and (Power.BRITAIN, Kind.HESSIAN) in units:
        units.remove(escorts[-1])
        units.append(escorts[-1])
    return units


def gathered(units: list[Unit]) -> Stacks:
    stacks = {power: plus(*({piece: 1} for owner, piece in units if owner is power)) for power in Power}
    return {power: force for power, force in stacks.items() if force}


def remove(play: Play[State], place: str, lost: Stacks) -> Stacks:
    """Returns the losses with the cargo that sinks, which is the cheapest aboard."""
    whole = {}
    for power, force in lost.items():
        play.state.remove(place, power, force)
        view, drowned = survey(play), {}
        if place in view.board.zones:
            aboard = by_cost(view.board, troops(view.force(place, power)))
            drowned = first(aboard, shipping.excess_cargo(view, place, power))
            play.state.remove(place, power, drowned)
        whole[power] = plus(force, drowned)
    return whole
