"""Faults in ids and names, which orders must be able to tell apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.core.contents import At, CsvFile
from engine.core.names import Choice, Fit, matches, words
from engine.core.scenario import Fault
from engine.core.standing import ASK
from engine.games.rockets_red_glare import selection, standing, terms
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.chart.advice import HOME_WATERS
from engine.games.rockets_red_glare.edits.tracks import NO_SHIP
from engine.games.rockets_red_glare.gazetteer import BOXES, LAKES, PLACES, TOWNS
from engine.games.rockets_red_glare.lakes.orders import FLEET
from engine.games.rockets_red_glare.naval.gunnery import CRUISER
from engine.games.rockets_red_glare.ocean.cruises import HOME_PORT
from engine.games.rockets_red_glare.roster import ANY_TOWN, LEADERS, SHIPS, VESSELS
from engine.games.rockets_red_glare.state import Marker

Entry = tuple[At, Any]

PLACE_WORDS = (terms.RAID_BOX_NAME, HOME_PORT, standing.THREATENED, standing.STRONGEST, ASK)
SHIP_WORDS = (FLEET, NO_SHIP, Choice(CRUISER, CRUISER))
TROOP_WORDS = selection.general_terms(selection.FEWEST_COUNTS)


def faults(board: Board) -> Iterator[Fault]:
    def entries(*files: CsvFile[Any]) -> list[Entry]:
        return [entry for file in files for entry in file.located(board.scenario)]

    yield from _id_faults(entries(PLACES, LAKES, BOXES), PLACE_WORDS, ANY_TOWN, HOME_WATERS, *Marker)
    yield from _id_faults(entries(SHIPS, VESSELS, LEADERS), (*SHIP_WORDS, *TROOP_WORDS))
    numbers = (*board.terrain, *(place.hex for place in board.places.values() if place.hex))
    by_number = [Choice("", f"hex {number}", (number, number.lstrip("0"))) for number in numbers]
    yield from _name_faults(entries(TOWNS, PLACES, LAKES, BOXES), (*PLACE_WORDS, *by_number))
    yield from _name_faults(entries(SHIPS, VESSELS), SHIP_WORDS)
    yield from _name_faults(entries(LEADERS), TROOP_WORDS)


def _id_faults(entries: Sequence[Entry], fixed: Sequence[Choice], *others: str) -> Iterator[Fault]:
    """Within one file, the rows of one id are the variants of one piece."""
    taken, owners = {*others, *(choice.id for choice in fixed)}, dict[str, str]()
    for at, row in entries:
        if row.id in taken or not row.id.islower() or row.id[:-1].isdigit():
            yield at.fault("id", f"The id {row.id} would be taken for something else. Give another word as its id.")
        elif (owner := owners.setdefault(row.id, at.file)) != at.file:
            yield at.fault("id", f"{owner} has the id {row.id} too. Give each its own.")


def _name_faults(entries: Sequence[Entry], fixed: Sequence[Choice]) -> Iterator[Fault]:
    """Each name, typed in full, must find its own row alone. Of two namesakes, the later is at fault."""
    choices = [Choice(row.id, row.name, getattr(row, "spellings", ())) for _, row in entries]
    everything = [*(Choice("", each.label, each.spellings) for each in fixed), *choices]
    for index, (at, row) in enumerate(entries):
        for rival in (each for each in _found(row.name, everything) if each.id != row.id):
            if not rival.id:
                yield at.fault("name", f"An order would take it for `{rival.label}`. Give another name.")
            elif not _found(row.name, [Choice(rival.id, rival.label)]):
                yield at.fault("name", f"{rival.label} has this in its `spellings`. Remove it there, or rename this.")
            elif (first := choices.index(rival)) < index:
                text = f"An order could not tell it from {rival.label}. Rename one."
                yield at.fault("name", text, entries[first][0].cells("name"))


def _found(name: str, choices: Sequence[Choice]) -> list[Choice]:
    return matches(words(name), choices, Fit.EXACT)[1]
