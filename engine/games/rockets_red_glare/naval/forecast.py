"""Every way in which a naval battle can end, and its chance. The odds and the computer share it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.games.rockets_red_glare import standing
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.naval.gunnery import Fleet
from engine.games.rockets_red_glare.tables import Tables

FACES = range(1, 7)


class Tactics(NamedTuple):
    """The policies of a side's standing orders."""

    target: str = standing.TARGET.policies[0].id
    break_off: str = standing.BREAK_OFF.policies[0].id


USUAL = Tactics()


class Terms(NamedTuple):
    """What decides a battle, besides the fleets. The tactics are the mover's, and its enemy uses the usual ones."""

    tables: Tables
    rounds: int
    strikes: bool
    """Whether a second damage takes a ship."""
    tactics: Tactics = USUAL


class Ending(NamedTuple):
    mover: Fleet
    enemy: Fleet
    enemy_fled: bool = False

    @property
    def is_won(self) -> bool:
        """By the mover, who has the water to itself."""
        return bool(self.mover) and (self.enemy_fled or not self.enemy)


@lru_cache(maxsize=2048)
def endings(terms: Terms, mover: Fleet, enemy: Fleet) -> dict[Ending, float]:
    tables, ended = terms.tables, defaultdict[Ending, float](float)
    escape = sum(face >= tables.gunnery.break_off_on for face in FACES) / len(FACES)
    fighting = {(mover, enemy): 1.0}
    for rounds_left in reversed(range(terms.rounds)):
        fired, fighting = _broadsides(terms, fighting), {}
        for (own, other), chance in fired.items():
            if not (own and other and rounds_left):
                ended[Ending(own, other)] += chance
                continue
            edge, staying = gunnery.edge(tables, own, other), chance
            if gunnery.would_break_off(terms.tactics.break_off, own, edge):
                ended[Ending(own, other)] += staying * escape
                staying *= 1 - escape
            if gunnery.would_break_off(USUAL.break_off, other, -edge):
                ended[Ending(own, other, enemy_fled=True)] += staying * escape
                staying *= 1 - escape
            fighting[own, other] = staying
    return dict(ended)


def _broadsides(terms: Terms, fighting: dict[tuple[Fleet, Fleet], float]) -> dict[tuple[Fleet, Fleet], float]:
    after = defaultdict[tuple[Fleet, Fleet], float](float)
    for (own, other), chance in fighting.items():
        replies = list(_shot(terms, other, own, USUAL.target))
        for other_left, ours in _shot(terms, own, other, terms.tactics.target):
            for own_left, theirs in replies:
                after[own_left, other_left] += chance * ours * theirs
    return after


def _shot(terms: Terms, firing: Fleet, fired_on: Fleet, policy: str) -> Iterator[tuple[Fleet, float]]:
    """What one die can leave of a fleet."""
    rules, modifier = terms.tables.gunnery, gunnery.modifier(terms.tables, firing, fired_on)
    sinking = sum(face + modifier >= rules.sink_on for face in FACES)
    missing = sum(face + modifier < min(rules.damage_on, rules.sink_on) for face in FACES)
    target = gunnery.aim(policy, fired_on)
    index = fired_on.index(target)
    before, behind = fired_on[:index], fired_on[index + 1 :]
    hit = () if target.damaged and terms.strikes else (target._replace(damaged=True),)
    fates = (fired_on, missing), (before + hit + behind, len(FACES) - missing - sinking), (before + behind, sinking)
    return ((fleet, faces / len(FACES)) for fleet, faces in fates if faces)
