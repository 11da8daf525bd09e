"""The tracks beside the map: what has been burned, how near Britain is to winning, and the blockade."""

from collections.abc import Collection
from dataclasses import replace

from engine.core.area_map import Track
from engine.core.prose import counted, listed
from engine.games.american_revolution import seaboard
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.thresholds import Ashes, Level, thresholds
from engine.games.american_revolution.view import View


def map_tracks(view: View, to_burn: Collection[str]) -> tuple[Track, ...]:
    """A scenario with no stations, or no limit to the burning of the countryside, goes without that track."""
    now, then = Ashes.of(view.board, view.tracks.burned), Ashes.of(view.board, {*view.tracks.burned, *to_burn})
    tracks = [_cities_burned(view, now, then), _cities_taken(view)]
    if any(each.country for each in thresholds(view.board).values()):
        tracks.append(_country_burned(view, now, then))
    if view.board.stations:
        tracks.append(_blockade(view))
    return tuple(tracks)


def _cities_burned(view: View, now: Ashes, then: Ashes) -> Track:
    """The capital is counted with the rest. Its burning, done or planned, draws every threshold nearer.

    A plan never draws one so near that it would seem to have been reached already.
    """
    board, count = view.board, now.cities + now.capital
    capital = board.name(board.burning.capital)
    limits = (
        (max(then.city_limit(each) + then.capital, 0 if now.cities >= now.city_limit(each) else count + 1), level)
        for level, each in thresholds(board).items()
    )
    nearer = (str(replace(then, capital=True).city_limit(each) + 1) for each in thresholds(board).values())
    return Track(
        name="Cities burned",
        count=count,
        planned=then.cities + then.capital - count,
        thresholds=tuple((limit, level.label.capitalize()) for limit, level in limits),
        note=f"{capital} counts for more" if then.capital else f"With {capital}: {listed(nearer)}",
        room=seaboard.CITIES_BURNED,
    )


def _country_burned(view: View, now: Ashes, then: Ashes) -> Track:
    board, table = view.board, view.tracks.table
    uprising = f", values +{board.burning.uprising_income}" if table == Level.TABLE_3 else ""
    return Track(
        name="Countryside burned",
        count=now.country,
        planned=then.country - now.country,
        thresholds=tuple(
            (each.country, level.label.capitalize()) for level, each in thresholds(board).items() if each.country
        ),
        note=f"Partisan table {table}{uprising}",
        room=seaboard.COUNTRY_BURNED,
    )


def _cities_taken(view: View) -> Track:
    board, victory, turns = view.board, view.board.victory, view.tracks.city_turns
    return Track(
        name="Cities held or burned",
        count=len(view.cities_taken),
        thresholds=(
            (victory.final_cities, f"Wins after {board.calendar.turns[-1].year}"),
            (len(board.cities), f"In {counted(victory.city_turns, 'turn')}"),
        ),
        note=f"All for {turns} of {victory.city_turns} turns" if turns else "",
        faction=Power.BRITAIN,
        room=seaboard.CITIES_TAKEN,
    )


def _blockade(view: View) -> Track:
    stations, tracks = view.board.stations, view.tracks
    return Track(
        name="Stations kept",
        count=sum(Kind.SHIP in view.force(zone, Power.BRITAIN) and zone not in tracks.gaps for zone in stations),
        thresholds=((len(stations), "Blockade"),),
        note="The blockade is in force" if tracks.blockade else "The blockade is broken",
        faction=Power.BRITAIN,
        room=seaboard.BLOCKADE,
    )
