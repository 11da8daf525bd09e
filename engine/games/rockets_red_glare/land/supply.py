"""Supply, on the operational map."""

from heapq import heappop, heappush

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import Force, Rating
from engine.games.rockets_red_glare.land import casualties
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View, remembered, survey
from engine.kit.sides import Side


@remembered
def supplied(view: View, side: Side) -> set[str]:
    """The places within range of a fort that the side holds, by links free of the enemy, and its vessels' ports."""
    board, found = view.board, set()
    frontier = sorted((0, place.id) for place in board.places.values() if place.fort and view.holder(place.id) is side)
    while frontier:
        spent, here = heappop(frontier)
        if here not in found:
            found.add(here)
            for place, step in () if view.has_units(side.enemy, here) else board.links[here].items():
                if spent + step <= view.tables.land.supply_range:
                    heappush(frontier, (spent + step, place))
    moored = (vessel.place for name, vessel in view.vessels.items() if view.tables.vessels[name].side is side)
    return found.union(place for place in moored if place in board.places)


def mouths(force: Force) -> Force:
    """Those that need supply: Native units and leaders do not."""
    return Force(force.units) - force.rated(Rating.NATIVE)


def starving(view: View, side: Side) -> list[str]:
    fed, forces = supplied(view, side), view.forces[side]
    return [place for place in view.board.places if place in forces and place not in fed and mouths(forces[place])]


class SupplyTest(Step[State]):
    name = "supply-test"

    side: Side

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for place in starving(view, self.side):
            how = f", out of supply {wording.at(view, place)}"
            casualties.destroy(play, self.side, place, mouths(view.force(self.side, place)), "supply", how)
