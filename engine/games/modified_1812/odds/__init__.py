"""The odds of a draft's attacks, from its desk alone.

`garrison` guesses at hidden blocks and `assault` works out a battle; the computer player uses both. `attack` joins them
for one town of a draft, `land` puts that in words, and `naval` does it all for a lake.
"""

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.standing import ASK
from engine.games.modified_1812 import standing
from engine.games.modified_1812.odds.attack import Attack
from engine.games.modified_1812.odds.land import land_odds
from engine.games.modified_1812.odds.naval import sortie
from engine.games.modified_1812.player_turn import Proceed, intent_of
from engine.games.modified_1812.retreat import retreat_policy
from engine.games.modified_1812.view import View

__all__ = ["of_draft"]


def of_draft(desk: Desk[View]) -> list[Odds]:
    """In the order of fighting. An empty enemy town has odds only if the blocks may fail to reach it."""
    view, naval = desk.view, sortie(desk)
    found = [naval.odds] if naval else []
    for attack in _attacks(desk):
        odds = land_odds(attack, naval if naval and naval.lake == attack.town.lake else None)
        if attack.garrison.blocks or (view.holder(attack.town.id) is not view.side and odds.chance < 1):
            found.append(odds)
    return found


def _attacks(desk: Desk[View]) -> list[Attack]:
    view, is_kept = desk.view, bool(desk.drafted(Proceed))
    intent, attacks = view.intent if is_kept else intent_of(desk), []
    for town in view.board.towns.values():
        policy = retreat_policy(desk, town.id, intent.retreat_policies)
        attack = Attack(view, town, intent.moves, standing.RETREAT.policies[0] if policy == ASK else policy)
        if is_kept and town.lake:
            attack = attack.with_ships(town.lake, view.squadron(view.side, town.lake).ready)
        if attack.blocks:
            attacks.append(attack)
    return attacks
