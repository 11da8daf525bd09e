"""Who holds each town, and what happens when one changes hands."""

from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.modified_1812.naval_battle import NavalRound, announce_naval_battle
from engine.games.modified_1812.state import Recruit, State
from engine.games.modified_1812.tables import Kind, Native, Town
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


def rightful_holder(view: View, town: Town) -> Side:
    """A town belongs to the side alone in it, or else to its home side. A battle changes nothing until it is over."""
    present = view.sides_in(town.id)
    if len(present) == len(Side) or view.is_battlefield(town.id):
        return view.holder(town.id)
    if present:
        return present[0]
    return town.side.enemy if town.id in view.awarded else town.side


def settled(view: View) -> View:
    """The view as it will be once every town is with its rightful holder."""
    occupied = (town.id for town in view.board.towns.values() if rightful_holder(view, town) is not town.side)
    awarded = (town for town in view.awarded if not view.sides_in(town))
    return replace(view, occupied=frozenset(occupied), awarded=frozenset(awarded))


class SettleControl(Step[State]):
    name = "settle-control"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        fallen = [town for town in view.board.towns.values() if rightful_holder(view, town) is not view.holder(town.id)]
        play.state.awarded = sorted(settled(view).awarded)
        for town in fallen:
            _change_hands(play, view, town)
        ports = [town for town in fallen if town.id in view.ships[view.holder(town.id)]]
        escapes = [ShipsEscape(side=view.holder(town.id), port=town.id) for town in ports]
        losers = {town.lake: view.holder(town.id) for town in ports if town.lake}
        battles = (
            EscapeBattle(lake=lake, attacker=holder.enemy if (holder := view.lake_holder(lake)) else loser)
            for lake, loser in losers.items()
        )
        play.then(*escapes, *battles)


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
        fleeing = f"{side.adjective} ships flee {town.name}, each needing {needed}+"
        outcome = _escape_outcome(escaped, caught.ready - escaped, view.board.name(town.lake))
        play.tell(EVERYONE, "ship-escape", f"{fleeing}: {roll}, {outcome}.", roll)
        if escaped:
            play.state.add_ships(side, town.lake, ready=escaped)
            play.state.trail.tracks.append(Track(side=side, route=(town.id, town.lake), kind="retreat"))


class EscapeBattle(Step[State]):
    """Comes after every escape of the same moment, so that ships from two fallen ports fight together."""

    name = "escape-battle"

    lake: str
    attacker: Side

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if all(view.squadron(side, self.lake).ready for side in Side):
            announce_naval_battle(play, self.lake, self.attacker)
            play.tell(EVERYONE, "escape-battle", "The escaping ships must fight at least one round.")
            play.then(NavalRound(lake=self.lake, attacker=self.attacker))


def _escape_outcome(escaped: int, lost: int, lake: str) -> str:
    return listed(f"{ships} {fate}" for ships, fate in ((escaped, f"escaped to {lake}"), (lost, "lost")) if ships)


def _change_hands(play: Play[State], view: View, town: Town) -> None:
    state, taker = play.state, view.holder(town.id).enemy
    if taker is not town.side:
        state.occupied.append(town.id)
        how = "Its militia flee" if town.id in state.trail.battles else "Its militia will not fight without troops"
        play.tell(EVERYONE, "militia-flight", f"{taker.label} captures {town.name}, worth {town.value}. {how}.")
    elif view.count(taker, town.id):
        state.occupied.remove(town.id)
        play.tell(EVERYONE, "control", f"{taker.label} retakes {town.name}.")
    else:
        state.occupied.remove(town.id)
        play.tell(EVERYONE, "control", f"{town.name} has no garrison, and is back in {taker.adjective} hands.")
    if view.count(taker, town.id):
        state.trail.captures.append(town.id)
    _raise_native_block(play, view.board.native, town, taker)


def _raise_native_block(play: Play[State], native: Native, town: Town, taker: Side) -> None:
    if (town.id, taker) != (native.town, native.side) or play.state.native_raised:
        return
    play.state.native_raised = True
    play.state.enlist(taker, Recruit(kind=Kind.NATIVE, pips=native.pips), town.id)
    text = f"The Native block joins the {taker.adjective} side at {town.name}, with {counted(native.pips, 'pip')}."
    play.tell(EVERYONE, "native-allies", text)
