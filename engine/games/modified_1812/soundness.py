"""Faults in a group's own scenario that would otherwise show only in play, as a crash or a dead end."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.core.scenario import ScenarioError
from engine.games.modified_1812.board import Board, Kind, Lake, Town
from engine.kit.sides import Side


def check_playable(board: Board) -> None:
    for faults in (_map_faults, _missing_numbers, _force_faults):
        if fault := next(faults(board), None):
            raise ScenarioError(fault)


def _map_faults(board: Board) -> Iterator[str]:
    places = (*board.scenario.rows("towns.csv", Town), *board.scenario.rows("lakes.csv", Lake))
    for place in _repeated(place.id for place in places):
        yield f"towns.csv and lakes.csv use the id {place} twice. Give each place its own."
    for road in _repeated(" and ".join(sorted(link)) for link in board.roads.links):
        yield f"roads.csv joins {road} twice. Roads run both ways, so remove one."
    for town in board.towns.values():
        if town.base and not town.lake:
            yield f"towns.csv makes {town.name} a naval base, but gives it no lake."


def _missing_numbers(board: Board) -> Iterator[str]:
    tables = (
        ("[setup]: blocks", board.setup.blocks, Side),
        ("[navy]: ships", board.navy.ships, Side),
        ("[movement]: safe", board.movement.safe, Kind),
    )
    for name, table, keys in tables:
        yield from (f"scenario.toml, {name} needs a number for {key}." for key in keys if key not in table)
    if not board.calendar.turns:
        yield "scenario.toml, [calendar]: no month is played between the start and the end."


def _force_faults(board: Board) -> Iterator[str]:
    if any(supply.kind is Kind.NATIVE for supply in board.blocks):
        yield "blocks.csv lists a Native block, which is never drawn. Set it under [native] in scenario.toml."
    for side in Side:
        pool = sum(supply.count for supply in board.blocks if supply.side is side)
        drawn, towns = board.setup.blocks[side], board.home_towns(side)
        garrisons = sum(town.value >= board.setup.garrison_value for town in towns)
        ships = len(board.bases(side)) * board.setup.ships_per_base
        if not towns:
            yield f"towns.csv gives {side} no town to set up in."
        if drawn > pool:
            yield f"scenario.toml, [setup]: {side} draws {drawn} blocks, but blocks.csv gives it {pool}."
        if drawn < garrisons:
            yield f"scenario.toml, [setup]: {side} must garrison {garrisons} towns, but draws only {drawn} blocks."
        if ships > board.navy.ships[side]:
            yield f"scenario.toml, [navy]: {side} starts with {ships} ships, so `ships` must be at least that."


def _repeated(items: Iterable[str]) -> list[str]:
    return [item for item, count in Counter(items).items() if count > 1]
