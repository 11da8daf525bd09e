"""Carrying out the British raids: the landings, any push inland, and the return to the ships."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX
from engine.games.rockets_red_glare.land import marching
from engine.games.rockets_red_glare.plans import Raid
from engine.games.rockets_red_glare.state import Column, State
from engine.games.rockets_red_glare.view import survey
from engine.kit.sides import Side
from engine.kit.trail import Track

SIDE = Side.BRITAIN


class LandRaiders(Step[State]):
    """Those that land are kept in the plan, for the steps that follow the battles."""

    name = "land-raiders"

    def run(self, play: Play[State]) -> None:
        view, state, ashore = survey(play), play.state, []
        for raid in state.plans[SIDE].raids:
            if force := state.take(SIDE, RAID_BOX, raid.force):
                text = f"Squadron {raid.squadron} lands {wording.force(view, force)} {wording.at(view, raid.route[1])}."
                play.tell(EVERYONE, "raids", text, discloses=True)
                state.trail.tracks.append(Track(side=SIDE, route=raid.route[:2], kind="water"))
                marching.enter(play, SIDE, raid.route[1], Column(RAID_BOX, force))
                ashore.append(raid.model_copy(update={"force": force}))
        state.replan(SIDE, raids=tuple(ashore))


class PushInland(Step[State]):
    name = "push-inland"

    def run(self, play: Play[State]) -> None:
        view, state = survey(play), play.state
        landed = [_survivors(state, raid, raid.route[1]) for raid in state.plans[SIDE].raids]
        pushing = [raid for raid in landed if raid.force.units and raid.route[2:]]
        halting = [raid for raid in landed if raid.force.units and not raid.route[2:]]
        for raid in pushing:
            _, coast, inland = raid.route
            text = f"The raiders push on from {view.name(coast)} to {view.name(inland)}."
            play.tell(EVERYONE, "raids", text, discloses=True)
            state.trail.tracks.append(Track(side=SIDE, route=(coast, inland), kind="march"))
            marching.enter(play, SIDE, inland, Column(coast, state.take(SIDE, coast, raid.force)))
        pushed = (raid.model_copy(update={"garrison": state.force(SIDE, raid.route[1])}) for raid in pushing)
        state.replan(SIDE, raids=(*pushed, *halting))


class Reembark(Step[State]):
    name = "re-embark"

    def run(self, play: Play[State]) -> None:
        view, state = survey(play), play.state
        for raid in state.plans[SIDE].raids:
            place = raid.route[-1] if state.force(SIDE, raid.route[-1]).units else raid.route[1]
            raiders = state.force(SIDE, place) - (raid.garrison if place == raid.route[1] else NOBODY)
            if not raid.stays and (force := state.take(SIDE, place, raid.force & raiders)):
                state.add(SIDE, RAID_BOX, force)
                text = f"Britain re-embarks {wording.force(view, force)} from {view.name(place)}."
                play.tell(EVERYONE, "raids", text, discloses=True)
        state.replan(SIDE, raids=())


def _survivors(state: State, raid: Raid, place: str) -> Raid:
    return raid.model_copy(update={"force": raid.force & state.force(SIDE, place)})
