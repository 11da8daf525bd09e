"""Faults of the map."""

from collections.abc import Iterator

from engine.core.scenario import Fault
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.chart import MAP
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.tables import BORDERS, BURNING, LANES, TERRITORIES, VICTORY, ZONES, Zone
from engine.kit.graph import Graph
from engine.kit.positions import position_faults
from engine.kit.soundness import cut_off, link_faults

SEAFARERS = (Power.BRITAIN, Power.FRANCE)


def faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    territories, zones = list(TERRITORIES.located(scenario)), list(ZONES.located(scenario))
    backdrop = MAP.read(scenario).backdrop(scenario)
    placed = [(at, zone) for at, zone in zones if _needs_position(zone, on_picture=bool(backdrop))]
    yield from position_faults([*territories, *placed], backdrop)
    yield from link_faults(BORDERS.located(scenario))
    yield from link_faults(LANES.located(scenario))
    advice = "Add a row to borders.csv or sea-lanes.csv, or give a territory a `coast`."
    yield from cut_off(Graph(board.places, board.links), [*territories, *zones], advice)
    yield from _sea_faults(board)
    yield from _home_faults(board)
    yield from _city_faults(board)


def _needs_position(zone: Zone, on_picture: bool) -> bool:
    """A zone off the map may go without one, but not with half of one."""
    given = (zone.x, zone.y) if on_picture else (zone.latitude, zone.longitude)
    return not (zone.off_map or zone.home_of) or given != (None, None)


def _sea_faults(board: Board) -> Iterator[Fault]:
    for at, territory in TERRITORIES.located(board.scenario):
        if territory.coast and board.is_off_map(territory.coast):
            yield at.fault("coast", f"{board.name(territory.coast)} is off the map. Name a zone that is on it.")
    for at, zone in ZONES.located(board.scenario):
        if zone.station and zone.off_map:
            yield at.fault("station", "Nobody fights off the map, so no station can be there. Empty one of the two.")
        if zone.home_of and not zone.off_map:
            yield at.fault("off_map", "A homeland is always off the map. Put `yes` here.")


def _home_faults(board: Board) -> Iterator[Fault]:
    homes: dict[Power, Zone] = {}
    for at, zone in ZONES.located(board.scenario):
        if zone.home_of and zone.home_of not in SEAFARERS:
            yield at.fault("home_of", "Only Britain and France have homelands. Give one of those, or leave it empty.")
        elif zone.home_of and (first := homes.setdefault(zone.home_of, zone)) is not zone:
            yield at.fault("home_of", f"{first.name} is the homeland of {zone.home_of.label} already. Keep one.")
    for power in (power for power in SEAFARERS if power not in homes):
        yield ZONES.fault(f"{power.label} has no homeland. Put `{power}` here for a zone off the map.", "home_of")


def _city_faults(board: Board) -> Iterator[Fault]:
    cities, capital = board.cities, board.burning.capital
    if not cities:
        yield TERRITORIES.fault("America has no city. Put `yes` here for a territory of the `colonies`.", "city")
        return
    if capital not in cities:
        best = max(cities, key=lambda city: board.territories[city].value)
        yield BURNING.fault("capital", f"{board.name(capital)} is no American city. Name one, such as `{best}`.")
    if board.victory.final_cities > len(cities):
        yield VICTORY.fault("final_cities", f"America has not so many cities. Give {len(cities)} or fewer.")
