"""What is wrong, or could mean two things, is named by file, row and column."""

import tomllib

import pytest

from engine.campaigns.scenarios.loader import UNFINISHED, load
from engine.core.scenario import ScenarioError
from tests.engine.campaigns.scenarios.drafts import DEFAULTS, Draft, meaning


def line_of(draft, start):
    lines = draft.text("scenario.toml").splitlines()
    return next(number for number, line in enumerate(lines, start=1) if line.startswith(start))


def test_every_problem_is_told_at_once():
    draft = Draft().change("towns.csv", "erie", value="two").change("towns.csv", "quebec", supply="")
    draft.add("towns.csv", name="Dayton", side="US", value="1", latitude="39.8", longitude="-84.2")
    draft.change("roads.csv", 3, to="Fort Goerge").change("blocks.csv", 2, kind="infantery").set("battle.hit_on", 7)
    assert draft.faults() == [
        f"scenario.toml, line {line_of(draft, 'hit_on')}, battle.hit_on: “7” is too large. Give 6 or less.",
        "blocks.csv, row 2, column B (kind): “infantery” is not one of the choices. Did you mean `infantry`?",
        "roads.csv, row 3, column B (to): “Fort Goerge” is not in towns.csv. Did you mean Fort George? "
        "If not, add it there.",
        "towns.csv, column G (supply): Britain has no supply source. Put `yes` here for one of its towns, "
        "such as Quebec.",
        "towns.csv, row 8, column D (value): “two” is not a whole number. Give one in digits.",
        "towns.csv, row 31, column B (name): Nothing reaches Dayton from the rest of the map. "
        "Add a road in roads.csv, or give it a lake.",
    ]


def test_a_name_that_will_not_do_brings_no_complaint_about_the_next():
    assert Draft().change("towns.csv", 2, name="Salt, and Pepper").fault().startswith("towns.csv, row 2,")


def test_rows_and_columns_are_those_of_the_file_as_it_was_saved():
    draft = Draft().change("towns.csv", "erie", value="0", lake="")
    draft.save("towns.csv", [["Our towns"], [], *(["", *row] for row in draft.grid("towns.csv"))])
    assert [fault.partition(":")[0] for fault in draft.faults()] == [
        "towns.csv, row 10, column E (value)",
        "towns.csv, row 10, column F (lake)",
    ]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (",supply,", ",suply,", "row 1, column G: Is “suply” meant to be `supply`?"),
        (",latitude,", ",Lat,", "row 1, column I: Is “Lat” meant to be `latitude`?"),
        (",added,", ",Value,", "row 1, column H: There are two columns headed `value`."),
        (",side,", ",whose,", "row 1: There is no column `side`."),
        ("42.33,-83.05", "42,33,-83,05,,,", "row 2: It has more cells than there are headings."),
        (",Erie,", ',"Erie,', "row 8: A quotation mark is out of place."),
        ("Utica,us", "Utica,", "row 14, column C (side): It is empty."),
        ("Utica,us", "Utica,french", "row 14, column C (side): “french” is not one of the choices. Use `us` or"),
        ("Utica,us,2", "Utica,us,2.5", "row 14, column D (value): “2.5” is not a whole number."),
        ("Utica,us,2", "Utica,us,-2", "row 14, column D (value): “-2” is too small."),
        ("Utica,us,2", "Utica,us,2?", "row 14, column D (value): “2?” is not a whole number."),
        ("Utica,us,2", "Utica,us,#REF!", "row 14, column D (value): “#REF!” is not a whole number."),
        ("43.10,-75.23", "nan,-75.23", "row 14, column I (latitude): “nan” is"),
        ("43.10,-75.23", "43.10,175.23", "row 14, column J (longitude): 175.23 is outside our geography"),
        (",Utica,", ",Utica & Rome,", "row 14, column B (name): “Utica & Rome” could not be typed in an order."),
        (",Utica,", ",ERIE,", "row 14, column B (name): An order could not tell it from Erie."),
        ("london,", "utica,", "row 20, column A (id): Row 14 has the same id."),
    ],
)
def test_a_table_that_would_be_misread_is_refused(old, new, fault):
    faults = Draft().replace("towns.csv", old, new).faults()
    assert any(each.startswith(f"towns.csv, {fault}") for each in faults), faults


@pytest.mark.parametrize(("cell", "one", "other"), [("1,250", "1.25", "1250"), ("1.000", "1", "1000")])
def test_a_number_with_two_meanings_is_never_guessed_at(cell, one, other):
    fault = Draft().change("towns.csv", 2, x=cell).fault()
    assert fault.endswith(f"(x): “{cell}” could mean {one} or {other}. Write the one that you mean.")


def test_a_number_with_one_sound_meaning_is_read():
    draft = Draft().change("towns.csv", 2, latitude="42,335").change("reinforcements.csv", 2, year="1,813")
    read = meaning(draft.load())
    assert (read["towns.csv"][0].latitude, read["reinforcements.csv"][0].year) == (42.335, 1813)


def test_headings_that_a_sort_has_carried_down_lose_no_row():
    draft = Draft()
    headings, first, *rest = draft.grid("roads.csv")
    faults = draft.save("roads.csv", [first, headings, *rest]).faults()
    assert faults[0] == "roads.csv, row 1: It stands above the headings, in row 2. Move it below."


@pytest.mark.parametrize(
    ("content", "fault"),
    [("", "I cannot find its headings."), ("detroit,erie", "I cannot find"), (b"PK\3\4\0\0\0", "It is not plain text")],
)
def test_a_file_that_cannot_be_read_is_not_blamed_on_those_that_refer_to_it(content, fault):
    first, last = Draft().write("towns.csv", content).faults()
    assert (first.startswith(f"towns.csv: {fault}"), last) == (True, UNFINISHED)


def test_a_row_that_cannot_be_patched_stops_the_checks_of_what_refers_to_it():
    draft = Draft().change("lakes.csv", 2, value="x").change("lakes.csv", 3, latitude="x")
    *faults, last = draft.change("lakes.csv", 4, latitude="x").faults()
    assert ([fault.partition(",")[0] for fault in faults], last) == (["lakes.csv"] * 3, UNFINISHED)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("roads (1).csv", "roads (1).csv: Is this meant to be roads.csv?"),
        ("our war - roads.csv", "our war - roads.csv: Is this meant to be roads.csv?"),
        ("roads.xlsx", "roads.xlsx: I read no workbooks."),
        ("accounts.csv", "roads.csv: It is missing."),
    ],
)
def test_a_misnamed_file_is_pointed_out(name, fault):
    draft = Draft()
    assert draft.write(name, draft.files["roads.csv"]).remove("roads.csv").faults()[0].startswith(fault)


def test_what_is_passed_over_is_said():
    draft = Draft().drop("towns.csv", "youngstown").drop("roads.csv", "youngstown").write("map.png", b"")
    draft.save("blocks.csv", [[*row, "Painted"] for row in draft.grid("blocks.csv")])
    notes = [str(note) for note in draft.load().notes]
    assert "blocks.csv, column E: “Painted” is not a column of this file, so I passed over it." in notes
    assert "map.png: No setting names this picture, so I passed over it." in notes
    assert any(note.startswith("layout.csv, row") and "“youngstown” is gone" in note for note in notes)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("lead = ", "laed = ", "victory.laed: There is no setting “laed” here. Did you mean `lead`?"),
        ("lead = ", "# lead = ", "victory.lead: It is missing. Add it, as in `lead = 10`."),
        ("[winter]", "[wintre]", "wintre: There is no setting “wintre” here. Did you mean `winter`?"),
        ("lead = 10", 'lead = "ten"', "victory.lead: “ten” is not a whole number."),
        ("lead = 10", "lead = 10000000", "victory.lead: “10000000” is out of range."),
        ("lead = 10", "lead = 1812-06-18", "victory.lead: “1812-06-18” is not a whole number."),
        ("lead = 10", "lead = ten", "I cannot read it from character 8 on."),
        ("lead = 10", "lead = 1,000", "I cannot read it from character 9 on."),
        ('town = "detroit"', 'town = "detriot"', "native.town: “detriot” is not in towns.csv. Did you mean Detroit?"),
        ("{ us = 7", "{ usa = 7", "navy.ships.usa: “usa” is not one of the choices. Did you mean `us`?"),
        ('game = "modified-1812"', 'game = "chess"', "game: Say which game this is for"),
        ("format = 1", "format = 2", "format: This program reads format 1."),
        ("format = 1", 'based_on = "../1812x"', "based_on: “../1812x” is not a built-in scenario of Modified 1812."),
    ],
)
def test_a_fault_in_the_settings_is_named_with_its_line(old, new, fault):
    first = Draft().replace("scenario.toml", old, new).faults()[0]
    assert first.startswith("scenario.toml, line ")
    assert fault in first


def test_a_number_that_the_rules_ask_a_campaign_for_cannot_be_left_out():
    assert Draft().set("dials", None).faults()[0].startswith("scenario.toml, dials.battle-size: The rules need this")


def test_the_tables_are_checked_even_if_the_settings_cannot_be_read():
    faults = Draft().replace("scenario.toml", "lead = 10", "lead =").change("blocks.csv", 2, pips="0").faults()
    assert [fault.partition(",")[0] for fault in faults] == [
        "scenario.toml",
        "blocks.csv",
        UNFINISHED.partition(",")[0],
    ]


def test_a_scenario_of_another_game_is_refused():
    with pytest.raises(ScenarioError, match="This scenario is for Modified 1812"):
        load(Draft().files, "ours", "madisons-war")


def test_a_fault_in_an_inherited_file_says_where_that_came_from():
    towns = Draft().drop("towns.csv", "utica").files["towns.csv"]
    draft = Draft()
    draft.files = {"scenario.toml": b'game = "modified-1812"\nbased_on = "1812"', "towns.csv": towns}
    assert draft.faults()[0].startswith("roads.csv (from whole-war), row ")


def test_the_same_fault_in_many_rows_is_told_once():
    draft = Draft()
    for row in range(2, 9):
        draft.change("towns.csv", row, side="")
    assert draft.faults()[0].endswith("So too in 6 more rows: 3, 4, 5, 6, 7, 8.")


def test_a_name_cannot_hide_anything_or_open_a_piece_of_code():
    towns = meaning(Draft().change("towns.csv", 2, name="`De\u202etroit`\n\u200b *x*").load())["towns.csv"]
    assert towns[0].name == "'Detroit' *x*"


@pytest.mark.parametrize(("game_id", "name"), DEFAULTS)
def test_a_plain_value_in_place_of_a_group_is_refused_in_plain_words(game_id, name):
    draft = Draft(game_id, name)
    sections = tomllib.loads(draft.text("scenario.toml")).items()
    settings = [
        (f"{key}.{part}", value) for key, each in sections if isinstance(each, dict) for part, value in each.items()
    ]
    groups = [setting for setting, value in settings if isinstance(value, dict)]
    for setting in groups:
        draft.set(setting, False)
    assert sum("should be a group of settings in `{ }`" in fault for fault in draft.faults()) == len(groups) > 0


def test_a_guess_at_what_a_row_meant_brings_no_complaint_about_another():
    draft = Draft().add("roads.csv", **{"from": "Utica", "to": "Quebek"})
    assert "Did you mean Quebec?" in draft.add("roads.csv", **{"from": "Utica", "to": "Quebec"}).fault()


def test_a_setting_under_the_wrong_heading_is_told_where_it_belongs():
    assert Draft().set("setup.hit_on", 5).fault().endswith("Put it under [battle] or [navy].")


def test_a_start_within_a_season_is_not_moved_in_silence():
    fault = Draft("american-revolution").set("calendar.start", {"year": 1777, "month": 4}).fault()
    assert fault.endswith("The next is Summer 1777: for that, give `{ year = 1777, month = 6 }`.")


def test_a_slip_for_a_fixed_word_is_not_sent_to_a_file():
    fault = Draft("american-revolution").change("forces.csv", 2, unit="Hessians").fault()
    assert fault.endswith("is not one of the choices. Did you mean `hessian`?")
