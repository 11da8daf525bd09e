"""Whole games between automatic players, in memory. The same seed gives the same game."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.core import runner
from engine.core.audience import Viewer
from engine.core.events import Event
from engine.core.game import AnyGame, Player
from engine.core.ledger import Dealer
from engine.core.orders import Order
from engine.core.position import Position
from engine.core.random_player import choose_at_random
from engine.core.scenario import Scenario
from engine.core.standing import Standing

COMPUTER, RANDOM = "computer", "random"

MOST_SUBMISSIONS = 20_000
"""A game that is not over by then is reported as unfinished."""


def players_of(game: AnyGame) -> dict[str, Player[Any]]:
    return {COMPUTER: game.choose, RANDOM: choose_at_random, **game.strategies}


@dataclass(frozen=True)
class Moment:
    """The position after one submission, or after the start, when `seat` is None."""

    seat: str | None
    orders: Sequence[Order[Any]]
    position: Position[Any, Any]
    events: list[Event]


class SelfPlay:
    """One game. Iterating plays it."""

    def __init__(
        self,
        game: AnyGame,
        scenario: Scenario,
        players: Mapping[str, Player[Any]],
        seed: object,
        *,
        options: Collection[str] | None = None,
        ask: bool = False,
    ) -> None:
        self.game = game
        self.scenario = scenario
        self.players = players
        self.options = scenario.default_options if options is None else options
        self.dealer = Dealer.for_new_campaign(Random(f"{seed}/dice").randbytes)
        seats = game.seats_in(scenario, self.options)
        self.standing = {seat.id: self._asking(seat.id) if ask else Standing() for seat in seats}
        self._chances = {seat.id: Random(f"{seed}/{seat.id}") for seat in seats}

    def __iter__(self) -> Iterator[Moment]:
        resolution = runner.begin(self.game, self.scenario, self.options, self.standing, self.dealer)
        self.dealer.finish()
        yield Moment(None, (), resolution.position, resolution.events)
        for _ in range(MOST_SUBMISSIONS):
            position = resolution.position
            if position.progress.result:
                self.dealer.lift_fog(self.dealer.unopened)
                return
            seat = position.awaited[0]
            orders = self.players[seat](position.desk(seat, self.standing[seat]), self._chances[seat])
            resolution = runner.submit(position, seat, orders, self.standing, self.dealer)
            self.dealer.finish()
            yield Moment(seat, orders, resolution.position, resolution.events)

    def _asking(self, seat: str) -> Standing:
        state, _ = self.game.set_up(self.scenario, self.options)
        return Standing.asking(self.game.standing_orders(self.game.view(self.scenario, state, 0, Viewer(seat=seat))))
