"""The odds of sailing out against an enemy fleet."""

from dataclasses import dataclass
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import counted, percent
from engine.core.standing import ASK
from engine.games.modified_1812 import fire, navy, standing
from engine.games.modified_1812.naval_battle import withdraws
from engine.games.modified_1812.odds.garrison import Spread, tally
from engine.games.modified_1812.view import View

USUAL = standing.WITHDRAWAL.policies[0]


@dataclass(frozen=True)
class Sortie:
    lake: str
    survivors: Spread
    """The ready ships with which the side holds the lake afterwards: none if it does not."""
    odds: Odds


def sortie(desk: Desk[View]) -> Sortie | None:
    """A draft has one naval action, so it starts one naval battle at most."""
    view, enemy = desk.view, desk.view.side.enemy
    lakes = (voyage.lake for voyage in navy.voyages(desk) if view.squadron(enemy, voyage.destination).ready)
    if (lake := next(lakes, None)) is None:
        return None
    ships, enemy_ships, hit_on = navy.ships_afloat(desk, lake), view.squadron(enemy, lake).ready, view.board.navy.hit_on
    policy, policy_told = _own_policy(desk, lake)
    can_flee = bool(view.ports(enemy, lake))
    survivors = _survivors(ships, enemy_ships, policy, USUAL.id if can_flee else "never", hit_on)
    chance = _chance_to_hold(survivors)
    reckoning = [f"Each ready ship throws a die a round, and a {hit_on} disables an enemy ship."]
    if 0 < survivors.get(ships, 0) < chance:
        reckoning.append(f"The chance of winning with no ship disabled is {percent(survivors[ships])}.")
    enemy_told = "withdraws if it is outnumbered after a round" if can_flee else "has no port here, and fights on"
    odds = Odds(
        attack=f"{counted(ships, 'ship')} against {enemy_ships} on {view.board.name(lake)}",
        chance=chance,
        aim="to win the lake",
        rule="naval-battle",
        reckoning=reckoning,
        assumptions=(policy_told, f"The enemy fleet {enemy_told}."),
    )
    return Sortie(lake, survivors, odds)


@lru_cache(maxsize=1024)
def usual_chance(ships: int, enemy_ships: int, hit_on: int) -> float:
    """That a sortie wins the lake, when each fleet has a port and withdraws if outnumbered."""
    if not ships or not enemy_ships:
        return float(ships > 0)
    return _chance_to_hold(_survivors(ships, enemy_ships, USUAL.id, USUAL.id, hit_on))


def _chance_to_hold(survivors: Spread) -> float:
    return sum(chance for ships, chance in survivors.items() if ships)


def _own_policy(desk: Desk[View], lake: str) -> tuple[str, str]:
    policy = desk.standing.policy(standing.WITHDRAWAL, lake)
    if not desk.view.ports(desk.view.side, lake):
        return "never", "Your fleet has no port here, and fights on."
    if policy == ASK:
        return USUAL.id, f"When asked, you {USUAL.note}."
    return policy.id, f"You {policy.note} (`withdraw {policy.label}`)."


@lru_cache(maxsize=4096)
def _survivors(ships: int, enemy_ships: int, policy: str, enemy_policy: str, hit_on: int) -> Spread:
    """From the start of a round. One without a hit leads straight back here, unless it is a fleet's cue to leave."""

    def verdict(own: int, enemy: int) -> Spread | None:
        if own <= 0 or (enemy > 0 and withdraws(policy, own, enemy)):
            return {0: 1.0}
        return {own: 1.0} if enemy <= 0 or withdraws(enemy_policy, enemy, own) else None

    repeats = verdict(ships, enemy_ships) is None
    rounds = [
        (chance * reply, (ships - taken, enemy_ships - given))
        for taken, chance in fire.hit_chances(enemy_ships, hit_on)
        for given, reply in fire.hit_chances(ships, hit_on)
        if taken or given or not repeats
    ]
    total = sum(weight for weight, _ in rounds)
    return tally(
        (afloat, weight / total * chance)
        for weight, left in rounds
        for afloat, chance in (verdict(*left) or _survivors(*left, policy, enemy_policy, hit_on)).items()
    )
