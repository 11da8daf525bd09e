"""How a naval battle is likely to go. Ships are public and nobody has a choice to make, so the figures are exact."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from engine.games.america_in_arms.navy import gunnery, waters
from engine.games.america_in_arms.navy.battle import Kind
from engine.games.america_in_arms.navy.gunnery import FACES, Force
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.shares import rounded
from engine.games.america_in_arms.view import View


class Prospect(NamedTuple):
    """For the attacker."""

    won: float
    lost: float
    """With political points at stake. If nothing is sunk, the attacker only breaks off."""
    sunk: float
    losses: float
    """Like `sunk`, in ships on average."""

    @property
    def edge(self) -> float:
        return self.won - self.lost


class _Battery(NamedTuple):
    strength: int
    percents: tuple[int, ...]
    """What it sinks on each face of the die."""


def prospect(view: View, attackers: Force, defenders: Force, kind: Kind = "open", guns: int = 0) -> Prospect:
    def battery(strength: int, firers: Force, target: Force) -> _Battery:
        modifier = gunnery.fire_modifier(view, firers, target)
        return _Battery(strength, tuple(gunnery.percent_sunk(view, face + modifier) for face in FACES))

    own = battery(waters.ships_in(attackers), attackers, defenders)
    enemy = battery(waters.ships_in(defenders), defenders, attackers)
    advantage = gunnery.gauge_modifier(view, attackers) - gunnery.gauge_modifier(view, defenders)
    return _prospect(own, enemy, battery(guns, (), attackers), kind, advantage)


def harbour_guns(view: View, defenders: Force) -> int:
    """Those that fire for fleets which are attacked where they lie."""
    berth = waters.berth_of(defenders[0])
    is_manned = berth.station == "port" and view.occupant(berth.place) is view.power_of(defenders[0].nation)
    return view.board.areas[berth.place].guns if is_manned else 0


def barriers(view: View, fleet: Fleet, route: Route) -> Iterator[tuple[Berth, Force, Kind]]:
    """The enemies in the blockade boxes on a route, who are fought as they are met."""
    for start, box in pairwise(route):
        if box.station == "blockade" and (enemies := waters.enemies_at(view, fleet, box)):
            yield box, enemies, "sortie" if start.station == "port" else "open"


@lru_cache(maxsize=1024)
def _prospect(own: _Battery, enemy: _Battery, guns: _Battery, kind: Kind, advantage: int) -> Prospect:
    won = lost = mean_sunk = mean_losses = 0.0
    for silenced, opening in _broadside(guns, 0, own.strength).items():
        left = own._replace(strength=own.strength - silenced)
        for sunk, hit, exchange in _exchanges(left, enemy, kind, advantage) if left.strength else [(0, 0, 1.0)]:
            chance, losses = opening * exchange, silenced + hit
            own_afloat, enemy_afloat = losses < own.strength, sunk < enemy.strength
            if own_afloat and (sunk > losses or not enemy_afloat):
                won += chance
            elif enemy_afloat and losses:
                lost += chance
            mean_sunk += chance * sunk
            mean_losses += chance * losses
    return Prospect(won, lost, mean_sunk, mean_losses)


def _exchanges(own: _Battery, enemy: _Battery, kind: Kind, advantage: int) -> Iterator[tuple[int, int, float]]:
    """The ships that the attacker sinks and loses, with the chance of it."""
    first, together, second = _wind_gauge(kind, advantage)
    volleys, replies = _broadside(own, 0, enemy.strength), _broadside(enemy, 0, own.strength)
    for sunk, chance in volleys.items():
        yield from ((sunk, hit, first * chance * reply) for hit, reply in _broadside(enemy, sunk, own.strength).items())
        yield from ((sunk, hit, together * chance * reply) for hit, reply in replies.items())
    for hit, chance in replies.items():
        yield from (
            (sunk, hit, second * chance * reply) for sunk, reply in _broadside(own, hit, enemy.strength).items()
        )


def _wind_gauge(kind: Kind, advantage: int) -> tuple[float, float, float]:
    """The chances that the attacker fires first, together with the defender, and second."""
    if kind != "open":
        return (1, 0, 0) if kind == "port" else (0, 0, 1)
    leads = [own + advantage - enemy for own, enemy in product(FACES, FACES)]
    ahead, level = sum(lead > 0 for lead in leads), leads.count(0)
    return ahead / len(leads), level / len(leads), (len(leads) - ahead - level) / len(leads)


def _broadside(battery: _Battery, losses: int, target: int) -> dict[int, float]:
    """The chance of each number of ships sunk, by what is left of a battery."""
    sunk: defaultdict[int, float] = defaultdict(float)
    for percent in battery.percents:
        for count, chance in rounded(percent, battery.strength - losses).items():
            sunk[min(count, target)] += chance / len(battery.percents)
    return sunk
