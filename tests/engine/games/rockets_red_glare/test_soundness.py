import pytest

from engine.core.scenario import ScenarioError


@pytest.mark.parametrize(
    ("file", "old", "new", "why"),
    [
        ("ships.csv", "1,1803", "1,0608", "ships.csv names 0608"),
        ("vessels.csv", "5,erie", "5,buffalo", "vessels.csv names buffalo"),
        ("vessels.csv", "extra-vessels", "extras", "names extras"),
        ("squadrons.csv", "A,1903", "A,1803", "squadrons.csv names 1803"),
        ("leaders.csv", "dearborn,", "essex,", "lower-case id of its own: not essex"),
        ("troops.csv", "york,1C", "yrok,1C", "troops.csv names yrok"),
        ("troops.csv", "york,1C", "york,C1", "troops.csv, row 36: .*as in 2B 3C"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_place(table, file, old, new, why):
    scenario = table.position.scenario
    faulty = scenario.model_copy(update={"tables": scenario.tables | {file: scenario.tables[file].replace(old, new)}})
    with pytest.raises(ScenarioError, match=why):
        table.game.set_up(faulty, ())
