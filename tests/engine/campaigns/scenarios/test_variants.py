"""Files as people really save them mean what the clean ones do."""

import io
import re
import zipfile

import pytest

from engine.campaigns.library import load_built_in
from engine.campaigns.scenarios.bundle import from_path, from_upload, from_zip, zipped
from engine.campaigns.scenarios.loader import load
from tests.engine.campaigns.scenarios.drafts import DEFAULTS, Draft, meaning

SHOWN = {"name", "spellings", "text", "title", "city", "news", "note", "brigade", "region"}
"""The columns whose capitals are the referee's own affair."""


def cells(change, where=lambda heading: True):
    return lambda grid: [
        grid[0],
        *([change(cell) if where(head) else cell for head, cell in zip(grid[0], row, strict=True)] for row in grid[1:]),
    ]


def decimal_commas(grid):
    return cells(lambda cell: re.sub(r"(?<=\d)\.(?=\d)", ",", cell), lambda heading: heading not in SHOWN)(grid)


def stray_spaces(grid):
    return [[f" {cell}\u00a0 " for cell in row] for row in grid]


def shouted(grid):
    headings, *rows = cells(str.upper, lambda heading: heading not in SHOWN)(grid)
    return [[heading.replace("_", " ").title() for heading in headings], *rows]


LAYOUTS = {
    "a title above": lambda grid: [["Our campaign, second draft"], [], ["Saved:", "1 May"], *grid],
    "blank rows": lambda grid: [[""] * len(grid[0]), *(line for row in grid for line in (row, [], [""] * len(row)))],
    "extra columns": lambda grid: [["", "Who checked", *grid[0], "", ""], *(["", "me", *r, "", "?"] for r in grid[1:])],
    "reordered columns": lambda grid: [row[::-1] for row in grid],
    "repeated headings and remarks": lambda grid: [*grid, grid[0], ["# more to come"]],
    "capitals": shouted,
    "stray spaces": stray_spaces,
    "decimal commas": decimal_commas,
    "lost zeros": cells(lambda cell: re.sub(r"^0(\d{3})$", r"\1", cell)),
    "lost apostrophes": cells(lambda cell: cell.removeprefix("'")),
    "a true minus": cells(lambda cell: re.sub(r"^-(?=[\d.]+$)", "−", cell)),
    "ticks": cells(lambda cell: {"yes": "x", "no": "FALSE"}.get(cell, cell)),
}
SAVINGS = {
    "Excel in Germany": (";", "\r\n", "cp1252"),
    "Excel's Unicode text": ("\t", "\r\n", "utf-16"),
    "an old Mac": (",", "\r", "utf-8"),
    "a big-endian mark": (";", "\n", "utf-16-be"),
}


def rewritten(draft, layouts, saving):
    separator, end, encoding = SAVINGS[saving]
    for file in draft.tables:
        grid = draft.grid(file)
        for layout in layouts:
            grid = LAYOUTS[layout](grid)
        draft.save(file, grid, delimiter=separator, lineterminator=end)
    for file in (*draft.tables, "scenario.toml"):
        text = draft.text(file) if file != "scenario.toml" else draft.text(file).replace("\n", end)
        draft.write(file, (("\ufeff" if encoding == "utf-16-be" else "") + text).encode(encoding))
    return draft


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_habit_alone(layout):
    draft = rewritten(Draft(), [layout], "an old Mac")
    assert meaning(draft.load()) == meaning(load_built_in("modified-1812", "whole-war"))


@pytest.mark.parametrize("saving", SAVINGS)
def test_each_way_of_saving(saving):
    draft = rewritten(Draft(), [], saving)
    assert meaning(draft.load()) == meaning(load_built_in("modified-1812", "whole-war"))


@pytest.mark.parametrize(("game_id", "name"), DEFAULTS)
def test_all_the_habits_together_in_every_game(game_id, name):
    habits = ["lost apostrophes", "lost zeros", "a true minus", "ticks", "decimal commas", "capitals", "stray spaces"]
    habits += ["reordered columns", "extra columns", "blank rows", "a title above"]
    draft = rewritten(Draft(game_id, name), habits, "Excel's Unicode text")
    assert meaning(draft.load()) == meaning(load_built_in(game_id, name))


def test_places_may_go_by_their_names_alone():
    draft = Draft()
    names = {row[0]: row[1] for file in ("towns.csv", "lakes.csv") for row in draft.grid(file)[1:]}
    for file in draft.tables:
        grid = [row[1:] for row in draft.grid(file)] if file in ("towns.csv", "lakes.csv") else draft.grid(file)
        draft.save(file, cells(lambda cell: names.get(cell, cell))(grid))
    assert meaning(draft.set("native.town", "Detroit").load()) == meaning(Draft().load())


@pytest.mark.parametrize(
    ("old", "new"),
    [("[setup]", "[ SetUp ]"), ("hit_on", "Hit_On"), ('"britain"', "“Britain”"), ("lead = 10", "lead = 10,0")],
)
def test_the_settings_forgive_what_can_mean_only_one_thing(old, new):
    assert meaning(Draft().replace("scenario.toml", old, new).load()) == meaning(Draft().load())


def test_excels_line_that_names_the_separator_is_passed_over():
    draft = rewritten(Draft(), [], "Excel in Germany")
    assert meaning(draft.write("roads.csv", "sep=;\r\n" + draft.text("roads.csv")).load()) == meaning(Draft().load())


def test_a_zip_may_have_folders_around_it_and_litter_in_it():
    draft, data = Draft(), io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in draft.files.items():
            typed = {"scenario.toml": "Scenario.toml.txt", "roads.csv": "roads.txt"}.get(name, name.upper())
            archive.writestr(f"Desktop\\Our war\\{typed}", content)
            archive.writestr(f"__MACOSX/Desktop/Our war/._{name}", b"\0\5\26\7")
        for litter in (".DS_Store", "Thumbs.db", "~$towns.xlsx", ".~lock.towns.csv#", "README.txt", "old/towns.csv"):
            archive.writestr(f"Desktop/Our war/{litter}", b"\0")
    assert from_zip(data.getvalue()) == draft.files


def test_a_folder_its_settings_file_and_its_zip_are_the_same(tmp_path):
    files = Draft().files
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "ours.zip").write_bytes(zipped(files, "ours"))
    assert from_path(tmp_path) == from_path(tmp_path / "scenario.toml") == from_path(tmp_path / "ours.zip") == files


def test_house_rules_need_only_one_small_file():
    rules = b'game = "Modified 1812"\nbased_on = "1812"\ntitle = "Bloodier"\n[battle]\nhit_on = 5\n'
    ours, theirs = meaning(load(from_upload("Bloodier.toml", rules), "ours")), meaning(Draft(name="1812").load())
    assert [key for key in ours if ours[key] != theirs[key]] == ["headline", "battle"]
    assert (ours["battle"].hit_on, ours["battle"].pursuit_hit_on) == (5, 6)
