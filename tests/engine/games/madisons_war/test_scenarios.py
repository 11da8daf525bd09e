import pytest

from engine.campaigns.library import built_in_scenarios
from engine.core.scenario import ScenarioError
from engine.games.madisons_war import command
from tests.engine.games.madisons_war.table import GAME


@pytest.mark.parametrize("key", built_in_scenarios(GAME))
def test_every_unit_starts_in_command(table, key):
    table.lay_out(key)
    view = table.view()
    assert [unit.name for unit in view.units.values() if not command.is_in_command(view, unit)] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "why"),
    [
        ("units.csv", "26,line,,52,", "26,line,,46,", "9th and 11th overlap"),
        ("units.csv", "26,line,,52,", "26,line,,99,", "9th is where it could not go"),
        ("units.csv", "26,line,,52,", "26,line,,nan,", "units.csv, row 2: x"),
        ("units.csv", "26,line", "26,mass", "formations.csv has no mass for infantry"),
        ("units.csv", "veteran,musket,26", "guards,musket,26", "troops.csv has no guards"),
        ("units.csv", "veteran,musket,26", "veteran,rockets,26", "cannot be armed with rockets"),
        ("units.csv", "us,scott,veteran", "us,riall,veteran", "has no riall on its side"),
        ("units.csv", "11th,11th", "9th,11th", "two rows have the id 9th"),
        ("units.csv", "11th,11th", "11th,D7", "answer to the name `d 7`"),
        ("units.csv", "11th,11th", "11th,9th and 22nd", "could not be typed"),
        ("generals.csv", "55,43", "55,143", "Brown is off the table"),
        ("terrain.csv", "50 38 | 58 38 | ", "", "at least three corners"),
        ("weapons.csv", "4,8,12", "4,18,12", "must grow from close to long"),
        ("troops.csv", "6 5 4 3 2,7", "6 5 4 3,7", "troops.csv, row 2: fire"),
        ("paces.csv", "skirmishers,12,12,", "", "paces.csv has no skirmishers"),
    ],
)
def test_a_faulty_scenario_is_refused_with_the_reason(table, file, old, new, why):
    printed = table.position.scenario
    faulty = printed.model_copy(update={"tables": printed.tables | {file: printed.tables[file].replace(old, new)}})
    with pytest.raises(ScenarioError, match=why):
        table.game.set_up(faulty, ())
