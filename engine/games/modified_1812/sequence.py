"""The sequence of play: the set-up, and then month after month."""

from engine.core.audience import EVERYONE, only
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.modified_1812.board import Board, read_board
from engine.games.modified_1812.initiative import RollInitiative
from engine.games.modified_1812.placement import OfferDeployment, Reinforcements, draw_blocks
from engine.games.modified_1812.state import Recruit, State
from engine.games.modified_1812.winter import Winter
from engine.kit.sides import Side


class SetUp(Step[State]):
    name = "set-up"

    def run(self, play: Play[State]) -> None:
        board = read_board(play.scenario)
        play.tell(EVERYONE, "set-up", "Set-up", style="heading")
        for side in Side:
            _muster(play, board, side)
        play.tell(EVERYONE, "fog-of-war", "Outside battle, only its owner sees a block's kind and strength.")
        play.then(*(OfferDeployment(side=side) for side in Side), NewMonth())


class NewMonth(Step[State]):
    """Runs until a winter's scoring ends the game."""

    name = "new-month"

    def run(self, play: Play[State]) -> None:
        play.begin_turn()
        play.state.second = None
        board = read_board(play.scenario)
        date = board.calendar.date(play.turn)
        play.tell(EVERYONE, "calendar", f"{date}, turn {play.turn} of {len(board.calendar.turns)}", style="heading")
        arrivals = (
            Reinforcements(side=arrival.side, count=arrival.blocks, rule=arrival.rule)
            for arrival in board.arrivals
            if arrival.ordinal == date.ordinal
        )
        play.then(*arrivals, RollInitiative(), Winter(), self)


def _muster(play: Play[State], board: Board, side: Side) -> None:
    blocks, ships, bases = board.setup.blocks[side], board.setup.ships_per_base, board.bases(side)
    for base in bases:
        play.state.add_ships(side, base, ready=ships)
        play.state.armies[side].ships_built += ships
    fleet = f" It has {counted(ships, 'ship')} each at {listed(map(board.name, bases))}." if ships and bases else ""
    draws = f"draws {counted(blocks, 'block')} in secret" if blocks else "draws no blocks"
    play.tell(EVERYONE, "set-up", f"{side.label} {draws}.{fleet}")
    _post(play, board, side)
    draw_blocks(play, side, blocks, "set-up")


def _post(play: Play[State], board: Board, side: Side) -> None:
    """The blocks that the scenario places itself. The public hears of them in the map's order, not the file's."""
    for posting in (posting for posting in board.postings if posting.side is side):
        for _ in range(posting.count):
            play.state.enlist(side, Recruit(kind=posting.kind, pips=posting.pips), posting.town)
    if towns := {town: there for town in board.towns if (there := play.state.blocks_in(side, town))}:
        counts = listed(f"{len(there)} at {board.name(town)}" for town, there in towns.items())
        play.tell(EVERYONE, "set-up", f"{side.label} has blocks in place already: {counts}.")
        own = "; ".join(f"{listed(map(str, there))} at {board.name(town)}" for town, there in towns.items())
        play.tell(only(side), "set-up", f"You start with {own}.")
