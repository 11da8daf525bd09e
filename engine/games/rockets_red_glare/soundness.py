"""Checks that a scenario's pieces and numbers fit its maps, before a campaign can depend on them."""

from collections.abc import Collection, Iterable

from engine.core.scenario import Scenario, ScenarioError
from engine.games.rockets_red_glare.board import Board, read_board
from engine.games.rockets_red_glare.drawable import check_drawable
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.roster import ANY_TOWN, LeaderRow, Piece, ShipRow, SquadronRow, VesselRow
from engine.games.rockets_red_glare.tables import Tables, read_tables


def check_playable(scenario: Scenario) -> None:
    board, tables = read_board(scenario), read_tables(scenario, frozenset())
    if not board.calendar.turns:
        raise ScenarioError("scenario.toml, [calendar]: no season falls between the start and the end.")
    for file, rows in (("odds.csv", tables.ladder), ("combat-results.csv", tables.outcomes)):
        if not rows:
            raise ScenarioError(f"{file} has no rows. Add at least one.")
    _check_pieces(scenario, board, tables)
    _check_settings(board, tables)
    check_drawable(board)


def _check_pieces(scenario: Scenario, board: Board, tables: Tables) -> None:
    ships, vessels = scenario.rows("ships.csv", ShipRow), scenario.rows("vessels.csv", VesselRow)
    squadrons, leaders = scenario.rows("squadrons.csv", SquadronRow), scenario.rows("leaders.csv", LeaderRow)
    ground = {*board.land, *board.places, RAID_BOX}
    harbours = [place.id for place in board.places.values() if place.lake]
    _require("ships.csv", (row.port for row in ships), board.ports, "the hex of a port in towns.csv")
    _require("vessels.csv", (row.port for row in vessels), harbours, "a lake port from places.csv")
    _require("squadrons.csv", (row.hex for row in squadrons), board.sea, "a sea hex")
    _require("leaders.csv", (row.place for row in leaders), ground, "a land hex or an id from places.csv")
    places = (place for row in tables.troops for place in row.places or ["no place"])
    _require("troops.csv", places, {*ground, ANY_TOWN}, "a land hex or an id from places.csv")
    pieces: list[Piece] = [*ships, *vessels, *squadrons, *leaders]
    _require("A piece's row", (row.option for row in pieces if row.option), scenario.options, "a key under [options]")
    named = [*tables.ships, *tables.vessels, *tables.leaders]
    if odd := sorted({name for name in named if named.count(name) > 1 or not name.islower()}):
        raise ScenarioError(f"Give each ship, vessel and leader a lower-case id of its own: not {', '.join(odd)}.")


def _check_settings(board: Board, tables: Tables) -> None:
    points, lakes = tables.points, tables.lakes
    _require("scenario.toml", (lakes.trap, lakes.trap_key, points.detroit), board.places, "an id from places.csv")
    _require("scenario.toml", (points.washington.hex, points.new_orleans.hex), board.towns, "a hex from towns.csv")
    _require("scenario.toml", [tables.ocean.pacific], board.boxes, "an id from sea-boxes.csv")
    _require("scenario.toml", [tables.raids.squadron], tables.squadrons, "a letter from squadrons.csv")


def _require(file: str, named: Iterable[str], known: Collection[str], wanted: str) -> None:
    if unknown := sorted(set(named).difference(known)):
        raise ScenarioError(f"{file} names {', '.join(unknown)}. Use {wanted}.")
