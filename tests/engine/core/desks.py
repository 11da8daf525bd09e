"""Real Modified 1812 desks, with the US blocks where the tests expect them."""

from dataclasses import replace

from engine.campaigns.library import built_in_scenarios
from engine.core.position import Position, Progress
from engine.core.standing import Standing
from engine.games.modified_1812.game import Modified1812
from engine.games.modified_1812.initiative import ChooseOrder
from engine.games.modified_1812.placement import Deploy
from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.state import Recruit
from engine.games.modified_1812.tables import Kind
from engine.kit.sides import Side


def _desk(decision, turn, towns):
    game = Modified1812()
    scenario = built_in_scenarios(game.id)["whole-war"]
    state, _ = game.set_up(scenario, ())
    for town in towns:
        state.enlist(Side.US, Recruit(kind=Kind.INFANTRY, pips=3), town)
    state.add_ships(Side.US, "erie", ready=2)
    state.add_ships(Side.US, "sacketts-harbor", ready=1)
    state.add_ships(Side.US, "lake-ontario", ready=1)
    return Position(game, scenario, state, [decision(seats=("us",))], Progress(turn=turn)).desk("us", Standing())


TURN = _desk(PlayerTurn, 1, ["detroit", "detroit", "detroit", "utica", "buffalo"])
"""A, B and C are at Detroit, D at Utica and E at Buffalo."""
SET_UP = _desk(Deploy, 0, [None] * 12)
INITIATIVE = replace(TURN, decision=ChooseOrder(seats=("us",)))
