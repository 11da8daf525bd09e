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
        ("map-sheets.csv", "Oceans,", "Coast,", "map-sheets.csv has no row for Oceans"),
        ("map-sheets.csv", "1760,36,", "1760,nan,", "map-sheets.csv, on the Coast sheet: nan, -80 is not on the globe"),
        ("map-sheets.csv", "1760,5,", "1760,0,", "map-sheets.csv, .*a latitude of 1 or more"),
        ("map-sheets.csv", ",2.36,", ",236,", "map-sheets.csv, .*pixels_per_mile between"),
        ("map-boxes.csv", "Coast,raid-box", "Coast,raids", "map-boxes.csv does not say where raid-box"),
        ("map-boxes.csv", "Oceans,atlantic,", "Oceans,atlantic,9", "map-boxes.csv, .*give atlantic .* inside"),
        ("map-layout.csv", "Frontier,york", "Frontier,yrok", "map-layout.csv, .*there is no yrok"),
        ("map-bends.csv", "york,port-hope", "york,kingston", "map-bends.csv, .*joins york and kingston"),
        ("map-bends.csv", "atlantic,pacific,", "atlantic,pacific,7 ", "map-bends.csv, .*an x and a y"),
        ("map-captions.csv", ",water,", ",sea,", "map-captions.csv, row .*kind"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_place(table, file, old, new, why):
    scenario = table.position.scenario
    faulty = scenario.model_copy(update={"tables": scenario.tables | {file: scenario.tables[file].replace(old, new)}})
    with pytest.raises(ScenarioError, match=why):
        table.game.set_up(faulty, ())
