"""Picking a game, a scenario, options or a seat by a name that someone typed."""

from collections.abc import Sequence

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.requests import DeniedError
from engine.core.game import AnyGame, Seat
from engine.core.names import Choice, Fit, matches, words
from engine.core.prose import listed
from engine.core.scenario import Scenario

OFF = "no-"


def choose(name: str, choices: Sequence[Choice], what: str) -> Choice:
    """The one choice that a name means. A typo or a doubt is refused with the candidates, never guessed at."""
    fit, found = matches(words(name), choices, Fit.TYPO)
    if len(found) == 1 and fit is not Fit.TYPO:
        return found[0]
    labels = listed((f"`{choice.label}`" for choice in found or choices), "or")
    raise DeniedError(
        f"Did you mean {labels}? Ask again with that name."
        if found
        else f"That is not {what}. Pick {labels or 'none'}."
    )


def choose_game(name: str) -> AnyGame:
    return GAMES[
        choose(name, [Choice(game.id, game.id, (game.title,)) for game in GAMES.values()], "a game that I know").id
    ]


def choose_seat(seats: Sequence[Seat], name: str) -> Seat:
    choices = [Choice(seat.id, seat.name, (seat.id, *seat.spellings)) for seat in seats]
    return seats[choices.index(choose(name, choices, "a side in this campaign"))]


def choose_scenario(game: AnyGame, name: str) -> Scenario:
    """A built-in scenario; with no name, the game's default."""
    scenarios = built_in_scenarios(game.id)
    choices = [Choice(key, key, (scenario.title,)) for key, scenario in scenarios.items()]
    return scenarios[choose(name.strip() or game.default_scenario, choices, f"a scenario of {game.title}").id]


def choose_options(scenario: Scenario, text: str) -> list[str]:
    """The scenario's default options, changed by a list such as `troop-points, no-defender-first`."""
    chosen = set(scenario.default_options)
    switches = [Choice(prefix + key, prefix + key) for prefix in ("", OFF) for key in scenario.options]
    for name in filter(str.strip, text.split(",")):
        switch = choose(name, switches, "an option of this scenario").id
        chosen = chosen | {switch} if switch in scenario.options else chosen - {switch.removeprefix(OFF)}
    return sorted(chosen)
