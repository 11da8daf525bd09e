"""The situations in which a manoeuvre may end, and how likely each is."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.games.modified_1812.computer.manoeuvres import Column, Manoeuvre
from engine.games.modified_1812.computer.outlook import Outlook
from engine.games.modified_1812.computer.prospects import attack_odds
from engine.games.modified_1812.computer.situation import NOBODY, Force, Situation, force_of
from engine.games.modified_1812.fire import hit_chance
from engine.games.modified_1812.movement import is_forced
from engine.games.modified_1812.odds.assault import Outcome
from engine.games.modified_1812.state import Move


class Ending(NamedTuple):
    chance: float
    situation: Situation


def endings(outlook: Outlook, situation: Situation, manoeuvre: Manoeuvre) -> list[Ending]:
    found = [Ending(1.0, situation)]
    for column in manoeuvre:
        found = [
            Ending(before.chance * after.chance, after.situation)
            for before in found
            for after in _after(outlook, before.situation, column)
        ]
    return found


def odds_of(outlook: Outlook, situation: Situation, column: Column) -> Outcome:
    town = outlook.board.towns[column.move.destination]
    force, garrison = _on_arrival(outlook, column), situation.at(outlook.enemy, town.id)
    militia = town.value if town.side is outlook.enemy else 0
    return attack_odds(round(force.pips), round(garrison.pips), militia, outlook.terms)


def _on_arrival(outlook: Outlook, column: Column) -> Force:
    forced = sum(is_forced(outlook.board, block, column.move) for block in column.blocks)
    return force_of(column.blocks).worn(forced * hit_chance(outlook.board.movement.attrition_on))


def _after(outlook: Outlook, situation: Situation, column: Column) -> Iterator[Ending]:
    side, enemy, move = outlook.side, outlook.enemy, column.move
    force, garrison = _on_arrival(outlook, column), situation.at(enemy, move.destination)
    departed = situation.setting(side, move.origin, situation.at(side, move.origin).without(force_of(column.blocks)))
    if not garrison.blocks:
        yield Ending(1.0, departed.adding(side, move.destination, force))
        return
    odds, pursuit = odds_of(outlook, situation, column), hit_chance(outlook.board.combat.pursuit_hit_on)
    attackers, defenders = force.worn(odds.attacker_loss), garrison.worn(odds.defender_loss)

    won = departed.setting(enemy, move.destination, NOBODY).adding(side, move.destination, attackers)
    if refuge := _refuge(outlook, won, move):
        won = won.adding(enemy, refuge, defenders.worn(force.blocks * pursuit))
    yield Ending(odds.chance, won)

    lost = departed.setting(enemy, move.destination, defenders)
    yield Ending(1 - odds.chance, lost.adding(side, _way_back(move), attackers.worn(garrison.blocks * pursuit)))


def _way_back(move: Move) -> str:
    return move.origin if move.lake else move.route[-2]


def _refuge(outlook: Outlook, situation: Situation, move: Move) -> str | None:
    """Where beaten defenders would go by road: to their strongest neighbour. With no road open they are lost."""
    towns = [
        town
        for town in outlook.board.roads.neighbours(move.destination)
        if town != _way_back(move) and not situation.at(outlook.side, town).blocks
    ]
    return max(towns, key=lambda town: situation.at(outlook.enemy, town).pips, default=None)
