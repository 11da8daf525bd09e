"""Faults of the settings and the partisan tables."""

from collections.abc import Iterator

from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import SHIPS, Kind, Power
from engine.games.american_revolution.tables import (
    BUILDING,
    BURNING,
    CALENDAR,
    COMBAT,
    NATIVES,
    NAVY,
    PARTISANS,
    SEATS,
    Country,
)
from engine.games.american_revolution.thresholds import Level
from engine.kit.soundness import calendar_faults

RUNNERS = {Power.FRANCE: (Power.AMERICA,), Power.SPAIN: (Power.AMERICA, Power.FRANCE)}
"""The other seats that may run a power."""
HOMELANDS = {Power.NATIVE: Country.NATIVE, Power.SPAIN: Country.FLORIDA}


def faults(board: Board) -> Iterator[Fault]:
    yield from calendar_faults(CALENDAR, board.calendar)
    yield from _seat_faults(board)
    yield from _die_faults(board)
    yield from _kind_faults(board)
    yield from _partisan_faults(board)


def _seat_faults(board: Board) -> Iterator[Fault]:
    for power in Power:
        seat = getattr(board.seating, power)
        allowed = [power, *(ally for ally in RUNNERS.get(power, ()) if ally is Power.AMERICA or ally in board.seats)]
        if seat and seat not in allowed:
            choices = listed((f"`{each}`" for each in allowed), "or")
            yield SEATS.fault(power, f"That seat cannot run {power.label}. Use {choices}.")
        elif seat is power and power in HOMELANDS and not board.countries[HOMELANDS[power]]:
            advice = f"Give a territory the country `{HOMELANDS[power]}`, or do without this seat."
            yield SEATS.fault(power, f"This player would have no land. {advice}")


def _die_faults(board: Board) -> Iterator[Fault]:
    combat = board.combat
    too_high = f"The die has only {combat.die} sides. Give {combat.die} or less."
    for section, setting, number in (
        (COMBAT, "most", combat.most),
        (NAVY, "pirate_on", board.navy.pirate_on),
        (NATIVES, "bribe_on", board.natives.bribe_on),
    ):
        if number > combat.die:
            yield section.fault(setting, too_high, COMBAT.cells("die"))
    for at, row in PARTISANS.located(board.scenario):
        if row.hit_on and row.hit_on > combat.die:
            yield at.fault("hit_on", too_high, COMBAT.cells("die"))
    if combat.least > combat.most:
        yield COMBAT.fault("least", f"It is above `most`. Give {combat.most} or less.", COMBAT.cells("most"))


def _kind_faults(board: Board) -> Iterator[Fault]:
    for section, setting, kinds, barred in (
        (NATIVES, "garrison", board.natives.garrison, (*SHIPS, Kind.GENERAL)),
        (BURNING, "burners", board.burning.burners, (*SHIPS, Kind.GENERAL)),
        (BUILDING, "canada", board.building.canada, (Kind.HESSIAN, Kind.GENERAL)),
    ):
        for kind in (kind for kind in kinds if kind in barred):
            yield section.fault(f"{setting}.{kind}", f"The rules allow no {kind.noun()} here. Remove them.")


def _partisan_faults(board: Board) -> Iterator[Fault]:
    """A burned territory is worth 0."""
    given = {(row.table, row.value) for row in board.partisans}
    values = {0, *(board.territories[place].value for place in board.colonies if place != board.burning.capital)}
    for table in range(Level.TABLE_1, Level.RUIN):
        if missing := [f"`{value}`" for value in (*sorted(values), "capital") if (table, value) not in given]:
            text = f"Table {table} has no row for {listed(missing, 'or')}, which the colonies need. Add that."
            yield PARTISANS.fault(text, "value")
    for at, row in PARTISANS.located(board.scenario):
        if row.hit_on and row.hits:
            yield at.fault("hits", "A row either rolls or always hits. Empty this, or `hit_on`.", at.cells("hit_on"))
