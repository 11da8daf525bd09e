"""A view in words."""

from collections import defaultdict
from collections.abc import Iterator

from engine.core.game import Overview
from engine.core.prose import counted, listed
from engine.games.america_in_arms.economy.forces import us_forces
from engine.games.america_in_arms.pieces import Corps, Fleet, Leader
from engine.games.america_in_arms.powers import POWERS, Power
from engine.games.america_in_arms.view import View

POSTS = {"city": "in the city", "country": "in the country", "depot": "at the depot"}


def goal(view: View) -> str:
    has_europe = any(zone.theatre == "europe" for zone in view.board.zones.values())
    crossings = "; fleets cross the Atlantic to a secret destination" if has_europe else ""
    return (
        "Battles, conquests and treaties move you along the status track, and each quarter your square there pays "
        f"victory points. The most victory points win, at the latest after {view.board.calendar.end}. "
        f"Armies move one area a month and must be fed{crossings}."
    )


def overview(view: View) -> Overview:
    when = f"Month {view.turn} of {len(view.board.calendar.turns)}, {view.phase} phase." if view.turn else "Set-up."
    track = listed(f"{power.named} {view.political_points.get(power, 0)}" for power in view.seated)
    wars = listed(f"{war.aggressor.named} against {war.defender.named}" for war in view.wars)
    notes = [when, f"Status track: {track}.", f"At war: {wars}." if wars else "Nobody is at war."]
    return Overview(
        str(view.date), {power: view.victory_points.get(power, 0) for power in POWERS if power in view.seated}, notes
    )


def forces(view: View) -> list[str]:
    """A line a place. Areas that hold nothing but their usual militia share one line."""
    lines: list[str] = []
    for power in view.commands:
        by_place: defaultdict[str, list[str]] = defaultdict(list)
        for place, told in _pieces(view, power):
            by_place[place].append(told)
        quiet = [area for area in view.board.areas.values() if _only_militia(view, power, area.id, by_place[area.name])]
        lines += [
            f"{place}: {'; '.join(told)}"
            for place, told in by_place.items()
            if told and place not in {area.name for area in quiet}
        ]
        lines += [f"Only their usual militia: {listed(area.name for area in quiet)}"] if quiet else []
    return lines


def _only_militia(view: View, power: Power, area: str, told: list[str]) -> bool:
    posts = [each.troops for each in view.garrisons if (each.power, each.area) == (power, area)]
    usual = all(troops.factors == {view.board.us_militia: us_forces(view.board).militia_a_post} for troops in posts)
    return usual and len(posts) == len(told) == 2


def _pieces(view: View, power: Power) -> Iterator[tuple[str, str]]:
    board = view.board
    for corps in view.corps_of(power):
        if corps.area:
            yield board.name(corps.area), _corps(view, corps)
    for fleet in view.fleets_of(power):
        yield board.name(fleet.place) if fleet.place else "Crossing the Atlantic", _fleet(view, fleet)
    for garrison in (each for each in view.garrisons if each.power is power):
        yield board.name(garrison.area), f"{garrison.troops.describe(board)} {POSTS[garrison.post]}"
    yield from ((board.name(depot.area), "a depot") for depot in view.depots if depot.power is power and depot.area)
    for warband in (each for each in view.warbands if view.power_of(each.nation) is power):
        name = board.name(warband.place)
        yield name[0].upper() + name[1:], "Tecumseh's warband" if warband.tecumseh else "a Native warband"
    for area, partisans in view.partisans.items() if power is Power.US else ():
        yield board.name(area), counted(partisans, "partisan")
    for leader in view.leaders.values():
        if board.leaders[leader.id].power is power and not leader.corps:
            yield "Leaders without a corps", _leader(view, leader)


def _corps(view: View, corps: Corps) -> str:
    leaders = listed(view.board.name(leader.id) for leader in view.leaders.values() if leader.corps == corps.id)
    where = " in the city" if corps.in_city else ""
    contents = view.contents[corps.id].describe(view.board)
    return f"{view.board.name(corps.id)}{where} ({contents}){f' under {leaders}' if leaders else ''}"


def _fleet(view: View, fleet: Fleet) -> str:
    board = view.board
    ships = counted(fleet.ships, "bateau", "bateaux") if board.fleets[fleet.id].lake else counted(fleet.ships, "ship")
    told = [f"{board.name(fleet.id)} ({ships})"]
    if fleet.crossing:
        due = board.calendar.month_of(fleet.crossing.arrives)
        told.append(f"{fleet.crossing.direction} for {board.name(view.destinations[fleet.id])}, due in {due}")
    elif fleet.station != "sea":
        told.append("in port" if fleet.station == "port" else "on blockade")
    told += (f"carrying {_corps(view, corps)}" for corps in view.corps_aboard(fleet.id))
    told += ("with a depot" for depot in view.depots if depot.fleet == fleet.id)
    return ", ".join(told)


def _leader(view: View, leader: Leader) -> str:
    where = leader.crossing.direction if leader.crossing else f"in {leader.theatre.title()}"
    return f"{view.board.name(leader.id)}, {where}"
