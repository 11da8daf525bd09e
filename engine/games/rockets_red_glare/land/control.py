"""Taking a place, and all that comes with it."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import arrivals, scoring
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.land import casualties
from engine.games.rockets_red_glare.naval import wrecks
from engine.games.rockets_red_glare.state import Marker, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import SIDES, Side


def occupy(play: Play[State], side: Side, place: str) -> None:
    """A side's units have a place to themselves, if only in passing."""
    state = play.state
    casualties.lose_lone_leaders(play, side.enemy, place)
    if state.control.get(place, side) is side:
        return
    view = survey(play)
    state.control[place] = side
    state.trail.captures.append(place)
    if side is Side.BRITAIN and place in view.board.towns:
        _sack(play, view, place)
    else:
        play.tell(EVERYONE, "control", f"{side.label} takes {view.name(place)}.")
    harbours.flee(play, side.enemy, place)
    if side is Side.US:
        _american_consequences(play, view, place)


def _sack(play: Play[State], view: View, town: str) -> None:
    entry = scoring.capture(view, town)
    scoring.enter(play, entry)
    play.state.taken[town] = view.turn
    if entry.rule == "new-orleans":
        play.state.mark(Marker.NEW_ORLEANS_SCORED)
    for name in view.ships_at(town):
        wrecks.lose_ship(play, name, "regaining-port", "is taken with the port")


def _american_consequences(play: Play[State], view: View, place: str) -> None:
    lakes = view.tables.lakes
    if lakes.trap and place == lakes.trap_key and Marker.BLACK_ROCK_OPEN not in view.markers:
        play.state.mark(Marker.BLACK_ROCK_OPEN)
        if "black-rock" in view.options:
            play.tell(EVERYONE, "black-rock", f"Vessels may now sail from {view.name(lakes.trap)}.")
    if provokes_creeks(view, Side.US, place):
        arrivals.raise_creeks(play, "creek-rising")


def provokes_creeks(view: View, side: Side, place: str) -> bool:
    """Whether a side's units would raise the Creek Nation by entering a place."""
    is_at_peace = "creek-rising" in view.options and Marker.CREEKS_RISEN not in view.markers
    return is_at_peace and side is Side.US and place in view.board.creek_nation


class SettleControl(Step[State]):
    """After a referee's edits, a place belongs to the side that alone has units in it."""

    name = "settle-control"

    def run(self, play: Play[State]) -> None:
        state = play.state
        contested = {battle.place for battle in state.battles}
        for place in [place for place in state.control if place not in contested]:
            present = [side for side in SIDES if state.force(side, place).units]
            if present == [state.control[place].enemy]:
                occupy(play, present[0], place)
