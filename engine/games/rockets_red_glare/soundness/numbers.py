"""Faults in the dates, the tables and the settings. A turn after the end is none, so that a war can be cut short."""

from collections.abc import Iterator
from fractions import Fraction
from typing import get_args

from engine.core.prose import counted
from engine.core.scenario import Fault
from engine.games.rockets_red_glare.board import CALENDAR, Board
from engine.games.rockets_red_glare.forces import Rating
from engine.games.rockets_red_glare.gazetteer import TOWNS
from engine.games.rockets_red_glare.roster import SHIPS, VESSELS
from engine.games.rockets_red_glare.tables import (
    COMBAT,
    CREEKS,
    GUNNERY,
    OCEAN,
    ODDS,
    ON_THE_LAKES,
    POINTS,
    RAIDS,
    RESULTS,
    Cruiser,
    Tables,
)
from engine.kit.sides import Side
from engine.kit.soundness import calendar_faults, lacking


def faults(board: Board, tables: Tables) -> Iterator[Fault]:
    yield from calendar_faults(CALENDAR, board.calendar)
    yield from _table_faults(board, tables)
    yield from _variant_faults(board, tables)
    yield from lacking(COMBAT, "ratings", tables.combat.ratings, Rating)
    yield from lacking(OCEAN, "cruisers", tables.ocean.cruisers, get_args(Cruiser))
    afloat = (*SHIPS.rows(board.scenario), *tables.ocean.cruisers.values())
    yield from lacking(POINTS, "ships", tables.points.ships, sorted({row.rig for row in afloat}))
    rigs = sorted({row.rig for row in VESSELS.rows(board.scenario)})
    yield from lacking(ON_THE_LAKES, "berths", tables.lakes.berths, rigs)


def _table_faults(board: Board, tables: Tables) -> Iterator[Fault]:
    for file, rows in (ODDS, tables.ladder), (RESULTS, tables.outcomes):
        if not rows:
            yield file.fault("It has no rows. Add at least one.")
    if tables.gunnery.sink_on < tables.gunnery.damage_on:
        yield GUNNERY.fault("sink_on", f"It is below `damage_on`. Give {tables.gunnery.damage_on} or more.")
    seen: set[Fraction] = set()
    for at, rung in ODDS.located(board.scenario):
        if (odds := Fraction(rung.own, rung.enemy)) in seen:
            yield at.fault("own", "An earlier row has the same odds. Change one, or remove it.")
        seen.add(odds)


def _variant_faults(board: Board, tables: Tables) -> Iterator[Fault]:
    """Of the rules that single out a place or a piece."""
    lakes, raider, nation = tables.lakes, tables.raids.squadron, board.creek_nation
    if raider and raider not in tables.squadrons:
        yield RAIDS.fault("squadron", f'squadrons.csv has no {raider}. Give a letter that it has, or `""` for none.')
    if lakes.trap and not board.places[lakes.trap].lake:
        yield ON_THE_LAKES.fault("trap", f'{board.name(lakes.trap)} is on no lake. Name a lake port, or give `""`.')
    if lakes.trap and board.first_holders.get(lakes.trap_key or "") is not Side.BRITAIN:
        text = "The US must take this to free the `trap`. Name a place that Britain holds at the start."
        yield ON_THE_LAKES.fault("trap_key", text, ON_THE_LAKES.cells("trap"))
    if (detroit := tables.points.detroit) and board.places[detroit].home is not Side.US:
        yield POINTS.fault("detroit", f'{board.name(detroit)} is not American. Name a place that is, or give `""`.')
    if 0 < len(nation) < tables.creeks.hexes_needed:
        text = f"hexes.csv gives the Creek Nation {counted(len(nation), 'hex', 'hexes')}. Ask for no more than that."
        yield CREEKS.fault("hexes_needed", text)
    has_entry = any(town.port and town.populous for town in board.towns.values())
    if tables.ships and "ship-placement" in board.scenario.options and not has_entry:
        text = "Under `ship-placement`, ships enter at a high-population port. Put `yes` here for at least one port."
        yield TOWNS.fault(text, "populous")
