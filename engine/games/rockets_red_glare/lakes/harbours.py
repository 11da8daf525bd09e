"""Lake vessels in port: winter, repair, Black Rock, and flight when a port falls."""

from collections.abc import Iterable
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.naval import wrecks
from engine.games.rockets_red_glare.state import Marker, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side


def lake_of(view: View, place: str) -> str | None:
    return place if place in view.board.lakes else view.board.places[place].lake


def is_trap(view: View, side: Side, place: str) -> bool:
    is_shut = "black-rock" in view.options and Marker.BLACK_ROCK_OPEN not in view.markers
    return is_shut and side is Side.US and place == view.tables.lakes.trap


def refuge(view: View, side: Side, port: str) -> str | None:
    """This port if the side holds it, or else its best on that lake."""
    held = [place for place in view.board.shore(str(lake_of(view, port))) if view.holder(place) is side]

    def merit(place: str) -> tuple[bool, bool, int]:
        return place == port, not is_trap(view, side, place), view.force(side, place).size

    return max(held, key=merit, default=None)


def moor(state: State, name: str, port: str) -> None:
    """Any troops aboard are left to the caller."""
    state.vessels[name] = replace(state.vessels[name], place=port, port=port)


def lay_up(play: Play[State]) -> None:
    """Winter drives every vessel off the open lakes."""
    view = survey(play)
    for lake in view.board.lakes:
        for side in Side:
            _winter(play, view, side, view.vessels_at(side, lake))


def _winter(play: Play[State], view: View, side: Side, names: Iterable[str]) -> None:
    harbours = {name: refuge(view, side, view.vessels[name].port) for name in names}
    for port in dict.fromkeys(harbours.values()):
        bound = [name for name in harbours if harbours[name] == port]
        for name in bound:
            if port:
                moor(play.state, name, port)
            else:
                wrecks.lose_vessel(play, name, "winter", "has no port for the winter, and is lost")
        if port:
            text = f"{wording.warships(view, bound)} {wording.verb(len(bound), 'winters')} at {view.name(port)}."
            play.tell(EVERYONE, "winter", text)


def flee(play: Play[State], side: Side, port: str) -> None:
    """The side has just lost this place."""
    view, escaped = survey(play), []
    for name in view.vessels_at(side, port):
        if is_trap(view, side, port):
            wrecks.lose_vessel(play, name, "black-rock", "is trapped in the port, and lost")
            continue
        roll, needed = play.roll("vessel-escape", side, 1, name), view.tables.lakes.escape_on
        text = f"{view.tables.vessels[name].name} runs for the open lake: {roll}, needing {needed}."
        play.tell(EVERYONE, "vessel-escape", text + " She gets clear." * roll.at_least(needed), roll)
        if roll.at_least(needed):
            play.state.vessels[name] = replace(view.vessels[name], place=str(lake_of(view, port)))
            escaped.append(name)
        else:
            wrecks.lose_vessel(play, name, "vessel-escape", "is lost with the port")
    if view.is_winter:
        _winter(play, view, side, escaped)


def repair(play: Play[State], view: View, side: Side, sailing: Iterable[str]) -> None:
    busy = set(sailing)
    for name, vessel in view.vessels.items():
        row = view.tables.vessels[name]
        if vessel.damaged and row.side is side and view.holder(vessel.place) is side and name not in busy:
            play.state.vessels[name] = replace(vessel, damaged=False)
            play.tell(EVERYONE, "repair", f"{row.name} is repaired at {view.name(vessel.place)}.")
