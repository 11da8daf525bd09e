"""Partisans rise where invaders stand, and are swept away by them."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.america_in_arms.army import ground, numbers
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def is_invaded(view: View, area: str) -> bool:
    """Whether an unbesieged enemy corps or garrison stands in an area."""
    outside = ground.enemies_in_field(view, Power.US, area)
    inside = ground.enemy_holds_city(view, Power.US, area) and area not in view.sieges
    return bool(outside.corps or outside.garrisons or inside)


class RaisePartisans(Step[State]):
    name = "raise-partisans"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for area in view.board.areas if view.enemies(Power.US) else ():
            room = ground.room_for_partisans(view, area)
            if room and is_invaded(view, area):
                _raise(play, view, area, room)


def _raise(play: Play[State], view: View, area: str, room: int) -> None:
    place = view.board.areas[area]
    roll = play.roll("partisans", Power.US, 1, area)
    raised = min(max(place.forage - roll.faces[0], 0), room)
    if raised:
        play.state.partisans[area] = view.partisans.get(area, 0) + raised
    result = f"{raised} {'rises' if raised == 1 else 'rise'}" if raised else "none rise"
    text = f"Partisans in {place.name}: {place.forage} less {roll}: {result}."
    play.tell(EVERYONE, "partisans", text, roll, style="line" if raised else "detail")


class Sweep(Step[State]):
    """It costs nothing, so every corps that may sweep does."""

    name = "sweep"

    power: Power

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for area in view.partisans if view.at_war(self.power, Power.US) else ():
            idle = [corps for corps in ground.free_corps(view, self.power, area) if corps.id not in view.army.fought]
            if idle and area not in view.sieges:
                self._sweep(play, view, area, together=len(idle) > 1)

    def _sweep(self, play: Play[State], view: View, area: str, *, together: bool) -> None:
        place, bonus = view.board.areas[area], numbers.partisans(view.board).joint_sweep * together
        roll = play.roll("sweep", self.power, 1, area)
        clears = roll.faces[0] + bonus > place.forage
        if clears:
            del play.state.partisans[area]
        working = f"{roll}{f' {bonus:+} for a second corps' if bonus else ''} against {place.forage}"
        result = f"it clears {counted(view.partisans[area], 'partisan')}" if clears else "the partisans slip away"
        play.tell(EVERYONE, "sweep", f"{self.power.label} sweeps {place.name}: {working}: {result}.", roll)
