"""Fleets whose port has been lost, or whose blockade has lost its object."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.navy import battle, losses, retreat, waters
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class FleeLostPorts(Step[State]):
    """Does nothing when every fleet lies where it may."""

    name = "flee-lost-ports"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        while fleet := next((fleet for fleet in view.fleets.values() if _must_flee(view, fleet)), None):
            _flee(play, view, fleet)
            view = survey(play)
        for fleet in view.fleets.values():
            if fleet.station == "blockade" and not waters.is_hostile(view, fleet, waters.berth_of(fleet).place):
                _raise_blockade(play, view, fleet)


def _must_flee(view: View, fleet: Fleet) -> bool:
    """One that is frozen into the port of a power at peace with it may wait for the thaw."""
    if fleet.station != "port":
        return False
    port = waters.berth_of(fleet).place
    is_trapped = waters.is_frozen_in(view, fleet)
    return waters.is_hostile(view, fleet, port) if is_trapped else not waters.is_friendly(view, fleet, port)


def _flee(play: Play[State], view: View, fleet: Fleet) -> None:
    port = waters.berth_of(fleet)
    city = port.name(view.board)
    if not waters.can_sail(view, fleet):
        losses.scuttle(play, fleet, "lost-port", f"cannot sail from {city}, which is lost")
        return
    fleets = waters.force_at(view, view.power_of(fleet.nation), port, waters.lake_of(view, fleet))
    play.tell(EVERYONE, "lost-port", f"{waters.named(view, fleets)} must leave {city}, which is no longer friendly.")
    waters.move(play.state, fleets, port.box)
    battle.clear_box(play, fleet, port.box, sortie=True)
    if escaped := [play.state.fleets[each.id] for each in fleets if each.id in play.state.fleets]:
        retreat.retreat(play, escaped)


def _raise_blockade(play: Play[State], view: View, fleet: Fleet) -> None:
    box = waters.berth_of(fleet)
    if zone := waters.zone_off(view, fleet, box):
        waters.move(play.state, [fleet], Berth("sea", zone))
        name, city, sea = view.board.name(fleet.id), box.name(view.board), view.board.name(zone)
        play.tell(EVERYONE, "blockade", f"{name} has no enemy to blockade at {city}, and stands out to {sea}.")
