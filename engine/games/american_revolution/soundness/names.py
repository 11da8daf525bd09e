"""Names that an order could not tell apart."""

from collections.abc import Iterator

from engine.core.contents import At
from engine.core.names import as_typed
from engine.core.prose import quoted
from engine.core.scenario import Fault
from engine.games.american_revolution import terms
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.edits.status import BLOCKADE
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.tables import GENERALS, TERRITORIES, ZONES, General, Location
from engine.kit.soundness import clashes

RESERVED_IDS = frozenset({*Kind, *Power, terms.EVERYTHING.id, BLOCKADE.id})
"""What an order or an edit can name in the same breath as a general."""
RESERVED_NAMES = frozenset(
    as_typed(name)
    for choice in (terms.EVERYTHING, *map(terms.kind_choice, Kind))
    for name in (choice.label, choice.singular, *choice.spellings, "Franklin")
)


def faults(board: Board) -> Iterator[Fault]:
    places: list[tuple[At, Location]] = [*TERRITORIES.located(board.scenario), *ZONES.located(board.scenario)]
    generals = list(GENERALS.located(board.scenario))
    named: list[tuple[At, Location | General]] = [*places, *generals]
    yield from clashes(named)
    for at, row in named:
        if as_typed(row.name) in RESERVED_NAMES:
            yield at.fault("name", f"Orders use {quoted(row.name)} for something else. Choose another name.")
    for at, general in generals:
        if general.id in RESERVED_IDS:
            yield at.fault("id", f"Orders use `{general.id}` for something else. Give him another id.")
    owners = {as_typed(row.name): row for _, row in named}
    for at, place in places:
        for spelling in place.spellings:
            if (owner := owners.setdefault(as_typed(spelling), place)) is not place:
                yield at.fault("spellings", f"{quoted(spelling)} would mean {owner.name} too. Remove it.")
