"""Names that an order could not tell apart, and ids that the rules use for something else."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core.contents import At
from engine.core.names import COMMA, DASH, Choice, Words, words
from engine.core.scenario import Fault
from engine.core.standing import ASK
from engine.games.america_in_arms import layout, terms
from engine.games.america_in_arms.army.garrisons import POST_TERMS
from engine.games.america_in_arms.army.irregulars import IRREGULARS
from engine.games.america_in_arms.battles.losses import IRREGULAR_TERMS
from engine.games.america_in_arms.battles.standing import MIXED
from engine.games.america_in_arms.battles.tables import CHITS
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy.naming import KINDS
from engine.games.america_in_arms.edits.irregulars import DEAD, OFF_MAP
from engine.games.america_in_arms.edits.leaders import THEATRES
from engine.games.america_in_arms.tables import (
    AREAS,
    CORPS,
    FACTORS,
    FLEETS,
    LEADERS,
    PROVINCES,
    ZONES,
    Area,
    Factor,
    Named,
)

FIXED = (
    *(terms.BOX, *IRREGULARS.values(), *IRREGULAR_TERMS, *KINDS, *POST_TERMS, *THEATRES, DEAD, OFF_MAP),
    *(Choice(box, box) for box in layout.BOXES),
)
"""What an order or an edit can name where it could also name a place or a piece."""

Rows = Iterable[tuple[At, Named | Factor]]


def faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    pieces: list[Rows] = [file.located(scenario) for file in (AREAS, ZONES, CORPS, FLEETS, LEADERS)]
    yield from _clashes((row for rows in pieces for row in rows), FIXED)
    yield from _clashes(FACTORS.located(scenario), FIXED)
    yield from _clashes(CHITS.located(scenario), (MIXED, ASK))
    provinces = list(PROVINCES.located(scenario))
    among_themselves = list(_clashes(provinces, ()))
    minors = ((at, province) for at, province in provinces if province.homeland is None)
    yield from among_themselves or _clashes(minors, terms.POWER_TERMS)


def _clashes(rows: Rows, fixed: Sequence[Choice]) -> Iterator[Fault]:
    """Two things may share another spelling, since an order then asks which is meant. They may not share a name."""
    ids = {choice.id: "The rules use" for choice in fixed}
    names: dict[Words, str] = {}
    spellings = {_typed(each): f"the word `{each}`" for choice in fixed for each in (choice.label, *choice.spellings)}
    names |= {_typed(choice.label): f"the word `{choice.label}`" for choice in fixed}
    for at, row in rows:
        own = {"name": row.name} | ({"city": row.city} if isinstance(row, Area) else {})
        others = row.spellings if isinstance(row, Named) else ()
        rivals = {column: spellings.get(_typed(name)) for column, name in own.items()}
        rivals["spellings"] = next(filter(None, (names.get(_typed(each)) for each in others)), None)
        if column := next((column for column, rival in rivals.items() if rival), None):
            yield at.fault(column, f"An order could not tell it from {rivals[column]}. Change one.")
        elif row.id in ids:
            yield at.fault("id", f"{ids[row.id]} the id {row.id} too. Give this one another.")
        ids.setdefault(row.id, f"{at.file} has")
        names |= dict.fromkeys(map(_typed, own.values()), row.name)
        spellings |= dict.fromkeys(map(_typed, (*own.values(), *others)), row.name)


def _typed(name: str) -> Words:
    return tuple(word for word in words(name) if word not in (DASH, COMMA))
