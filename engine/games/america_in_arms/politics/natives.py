"""When Native warbands come and go: in spring, at the outbreak of war, and with the Native state."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.pieces import Warband
from engine.games.america_in_arms.politics.entitlement import (
    ENTITLEMENT_RULES,
    entitlement,
    exists,
    mustering_places,
    native_areas,
    warbands_of,
)
from engine.games.america_in_arms.politics.warbands import GainWarband, ShedWarbands
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import survey


class AdjustWarbands(Step[State]):
    name = "adjust-warbands"

    nation: Nation

    def run(self, play: Play[State]) -> None:
        view, nation = survey(play), self.nation
        held, allowed = len(warbands_of(view, nation)), entitlement(view, nation)
        if held == allowed:
            return
        if nation is not Nation.NATIVE_STATE:
            areas = terms.names(view, native_areas(view, nation)) or "none"
            play.tell(EVERYONE, "native-areas", f"Native areas held for {nation.named}: {areas}.", style="detail")
        text = f"{nation.label} is entitled to {counted(allowed, 'warband')}, and has {held}."
        play.tell(EVERYONE, ENTITLEMENT_RULES[nation], text, style="detail")
        play.then(GainWarband(nation=nation) if held < allowed else ShedWarbands(nation=nation))


class RallyNatives(Step[State]):
    """At the outbreak of war between the US and Canada's controller."""

    name = "rally-natives"

    aggressor: Power

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        allowed = entitlement(view, Nation.CANADA)
        coming = allowed - int(self.aggressor is not Power.US) - len(warbands_of(view, Nation.CANADA))
        if coming > 0:
            text = f"War brings {counted(coming, 'Native warband')} to Canada, which is entitled to {allowed}."
            play.tell(EVERYONE, "outbreak-natives", text)
            play.then(*[GainWarband(nation=Nation.CANADA)] * coming)


def create_state(play: Play[State], controller: Power) -> None:
    state = play.state
    state.controllers[Nation.NATIVE_STATE] = controller
    state.warbands = [
        each.model_copy(update={"nation": Nation.NATIVE_STATE}) if each.tecumseh else each for each in state.warbands
    ]
    view = survey(play)
    first = warbands_of(view, Nation.NATIVE_STATE)
    coming = entitlement(view, Nation.NATIVE_STATE) - len(first)
    state.warbands += [Warband(nation=Nation.NATIVE_STATE, place=NATIVE_BOX)] * coming
    tecumseh = " Tecumseh joins it." if first else ""
    text = f"The Native state is founded under {controller.named}, with {counted(coming, 'warband')} in its box."
    play.tell(EVERYONE, "state-created", text + tecumseh)


def dissolve_state(play: Play[State]) -> None:
    state, view = play.state, survey(play)
    del state.controllers[Nation.NATIVE_STATE]
    state.warbands = [each for each in state.warbands if each.nation is not Nation.NATIVE_STATE]
    play.tell(EVERYONE, "state-dissolved", "The Native state is dissolved, and its warbands disperse.")
    for tecumseh in (each for each in warbands_of(view, Nation.NATIVE_STATE) if each.tecumseh):
        places = mustering_places(view, Nation.CANADA) if tecumseh.place == NATIVE_BOX else [tecumseh.place]
        if places and exists(view, Nation.CANADA):
            state.warbands.append(Warband(nation=Nation.CANADA, place=places[0], tecumseh=True))
            play.tell(EVERYONE, "state-dissolved", f"Tecumseh passes to Canada, in {view.board.name(places[0])}.")
