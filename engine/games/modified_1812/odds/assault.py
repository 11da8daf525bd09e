"""A land battle between known forces, worked out round by round."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.modified_1812 import fire, standing
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import Face

Firepower = tuple[int, ...]
"""The dice that a force throws with 1 pip left, with 2, and so on up to all that it has."""

STEADY = standing.LEAST_CHANCE[standing.RETREAT.policies[0].id]


class Terms(NamedTuple):
    hit_on: int
    defender_first: bool = False
    attacker_leaves_below: float = STEADY
    defender_leaves_below: float = STEADY
    """A side retreats when its chance of winning a fight to the finish is below this. With no way out it is 0."""


class Outcome(NamedTuple):
    chance: float
    """That the attacker takes the town."""
    attacker_loss: float
    defender_loss: float
    """Pips, on average, before any pursuit."""


WON, LOST = Outcome(1.0, 0.0, 0.0), Outcome(0.0, 0.0, 0.0)


def regulars(pips: int, militia: int = 0) -> Firepower:
    return tuple(range(militia + 1, militia + pips + 1))


def firepower(force: Sequence[Face]) -> Firepower:
    """Each hit falls on the strongest block, and among equals on infantry."""
    faces, dice = [face for face in force if face.pips], []
    while faces:
        dice.append(fire.regular_dice(faces) + fire.native_dice(faces))
        faces.sort(key=lambda face: (face.pips, face.kind is Kind.INFANTRY))
        if (hit := faces.pop()).pips > 1:
            faces.append(Face(hit.pips - 1, hit.kind))
    return tuple(reversed(dice))


def average(outcomes: Iterable[tuple[float, Outcome]]) -> Outcome:
    """Of outcomes with their weights, which need not add up to 1."""
    total = chance = attacker_loss = defender_loss = 0.0
    for weight, outcome in outcomes:
        total += weight
        chance += weight * outcome.chance
        attacker_loss += weight * outcome.attacker_loss
        defender_loss += weight * outcome.defender_loss
    return Outcome(chance / total, attacker_loss / total, defender_loss / total)


def assault(attackers: Firepower, defenders: Firepower, terms: Terms, most_pips: int) -> Outcome:
    """A battle with more than `most_pips` on a side is scaled down, which bounds the work and errs towards evens."""
    if not attackers or not defenders:
        return WON if attackers else LOST
    scale = min(most_pips / max(len(attackers), len(defenders)), 1)
    chance, attacker_loss, defender_loss = _fight(_scaled(attackers, scale), _scaled(defenders, scale), terms)
    return Outcome(chance, min(attacker_loss / scale, len(attackers)), min(defender_loss / scale, len(defenders)))


def _scaled(force: Firepower, scale: float) -> Firepower:
    if scale == 1:
        return force
    return regulars(max(round(len(force) * scale), 1), round(max(_extra(force), 0) * scale))


def _extra(force: Firepower) -> int:
    return force[-1] - len(force)


@lru_cache(maxsize=50_000)
def _fight(attackers: Firepower, defenders: Firepower, terms: Terms) -> Outcome:
    """From the start of a round. One without a hit leads straight back here, unless it is a side's cue to leave."""
    repeats = _verdict(attackers, defenders, terms) is None

    def endings() -> Iterator[tuple[float, Outcome]]:
        for weight, taken, given in _exchanges(attackers, defenders, terms):
            if taken or given or not repeats:
                left = attackers[: len(attackers) - taken], defenders[: len(defenders) - given]
                chance, attacker_loss, defender_loss = _verdict(*left, terms) or _fight(*left, terms)
                yield weight, Outcome(chance, attacker_loss + taken, defender_loss + given)

    return average(endings())


def _exchanges(attackers: Firepower, defenders: Firepower, terms: Terms) -> Iterator[tuple[float, int, int]]:
    """Each way that a round can go: its chance, and the pips that the attacker and the defender lose."""
    for hits, chance in fire.hit_chances(defenders[-1], terms.hit_on):
        taken = min(hits, len(attackers))
        firing = attackers[: len(attackers) - taken] if terms.defender_first else attackers
        for given, reply in fire.hit_chances(firing[-1] if firing else 0, terms.hit_on):
            yield chance * reply, taken, min(given, len(defenders))


@lru_cache(maxsize=50_000)
def _verdict(attackers: Firepower, defenders: Firepower, terms: Terms) -> Outcome | None:
    """How the battle ends after a round that leaves these forces, if it does. The attacker decides first."""
    if not attackers or not defenders:
        return WON if attackers else LOST
    if _leaves(attackers, defenders, terms, attacks=True):
        return LOST
    return WON if _leaves(defenders, attackers, terms, attacks=False) else None


def _leaves(force: Firepower, enemy: Firepower, terms: Terms, attacks: bool) -> bool:
    below = terms.attacker_leaves_below if attacks else terms.defender_leaves_below
    lead = fire.lead_of(attacks, terms.defender_first)
    return below > 0 and fire.outlasts(len(force), len(enemy), _extra(force), _extra(enemy), terms.hit_on, lead) < below
