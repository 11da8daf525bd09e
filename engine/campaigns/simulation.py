"""Figures and records from self-play."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import NormalDist, fmean
from typing import Any

from pydantic import JsonValue

from engine.campaigns.library import GAMES
from engine.campaigns.selfplay import COMPUTER, Moment, SelfPlay, players_of
from engine.core.audience import SPECTATOR
from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.export import Chapter, Export, public_rolls
from engine.core.game import Seat
from engine.core.orders import Order
from engine.core.scenario import Scenario

DRAW = "draw"
CONFIDENCE = 0.95


@dataclass
class Tally:
    seats: Sequence[Seat]
    lengths: list[int] = field(default_factory=list)
    """Of each game, in turns."""
    seat_turns: int = 0
    """A turn counts once for each seat that was in play in it."""
    submissions: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    finished: int = 0
    rules: Counter[str] = field(default_factory=Counter)
    verbs: Counter[str] = field(default_factory=Counter)
    longest_thought: float = 0.0
    """The processor seconds of the computer's slowest decision. This alone differs from run to run."""

    @property
    def games(self) -> int:
        return len(self.lengths)

    def add(self, moments: Sequence[Moment]) -> None:
        progress = moments[-1].position.progress
        self.lengths.append(progress.turn)
        self.seat_turns += self._seat_turns(moments)
        self.submissions += sum(moment.seat is not None for moment in moments)
        self.rules.update(event.rule for moment in moments for event in moment.events)
        self.verbs.update(order.syntax.verb for moment in moments for order in moment.orders)
        if progress.result:
            self.finished += 1
            self.outcomes.update(progress.result.winners or (DRAW,))

    def merge(self, other: "Tally") -> None:
        self.lengths += other.lengths
        self.seat_turns += other.seat_turns
        self.submissions += other.submissions
        self.outcomes += other.outcomes
        self.finished += other.finished
        self.rules += other.rules
        self.verbs += other.verbs
        self.longest_thought = max(self.longest_thought, other.longest_thought)

    def figures(self) -> dict[str, JsonValue]:
        sides = [seat.id for seat in self.seats]
        return {
            "games": self.games,
            "finished": self.finished,
            "wins": {side: self.outcomes[side] for side in (*sides, DRAW)},
            "mean_turns": round(fmean(self.lengths), 2),
            "submissions_per_side_turn": round(self.submissions / max(self.seat_turns, 1), 3),
            "rules": dict(sorted(self.rules.items())),
        }

    def _seat_turns(self, moments: Sequence[Moment]) -> int:
        """Judged as each turn ends. One that asked nobody anything is judged with the next."""
        ends = {moment.position.progress.turn: moment.position for moment in moments}
        total = 0
        for earlier, turn in pairwise((0, *ends)):
            game, view = ends[turn].game, ends[turn].view(SPECTATOR)
            total += (turn - earlier) * sum(game.is_in_play(view, seat.id) for seat in self.seats)
        return total


@dataclass(frozen=True)
class Series:
    """Numbered games between named players. Each stands alone, so any process may play any of them."""

    game_id: str
    scenario: Scenario
    options: tuple[str, ...]
    players: Mapping[str, str]
    """For each seat, one of the names in `players_of`."""
    seed: int = 0
    ask: bool = False

    @property
    def seats(self) -> tuple[Seat, ...]:
        return GAMES[self.game_id].seats_in(self.scenario, self.options)

    def play(self, number: int) -> tuple[SelfPlay, list[Moment], Tally]:
        game, tally = GAMES[self.game_id], Tally(self.seats)

        def timed_computer(desk: Desk[Any], chance: Chance) -> Sequence[Order[Any]]:
            start = time.thread_time()
            orders = game.choose(desk, chance)
            tally.longest_thought = max(tally.longest_thought, time.thread_time() - start)
            return orders

        known = players_of(game) | {COMPUTER: timed_computer}
        seated = {seat: known[name] for seat, name in self.players.items()}
        play = SelfPlay(game, self.scenario, seated, f"{self.seed}/{number}", options=self.options, ask=self.ask)
        moments = list(play)
        tally.add(moments)
        return play, moments, tally

    def tally(self, number: int) -> Tally:
        return self.play(number)[-1]


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's confidence interval for a share, which stays honest with few games and with a clean sweep."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (count + z**2 / 2) / (games + z**2)
    reach = z / (games + z**2) * (count * (games - count) / games + z**2 / 4) ** 0.5
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def export_of(play: SelfPlay, moments: Sequence[Moment]) -> Export:
    dealer = play.dealer
    return Export(
        game=play.game.id,
        scenario=play.scenario.key,
        options=tuple(play.options),
        campaign=dealer.ledger.campaign,
        result=moments[-1].position.progress.result,
        reports=tuple(
            Chapter(report=number, events=tuple(moment.events)) for number, moment in enumerate(moments, start=1)
        ),
        rolls=public_rolls(dealer.entries),
        secret_rolls=tuple(dealer.secret_rolls),
        ledger=tuple(dealer.entries),
        head=dealer.ledger.head,
    )
