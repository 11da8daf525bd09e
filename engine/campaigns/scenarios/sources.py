"""Which game a scenario is for, and what it takes from the built-in one that it is based on."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import data
from engine.campaigns.scenarios.bundle import Files, from_path
from engine.campaigns.scenarios.mending import Values
from engine.campaigns.scenarios.text import decoded, plain
from engine.core.cells import slug
from engine.core.game import AnyGame
from engine.core.prose import listed, quoted
from engine.core.scenario import SETTINGS, Fault, ScenarioError
from engine.games import GAMES

GAME_DATA = Path(data.__file__).parent / "games"
FORMAT = 1
DEEPEST = 8
SYNTAX = 'Write a setting as `name = 3`, `name = 1.5`, `name = true` or `name = "text"`, and give each only once.'

_HABITS = (
    (r"(?m)^([^#=\n]+= *-?[0-9]+),([0-9]{1,2}|[0-9]{4,})(?= *(#.*)?$)", r"\1.\2"),
    (r"(?im)^([^#=\n]+= *)(true|yes)(?= *(#.*)?$)", r"\1true"),
    (r"(?im)^([^#=\n]+= *)(false|no)(?= *(#.*)?$)", r"\1false"),
    (r'(?m)^([^#=\n]+= *)[“"„]([^"\n]*?)[”"“](?= *(#.*)?$)', r'\1"\2"'),
    (r"\u00a0", " "),
)
"""Whole values that TOML refuses, and that can mean only one thing: a decimal comma, `Yes`, or curly quotes."""


@dataclass
class Source:
    """One scenario's own files."""

    files: Files
    text: str
    """Of its `scenario.toml`."""
    settings: Values
    base: "Source | None" = None
    name: str = ""
    """If it is built in."""
    faults: list[Fault] = field(default_factory=list)

    @property
    def lineage(self) -> Iterator["Source"]:
        """Itself, and then each that it is based on."""
        yield self
        yield from self.base.lineage if self.base else ()

    @property
    def all_settings(self) -> Values:
        return merged(self.base.all_settings, self.settings) if self.base else self.settings

    def holder_of(self, file: str) -> "Source | None":
        return next((source for source in self.lineage if file in source.files), None)

    def line_of(self, setting: str) -> int | None:
        """Where a setting such as `setup.blocks.us` is given or, failing that, where it belongs."""
        wanted, section, best = setting.split("."), list[str](), (0, 0)
        for number, line in enumerate(self.text.split("\n"), start=1):
            if found := re.match(r"\s*(\[+)?\s*([\w.\- ]+?)\s*[\]=]", line):
                path = [*([] if found[1] else section), *found[2].lower().split(".")]
                section = path if found[1] else section
                best = max(best, (len(path), -number)) if path == wanted[: len(path)] else best
        return -best[1] or None


def built_in_names(game_id: str) -> list[str]:
    return sorted(file.parent.name for file in (GAME_DATA / game_id).glob(f"*/{SETTINGS}"))


@cache
def built_in(game_id: str, name: str) -> Source:
    _, source = read_source(from_path(GAME_DATA / game_id / name), game_id)
    source.name = name
    return source


def read_source(files: Files, game_id: str = "") -> tuple[AnyGame, Source]:
    """With `game_id`, the scenario need not say what it is for, but must not say otherwise."""
    text = decoded(files[SETTINGS])
    if text is None:
        raise ScenarioError(Fault(SETTINGS, "It is not plain text. Save it from a text editor, such as Notepad."))
    source = _parsed(files, text)
    version, named, base = (source.settings.pop(key, None) for key in ("format", "game", "based_on"))
    if version not in (None, FORMAT):
        text = f"This program reads format {FORMAT}. If the file came from a newer one, upgrade the program."
        raise ScenarioError(Fault(SETTINGS, text, source.line_of("format"), "format"))
    game = _game(source, named or game_id, game_id)
    if base is not None:
        names = built_in_names(game.id)
        if slug(str(base)) not in names:
            text = f"{quoted(str(base), 60)} is not a built-in scenario of {game.title}. Use {listed(names, 'or')}."
            raise ScenarioError(Fault(SETTINGS, text, source.line_of("based_on"), "based_on"))
        source.base = built_in(game.id, slug(str(base)))
    return game, source


def merged(base: Values, changes: Values) -> Values:
    both = {
        key: merged(base[key], value)
        for key, value in changes.items()
        if isinstance(value, dict) and isinstance(base.get(key), dict)
    }
    return base | changes | both


def tidy_key(key: str) -> str:
    """Settings are in lower case. A lone letter, such as a unit's rating, is a value."""
    bare = plain(key)
    return bare.lower() if len(bare) > 1 else bare


def _parsed(files: Files, text: str) -> Source:
    """If it cannot be read, what it is for is picked out, so that its other files can still be checked."""
    for habit, mending in _HABITS:
        text = re.sub(habit, mending, text)
    try:
        return Source(files, text, _tidied(tomllib.loads(text)))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line ([0-9]+), column ([0-9]+)", str(error))
        where = f"I cannot read it from character {found[2]} on." if found else "I cannot read it to its end."
        fault = Fault(SETTINGS, f"{where} {SYNTAX}", int(found[1]) if found else None)
    settings = dict(re.findall(r'(?m)^\s*(game|based_on)\s*=\s*"([^"\n]*)"', text.lower()))
    return Source(files, text, settings, faults=[fault])


def _tidied(value: Any, path: tuple[str, ...] = ()) -> Any:  # noqa: ANN401 (a setting can hold anything)
    if len(path) > DEEPEST:
        raise RecursionError
    if isinstance(value, list):
        return [_tidied(each, (*path, "")) for each in value]
    if not isinstance(value, dict):
        return value if isinstance(value, int | float) else plain(str(value))
    tidy = {tidy_key(key): _tidied(each, (*path, key)) for key, each in value.items()}
    if len(tidy) < len(value):
        raise ScenarioError(
            Fault(SETTINGS, "Two settings differ only in their capitals. Keep one.", column=".".join(path))
        )
    return tidy


def _game(source: Source, named: object, expected: str) -> AnyGame:
    games = {slug(name): game for game in GAMES.values() for name in (game.id, game.title)}
    game = games.get(slug(str(named)))
    if game and expected in ("", game.id):
        return game
    text = (
        f"This scenario is for {game.title}. Ask for it with `{game.id}`."
        if game
        else f'Say which game this is for, at the top, as in `game = "{next(iter(GAMES))}"`. '
        f"The games are {listed(GAMES)}."
    )
    raise ScenarioError(*source.faults, Fault(SETTINGS, text, source.line_of("game"), "game"))
