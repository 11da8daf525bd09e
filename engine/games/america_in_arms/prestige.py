"""Political points."""

from typing import Annotated

from pydantic import Field

from engine.core.audience import EVERYONE
from engine.core.contents import Section
from engine.core.model import Frozen
from engine.core.play import Play
from engine.core.prose import counted
from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State


class StatusTrack(Frozen):
    start: Annotated[int, Field(ge=0, le=100)]
    top: Annotated[int, Field(ge=1, le=100)]


STATUS = Section("status", StatusTrack)


def adjust(play: Play[State], power: Power, points: int, rule: str, why: str) -> None:
    """Move a power's marker along the status track. `why` follows the amount, as in `for the battle`."""
    if not points:
        return
    top = read_board(play.scenario).section(STATUS).top
    square = play.state.political_points[power] = min(max(play.state.political_points[power] + points, 0), top)
    change = f"{'gains' if points > 0 else 'loses'} {counted(abs(points), 'political point')}"
    play.tell(EVERYONE, rule, f"{power.label} {change} {why}, and stands at {square}.")
