"""What would keep a group's own scenario from being played or drawn."""

from collections.abc import Iterator

from engine.core.prose import counted
from engine.core.scenario import Fault, Scenario
from engine.games.modified_1812.board import Board, read_board
from engine.games.modified_1812.chart import MAP
from engine.games.modified_1812.tables import (
    ARRIVALS,
    CALENDAR,
    FORCES,
    LAKES,
    MOVEMENT,
    NAVY,
    POOL,
    ROADS,
    SETUP,
    TABLE,
    TOWNS,
    Kind,
)
from engine.kit.positions import position_faults
from engine.kit.sides import Side
from engine.kit.soundness import calendar_faults, clashes, cut_off, lacking, link_faults

MOST_BLOCKS = 100
"""A side."""


def faults(scenario: Scenario) -> Iterator[Fault]:
    board = read_board(scenario)
    yield from _map_faults(board)
    yield from _date_faults(board)
    yield from lacking(SETUP, "blocks", board.setup.blocks, Side)
    yield from lacking(NAVY, "ships", board.navy.ships, Side)
    yield from lacking(MOVEMENT, "safe", board.movement.safe, Kind)
    yield from lacking(TABLE, "figures", board.table.figures, Kind)
    yield from _block_faults(board)
    for side in Side:
        yield from _side_faults(board, side)


def _map_faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    towns, lakes = list(TOWNS.located(scenario)), list(LAKES.located(scenario))
    yield from clashes([*towns, *lakes])
    yield from position_faults([*towns, *lakes], MAP.read(scenario).backdrop(scenario))
    yield from link_faults(ROADS.located(scenario))
    yield from cut_off(board.supply_lines, towns, "Add a road in roads.csv, or give it a lake.")
    for at, town in towns:
        if town.base and not town.lake:
            yield at.fault("lake", f"{town.name} is a naval base, so name the lake that it stands on.")
    for at, lake in lakes:
        if not board.shore(lake.id):
            yield at.fault("name", f"No town stands on {lake.name}. Name it in the `lake` column of towns.csv.")


def _date_faults(board: Board) -> Iterator[Fault]:
    """Reinforcements for after the end are no fault, so that a campaign can be shortened by one setting."""
    yield from calendar_faults(CALENDAR, board.calendar)
    first, last = board.calendar.first_month, board.calendar.last_month
    for at, arrival in ARRIVALS.located(board.scenario):
        if not first <= arrival.month <= last:
            yield at.fault("month", f"That month is never played, so they would never come. Give {first} to {last}.")


def _block_faults(board: Board) -> Iterator[Fault]:
    for file in (POOL, FORCES):
        for at, blocks in file.located(board.scenario):
            if blocks.kind is Kind.NATIVE:
                yield at.fault("kind", "The Native block is set under [native] in scenario.toml. Remove this row.")
    for at, posting in FORCES.located(board.scenario):
        if (town := board.towns[posting.town]).side is not posting.side:
            yield at.fault("town", f"{town.name} is the enemy's. Start the blocks in one of their own side's towns.")


def _side_faults(board: Board, side: Side) -> Iterator[Fault]:
    towns, drawn = board.home_towns(side), board.setup.blocks.get(side)
    if not towns:
        yield TOWNS.fault(f"{side.label} has no town. Give it at least one.", "side")
    elif not board.sources(side):
        best = max(towns, key=lambda town: town.value).name
        text = f"{side.label} has no supply source. Put `yes` here for one of its towns, such as {best}."
        yield TOWNS.fault(text, "supply")
    ships = len(board.bases(side)) * board.setup.ships_per_base
    if ships > board.navy.ships.get(side, ships):
        yield NAVY.fault(f"ships.{side}", f"{side.label} starts with {counted(ships, 'ship')}. Give that many or more.")
    pool = sum(blocks.count for blocks in board.blocks if blocks.side is side)
    posted = {posting.town for posting in board.postings if posting.side is side and posting.count}
    bare = sum(town.value >= board.setup.garrison_value and town.id not in posted for town in towns)
    setting = f"blocks.{side}"
    if board.blocks_in_all(side) > MOST_BLOCKS:
        yield POOL.fault(f"With forces.csv, {side.label} has over {MOST_BLOCKS} blocks. Give it fewer.", "count")
    if drawn is not None and drawn > pool:
        yield SETUP.fault(
            setting, f"{side.label} draws {drawn}, but blocks.csv gives it {pool}. Add some, or draw fewer."
        )
    elif drawn is not None and drawn < bare:
        yield SETUP.fault(
            setting, f"{side.label} must garrison {counted(bare, 'town')}. Draw more, or raise `garrison_value`."
        )
    elif not (drawn is None or drawn or posted):
        yield SETUP.fault(setting, f"{side.label} would start with no block. Draw some, or list them in forces.csv.")
