"""The status track: victory points, instability and drift, and the end of the game."""

from typing import Annotated

from pydantic import Field

from engine.core.audience import EVERYONE
from engine.core.contents import CsvFile
from engine.core.model import Frozen
from engine.core.play import Play
from engine.core.position import Result
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.politics.numbers import ENDING
from engine.games.america_in_arms.powers import POWERS, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Face, Modifier, Points
from engine.games.america_in_arms.view import View, survey


class Band(Frozen):
    """The squares from `lowest` up to the next band."""

    lowest: Annotated[int, Field(ge=0, le=100)]
    victory_points: Points
    drift: Modifier
    halved_on: Face


BANDS = CsvFile("status-track.csv", Band, key=("lowest",), most=101)


def band_of(view: View, power: Power) -> Band:
    reached = (band for band in view.board.rows(BANDS) if band.lowest <= view.political_points[power])
    return max(reached, key=lambda band: band.lowest)


def score(play: Play[State]) -> None:
    view, totals = survey(play), play.state.victory_points
    earned = {power: band_of(view, power).victory_points for power in POWERS}
    for power in POWERS:
        totals[power] += earned[power]
    shown = (power for power in POWERS if power in view.seated or power is Power.US)
    lines = (f"{power.named} +{earned[power]} (now {totals[power]})" for power in shown)
    play.tell(EVERYONE, "status-track", f"Victory points: {listed(lines)}.")


def roll_for_instability(play: Play[State]) -> list[Power]:
    """The powers that lose half of this quarter's income."""
    view, halved = survey(play), []
    for power in POWERS:
        if limit := band_of(view, power).halved_on:
            roll = play.roll("instability", power.value, 1)
            is_halved = roll.faces[0] <= limit
            outcome = "its income is halved" if is_halved else "its income is safe"
            text = f"{power.label} is unstable, and rolls {roll}, needing more than {limit}: {outcome}."
            play.tell(EVERYONE, "instability", text, roll)
            halved += [power] if is_halved else []
    return halved


def drift(play: Play[State]) -> None:
    view = survey(play)
    for power in POWERS:
        prestige.adjust(play, power, band_of(view, power).drift, "status-track", "by drift")


def end_game(play: Play[State], why: str) -> None:
    view = survey(play)
    marks = {power: (view.victory_points[power], view.political_points[power]) for power in view.seated}
    ranked = sorted(marks, key=marks.__getitem__, reverse=True)
    first, second = ranked[:2]
    scores = listed(f"{power.named} {view.victory_points[power]}" for power in ranked)
    if marks[first] == marks[second]:
        play.end("victory", Result(winners=(), reason=f"{why} It is a draw. Victory points: {scores}."))
        return
    how = " on the status track" if view.victory_points[first] == view.victory_points[second] else ""
    reason = f"{why} {first.label} wins{how}. Victory points: {scores}."
    play.end("victory", Result(winners=(first.value,), reason=reason))


def _rivals(view: View) -> set[Power]:
    return set(view.board.section(ENDING).peace_between)


def ends_game(view: View, one: Power, other: Power) -> bool:
    """Whether peace between these two would."""
    return {one, other} == _rivals(view)


def war_is_over(view: View) -> bool:
    return bool(_rivals(view)) and not any(ends_game(view, war.aggressor, war.defender) for war in view.wars)


class EndAtPeace(Step[State]):
    name = "end-at-peace"

    def run(self, play: Play[State]) -> None:
        if war_is_over(survey(play)):
            end_game(play, "The war is over.")
