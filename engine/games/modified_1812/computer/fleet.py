"""The naval actions open to the side, and what each would gain."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.orders import Order
from engine.games.modified_1812.computer.outlook import SHIP, Outlook
from engine.games.modified_1812.navy import Build, Launch, Sail
from engine.games.modified_1812.odds.naval import usual_chance
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

UNREADY = 0.45
"""The share of a ship that one on the stocks counts for."""
AMPLE_LEAD = 3
"""Ships beyond this lead on a lake add nothing, and are better built elsewhere."""
SUPERIORITY = 0.8
"""What outbuilding the enemy on a lake is worth, for each of the lake's points."""
COMMAND = 0.2
"""The share of a lake's points that holding it is worth long before winter, for supply and crossings."""
SORTIE = 0.6
"""How likely a stronger enemy is to come out and fight."""
TURNS_TO_LAUNCH_AND_SAIL = 2
TURNS_TO_SAIL = 1
MOST_SHIPS = 14
"""A bound on the work of finding the odds."""


class Fleet(NamedTuple):
    """One side's ships on and around one lake."""

    afloat: int
    moored: int
    unready: int

    @property
    def ready(self) -> int:
        return self.afloat + self.moored

    @property
    def strength(self) -> float:
        return self.ready + UNREADY * self.unready


@dataclass(frozen=True)
class NavalAction:
    orders: tuple[Order[View], ...] = ()
    gain: float = 0.0
    afloat: Mapping[str, int] = field(default_factory=dict)
    """The ships that it leaves on a lake, if it changes their number."""
    chance: float = 1.0
    """Of winning the battle that it starts."""

    def berths(self, view: View, lake: str) -> int:
        return self.afloat.get(lake, view.squadron(view.side, lake).ready)


def naval_actions(outlook: Outlook, dangers: Mapping[str, float]) -> list[NavalAction]:
    """Doing nothing comes first. `dangers` gives what the enemy could expect from attacking each town."""
    safety = {town: max(1 - dangers.get(town, 0) / prize, 0) for town, prize in outlook.prizes.items()}
    theatres = (_Theatre(outlook, lake, safety) for lake in outlook.board.lakes)
    return [NavalAction(), *(action for theatre in theatres for action in theatre.actions())]


def _fleet(view: View, side: Side, lake: str) -> Fleet:
    in_port = [view.squadron(side, port) for port in view.ports(side, lake)]
    moored, unready = sum(ships.ready for ships in in_port), sum(ships.unready for ships in in_port)
    return Fleet(view.squadron(side, lake).ready, moored, unready)


class _Theatre:
    """One lake. No ship ever leaves its own, so each can be judged alone."""

    def __init__(self, outlook: Outlook, lake: str, safety: Mapping[str, float]) -> None:
        view = outlook.view
        self.outlook, self.view, self.lake, self.safety = outlook, view, lake, safety
        self.own, self.enemy = _fleet(view, outlook.side, lake), _fleet(view, outlook.enemy, lake)
        self.ports = view.ports(outlook.side, lake)
        self.turns_left = len(view.board.calendar.turns) - view.turn

    def actions(self) -> Iterator[NavalAction]:
        for port in self.ports:
            yield from self._yard_work(port)
        if self.own.moored:
            yield self._sortie()
        if self.own.afloat and self.ports:
            port = max(self.ports, key=self.safety.__getitem__)
            gain = self._gain(self.own._replace(afloat=0, moored=self.own.ready), self.enemy)
            risk = self._risk_in_port(port, self.own.afloat)
            yield NavalAction((Sail(origin=self.lake, destination=port),), gain - risk, {self.lake: 0})

    def _yard_work(self, port: str) -> Iterator[NavalAction]:
        """A yard finishes one ship before it lays down the next, and starts none that would be too late to sail."""
        own = self.own
        if self.view.squadron(self.outlook.side, port).unready:
            if self.turns_left >= TURNS_TO_SAIL:
                launched = own._replace(moored=own.moored + 1, unready=own.unready - 1)
                yield NavalAction((Launch(port=port),), self._gain(launched, self.enemy))
        elif self._can_build(port) and self.turns_left >= TURNS_TO_LAUNCH_AND_SAIL:
            gain = self._gain(own._replace(unready=own.unready + 1), self.enemy)
            risk = (1 - self.safety[port]) * SHIP * self.outlook.future
            yield NavalAction((Build(port=port),), gain - risk)

    def _can_build(self, port: str) -> bool:
        side, board = self.outlook.side, self.view.board
        town = board.towns[port]
        return town.base and town.side is side and self.view.ships_built[side] < board.navy.ships[side]

    def _sortie(self) -> NavalAction:
        """Every ready ship puts out, and fights whatever is on the lake."""
        own, enemy = self.own._replace(afloat=self.own.ready, moored=0), self.enemy
        chance = self._beats(own.afloat, enemy.afloat)
        won = self._gain(own, _beaten(enemy))
        lost = self._gain(_beaten(own), enemy)
        saved = sum(self._risk_in_port(port, self.view.squadron(self.outlook.side, port).ready) for port in self.ports)
        gain = chance * (won + saved) + (1 - chance) * lost
        return NavalAction((Sail(destination=self.lake),), gain, {self.lake: own.afloat}, chance)

    def _risk_in_port(self, port: str, ships: int) -> float:
        """About half the ships in a port are lost when it falls."""
        return (1 - self.safety[port]) * ships / 2 * SHIP * self.outlook.future

    def _gain(self, own: Fleet, enemy: Fleet) -> float:
        return self._worth(own, enemy) - self._worth(self.own, self.enemy)

    def _worth(self, own: Fleet, enemy: Fleet) -> float:
        """A fleet on the lake must reckon with a stronger one coming out."""
        defeat = SORTIE * self._beats(enemy.ready, own.afloat) if 0 < own.afloat < enemy.ready else 0
        routed = self._balance(_beaten(own), enemy._replace(afloat=enemy.ready, moored=0))
        return (1 - defeat) * self._balance(own, enemy) + defeat * routed

    def _balance(self, own: Fleet, enemy: Fleet) -> float:
        outlook, value = self.outlook, self.view.board.lakes[self.lake].value
        edge = (own.strength**2 - enemy.strength**2) / (own.strength**2 + enemy.strength**2 + 1)
        ships = SUPERIORITY * value * edge + SHIP * min(own.strength - enemy.strength, AMPLE_LEAD)
        control = bool(own.afloat) - bool(enemy.afloat)
        return ships * outlook.future + control * value * outlook.point * max(outlook.winter, COMMAND)

    def _beats(self, ships: int, enemy_ships: int) -> float:
        return usual_chance(min(ships, MOST_SHIPS), min(enemy_ships, MOST_SHIPS), self.view.board.navy.hit_on)


def _beaten(fleet: Fleet) -> Fleet:
    """The fleet after losing the lake: one ship is lost, and the rest run for port."""
    return Fleet(0, fleet.ready - min(fleet.afloat, 1), fleet.unready)
