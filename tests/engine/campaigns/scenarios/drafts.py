"""A scenario's exported files, for a test to change as a referee would."""

import csv
import io
from functools import cache
from itertools import islice

import pytest
import tomlkit
from PIL import Image

from engine.campaigns.library import GAMES, built_in_scenarios, load_built_in
from engine.campaigns.scenarios.export import exported
from engine.campaigns.scenarios.loader import load
from engine.campaigns.selfplay import SelfPlay
from engine.core.scenario import ScenarioError

BUILT_IN = [(game, name) for game in GAMES for name in built_in_scenarios(game)]
DEFAULTS = [(game.id, game.default_scenario) for game in GAMES.values()]


@cache
def _export(game_id, name):
    return exported(load_built_in(game_id, name))


class Draft:
    """Rows are numbered as a spreadsheet shows them, with the headings in row 1. Each change returns the draft."""

    def __init__(self, game_id="modified-1812", name=None):
        self.game = GAMES[game_id]
        self.files = dict(_export(game_id, name or self.game.default_scenario))

    @property
    def tables(self):
        return [name for name in self.files if name.endswith(".csv")]

    def text(self, file):
        return self.files[file].decode("utf-8-sig")

    def write(self, file, text):
        self.files[file] = text if isinstance(text, bytes) else text.encode()
        return self

    def replace(self, file, old, new):
        assert old in self.text(file)
        return self.write(file, self.text(file).replace(old, new, 1))

    def remove(self, *files):
        self.files = {name: content for name, content in self.files.items() if name not in files}
        return self

    def grid(self, file):
        return list(csv.reader(io.StringIO(self.text(file), newline="")))

    def save(self, file, grid, **dialect):
        text = io.StringIO()
        csv.writer(text, **dialect).writerows(grid)
        return self.write(file, text.getvalue())

    def add(self, file, /, **cells):
        headings, *rows = self.grid(file)
        assert set(cells) <= set(headings)
        return self.save(file, [headings, *rows, [cells.get(heading, "") for heading in headings]])

    def change(self, file, row, /, **cells):
        """`row` is a number, or a value that the row holds."""
        grid = self.grid(file)
        changed = grid[row - 1] if isinstance(row, int) else next(each for each in grid if row in each)
        for heading, cell in cells.items():
            changed[grid[0].index(heading)] = cell
        return self.save(file, grid)

    def drop(self, file, value):
        """Every row that holds it."""
        return self.save(file, [row for row in self.grid(file) if value not in row])

    def set(self, setting, value):
        """Such as `setup.blocks.us`. None removes it."""
        holder = document = tomlkit.parse(self.text("scenario.toml"))
        *way, last = setting.split(".")
        for step in way:
            holder = holder.setdefault(step, {})
        if value is None:
            del holder[last]
        else:
            holder[last] = value
        return self.write("scenario.toml", tomlkit.dumps(document))

    def load(self):
        return load(self.files, "ours")

    def faults(self):
        with pytest.raises(ScenarioError) as refusal:
            self.load()
        return [str(fault) for fault in refusal.value.faults]

    def fault(self):
        (only,) = self.faults()
        return only


def meaning(loaded):
    """All that a game reads from a scenario."""
    game, scenario = loaded.game, loaded.scenario
    return {
        "headline": scenario.model_dump(exclude={"key", "settings", "tables"}),
        **{section.name: section.read(scenario) for section in game.sections},
        **{file.name: file.rows(scenario) for file in game.files},
    }


def story(game, scenario, submissions=None):
    """Every event of one seeded game of the computer against itself."""
    seats = game.seats_in(scenario, scenario.default_options)
    play = SelfPlay(game, scenario, {seat.id: game.choose for seat in seats}, 0)
    return [event for moment in islice(play, submissions) for event in moment.events]


def picture(size=(800, 600), kind="PNG", mode="RGB", **options):
    data = io.BytesIO()
    Image.new(mode, size, "tan" if mode == "RGB" else 0).save(data, kind, **options)
    return data.getvalue()
