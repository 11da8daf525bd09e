"""The entry of France and Spain."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import LAFAYETTE, Power
from engine.games.american_revolution.state import Alliance, State
from engine.games.american_revolution.view import survey


def enter(play: Play[State], rule: str, because: str) -> None:
    if play.state.politics.alliance is not Alliance.NEUTRAL:
        return
    mobilise(survey(play).board, play.state)
    play.tell(EVERYONE, rule, f"{because} France and Spain enter the war.", style="heading")
    text = "The French fleet is ready, and Britain's income is cut. Both allies first move in the next turn."
    play.tell(EVERYONE, "french-entry", text)
    recall_lafayette(play)


def mobilise(board: Board, state: State) -> None:
    state.realign(alliance=Alliance.ENTERING)
    state.mark(franklin=None)
    for posting in board.postings:
        if posting.on_entry:
            state.add(posting.place, posting.power, {posting.unit: posting.count})


def recall_lafayette(play: Play[State]) -> None:
    """He changes flag where he stands. An American transport cannot carry a French unit, so from sea he goes home."""
    view = survey(play)
    place, power = view.post(LAFAYETTE) or ("", None)
    if power is Power.AMERICA and view.france_is_in:
        station = view.board.homes[Power.FRANCE] if place in view.board.zones else place
        play.state.remove(place, power, {LAFAYETTE: 1})
        play.state.add(station, Power.FRANCE, {LAFAYETTE: 1})
        name = view.board.generals[LAFAYETTE].name
        play.tell(EVERYONE, "lafayette", f"{name} now serves France, {view.board.where(station)}.")
