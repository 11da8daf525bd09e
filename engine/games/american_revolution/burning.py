"""Slash and burn, by order or by Hessians left alone."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.american_revolution import control
from engine.games.american_revolution.forecast import unwatched
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.thresholds import tally
from engine.games.american_revolution.view import survey


def burn(play: Play[State], places: Sequence[str], rule: str, deed: str) -> None:
    """All at once, so that only the gravest threshold is announced."""
    if not places:
        return
    board = survey(play).board
    for place in places:
        play.state.mark(burned=(*play.state.tracks.burned, place))
        play.tell(EVERYONE, rule, f"{deed} {board.name(place)}.")
    play.tell(EVERYONE, "burning", f"Burned so far: {tally(board, play.state.tracks.burned)}.")
    control.count_ashes(play)


class HessiansBurn(Step[State]):
    name = "hessians-burn"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        places = [place for place in unwatched(view) if not view.enemies(place, Power.BRITAIN)]
        burn(play, places, "hessian-burning", "Hessians, left alone, burn")
