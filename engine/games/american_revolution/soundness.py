"""Whether a scenario can be played. Each complaint names the file to mend."""

from collections.abc import Iterator

from engine.core.scenario import ScenarioError
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import plus, size, troops
from engine.games.american_revolution.powers import FIXED_CAMPS, SHIPS, Kind, Power


def check_playable(board: Board) -> None:
    """Each group of checks may count on those before it."""
    for check in (_map_faults, _seat_faults, _table_faults, _force_faults, _cargo_faults):
        if fault := next(check(board), None):
            raise ScenarioError(fault)


def _map_faults(board: Board) -> Iterator[str]:
    for file, links, places in (("borders", board.borders, board.territories), ("sea-lanes", board.lanes, board.zones)):
        ends = (end for link in links for end in (link.start, link.end))
        yield from (f"{file}.csv: {end} is not a place that it can join." for end in ends if end not in places)
    for territory in board.territories.values():
        if territory.coast and (territory.coast not in board.zones or board.is_off_map(territory.coast)):
            yield f"territories.csv: the coast of {territory.id} must be a sea zone on the map."
    for power in (Power.BRITAIN, Power.FRANCE):
        if not board.is_off_map(board.homes.get(power, "")):
            yield f"zones.csv: {power} needs an off-map zone as its home."
    if board.burning.capital not in board.cities:
        yield "scenario.toml, [burning]: the capital must be an American city."
    if board.people.franklin not in board.territories:
        yield "scenario.toml, [people]: Franklin must start in a territory."
    if not board.calendar.turns:
        yield "scenario.toml, [calendar]: there is no season from the start to the end."


def _seat_faults(board: Board) -> Iterator[str]:
    for power in Power:
        seat = getattr(board.seating, power)
        is_own = seat in (power, None) or (power in (Power.FRANCE, Power.SPAIN) and seat in board.seats)
        if not is_own or (seat and FIXED_CAMPS.get(seat) is not FIXED_CAMPS.get(power)):
            yield f"scenario.toml, [seats]: {power} cannot be run by {seat}. Give it its own seat, or an ally's."


def _table_faults(board: Board) -> Iterator[str]:
    yield from (f"units.csv: there is no row for {kind}." for kind in Kind if kind not in board.units)
    for unit in board.units.values():
        yield from (f"units.csv: {name} is not a power." for name in unit.powers if name not in list(Power))
    yield from (f"units.csv: {power} needs infantry." for power in Power if not board.fields(power, Kind.INFANTRY))
    yield from (f"generals.csv: {name} is no id for a general." for name in board.generals if name in (*Kind, "all"))
    rows = {(row.table, row.value) for row in board.partisans}
    values = (
        0,
        "capital",
        *(board.territories[place].value for place in board.colonies if place != board.burning.capital),
    )
    for table in (1, 2, 3):
        yield from (
            f"partisans.csv: table {table} has no row for {each}." for each in values if (table, each) not in rows
        )
    if not board.natives.garrison.keys().isdisjoint((*SHIPS, Kind.GENERAL)):
        yield "scenario.toml, [natives]: a garrison has neither ships nor generals."


def _force_faults(board: Board) -> Iterator[str]:
    for posting in board.postings:
        if posting.place not in board.places or posting.unit not in board.pieces:
            yield f"forces.csv: {posting.unit} in {posting.place} names an unknown unit or place."
        elif not board.fields(posting.power, board.pieces[posting.unit].kind):
            yield f"forces.csv: {posting.power} has no {posting.unit}. Allow it in units.csv, or remove the row."
        elif posting.unit in SHIPS and posting.place in board.territories:
            yield f"forces.csv: ships cannot stand in {posting.place}. Put them in a sea zone."
    for general in board.generals:
        if sum(posting.count for posting in board.postings if posting.unit == general) > 1:
            yield f"forces.csv: there is only one {general}."


def _cargo_faults(board: Board) -> Iterator[str]:
    for zone, power in {(each.place, each.power): None for each in board.postings if each.place in board.zones}:
        force = plus(*({each.unit: each.count} for each in board.postings if (each.place, each.power) == (zone, power)))
        room = force.get(Kind.TRANSPORT, 0) * board.navy.transport_room
        if board.homes.get(power) != zone and size(troops(force)) > room:
            yield f"forces.csv: {power} has more troops in {zone} than its transports there can hold."
