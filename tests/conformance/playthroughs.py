"""The seeded random games that all the checks share, each played once."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice, product
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import Moment, SelfPlay
from engine.core import runner
from engine.core.audience import UMPIRE
from engine.core.edits import edited, editing_desk
from engine.core.entries import Opened
from engine.core.ledger import Dealer, Ledger
from engine.core.parsing import parse
from engine.core.position import Position
from engine.core.random_player import choose_at_random
from engine.core.standing import Standing
from engine.core.steps import Decision
from tests.conformance.adapters import budget_for

FEWEST_SEATS = 2
MOST_EXTRA_GAMES = 40


@dataclass(frozen=True)
class Spot:
    """A position that waits for orders, and the way the game went on from it."""

    position: Position
    standing: dict[str, Standing]
    ledger: Ledger
    sealed: list[Opened]
    sequel: list[Moment]

    def dealer(self, chance):
        """One that can open the seals made so far."""
        return Dealer(self.ledger, chance.randbytes, sealed=self.sealed)

    @property
    def seats(self):
        return list(self.standing)

    @property
    def seat(self):
        return self.sequel[0].seat

    @cached_property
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

    @property
    def scenario(self):
        return built_in_scenarios(self.game_id)[self.scenario_key]

    @property
    def options(self):
        """All, with each dial at its least; or none, unless the seats then need the scenario's own defaults."""
        needs_some = len(self.game.seats_in(self.scenario, ())) < FEWEST_SEATS
        if self.options_on:
            return [*self.scenario.options, *(f"{key}={dial.least}" for key, dial in self.scenario.dials.items())]
        return self.scenario.default_options if needs_some else []

    @property
    def seats(self):
        return [seat.id for seat in self.game.seats_in(self.scenario, self.options)]

    @property
    def budget(self):
        return budget_for(self.game)

    @property
    def most_submissions(self):
        """None for a game that is played to its end."""
        return self.budget.asked_submissions if self.ask else None

    def selfplay(self):
        players = dict.fromkeys(self.seats, choose_at_random)
        return SelfPlay(self.game, self.scenario, players, f"{self}/{self.seed}", options=self.options, ask=self.ask)

    def sample(self):
        """A few spots for each kind of decision."""
        return _thinned(self.game, played(self).spots)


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
    if options_on == ask or not budget_for(GAMES[game_id]).is_tight
]

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_sample = pytest.mark.parametrize("source", [*CASES, *map(RareDecisions, GAMES)], ids=str)


def main_case(game):
    return next(
        case for case in CASES if (case.game, case.scenario_key, case.ask) == (game, game.default_scenario, True)
    )


@cache
def played(case):
    selfplay = case.selfplay()
    return _recorded(selfplay, islice(selfplay, case.most_submissions))


def _recorded(selfplay, playing):
    moments, ledgers = [], []
    for moment in playing:
        moments.append(moment)
        ledgers.append((selfplay.dealer.ledger.model_copy(deep=True), list(selfplay.dealer.unopened)))
    spots = [
        Spot(moment.position, selfplay.standing, *ledgers[index], moments[index + 1 :])
        for index, moment in enumerate(moments[:-1])
    ]
    return Playthrough(selfplay, moments, spots)


def _thinned(game, spots):
    alike, most = defaultdict(list), budget_for(game).spots_per_decision
    for spot in spots:
        alike[spot.position.decision.name, bool(spot.position.progress.answers)].append(spot)
    return [spot for group in alike.values() for spot in Random(0).sample(group, min(most, len(group)))]


@cache
def _rare_spots(game_id):
    game, found = GAMES[game_id], []
    met = {spot.position.decision.name for case in CASES if case.game_id == game_id for spot in played(case).spots}
    unmet = {step.name for step in game.steps if issubclass(step, Decision)} - met
    for seed in range(1, MOST_EXTRA_GAMES + 1):
        found += [spot for spot in _extra_spots(game, seed, unmet) if seed == 1 or spot.position.decision.name in unmet]
        unmet -= {spot.position.decision.name for spot in found}
        if not unmet:
            return _thinned(game, found)
    pytest.fail(f"Random play never reached {sorted(unmet)}")


def _extra_spots(game, seed, unmet):
    if not (stagings := budget_for(game).stagings):
        return played(replace(main_case(game), seed=seed)).spots
    spots = []
    for staging in (staging for staging in stagings if seed == 1 or unmet.intersection(staging.aims)):
        selfplay = Case(game.id, staging.scenario_key, ask=True, options_on=False, seed=seed).selfplay()
        spots += _recorded(selfplay, _staged(selfplay, staging, Random(seed))).spots
    return spots


def _staged(selfplay, staging, chance):
    """Random play of the staged step alone, at the start of a game."""
    position, standing, dealer = next(iter(selfplay)).position, selfplay.standing, selfplay.dealer
    for line in staging.lines:
        position = edited(position, UMPIRE, parse(editing_desk(position, UMPIRE), line))
    depth = len(position.stack)
    position.stack.append(staging.step)
    resolution, seat, orders = runner.advance(position, standing, dealer), None, ()
    while True:
        dealer.finish()
        position = resolution.position
        yield Moment(seat, orders, position, resolution.events)
        if len(position.stack) <= depth or position.progress.result:
            return
        seat = position.awaited[0]
        orders = choose_at_random(position.desk(seat, standing[seat]), chance)
        resolution = runner.submit(position, seat, orders, standing, dealer)
