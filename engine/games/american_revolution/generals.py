"""Generals: the blind draw, their deaths, and what Washington and Lafayette do besides leading."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.american_revolution import prices
from engine.games.american_revolution.board import read_board
from engine.games.american_revolution.forces import Force
from engine.games.american_revolution.powers import LAFAYETTE, WASHINGTON, Kind, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import survey


def shuffle_piles(play: Play[State]) -> None:
    for power, pile in play.state.piles.items():
        for last in range(len(pile) - 1, 0, -1):
            (face,) = play.roll("generals", None, 1, power, sides=last + 1, secret=True).faces
            pile[last], pile[face - 1] = pile[face - 1], pile[last]


def draw(play: Play[State], power: Power, place: str) -> None:
    view = survey(play)
    general = next(general for general in play.state.piles[power] if general in prices.pile(view, power))
    play.state.add(place, power, {general: 1})
    text = f"{power.does('draw')} {view.board.generals[general].name}, who takes command {view.board.where(place)}."
    play.tell(EVERYONE, "generals", text, discloses=True)


def bury(play: Play[State], lost: Force) -> None:
    generals = read_board(play.scenario).generals
    for general in filter(lost.__contains__, generals):
        play.state.mark(dead=(*play.state.tracks.dead, general))
        play.tell(EVERYONE, "generals-die", f"{generals[general].name} is killed, and never returns.")


def recruit_and_drill(play: Play[State]) -> None:
    """In each American build phase."""
    view, state = survey(play), play.state
    board, people = view.board, view.board.people
    place, _ = view.post(WASHINGTON) or ("", None)
    if place in board.colonies and not view.is_occupied(place) and people.washington_infantry:
        state.add(place, Power.AMERICA, {Kind.INFANTRY: people.washington_infantry})
        name = board.generals[WASHINGTON].name
        text = f"{name} raises {people.washington_infantry} infantry free {board.where(place)}."
        play.tell(EVERYONE, "washington-recruits", text)
    place, _ = view.post(LAFAYETTE) or ("", None)
    if drilled := min(view.force(place, Power.AMERICA).get(Kind.MILITIA, 0), people.lafayette_militia):
        state.remove(place, Power.AMERICA, {Kind.MILITIA: drilled})
        state.add(place, Power.AMERICA, {Kind.INFANTRY: drilled})
        name = board.generals[LAFAYETTE].name
        play.tell(EVERYONE, "lafayette", f"{name} drills {drilled} militia into infantry {board.where(place)}.")
