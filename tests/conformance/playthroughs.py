"""The seeded random games that all the checks share, each played once."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import Moment, SelfPlay
from engine.core.ledger import Ledger
from engine.core.position import Position
from engine.core.random_player import choose_at_random
from engine.core.standing import Standing
from engine.core.steps import Decision

SPOTS_PER_DECISION = 2
MOST_EXTRA_GAMES = 40


@dataclass(frozen=True)
class Spot:
    """A position that waits for orders, and the way the game went on from it."""

    position: Position
    standing: dict[str, Standing]
    ledger: Ledger
    sequel: list[Moment]

    @property
    def seat(self):
        return self.sequel[0].seat

    @property
    def desk(self):
        return self.position.desk(self.seat, self.standing[self.seat])

    @property
    def desks(self):
        """Every seat's, whether it is asked or not."""
        return [self.position.desk(seat, standing) for seat, standing in self.standing.items()]


@dataclass(frozen=True)
class Playthrough:
    selfplay: SelfPlay
    moments: list[Moment]
    spots: list[Spot]


@dataclass(frozen=True)
class Case:
    """One way to set a game up."""

    game_id: str
    scenario_key: str
    ask: bool
    options_on: bool
    seed: int = 0

    def __str__(self):
        answers, options = "ask" if self.ask else "standing", "options" if self.options_on else "plain"
        return f"{self.game_id}/{self.scenario_key}/{answers}/{options}"

    @property
    def game(self):
        return GAMES[self.game_id]

    def selfplay(self):
        scenario = built_in_scenarios(self.game_id)[self.scenario_key]
        players = {seat.id: choose_at_random for seat in self.game.seats}
        options = list(scenario.options) if self.options_on else []
        return SelfPlay(self.game, scenario, players, f"{self}/{self.seed}", options=options, ask=self.ask)

    def sample(self):
        """A few spots for each kind of decision."""
        return _thinned(played(self).spots)


@dataclass(frozen=True)
class RareDecisions:
    """What one game for each case may miss: more are played until every decision, and so every prompt, has come up."""

    game_id: str

    def __str__(self):
        return f"{self.game_id}/rare-decisions"

    def sample(self):
        return _rare_spots(self.game_id)


CASES = [
    Case(game_id, scenario_key, ask, options_on)
    for game_id in GAMES
    for scenario_key, ask, options_on in product(built_in_scenarios(game_id), (False, True), (False, True))
]

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_sample = pytest.mark.parametrize("source", [*CASES, *map(RareDecisions, GAMES)], ids=str)


def main_case(game):
    return Case(game.id, game.default_scenario, ask=True, options_on=False)


@cache
def played(case):
    selfplay, moments, ledgers = case.selfplay(), [], []
    for moment in selfplay:
        moments.append(moment)
        ledgers.append(selfplay.dealer.ledger.model_copy(deep=True))
    spots = [
        Spot(moment.position, selfplay.standing, ledgers[index], moments[index + 1 :])
        for index, moment in enumerate(moments[:-1])
    ]
    return Playthrough(selfplay, moments, spots)


def _thinned(spots):
    alike = defaultdict(list)
    for spot in spots:
        alike[spot.position.decision.name, bool(spot.position.progress.answers)].append(spot)
    return [spot for group in alike.values() for spot in Random(0).sample(group, min(SPOTS_PER_DECISION, len(group)))]


@cache
def _rare_spots(game_id):
    game, found = GAMES[game_id], []
    met = {spot.position.decision.name for case in CASES if case.game_id == game_id for spot in played(case).spots}
    unmet = {step.name for step in game.steps if issubclass(step, Decision)} - met
    for seed in range(1, MOST_EXTRA_GAMES + 1):
        spots = played(replace(main_case(game), seed=seed)).spots
        found += [spot for spot in spots if seed == 1 or spot.position.decision.name in unmet]
        unmet -= {spot.position.decision.name for spot in found}
        if not unmet:
            return _thinned(found)
    pytest.fail(f"Random play never reached {sorted(unmet)}")
