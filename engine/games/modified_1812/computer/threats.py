"""The blows that a side could strike with its next group move."""

from functools import cache, lru_cache

from engine.games.modified_1812.board import Board
from engine.games.modified_1812.computer.outlook import Outlook
from engine.games.modified_1812.computer.prospects import attack_odds
from engine.games.modified_1812.computer.situation import NOBODY, Force, Situation
from engine.games.modified_1812.fire import hit_chance
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.graph import Route
from engine.kit.sides import Side

UNDEFENDED = 0.8
"""A town left open counts for less than one lost in battle, since a raider can be driven out again."""
PIPS_A_BLOCK = 3
"""Near enough, for counting a stack's pursuit dice."""

Arrival = tuple[str, Route, float, float]
"""A town, the towns on the way to it, the pips that would arrive, and what setting out gives up."""


class Threats:
    """One side's reach. It is built once a turn and asked about many situations."""

    def __init__(self, outlook: Outlook, side: Side) -> None:
        board = outlook.board
        self._side, self._enemy = side, side.enemy
        self._prizes, self._pip, self._block = outlook.prizes, outlook.pip, outlook.block
        self._pursuit = hit_chance(board.combat.pursuit_hit_on)
        self._terms, self._attrition = outlook.terms, hit_chance(board.movement.attrition_on)
        self._marches, self._safe = _marches(board), board.movement.safe[Kind.INFANTRY]
        self._militia = {town.id: town.value for town in board.home_towns(side.enemy)}
        self._undefended = UNDEFENDED + (1 - UNDEFENDED) * outlook.winter
        self._crossings = {
            port: (ships, board.shore(lake))
            for lake in board.lakes
            if (ships := _transports(outlook.view, side, lake))
            for port in board.shore(lake)
        }
        # One situation differs from the next by a stack or two, so most of the reckoning carries over.
        self._known_arrivals = cache(self._arrivals)
        self._known_gain = cache(self._gain)

    def gains(self, situation: Situation) -> dict[str, float]:
        """What the side could expect from its best attack on each town that is worth attacking."""
        attackers, defenders = situation.stacks[self._side], situation.stacks[self._enemy]
        defended = set(defenders)
        targets = defended | (self._militia.keys() - attackers.keys())
        gains: dict[str, float] = {}
        for origin, stack in attackers.items():
            for target, between, pips, forfeit in self._known_arrivals(origin, stack):
                if target in targets and defended.isdisjoint(between):
                    gain = self._known_gain(target, pips, defenders.get(target, NOBODY)) - forfeit
                    if gain > gains.get(target, 0):
                        gains[target] = gain
        return gains

    def _field_force(self, town: str, stack: Force) -> tuple[Force, float]:
        """What can march out of a town, and what that gives up. A conquest is lost without its garrison."""
        if town not in self._militia:
            return stack, 0
        return (stack.part(stack.blocks - 1), 0) if stack.blocks > 1 else (stack, self._prizes[town])

    def _arrivals(self, origin: str, stack: Force) -> list[Arrival]:
        """Everywhere that a stack could reach if no enemy barred the way."""
        force, forfeit = self._field_force(origin, stack)
        tired = force.pips - force.blocks * self._attrition
        arrivals = [
            (target, between, force.pips if len(between) < self._safe else tired, forfeit)
            for target, between in self._marches[origin]
        ]
        if origin in self._crossings:
            ships, shore = self._crossings[origin]
            pips = force.part(ships).pips
            arrivals += [(port, (), pips, forfeit) for port in shore]
        return arrivals

    def _gain(self, target: str, pips: float, garrison: Force) -> float:
        """Hits fall on the strongest, so blocks begin to die only when a garrison has lost most of its pips."""
        if not garrison.blocks:
            return self._prizes[target] * self._undefended
        odds = attack_odds(round(pips), round(garrison.pips), self._militia.get(target, 0), self._terms)
        pursuit = odds.chance * self._pursuit * pips / PIPS_A_BLOCK
        toll = min(odds.defender_loss + pursuit, garrison.pips)
        destroyed = garrison.blocks * (toll / garrison.pips) ** 2
        return odds.chance * self._prizes[target] + (toll - odds.attacker_loss) * self._pip + destroyed * self._block


def ready_ships(view: View, side: Side, lake: str) -> int:
    """Those on the lake and those in its ports, which one naval action can bring together."""
    return sum(view.squadron(side, place).ready for place in (lake, *view.ports(side, lake)))


def _transports(view: View, side: Side, lake: str) -> int:
    ships = ready_ships(view, side, lake)
    return ships if ships > view.squadron(side.enemy, lake).ready else 0


@lru_cache(maxsize=32)
def _marches(board: Board) -> dict[str, list[tuple[str, Route]]]:
    """From each town, where infantry can march and the towns on the way."""
    reach = board.movement.safe[Kind.INFANTRY] + 1
    return {town: [(route[-1], route[1:-1]) for route in board.roads.routes(town, reach)] for town in board.towns}
