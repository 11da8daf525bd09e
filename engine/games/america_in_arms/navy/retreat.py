"""Where a fleet goes when it cannot stay."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.america_in_arms.navy import routes, waters
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey
from engine.kit.trail import Track


def ways_home(view: View, fleet: Fleet) -> list[Route]:
    """To each friendly port on its waters: the nearest first, and then the best armed."""
    ports = (area for area in view.board.areas.values() if area.port_on and waters.is_friendly(view, fleet, area.id))
    ways = (routes.plot(view, fleet, Berth("port", area.id)) for area in sorted(ports, key=lambda area: -area.guns))
    return sorted(filter(None, ways), key=routes.cost)


def refuge(view: View, fleet: Fleet) -> Route:
    """To the nearest friendly port that is not blockaded and lies within a month's sail, or else to the safest sea."""
    for way in ways_home(view, fleet):
        if routes.cost(way) <= waters.full_points(view, fleet) and not waters.enemies_at(view, fleet, way[-1].box):
            return way
    here = waters.berth_of(fleet)
    nearby = (
        view.board.sea_lanes.neighbours(here.place) if here.station == "sea" else [waters.zone_off(view, fleet, here)]
    )
    seas = [Berth("sea", zone) for zone in nearby if zone and not view.is_iced(zone)]
    safest = min(seas, key=lambda sea: waters.ships_in(waters.enemies_at(view, fleet, sea)), default=None)
    return (here, safest) if safest else (here,)


def retreat(play: Play[State], fleets: Sequence[Fleet], route: Route | None = None) -> None:
    """Nothing intercepts a retreat, and it ends the fleets' part in this naval turn."""
    view = survey(play)
    route = route or refuge(view, fleets[0])
    waters.spend(play.state, fleets)
    withdraw(play, view, fleets, route)
    if len(route) > 1:
        text = f"{waters.doing(view, fleets, 'retreats', 'retreat')} to {route[-1].name(view.board)}."
    else:
        text = f"With no port open, {waters.doing(view, fleets, 'stays', 'stay')} {route[0].where(view.board)}."
    play.tell(EVERYONE, "naval-retreat", text)


def withdraw(play: Play[State], view: View, fleets: Sequence[Fleet], route: Route) -> None:
    waters.move(play.state, fleets, route[-1])
    if len(places := routes.places_on(route)) > 1:
        play.state.trail.tracks.append(Track(side=view.power_of(fleets[0].nation), route=places, kind="retreat"))
