"""Finds the games, and reads their rulebooks and scenarios from disk."""

import tomllib
from functools import cache
from pathlib import Path

from engine.campaigns.scenarios.bundle import from_path
from engine.campaigns.scenarios.loader import Loaded, load
from engine.campaigns.scenarios.sources import GAME_DATA, built_in, built_in_names
from engine.core.rulebook import Rulebook
from engine.core.scenario import SETTINGS, Scenario
from engine.games import GAMES

__all__ = [
    "GAMES",
    "GAME_DATA",
    "battle_model",
    "built_in_scenarios",
    "load_built_in",
    "load_path",
    "own_rules",
    "rulebook",
]


@cache
def rulebook(game_id: str) -> Rulebook:
    """A game's own rules, and then those that every campaign shares."""
    files = (GAME_DATA / game_id / "rules.md", GAME_DATA / "common-rules.md")
    return Rulebook.parse(*(file.read_text("utf-8") for file in files))


def own_rules(game_id: str) -> list[str]:
    """The keys of a game's rules, without those that every campaign shares."""
    return list(Rulebook.parse((GAME_DATA / game_id / "rules.md").read_text("utf-8")).rules)


@cache
def built_in_scenarios(game_id: str) -> dict[str, Scenario]:
    return {name: load_built_in(game_id, name).scenario for name in built_in_names(game_id)}


@cache
def load_built_in(game_id: str, name: str) -> Loaded:
    return load(built_in(game_id, name).files, name, game_id)


@cache
def battle_model(game_id: str) -> Scenario:
    """What a game stages another's battles from: its default scenario, with the files that only staging reads."""
    usual, folder = built_in_scenarios(game_id)[GAMES[game_id].default_scenario], GAME_DATA / game_id / "staging"
    settings = tomllib.loads((folder / "staging.toml").read_text("utf-8"))
    tables = {file.name: file.read_text("utf-8") for file in sorted(folder.glob("*.csv"))}
    return usual.model_copy(update={"settings": usual.settings | settings, "tables": usual.tables | tables})


def load_path(game_id: str, path: Path) -> Loaded:
    """From a folder or a zip. Raises `ScenarioError`."""
    whole = path.resolve()
    return load(from_path(path), (whole.parent if whole.name.lower() == SETTINGS else whole).stem, game_id)
