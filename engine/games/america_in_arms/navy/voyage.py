"""Carrying out a move, zone by zone, as far as the enemy allows."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.navy import battle, crossing, interception, routes, waters
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey
from engine.kit.trail import Track


class Voyage(Step[State]):
    """Fleets that sail in company. A fleet that has been beaten, or moved by the referee, goes no further."""

    name = "voyage"

    fleets: tuple[str, ...]
    route: Route
    """What is left of it."""
    destinations: dict[str, str] = {}
    """Secret. By fleet, for those that cross the Atlantic when the route ends."""

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        fleets = [fleet for fleet in view.fleets.values() if self._is_on_course(view, fleet)]
        if fleets and len(self.route) > 1:
            self._sail(play, view, fleets)
            return
        for fleet in fleets:
            if fleet.id in self.destinations:
                crossing.depart(play, fleet, self.destinations[fleet.id])

    def _is_on_course(self, view: View, fleet: Fleet) -> bool:
        is_fit = fleet.ships > 0 and fleet.id not in view.navy.spent
        return fleet.id in self.fleets and is_fit and waters.lies_at(fleet, self.route[0])

    def _sail(self, play: Play[State], view: View, fleets: Sequence[Fleet]) -> None:
        """As far as the next berth where the enemy may stop them."""
        last = len(self.route) - 1
        halt = next((index for index in range(1, last) if is_contested(view, fleets[0], self.route[index])), last)
        stretch, berth = self.route[: halt + 1], self.route[halt]
        _tell(play, view, fleets, stretch)
        waters.move(play.state, fleets, berth)
        play.then(self.model_copy(update={"route": self.route[halt:]}))
        if berth.station == "sea":
            play.then(*interception.watches(view, view.power_of(fleets[0].nation), berth.place))
        elif berth.station == "blockade":
            battle.clear_box(play, fleets[0], berth, sortie=stretch[-2].station == "port")


def is_contested(view: View, fleet: Fleet, berth: Berth) -> bool:
    if berth.station == "sea":
        return bool(interception.watches(view, view.power_of(fleet.nation), berth.place))
    return berth.station == "blockade" and bool(waters.enemies_at(view, fleet, berth))


def _tell(play: Play[State], view: View, fleets: Sequence[Fleet], stretch: Route) -> None:
    board, start, end = view.board, stretch[0], stretch[-1]
    places, zones = routes.places_on(stretch), routes.zones_between(stretch)
    rule, goal = rule_for(view, fleets[0]), f"to {end.name(board)}"
    if end.station == "blockade":
        is_met = waters.enemies_at(view, fleets[0], end)
        rule, goal = "blockade", f"against the fleet {end.where(board)}" if is_met else f"to blockade {end.name(board)}"
    if len(places) > 1:
        play.state.trail.tracks.append(Track(side=view.power_of(fleets[0].nation), route=places, kind="water"))
        origin = start.where(board) if start.station == "blockade" else start.name(board)
        goal = f"from {origin} {goal}" + (f", by way of {terms.names(view, zones)}" if zones else "")
    play.tell(EVERYONE, rule, f"{waters.doing(view, fleets, 'sails', 'sail')} {goal}.")


def rule_for(view: View, fleet: Fleet) -> str:
    """The rule that says most about how this fleet moves."""
    if waters.lake_of(view, fleet):
        return "lake-fleets"
    return "american-waters" if waters.theatre_of(view, fleet) == "america" else "naval-movement"
