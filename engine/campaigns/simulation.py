"""Figures and records from self-play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from pydantic import JsonValue

from engine.campaigns.selfplay import Moment, SelfPlay
from engine.core.audience import SPECTATOR
from engine.core.export import Chapter, Export, public_rolls
from engine.core.game import Seat

DRAW = "draw"


@dataclass
class Tally:
    seats: Sequence[Seat]
    games: int = 0
    turns: int = 0
    seat_turns: int = 0
    """A turn counts once for each seat that was in play in it."""
    submissions: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    finished: int = 0
    rules: Counter[str] = field(default_factory=Counter)

    def add(self, moments: Sequence[Moment]) -> None:
        progress = moments[-1].position.progress
        self.games += 1
        self.turns += progress.turn
        self.seat_turns += self._seat_turns(moments)
        self.submissions += sum(moment.seat is not None for moment in moments)
        self.rules.update(event.rule for moment in moments for event in moment.events)
        if progress.result:
            self.finished += 1
            self.outcomes.update(progress.result.winners or (DRAW,))

    def figures(self) -> dict[str, JsonValue]:
        sides = [seat.id for seat in self.seats]
        return {
            "games": self.games,
            "finished": self.finished,
            "wins": {side: self.outcomes[side] for side in (*sides, DRAW)},
            "mean_turns": round(self.turns / self.games, 2),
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
