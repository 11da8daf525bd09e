"""Finds the games, and reads their rulebooks and scenarios from disk."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import JsonValue, ValidationError

import data
from engine.core.rulebook import Rulebook
from engine.core.scenario import Scenario, ScenarioError, explain
from engine.games import GAMES

__all__ = ["GAMES", "built_in_scenarios", "own_rules", "read_scenario", "rulebook"]

GAME_DATA = Path(data.__file__).parent / "games"
HEADLINE_KEYS = ("title", "summary", "length", "options", "dials", "presets")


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
    folders = sorted(file.parent for file in (GAME_DATA / game_id).glob("*/scenario.toml"))
    return {folder.name: read_scenario(game_id, folder) for folder in folders}


def read_scenario(game_id: str, folder: Path) -> Scenario:
    """Read a scenario folder. With `based_on`, whatever it leaves out comes from that built-in scenario."""
    settings, tables = _read_files(game_id, folder)
    headline = {key: settings.pop(key) for key in HEADLINE_KEYS if key in settings}
    try:
        return Scenario.model_validate({"key": folder.name, "settings": settings, "tables": tables, **headline})
    except ValidationError as error:
        raise ScenarioError(f"scenario.toml: {explain(error)}") from None


def _read_files(game_id: str, folder: Path) -> tuple[dict[str, JsonValue], dict[str, str]]:
    try:
        settings: dict[str, JsonValue] = tomllib.loads((folder / "scenario.toml").read_text("utf-8-sig"))
        tables = {file.name: file.read_text("utf-8-sig") for file in sorted(folder.glob("*.csv"))}
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise ScenarioError(f"Cannot read the scenario in {folder}: {error}") from None
    if "based_on" not in settings:
        return settings, tables
    base_settings, base_tables = _read_files(game_id, GAME_DATA / game_id / str(settings.pop("based_on")))
    return _merged(base_settings, settings), base_tables | tables


def _merged(base: dict[str, JsonValue], changes: dict[str, JsonValue]) -> dict[str, JsonValue]:
    merged = dict(base)
    for key, value in changes.items():
        old = merged.get(key)
        merged[key] = _merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return merged
