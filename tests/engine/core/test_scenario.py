import pytest

from engine.core.model import Frozen
from engine.core.scenario import Listed, Option, Scenario, ScenarioError


class Town(Frozen):
    name: str
    value: int = 1
    spellings: Listed = ()


def scenario(**parts):
    return Scenario(key="test", title="Test", summary="A test.", length="Short.", **parts)


def towns(text):
    return scenario(tables={"towns.csv": text}).rows("towns.csv", Town)


def test_an_empty_cell_takes_the_default_and_bars_part_a_list():
    assert towns("name,value,spellings\nYork,,Toronto | Little York\n") == (
        Town(name="York", value=1, spellings=("Toronto", "Little York")),
    )


@pytest.mark.parametrize(
    "text",
    [
        "name,value\r\nYork,2\r\n",
        "name,value\rYork,2\r",
        "name, value\n York , 2\n",
        "name,value,,\nYork,2,,\n,,,\n\n",
        'name,value\n"York",2,,',
    ],
)
def test_the_habits_of_spreadsheets_are_forgiven(text):
    assert towns(text) == (Town(name="York", value=2),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,value\nYork,2\nErie,many\n", "towns.csv, row 3: value"),
        ("name,value\n,2\n", "towns.csv, row 2: name"),
        ("name,worth\nYork,2\n", "towns.csv, row 2: worth"),
        ("name,value\nYork,2,3\n", "towns.csv, row 2: surplus cells"),
        ('name\n"' + "x" * 200_000, "towns.csv, row 2: field larger"),
    ],
    ids=["bad value", "missing value", "unknown column", "too many cells", "unclosed quote"],
)
def test_a_fault_is_named_by_file_and_row(text, message):
    with pytest.raises(ScenarioError, match=message):
        towns(text)


def test_a_missing_file_is_named():
    with pytest.raises(ScenarioError, match=r"no towns\.csv"):
        scenario().rows("towns.csv", Town)


def test_a_section_is_read_or_named():
    assert scenario(settings={"capital": {"name": "York"}}).section("capital", Town) == Town(name="York")
    with pytest.raises(ScenarioError, match=r"scenario\.toml, \[capital\]: name"):
        scenario().section("capital", Town)


def test_default_options():
    options = {"fog": Option(summary="Fog", default=True), "rain": Option(summary="Rain")}
    assert scenario(options=options).default_options == ["fog"]


def test_the_digest_follows_the_content():
    original = scenario(tables={"towns.csv": "name\nYork"})
    assert Scenario.model_validate_json(original.model_dump_json()).digest == original.digest
    assert original.model_copy(update={"tables": {}}).digest == scenario().digest != original.digest
