import re

import pytest

from engine.campaigns.library import GAMES, load_built_in
from engine.campaigns.scenarios.bundle import from_zip, zipped
from engine.campaigns.scenarios.export import exported, with_semicolons
from engine.campaigns.scenarios.loader import load
from tests.engine.campaigns.scenarios.drafts import BUILT_IN, DEFAULTS, Draft, meaning, story

OPENING = 12
"""Submissions. With all that the game reads the same, the rest of a game follows."""


@pytest.mark.parametrize(("game_id", "name"), BUILT_IN)
def test_an_export_loads_as_the_scenario_that_it_came_from_and_gives_the_same_seeded_game(game_id, name):
    original = load_built_in(game_id, name)
    copy = load(from_zip(zipped(exported(original), "folder")), "copy")
    assert (copy.game, copy.notes, original.notes) == (original.game, (), ())
    assert meaning(copy) == meaning(original)
    assert story(copy.game, copy.scenario, OPENING) == story(original.game, original.scenario, OPENING)


@pytest.mark.parametrize(("game_id", "name"), BUILT_IN)
def test_an_export_stands_alone_and_keeps_its_remarks(game_id, name):
    settings = Draft(game_id, name).text("scenario.toml")
    assert "based_on" not in settings
    assert f'\ngame = "{game_id}"\nformat = 1\n' in settings
    assert settings.count("#") > 30


@pytest.mark.parametrize(("game_id", "name"), DEFAULTS)
def test_an_export_for_decimal_commas_means_the_same(game_id, name):
    original = load_built_in(game_id, name)
    files = with_semicolons(exported(original))
    assert any(re.search(rb";-?\d+,\d+[;\r]", content) for file, content in files.items() if file.endswith(".csv"))
    assert meaning(load(files, "copy")) == meaning(original)


def test_exporting_an_export_changes_nothing():
    draft = Draft("modified-1812", "1812")
    assert exported(draft.load()) == draft.files


@pytest.mark.parametrize(("game_id", "name"), DEFAULTS)
def test_no_cell_would_become_a_formula_or_a_date_in_a_spreadsheet(game_id, name):
    draft = Draft(game_id, name)
    cells = {cell for file in draft.tables for row in draft.grid(file) for cell in row}
    risky = [cell for cell in cells if re.match(r"[=+@]|-(?![\d.]+$)|\d+[-/]\d+$", cell)]
    assert risky == []
    assert all(draft.files[file].startswith(b"\xef\xbb\xbf") for file in draft.tables)


@pytest.mark.parametrize("name", ["=HYPERLINK(A1)", "-Fort", "@everyone", "'=Fort"])
def test_a_name_that_looks_like_a_formula_is_exported_as_text_and_comes_back_whole(name):
    given = Draft().change("towns.csv", "utica", name=f"'{name}").load()
    again = Draft()
    again.files = exported(given)
    assert f",'{name}," in again.text("towns.csv")
    assert name in [town.name for town in meaning(again.load())["towns.csv"]]


@pytest.mark.parametrize("game_id", GAMES)
def test_the_guide_explains_every_file_and_column(game_id):
    draft = Draft(game_id)
    _, *parts = re.split(r"(?m)^#+ `([\w-]+\.csv)`.*$", draft.text("guide.md"))
    guide = dict(zip(parts[::2], parts[1::2], strict=True))
    assert sorted(guide) == sorted(draft.tables)
    unexplained = [(file, each) for file in guide for each in draft.grid(file)[0] if f"`{each}`" not in guide[file]]
    assert unexplained == []
