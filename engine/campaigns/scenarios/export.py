"""A scenario written out whole, for a referee to change."""

import csv
import io
import re
from collections.abc import MutableMapping
from typing import Any

import tomlkit

from engine.campaigns.scenarios.bundle import GUIDE, Files
from engine.campaigns.scenarios.loader import Loaded
from engine.campaigns.scenarios.sheets import written
from engine.campaigns.scenarios.sources import FORMAT, GAME_DATA, tidy_key
from engine.campaigns.scenarios.text import guarded
from engine.core.contents import CsvFile
from engine.core.scenario import SETTINGS

ENCODING, LINE_END = "utf-8-sig", "\r\n"
"""Without the byte-order mark, Excel would mangle accents."""
PREFACE = """\
# A scenario of {title} for Sealed Orders. {guide} explains the CSV files beside this one.
# Change any value after an = sign. Whatever follows a # is a remark, and a "stand-in" is our guess at a printed number.
# Then zip the folder for /scenario upload, or run: sealed-orders scenario check FOLDER
"""

_DECIMAL = re.compile(r"^(-?[0-9]+)\.([0-9]+)$")


def exported(loaded: Loaded) -> Files:
    """With every column, and every file that the game can read."""
    game, scenario = loaded.game, loaded.scenario
    return {
        SETTINGS: _settings(loaded).encode(),
        **{file.name: _table(file, scenario.tables.get(file.name, "")) for file in game.files},
        **{name: loaded.source.files[name] for name in scenario.backdrops},
        GUIDE: (GAME_DATA / game.id / GUIDE).read_bytes(),
    }


def with_semicolons(files: Files) -> Files:
    """An export as a spreadsheet wants it where decimals are written with a comma."""

    def converted(table: bytes) -> bytes:
        reader = csv.DictReader(io.StringIO(table.decode(ENCODING), newline=""))
        rows = [{heading: _DECIMAL.sub(r"\1,\2", cell) for heading, cell in row.items()} for row in reader]
        return written(reader.fieldnames or (), rows, ";", LINE_END).encode(ENCODING)

    return {name: converted(content) if name.endswith(".csv") else content for name, content in files.items()}


def _settings(loaded: Loaded) -> str:
    """The remarks are those of the scenario that it is based on, and its own."""
    *changes, first = (tomlkit.parse(source.text) for source in loaded.source.lineage)
    for change in reversed(changes):
        _overlay(first, change)
    for key in [key for key in first if key.lower() in ("format", "game", "based_on")]:
        del first[key]
    preface = PREFACE.format(title=loaded.game.title, guide=GUIDE)
    body = tomlkit.dumps(first).removeprefix(preface).lstrip("\n")
    return f'{preface}\ngame = "{loaded.game.id}"\nformat = {FORMAT}\n{body}'


def _overlay(base: MutableMapping[str, Any], changes: MutableMapping[str, Any]) -> None:
    for given, value in changes.items():
        key = tidy_key(given)
        if isinstance(value, MutableMapping) and isinstance(base.get(key), MutableMapping):
            _overlay(base[key], value)
        else:
            base[key] = value


def _table(file: CsvFile[Any], text: str) -> bytes:
    reader = csv.DictReader(io.StringIO(text))
    headings = dict.fromkeys((*(reader.fieldnames or ()), *file.columns))
    rows = ({heading: guarded(cell) for heading, cell in row.items()} for row in reader)
    return written(headings, rows, end=LINE_END).encode(ENCODING)
