"""Taking troops aboard lake vessels, and putting them ashore."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import NOBODY, Force
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.land import marching
from engine.games.rockets_red_glare.plans import Sailing
from engine.games.rockets_red_glare.state import Column, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


def berths(view: View, names: Iterable[str]) -> int:
    return sum(view.tables.lakes.berths.get(view.tables.vessels[name].rig, 0) for name in names)


def stowage(view: View, names: Iterable[str], cargo: Force) -> dict[str, Force]:
    """The best units go in the largest vessel, and the leaders with them."""
    loads = {}
    for name in sorted(names, key=lambda name: -view.tables.vessels[name].guns):
        loads[name] = cargo.best(berths(view, [name])) + cargo.staff
        cargo -= loads[name]
    return loads


def put_out(play: Play[State], side: Side, sailing: Sailing) -> list[str]:
    """Load the vessels, and take them on to the open lake. Returns those that sail."""
    view, state = survey(play), play.state
    origin, lake, goal = sailing.route[0], sailing.route[1], sailing.route[-1]
    names = [name for name in sailing.vessels if name in view.vessels_at(side, origin)]
    if not names:
        return []
    cargo = sailing.cargo & state.force(side, origin)
    cargo = cargo.best(berths(view, names)) + cargo.staff
    aboard = f", with {wording.force(view, cargo)} aboard" if cargo else ""
    sail = f"{wording.warships(view, names)} {wording.verb(len(names), 'sails')}"
    journey = f"on {view.name(lake)}" if origin == goal else f"from {wording.places(view, (origin, goal), 'to')}"
    play.tell(EVERYONE, "lake-movement", f"{sail} {journey}{aboard}.", discloses=True)
    cargo -= marching.refusers(play, view, side, cargo, origin, goal)
    if view.holder(goal) is side.enemy and not cargo.units:
        play.tell(EVERYONE, "landings", f"With no troops to land, the sailing to {view.name(goal)} is called off.")
        return []
    state.take(side, origin, cargo)
    for name, load in stowage(view, names, cargo).items():
        state.vessels[name] = replace(view.vessels[name], place=lake, cargo=load)
    if origin != lake:
        state.trail.tracks.append(Track(side=side, route=(origin, lake), kind="water"))
    return names


def put_in(play: Play[State], side: Side, names: Sequence[str], port: str) -> None:
    """Vessels that bring an attack keep their last port, to which they return if it fails."""
    view, state = survey(play), play.state
    if view.holder(port) is side.enemy and not any(view.vessels[name].cargo.units for name in names):
        for name in names:
            if home := harbours.refuge(view, side, view.vessels[name].port):
                put_in(play, side, [name], home)
        return
    if names:
        track = Track(side=side, route=(str(harbours.lake_of(view, port)), port), kind="water")
        state.trail.tracks += [track] * all(each.route != track.route for each in state.trail.tracks)
    for name in names:
        vessel = view.vessels[name]
        last_port = vessel.port if view.has_units(side.enemy, port) else port
        state.vessels[name] = replace(vessel, place=port, port=last_port, cargo=NOBODY)
    for origin in dict.fromkeys(view.vessels[name].port for name in names):
        landed = sum((view.vessels[name].cargo for name in names if view.vessels[name].port == origin), NOBODY)
        if landed and view.holder(port) is side.enemy:
            text = f"{side.label} lands {wording.force(view, landed)} at {view.name(port)}."
            play.tell(EVERYONE, "landings", text)
        marching.enter(play, side, port, Column(origin, landed, by_lake=True))


def after_landing(state: State, view: View, side: Side, port: str) -> None:
    """Once a battle for a port is over, the vessels that brought the attack stay if it won, and otherwise go back."""
    for name in view.vessels_at(side, port):
        home = port if state.control[port] is side else harbours.refuge(view, side, view.vessels[name].port)
        if home:
            harbours.moor(state, name, home)
        else:
            state.vessels[name] = replace(view.vessels[name], place=str(harbours.lake_of(view, port)))
