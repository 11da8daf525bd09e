"""A few quick games, which find whatever a scenario's checks have missed before a campaign does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from engine.campaigns.selfplay import COMPUTER, RANDOM, SelfPlay, players_of
from engine.core.audience import SPECTATOR, Viewer
from engine.core.game import AnyGame
from engine.core.position import Position
from engine.core.prose import counted, listed
from engine.core.scenario import Scenario, ScenarioError
from engine.core.scene import Scene

LOOK_EVERY = 12
"""Submissions, after each run of which everything that a player could ask to see is worked out."""


@dataclass(frozen=True)
class Bout:
    title: str
    players: tuple[str, ...]
    """Seated in turn."""
    submissions: int
    """At most."""
    is_exhaustive: bool = False
    """Every option is on, and every decision is asked."""


BOUTS = (
    Bout("The computer against itself", (COMPUTER,), 1500),
    Bout("Random orders", (RANDOM,), 150),
    Bout("Every option on, and no standing orders", (RANDOM, COMPUTER), 250, is_exhaustive=True),
)


@dataclass(frozen=True)
class Trial:
    outcomes: tuple[str, ...]
    opening: Sequence[Scene]
    """As the public would see it."""
    ending: Sequence[Scene]


class BreakdownError(ScenarioError):
    """A trial game raised the exception that is this one's cause."""


def try_out(game: AnyGame, scenario: Scenario, bouts: Sequence[Bout] = BOUTS) -> Trial:
    """Raises `ScenarioError` if a game cannot be set up, or breaks down."""
    played = [list(_positions(game, scenario, bout)) for bout in bouts]
    opening = next((position for position in played[0] if position.progress.turn), played[0][-1])
    return Trial(
        tuple(f"{bout.title}: {_outcome(positions[-1])}" for bout, positions in zip(bouts, played, strict=True)),
        *(game.scenes(position.view(SPECTATOR), position.status) for position in (opening, played[0][-1])),
    )


def _positions(game: AnyGame, scenario: Scenario, bout: Bout) -> Iterator[Position[Any, Any]]:
    options = sorted(scenario.options) if bout.is_exhaustive else scenario.default_options
    stage = "in the set-up"
    try:
        seats, known = game.seats_in(scenario, options), players_of(game)
        players = {seat.id: known[name] for seat, name in zip(seats, cycle(bout.players))}
        play = SelfPlay(game, scenario, players, bout.title, options=options, ask=bout.is_exhaustive)
        for count, moment in enumerate(islice(play, bout.submissions)):
            position = moment.position
            stage = f"in {game.overview(position.view(SPECTATOR)).date}, after “{position.status}”"
            if count % LOOK_EVERY == 0 or position.progress.result:
                _look(play, position)
            yield position
    except ScenarioError:
        raise
    except Exception as error:
        raise BreakdownError(
            f"The files look sound, but a trial game broke down {stage}. Undo your changes to that part of the game, "
            "a few at a time, until it plays."
        ) from error


def _look(play: SelfPlay, position: Position[Any, Any]) -> None:
    game = position.game
    for seat, standing in play.standing.items():
        view = position.view(Viewer(seat=seat))
        for look in (game.goal, game.forces, game.sheet, game.facts, game.places, game.standing_orders):
            look(view)
        game.scenes(view, position.status)
        if seat in position.awaited:
            position.desk(seat, standing).decision.prompt(view)


def _outcome(position: Position[Any, Any]) -> str:
    result, turns = position.progress.result, counted(position.progress.turn, "turn")
    if result is None:
        return f"no trouble in {turns}."
    winners = listed(position.game.seat(seat).name for seat in result.winners)
    return f"{f'{winners} won' if winners else 'a draw'} after {turns}."
