"""Picking a game, a scenario, options or a seat by a name that someone typed."""

import re
from collections.abc import Collection, Sequence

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


def choose_options(scenario: Scenario, text: str, present: Collection[str] | None = None) -> list[str]:
    """The scenario's default options, changed by a list such as `base-game, troop-points, no-winter, size=12`."""
    chosen = set(scenario.default_options if present is None else present)
    switches = [Choice(prefix + key, prefix + key) for prefix in ("", OFF) for key in scenario.options]
    presets = [Choice(key, key, (preset.title,)) for key, preset in scenario.presets.items()]
    dials = [Choice(key, key) for key in scenario.dials]
    for item in filter(str.strip, text.split(",")):
        name, number = _with_number(item) if dials else (item, "")
        key = choose(name, [*presets, *switches, *dials], "an option of this scenario").id
        if key in scenario.dials:
            chosen = {each for each in chosen if not each.startswith(f"{key}=")} | {_dialled(scenario, key, number)}
        elif number:
            raise DeniedError(f"`{key}` takes no number. Leave it out.")
        elif key in scenario.presets:
            chosen = (chosen - set(scenario.options)) | set(scenario.presets[key].options)
        else:
            chosen = chosen | {key} if key in scenario.options else chosen - {key.removeprefix(OFF)}
    return sorted(chosen)


def _with_number(item: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.+?)[\s=:]+([0-9]{1,6})", item.strip())
    return (found[1], found[2]) if found else (item, "")


def _dialled(scenario: Scenario, key: str, number: str) -> str:
    dial = scenario.dials[key]
    if not (number and dial.least <= int(number) <= dial.most):
        raise DeniedError(f"`{key}` takes a number from {dial.least} to {dial.most}, as in `{key}={dial.default}`.")
    return f"{key}={int(number)}"
