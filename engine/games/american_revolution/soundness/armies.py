"""Faults of the unit chart, the generals and the starting forces."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.core.contents import At
from engine.core.prose import counted, listed
from engine.core.scenario import Cell, Fault
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import LAFAYETTE, SHIPS, WASHINGTON, Kind, Power
from engine.games.american_revolution.tables import FORCES, GENERALS, NATIVES, NAVY, UNITS, Posting

MOST_UNITS = 500
"""That one power starts with."""
NEEDED = {Kind.INFANTRY: tuple(Power), Kind.MILITIA: (Power.AMERICA,)}
"""The rules hand these out free."""


def faults(board: Board) -> Iterator[Fault]:
    yield from _chart_faults(board)
    yield from _general_faults(board)
    for at, posting in FORCES.located(board.scenario):
        yield from _posting_faults(board, at, posting)
    yield from _cargo_faults(board)
    for power in Power:
        if sum(posting.count for posting in board.postings if posting.power is power) > MOST_UNITS:
            yield FORCES.fault(f"There are over {MOST_UNITS} {power.adjective} units. Give fewer.", "count")


def _is_denied(board: Board, power: Power, kind: Kind) -> bool:
    """A kind with no row is a fault of its own."""
    return kind in board.units and not board.fields(power, kind)


def _powers_cell(board: Board, kind: Kind) -> tuple[Cell, ...]:
    return next(at.cells("powers") for at, unit in UNITS.located(board.scenario) if unit.kind is kind)


def _chart_faults(board: Board) -> Iterator[Fault]:
    if missing := [f"`{kind}`" for kind in Kind if kind not in board.units]:
        advice = "Add that, and leave `powers` empty if nobody is to have any."
        yield UNITS.fault(f"There is no row for {listed(missing, 'or')}. {advice}", "kind")
    for at, unit in UNITS.located(board.scenario):
        if lacking := [f"`{power}`" for power in NEEDED.get(unit.kind, ()) if power not in unit.powers]:
            yield at.fault("powers", f"The rules need {unit.kind.noun()} for {listed(lacking)}. Add that.")
    for kind, count in board.natives.garrison.items():
        if count and kind not in (*SHIPS, Kind.GENERAL) and _is_denied(board, Power.NATIVE, kind):
            text = f"units.csv gives the Native nations no {kind.noun()}. Give 0."
            yield NATIVES.fault(f"garrison.{kind}", text, _powers_cell(board, kind))


def _general_faults(board: Board) -> Iterator[Fault]:
    for at, general in GENERALS.located(board.scenario):
        if general.id in (WASHINGTON, LAFAYETTE) and general.power is not Power.AMERICA:
            yield at.fault("power", f"The rule for `{general.id}` is America's. Put `america`, or change his id.")
    rows, posted = {general.id: at for at, general in GENERALS.located(board.scenario)}, Counter[str]()
    for at, posting in FORCES.located(board.scenario):
        if not (leader := board.generals.get(posting.unit)):
            continue
        posted[leader.id] += posting.count
        if posted[leader.id] > 1:
            text = f"There is only one {leader.name}. List him once, with a count of 1."
            yield at.fault("unit", text, at.cells("count"))
        elif posting.power is not leader.power:
            text = f"In generals.csv, {leader.name} is {leader.power.adjective}. Make the two agree."
            yield at.fault("power", text, rows[leader.id].cells("power"))
        elif posting.on_entry and (leader.drawn or leader.id == LAFAYETTE):
            yield at.fault("on_entry", f"{leader.name} may have come by then in another way. Remove this row.")


def _posting_faults(board: Board, at: At, posting: Posting) -> Iterator[Fault]:
    power, place = posting.power, board.name(posting.place)
    kind = Kind.GENERAL if posting.unit in board.generals else Kind(posting.unit)
    if _is_denied(board, power, kind):
        text = f"units.csv gives {power.label} no {kind.noun()}. Allow them there, or remove this row."
        yield at.fault("unit", text, (*at.cells("power"), *_powers_cell(board, kind)))
    if kind in SHIPS and posting.place in board.territories:
        yield at.fault("place", f"Ships cannot stand in {place}. Put them in a sea zone.")
    elif power in (Power.AMERICA, Power.FRANCE) and posting.place in board.canadian_cities:
        yield at.fault("place", f"America wins by taking {place}, so its side cannot start there. Choose another.")


def _cargo_faults(board: Board) -> Iterator[Fault]:
    """Those who come when France enters cannot count on transports that may have sailed by then."""
    convoys: defaultdict[tuple[str, Power, bool], list[tuple[At, Posting]]] = defaultdict(list)
    for at, posting in FORCES.located(board.scenario):
        if posting.place in board.zones and posting.place != board.homes.get(posting.power):
            convoys[posting.place, posting.power, posting.on_entry].append((at, posting))
    for (zone, power, _), rows in convoys.items():
        aboard = [(at, posting.count) for at, posting in rows if posting.unit not in SHIPS]
        transports = sum(posting.count for _, posting in rows if posting.unit == Kind.TRANSPORT)
        if (short := board.transports_for(sum(count for _, count in aboard)) - transports) > 0:
            advice = f"Add {counted(short, 'transport')} with them, or put them ashore."
            cells = tuple(cell for at, _ in rows for cell in at.cells("power", "count", "on_entry"))
            text = f"{power.adjective} troops {board.where(zone)} would drown. {advice}"
            yield aboard[-1][0].fault("place", text, (*cells, *NAVY.cells("transport_room")))
