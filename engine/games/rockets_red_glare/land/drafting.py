"""What the lines of a side's land orders have in common: each takes troops that the earlier ones have left."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import TypeVar

from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force
from engine.games.rockets_red_glare.land import marching, supply
from engine.games.rockets_red_glare.plans import March, Plan, Raid, Sailing
from engine.games.rockets_red_glare.questions import Command
from engine.games.rockets_red_glare.view import View, remembered
from engine.kit.graph import Route

Deed = March | Sailing | Raid
Kind = TypeVar("Kind", March, Sailing, Raid)


class LandCommand(Command):
    def deed(self, view: View, earlier: tuple[Deed, ...]) -> Deed:
        """Raises `RefusalError` if it is illegal after those."""
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        self.deed(desk.view, deeds(desk))


def deeds(desk: Desk[View]) -> tuple[Deed, ...]:
    """What the draft does. A line that events have made illegal does nothing."""
    return _deeds(desk.view, tuple(desk.drafted(LandCommand)))


@remembered
def _deeds(view: View, orders: tuple[LandCommand, ...]) -> tuple[Deed, ...]:
    if not orders:
        return ()
    earlier = _deeds(view, orders[:-1])
    with suppress(RefusalError):
        return (*earlier, orders[-1].deed(view, earlier))
    return earlier


def only(kind: type[Kind], done: tuple[Deed, ...]) -> tuple[Kind, ...]:
    return tuple(deed for deed in done if isinstance(deed, kind))


def plan_of(desk: Desk[View]) -> Plan:
    done = deeds(desk)
    leaders_last = sorted(only(March, done), key=lambda march: not march.force.units)
    return Plan(marches=tuple(leaders_last), sailings=only(Sailing, done), raids=only(Raid, done))


def as_march(deed: Deed) -> March:
    """The troops that it moves, from where and to where."""
    if isinstance(deed, Raid):
        return deed.landing
    return deed if isinstance(deed, March) else March(force=deed.cargo, route=deed.route)


def free(view: View, place: str, earlier: tuple[Deed, ...]) -> Force:
    force = view.force(view.side, place)
    for march in map(as_march, earlier):
        if march.route[0] == place:
            force -= march.force
    return force


def prospects(view: View, deed: Deed, every: tuple[Deed, ...]) -> Iterator[str]:
    """What waits for the troops of one line, with all the others that are bound for the same place."""
    side, march = view.side, as_march(deed)
    goal, force = march.route[-1], march.force
    if not force or goal == RAID_BOX:
        return
    yield from _border(view, force, (march.route[0], goal) if isinstance(deed, Sailing) else march.route)
    allies = [each for each in every if as_march(each).route[-1] == goal and as_march(each).force]
    attackers, defenders = sum((as_march(each).force for each in allies), NOBODY), view.force(side.enemy, goal)
    if not attackers.units:
        if defenders.units:
            yield "A leader does not attack alone, and will halt short of it."
    elif defenders.units:
        yield "This is an attack." if len(allies) == 1 else "They attack with the others who are bound there."
    elif view.holder(goal) is side.enemy:
        yield f"{view.name(goal)} is empty now."
    site = view.board.places.get(goal)
    if isinstance(deed, March) and site and not site.fort and supply.mouths(force):
        forts = (place for place in march.route[1:] if place in view.board.places and view.board.places[place].fort)
        if goal not in supply.supplied(view, side) and not any(forts):
            yield f"⚠️ {site.name} is out of supply as things stand, and units that end the turn so are destroyed."


def _border(view: View, force: Force, route: Route) -> Iterator[str]:
    for one, other in pairwise(route):
        if marching.doubters(view, view.side, force, one, other):
            highest = view.tables.land.militia_refuse_on
            yield f"Each militia unit stays {wording.at(view, one)} on a roll of {highest} or less."
