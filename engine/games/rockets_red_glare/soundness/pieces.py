"""Faults in the troops, the leaders, the warships and the squadrons."""

from collections.abc import Iterator
from typing import Any

from engine.core.audience import SPECTATOR
from engine.core.contents import CsvFile
from engine.core.prose import listed
from engine.core.scenario import SETTINGS, Fault
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.forces import RAID_BOX, Rating
from engine.games.rockets_red_glare.land import routes, supply
from engine.games.rockets_red_glare.roster import ANY_TOWN, LEADERS, SHIPS, SQUADRONS, TROOPS, VESSELS, TroopRow
from engine.games.rockets_red_glare.soundness.maps import ground
from engine.games.rockets_red_glare.state import State, Vessel
from engine.games.rockets_red_glare.tables import Tables
from engine.games.rockets_red_glare.variants import VARIANTS
from engine.games.rockets_red_glare.view import view_of
from engine.kit.sides import Side

MOST_UNITS = 600
"""That a side receives in a whole war."""
PIECES: tuple[CsvFile[Any], ...] = (SHIPS, VESSELS, LEADERS, SQUADRONS)
SIDED: tuple[CsvFile[Any], ...] = (VESSELS, LEADERS)


def faults(board: Board, tables: Tables) -> Iterator[Fault]:
    yield from _side_faults(board)
    yield from _option_faults(board)
    yield from _troop_faults(board)
    yield from _creek_faults(board, tables)
    yield from _supply_faults(board, tables)
    yield from _leader_faults(board)
    yield from _fleet_faults(board)


def _side_faults(board: Board) -> Iterator[Fault]:
    for file in SIDED:
        sides: dict[str, Side] = {}
        for at, row in file.located(board.scenario):
            if sides.setdefault(row.id, row.side) is not row.side:
                yield at.fault("side", "An earlier row gives this id to the other side. Give this one its own.")


def _option_faults(board: Board) -> Iterator[Fault]:
    options, rows = board.scenario.options, [entry for file in PIECES for entry in file.located(board.scenario)]
    for at, row in rows:
        if row.option and row.option not in options:
            text = f"There is no `{row.option}` under [options] in scenario.toml. Add it there, or correct it here."
            yield at.fault("option", text)
    for key in options.keys() - VARIANTS - {row.option for _, row in rows}:
        text = "No rule has this name, and no piece has it as its `option`. Correct it, or remove it."
        yield Fault(SETTINGS, text, column=f"options.{key}")


def _troop_faults(board: Board) -> Iterator[Fault]:
    rows, entrants = list(TROOPS.located(board.scenario)), dict[tuple[str, int], Side]()
    for at, row in rows:
        for text in _misplacements(board, row):
            yield at.fault("places", text, (*ground(board), *at.cells("side", "turns")))
        for place in board.land.difference(board.first_holders).intersection(row.places):
            if {entrants.setdefault((place, turn), row.side) for turn in row.turns} != {row.side}:
                yield at.fault("places", f"Both sides would enter {place} in one turn. Choose another hex.")
    for side in Side:
        units = sum(len(row.units) * len(row.turns) for _, row in rows if row.side is side)
        if units > MOST_UNITS:
            yield TROOPS.fault(f"{side.label} has {units} units in all. Give it {MOST_UNITS} at most.", "units")
        elif not units:
            yield TROOPS.fault(f"{side.label} has no troops. Add a row for it.", "side")


def _misplacements(board: Board, row: TroopRow) -> Iterator[str]:
    if ANY_TOWN not in row.places:
        yield from filter(None, (_bar(board, row.side, place, is_first_turn=1 in row.turns) for place in row.places))
    elif len(row.places) > 1:
        yield f"`{ANY_TOWN}` stands alone. Remove it, or the other places."
    elif not any(town.value for town in board.towns.values()):
        yield "No town in towns.csv has a value. Give one some, or name a place here."
    if RAID_BOX in row.places and row.force.rated(Rating.NATIVE):
        yield "Native units do not raid. Bring them on somewhere else."


def _bar(board: Board, side: Side, place: str, *, is_first_turn: bool) -> str | None:
    """Why a side's troops could not enter at a place."""
    if place == RAID_BOX:
        return "The raid box is Britain's. Choose a land hex, a town or a place." if side is Side.US else None
    if place not in board.land and place not in board.places:
        meant = next((each.name for each in board.places.values() if each.hex == place), None)
        advice = f"For {meant}, write its name." if meant else "Choose a land hex, a town or a place."
        return f"{place} is not land in hexes.csv. {advice}"
    if is_first_turn and board.first_holders.get(place) is side.enemy:
        return f"The enemy holds {board.name(place)} at the start. Choose somewhere else, or a later turn."
    return None


def _creek_faults(board: Board, tables: Tables) -> Iterator[Fault]:
    """Britain's Native units on the strategic map are Creeks, who could never move from anywhere else."""
    too_far = board.land - routes.creek_range(board, tables.creeks.reach)
    for at, row in TROOPS.located(board.scenario):
        places = board.towns if ANY_TOWN in row.places else row.places
        if row.side is Side.BRITAIN and row.force.rated(Rating.NATIVE) and not too_far.isdisjoint(places):
            text = "On the strategic map, Native units keep near the Creek Nation. Choose a `creek` hex, or a place."
            yield at.fault("places", text)


def _supply_faults(board: Board, tables: Tables) -> Iterator[Fault]:
    """Supply is tested before a side's first move."""
    moored = {row.id: Vessel(row.port, row.port) for row in tables.vessels.values() if row.turn == 1}
    view = view_of(board.scenario, State(options=[], control=board.first_holders, vessels=moored), 1, SPECTATOR)
    for at, row in TROOPS.located(board.scenario):
        own = (place for place in row.places if place in board.places and view.holder(place) is row.side)
        hungry = [view.name(place) for place in own if place not in supply.supplied(view, row.side)]
        if hungry and 1 in row.turns and supply.mouths(row.force):
            advice = "Make that or a place near it a `fort` in places.csv, or start them somewhere else."
            yield at.fault("places", f"They would have no supply at {listed(hungry, 'or')}, and be lost. {advice}")


def _leader_faults(board: Board) -> Iterator[Fault]:
    for at, leader in LEADERS.located(board.scenario):
        if text := _bar(board, leader.side, leader.place, is_first_turn=leader.turn == 1):
            yield at.fault("place", text, (*ground(board), *at.cells("side", "turn")))
        if leader.chief and leader.side is Side.US:
            yield at.fault("chief", "The Native confederacy is on Britain's side. Leave this empty for an American.")


def _fleet_faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    for at, ship in SHIPS.located(scenario):
        if ship.port in board.towns and ship.port not in board.ports:
            yield at.fault("port", f"{board.name(ship.port)} is not a port. Choose one, or make it one in towns.csv.")
    for at, vessel in VESSELS.located(scenario):
        if not (port := board.places[vessel.port]).lake:
            yield at.fault("port", f"{port.name} is on no lake. Choose a lake port, or give it a `lake` in places.csv.")
        elif text := _bar(board, vessel.side, port.id, is_first_turn=vessel.turn == 1):
            yield at.fault("port", text, at.cells("side", "turn"))
    for at, squadron in SQUADRONS.located(scenario):
        if squadron.hex not in board.sea:
            yield at.fault("hex", f"{squadron.hex} is not sea in hexes.csv. Choose a sea hex.", ground(board))
        if squadron.last_turn < squadron.turn:
            yield at.fault("last_turn", f"It would leave before it came. Give {squadron.turn} or more, or nothing.")
