"""Who holds each town, and what happens when one changes hands."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.modified_1812.board import Kind, Side, Town
from engine.games.modified_1812.naval_battle import NavalRound, announce_naval_battle
from engine.games.modified_1812.state import Recruit, State, Track
from engine.games.modified_1812.view import View, survey


def rightful_holder(view: View, town: Town) -> Side:
    """A town belongs to the side alone in it, or else to its home side. A battle changes nothing until it is over."""
    present = [side for side in Side if view.count(side, town.id)]
    if len(present) == len(Side):
        return view.holder(town.id)
    return present[0] if present else town.side


class SettleControl(Step[State]):
    name = "settle-control"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        fallen = [town for town in view.board.towns.values() if rightful_holder(view, town) is not view.holder(town.id)]
        for town in fallen:
            _change_hands(play, view, town)
        play.then(*(ShipsEscape(side=view.holder(town.id), port=town.id) for town in fallen if town.lake))


class ShipsEscape(Step[State]):
    name = "ships-escape"

    side: Side
    port: str

    def run(self, play: Play[State]) -> None:
        view, side = survey(play), self.side
        town, needed = view.board.towns[self.port], view.board.navy.escape_on
        caught = play.state.take_ships(side, town.id)
        assert town.lake
        if caught.unready:
            play.tell(
                EVERYONE, "ship-escape", f"{side.label} loses {counted(caught.unready, 'unready ship')} at {town.name}."
            )
        if not caught.ready:
            return
        roll = play.roll("ship-escape", side, caught.ready, town.id)
        escaped = roll.at_least(needed)
        outcome = f"{escaped} escaped to {view.board.name(town.lake)}, {caught.ready - escaped} lost"
        play.tell(
            EVERYONE,
            "ship-escape",
            f"{side.adjective} ships flee {town.name}, each needing {needed} or more: {roll}, {outcome}.",
            roll,
        )
        if escaped:
            play.state.add_ships(side, town.lake, ready=escaped)
            play.state.trail.tracks.append(Track(side=side, route=(town.id, town.lake), kind="retreat"))
            if view.squadron(side.enemy, town.lake).ready:
                announce_naval_battle(play, town.lake, side)
                play.tell(EVERYONE, "escape-battle", "The escaping ships must fight at least one round.")
                play.then(NavalRound(lake=town.lake, attacker=side))


def _change_hands(play: Play[State], view: View, town: Town) -> None:
    state, taker, native = play.state, view.holder(town.id).enemy, view.board.native
    if taker is town.side:
        state.occupied.remove(town.id)
        text = (
            f"{taker.label} retakes {town.name}."
            if view.count(taker, town.id)
            else f"{town.name} has no garrison and is {taker.adjective} again."
        )
        play.tell(EVERYONE, "control", text)
    else:
        state.occupied.append(town.id)
        how = (
            "Its militia flee"
            if town.id in state.trail.battles
            else "With no troops beside them, its militia do not fire"
        )
        play.tell(EVERYONE, "militia-flight", f"{taker.label} captures {town.name}, worth {town.value}. {how}.")
    if view.count(taker, town.id):
        state.trail.captures.append(town.id)
    if (town.id, taker) == (native.town, native.side) and not state.native_raised:
        state.native_raised = True
        state.enlist(taker, Recruit(kind=Kind.NATIVE, pips=native.pips), town.id)
        play.tell(
            EVERYONE,
            "native-allies",
            f"The Native block joins the {taker.adjective} side at {town.name}, with {counted(native.pips, 'pip')}.",
        )
