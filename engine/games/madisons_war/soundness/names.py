"""Faults in names. In an order, each must mean one thing."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.cells import MOST_WORDS
from engine.core.contents import At
from engine.core.names import COMMA, Words, words
from engine.core.scenario import Fault
from engine.games.madisons_war import terms
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.tables import GENERALS, OBJECTIVES, TERRAIN, UNITS, Named
from engine.games.madisons_war.terms import spoken


class Naming(NamedTuple):
    at: At
    column: str
    name: str


def faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    rows: list[tuple[At, Named]] = [*UNITS.located(scenario), *GENERALS.located(scenario)]
    rows += OBJECTIVES.located(scenario)
    yield from _id_faults(rows)
    taken, first = reserved(board), dict[Words, Naming]()
    for naming in _namings(board, rows):
        at, column, name = naming
        other = first.setdefault(spoken(name), naming)
        if not is_typeable(name):
            yield at.fault(column, f"An order would not take “{name}” for a name. Put letters in it, as in `9th`.")
        elif meaning := taken.get(spoken(name)):
            yield at.fault(column, f"In an order, “{name}” already means {meaning}. Choose another name.")
        elif other is not naming:
            text = f"An order could not tell it from {other.name} in {other.at.file}. Rename one."
            yield at.fault(column, text, other.at.cells(other.column))
    for at, row in rows:
        yield from _spelling_faults(at, row, taken, first)


def reserved(board: Board) -> dict[Words, str]:
    """What each name means that does so whatever the armies are called."""
    meanings = {
        "the whole army": [terms.ALL],
        "a gap in a fence": [terms.GAP],
        "a direction": [terms.AHEAD, terms.BACK, *terms.HANDS, *terms.COMPASS],
        "the nearest ground of that kind": terms.kinds_of_ground(board),
        "a square of the table": terms.squares(board),
    }
    return {
        spoken(name): meaning
        for meaning, choices in meanings.items()
        for choice in choices
        for name in (choice.label, *choice.spellings)
    }


def is_typeable(name: str) -> bool:
    """A number alone would be taken for a distance."""
    typed = words(name)
    return len(typed) <= MOST_WORDS and not {COMMA, "and"} & set(typed) and any(map(str.isalpha, typed))


def _namings(board: Board, rows: list[tuple[At, Named]]) -> Iterator[Naming]:
    yield from (Naming(at, "name", row.name) for at, row in rows)
    yield from (Naming(at, "brigade", row.brigade) for at, row in GENERALS.located(board.scenario) if row.brigade)
    objectives = {spoken(each.name) for each in board.objectives.values()}
    for at, shape in TERRAIN.located(board.scenario):
        if shape.name and spoken(shape.name) not in objectives:
            yield Naming(at, "name", shape.name)


def _id_faults(rows: list[tuple[At, Named]]) -> Iterator[Fault]:
    """Where an id only follows from a name that is at fault, the name's fault is enough."""
    first: dict[str, tuple[At, Named]] = {}
    for at, row in rows:
        other_at, other = first.setdefault(row.id, (at, row))
        if row.id == terms.ALL.id and spoken(row.name) != spoken(terms.ALL.label):
            yield at.fault("id", f"The id `{row.id}` stands for the whole army. Choose another.")
        elif other is not row and spoken(other.name) != spoken(row.name):
            yield at.fault("id", f"{other_at.file} has the id {row.id} too. Give each its own.")


def _spelling_faults(at: At, row: Named, taken: dict[Words, str], names: dict[Words, Naming]) -> Iterator[Fault]:
    """Two things may share a spelling, since each can still be called by its name."""
    for spelling in (each for each in row.spellings if spoken(each) != spoken(row.name)):
        other = names.get(spoken(spelling))
        if meaning := taken.get(spoken(spelling)) or (other and f"{other.name} in {other.at.file}"):
            text = f"In an order, “{spelling}” already means {meaning}. Remove that spelling."
            yield at.fault("spellings", text, other.at.cells(other.column) if other else ())
