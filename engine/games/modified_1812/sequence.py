"""The sequence of play: the set-up, and then month after month."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.modified_1812.board import Side, read_board
from engine.games.modified_1812.initiative import RollInitiative
from engine.games.modified_1812.placement import Deploy, Reinforcements, draw_blocks
from engine.games.modified_1812.state import State
from engine.games.modified_1812.winter import Winter


class SetUp(Step[State]):
    name = "set-up"

    def run(self, play: Play[State]) -> None:
        board = read_board(play.scenario)
        play.tell(EVERYONE, "set-up", "Set-up", style="heading")
        for side in Side:
            drawn = draw_blocks(play, side, board.setup.blocks[side], "set-up")
            for base in (town for town in board.home_towns(side) if town.base):
                play.state.add_ships(side, base.id, ready=board.setup.ships_per_base)
                play.state.armies[side].ships_built += board.setup.ships_per_base
            play.tell(
                EVERYONE, "set-up", f"{side.label} draws {drawn} blocks in secret, and has ships at each of its bases."
            )
        play.then(*(Deploy(seats=(side,)) for side in Side), NewMonth())


class NewMonth(Step[State]):
    """Runs until a winter's scoring ends the game."""

    name = "new-month"

    def run(self, play: Play[State]) -> None:
        play.begin_turn()
        board = read_board(play.scenario)
        date = board.calendar.date(play.turn)
        play.tell(EVERYONE, "calendar", f"{date}, turn {play.turn} of {len(board.calendar.turns)}", style="heading")
        arrivals = (
            Reinforcements(side=arrival.side, count=arrival.blocks, rule=arrival.rule)
            for arrival in board.arrivals
            if arrival.ordinal == date.ordinal
        )
        winter = [] if board.calendar.turns_to_winter(play.turn) else [Winter()]
        play.then(*arrivals, RollInitiative(), *winter, self)
