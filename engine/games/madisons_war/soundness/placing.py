"""Faults in where the units, generals and objectives stand."""

from collections.abc import Iterator

from engine.core.audience import SPECTATOR
from engine.core.contents import At
from engine.core.prose import listed
from engine.core.scenario import Cell, Fault
from engine.core.table_top import INCH
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.going import Surroundings
from engine.games.madisons_war.soundness.armies import can_be_mustered
from engine.games.madisons_war.soundness.banks import Banks
from engine.games.madisons_war.soundness.shapes import TABLE_SIZE, the_table
from engine.games.madisons_war.state import Unit, drawn_up
from engine.games.madisons_war.tables import GENERALS, OBJECTIVES, TERRAIN, UNITS, GeneralRow, Objective
from engine.games.madisons_war.terrain import DEEP_WATER, FENCES
from engine.games.madisons_war.view import View, view_of
from engine.games.madisons_war.wording import inches

STAND = ("troops", "figures", "formation", "x", "y", "facing")
"""The columns that settle what a unit covers."""
SHAPE = ("kind", "points", "width")


def faults(board: Board) -> Iterator[Fault]:
    rows = {row.id: at for at, row in UNITS.located(board.scenario) if can_be_mustered(board, row)}
    view = view_of(board, drawn_up(board, (board.units[each] for each in rows)), 0, SPECTATOR)
    for unit in view.units.values():
        at = rows[unit.id]
        if board.holds(unit.stand):
            yield from _overlaps(view, unit, rows)
            yield from _on_barred_ground(view, unit, at)
        else:
            yield from _over_the_edge(board, unit, at)
    for at, general in GENERALS.located(board.scenario):
        yield from _off_the_table(board, general, at)
    banks = Banks(board)
    for at, objective in OBJECTIVES.located(board.scenario):
        yield from list(_off_the_table(board, objective, at)) or _cut_off(view, banks, objective, at)


def _off_the_table(board: Board, row: GeneralRow | Objective, at: At) -> Iterator[Fault]:
    for column, value, most in (("x", row.x, board.battle.width), ("y", row.y, board.battle.depth)):
        if not 0 <= value <= most:
            yield at.fault(column, f"{row.name} is off {the_table(board)}. Give 0 to {most / INCH:g}.", TABLE_SIZE)


def _over_the_edge(board: Board, unit: Unit, at: At) -> Iterator[Fault]:
    """The spots that it offers are rounded inwards to a tenth of an inch."""
    tenth, rests_on = INCH // 10, (*at.cells(*STAND), *TABLE_SIZE)
    sides = board.battle.width, board.battle.depth
    for column, centre, half, side in zip("xy", unit.centre, unit.stand.extent, sides, strict=True):
        if half <= centre <= side - half:
            continue
        least, most = -(-half // tenth), (side - half) // tenth
        advice = f"Give {least / 10:g} to {most / 10:g}" if least <= most else "Turn it, or make it smaller"
        yield at.fault(column, f"{_sized(unit)} is not wholly on {the_table(board)}. {advice}.", rests_on)


def _overlaps(view: View, unit: Unit, rows: dict[str, At]) -> Iterator[Fault]:
    at = rows[unit.id]
    for other in Surroundings(view, unit).under(unit.stand):
        if rows[other.id].row < at.row:
            text = f"{_sized(unit)} overlaps {_sized(other)}. Move one: x and y give a unit's centre."
            yield at.fault("x", text, (*at.cells(*STAND), *rows[other.id].cells(*STAND)))


def _on_barred_ground(view: View, unit: Unit, at: At) -> Iterator[Fault]:
    if not (feature := Surroundings(view, unit).barrier(unit.stand)):
        return
    if feature.kind in DEEP_WATER:
        why = f"in {feature.label}, which is too deep. Move it clear, or put it in column on a bridge or a ford"
    else:
        why = f"{'across' if feature.kind in FENCES else 'in'} {feature.label}, where guns cannot go. Move it clear"
    shape_at, _ = list(TERRAIN.located(view.board.scenario))[view.board.terrain.index(feature)]
    yield at.fault("x", f"{_sized(unit)} stands {why}.", (*at.cells(*STAND), *shape_at.cells(*SHAPE)))


def _cut_off(view: View, banks: Banks, objective: Objective, at: At) -> Iterator[Fault]:
    """A side that has only guns takes no ground wherever it is."""
    troops = (unit for unit in view.units.values() if not unit.is_gun and view.board.holds(unit.stand))
    takers = [unit for unit in troops if unit.side is not objective.holder]
    if takers and not banks.joins([unit.centre for unit in takers], (objective.x, objective.y), objective.radius):
        who = listed(dict.fromkeys(unit.side.adjective for unit in takers), "or")
        advice = "Move it, or add a bridge or a ford to terrain.csv."
        text = f"Deep water keeps every {who} unit from {objective.name}. {advice}"
        yield at.fault("x", text, (*at.cells("y", "radius", "holder"), *TABLE_SIZE, *_all_shapes(view.board)))


def _all_shapes(board: Board) -> Iterator[Cell]:
    return (cell for at, _ in TERRAIN.located(board.scenario) for cell in at.cells(*SHAPE))


def _sized(unit: Unit) -> str:
    return f"{unit.name} ({inches(unit.stand.width)} wide, {inches(unit.stand.depth)} deep)"
