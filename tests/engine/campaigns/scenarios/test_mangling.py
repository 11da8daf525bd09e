"""Whatever is done to a scenario, it gives a game that plays or a clear refusal, and never a crash."""

import os
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.campaigns.library import GAMES
from engine.campaigns.scenarios.mending import leaves
from engine.campaigns.scenarios.trial import Bout, try_out
from engine.core.scenario import ScenarioError
from tests.engine.campaigns.scenarios.drafts import Draft

EXAMPLES = int(os.environ.get("MANGLINGS", "0"))
"""Set it for a longer search, which also plays each game further."""
BOUTS = (Bout("Trial", ("computer", "random"), 60 if EXAMPLES else 8),)
NUMBERS = st.sampled_from([0, 1, 2, 3, 7, -1, 12, 99, 1000, 99_999, 0.5, -0.5])
WORDS = st.sampled_from(["", "yes", "no", "0", "1,5", "1 2", "a|b", "?", "the", "all", "=A1", "nan"]) | st.text(
    max_size=6
)


def mangle_cell(draft, data):
    file = data.draw(st.sampled_from([file for file in draft.tables if len(draft.grid(file)) > 1]))
    grid = draft.grid(file)
    row, column = data.draw(st.sampled_from(grid[1:])), data.draw(st.integers(0, len(grid[0]) - 1))
    row[column] = data.draw(st.sampled_from([each[column] for each in grid[1:]]) | NUMBERS.map(str) | WORDS)
    draft.save(file, grid)


def mangle_rows(draft, data):
    file = data.draw(st.sampled_from(draft.tables))
    headings, *rows = draft.grid(file)
    start, end = sorted(data.draw(st.integers(0, len(rows))) for _ in range(2))
    kept = data.draw(st.sampled_from([rows[:start] + rows[start + 1 :], rows[start:end], rows + rows[start:end], []]))
    draft.save(file, [headings, *(kept[::-1] if data.draw(st.booleans()) else kept)])


def mangle_setting(draft, data):
    paths = (path for path, _ in leaves(tomllib.loads(draft.text("scenario.toml"))))
    names = sorted(
        {
            ".".join(path[: next((at for at, step in enumerate(path) if step == 0), None)])
            for path in paths
            if all(isinstance(step, str) or step == 0 for step in path)
        }
    )
    draft.set(data.draw(st.sampled_from(names)), data.draw(NUMBERS | NUMBERS | st.sampled_from([None, [], "x", True])))


def mangle_bytes(draft, data):
    file = data.draw(st.sampled_from(["scenario.toml", *draft.tables]))
    content = draft.files[file]
    start = data.draw(st.integers(0, len(content)))
    draft.write(
        file, content[:start] + data.draw(st.binary(max_size=4)) + content[start + data.draw(st.integers(0, 9)) :]
    )


@pytest.mark.parametrize("game_id", GAMES)
@settings(
    max_examples=EXAMPLES or 15, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(data=st.data())
def test_a_mangled_scenario_plays_or_is_refused_in_plain_words(game_id, data):
    draft = Draft(game_id)
    data.draw(st.sampled_from([mangle_cell, mangle_setting, mangle_rows, mangle_bytes]))(draft, data)
    try:
        loaded = draft.load()
    except ScenarioError as refusal:
        faults = refusal.faults
    else:
        assert try_out(loaded.game, loaded.scenario, BOUTS).opening
        return
    assert faults[0].file
    assert all(fault.text.endswith((".", "?")) and "Input should" not in fault.text for fault in faults)
