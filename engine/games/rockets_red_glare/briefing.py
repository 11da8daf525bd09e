"""A view in words."""

from collections.abc import Iterator

from engine.core.game import Overview
from engine.games.rockets_red_glare import scoring, wording
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.land import supply
from engine.games.rockets_red_glare.ocean import limits
from engine.games.rockets_red_glare.state import Ledger
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import SIDES, Side

LEDGERS = {Ledger.OCEAN: "ocean", Ledger.STRATEGIC: "strategic land", Ledger.OPERATIONAL: "operational"}


def goal(view: View) -> str:
    creeks = (
        f" The US loses {view.tables.creeks.penalty} unless it subdues the Creek Nation." if view.has_creek_war else ""
    )
    return (
        f"Have more points after {view.board.calendar.turns[-1]}; Britain wins "
        "a tie. At sea the US scores for cruises that regain port, and Britain for its blockade. On the coast Britain "
        "scores the towns that it takes. On the frontier each enemy place that you hold scores its number every turn. "
        f"Ships and units destroyed score too.{creeks} Troops are counted by rating, so that 2B is two regulars: A is "
        "for veterans, C for militia and I for Natives."
    )


def overview(view: View) -> Overview:
    turns = len(view.board.calendar.turns)
    notes = [f"Turn {view.turn} of {turns}.", *(line for side in SIDES for line in _ledgers(view, side))]
    if at_sea := sum(haul.points for haul in view.hauls):
        notes.append(f"US points at sea, which count only in port: {at_sea}.")
    if view.turns_left or len(view.has_marched) < len(SIDES):
        notes += (
            f"At the end, as things stand: US {each.points:+} {each.reason}." for each in scoring.at_the_end(view)
        )
    return Overview(str(view.date), {side: view.score(side) for side in SIDES}, notes)


def _ledgers(view: View, side: Side) -> Iterator[str]:
    for ledger, title in LEDGERS.items():
        items = view.scores[side][ledger]
        parts = ", ".join(f"{item} {points}" for item, points in items.items())
        yield f"{side.adjective} {title}: {sum(items.values())}" + (f" ({parts})." if parts else ".")


def forces(view: View) -> list[str]:
    side, board = view.side, view.board
    lines = list(_ships(view) if side is Side.US else _squadrons(view))
    if box := view.force(side, RAID_BOX):
        lines.append(f"Raid box: {wording.force(view, box)}")
    if ashore := [number for number in board.terrain if view.force(side, number)]:
        stacks = (f"{view.name(number)} {wording.force(view, view.force(side, number))}" for number in ashore)
        lines.append(f"Strategic map: {'; '.join(stacks)}")
    hungry = supply.starving(view, side)
    for place in (*board.places, *board.lakes):
        troops = [wording.force(view, view.force(side, place))] if view.force(side, place) else []
        if here := [*troops, *(wording.vessel(view, name) for name in view.vessels_at(side, place))]:
            lines.append(f"{view.name(place)}: {', '.join(here)}{' ⚠️ out of supply' * (place in hungry)}")
    return lines


def _ships(view: View) -> Iterator[str]:
    for place in dict.fromkeys(ship.place for ship in view.ships.values()):
        names = view.ships_at(place)
        points = sum(haul.points for haul in view.hauls if set(haul.ships) & set(names))
        due = ", due in port" if any(view.ships[name].due for name in names) else ""
        state = f"{due}{f' with {points} points' * bool(points)}{', under blockade' * (place in view.blockaded)}"
        yield f"Ships {wording.at(view, place)}{state}: {', '.join(wording.ship(view, name) for name in names)}"
    boxes = (box for box in view.board.boxes if limits.is_open(view, box))
    if prizes := list(filter(None, (limits.prize_at(view, box, view.sailing_turn) for box in boxes))):
        yield f"Points to be had: {', '.join(f'{view.name(box)} {points}' for box, points in prizes)}"


def _squadrons(view: View) -> Iterator[str]:
    for letter, station in sorted(view.squadrons.items()):
        row, ports = (
            view.tables.squadrons[letter],
            [port for port in view.blockaded if letter in view.squadrons_off(port)],
        )
        off = f", off {wording.places(view, ports)}" if ports else ""
        yield f"Squadron {letter} (L{row.line} F{row.frigate} B{row.brig}, {row.points} points) in {station}{off}"
