import pytest

from tests.engine.campaigns.scenarios.drafts import Draft, picture

DAYTON = {"name": "Dayton", "side": "us", "value": "1", "latitude": "39.8", "longitude": "-84.2"}


@pytest.mark.parametrize(
    ("setting", "value", "fault"),
    [
        ("setup.blocks.us", 9, "setup.blocks.us: The US must garrison 10 towns."),
        ("setup.blocks.us", 19, "setup.blocks.us: The US draws 19, but blocks.csv gives it 18."),
        ("setup.blocks.britain", None, "setup.blocks: It has nothing for `britain`."),
        ("setup.ships_per_base", 3, "navy.ships.britain: Britain starts with 9 ships."),
        ("movement.safe.native", None, "movement.safe: It has nothing for `native`."),
        ("calendar.end.year", 1811, "calendar.end: No turn falls between"),
        ("calendar.end.year", 1912, "calendar.end: That makes more than 200 turns."),
        ("native.town", "chicago", "native.town: “chicago” is not in towns.csv."),
        ("map.image", "ours.png", "map.image: There is no picture “ours.png”."),
    ],
)
def test_numbers_that_cannot_be_played_are_refused(setting, value, fault):
    assert fault in Draft().set(setting, value).faults()[0]


@pytest.mark.parametrize(
    ("file", "row", "fault"),
    [
        ("roads.csv", {"from": "amherstburg", "to": "detroit"}, "row 38, column B (to): An earlier row joins"),
        ("roads.csv", {"from": "york", "to": "York"}, "row 38, column B (to): It leads from a place to itself."),
        ("towns.csv", DAYTON | {"id": "lake-erie", "lake": "lake-erie"}, "towns.csv has the id lake-erie too."),
        ("towns.csv", DAYTON | {"base": "yes"}, "(lake): Dayton is a naval base"),
        ("lakes.csv", {"name": "Huron", "value": "1", "latitude": "44", "longitude": "-82"}, "No town stands on Huron"),
        ("blocks.csv", {"side": "us", "kind": "native", "pips": "4"}, "(kind): The Native block is set under"),
        ("blocks.csv", {"side": "us", "kind": "infantry", "pips": "1", "count": "90"}, "over 100 blocks"),
        ("forces.csv", {"side": "us", "kind": "infantry", "pips": "4", "town": "York"}, "York is the enemy's."),
        ("reinforcements.csv", {"side": "us", "year": "1813", "month": "1", "blocks": "1"}, "never played"),
    ],
)
def test_rows_that_cannot_be_played_are_refused(file, row, fault):
    assert any(fault in each for each in Draft().add(file, **row).faults())


def test_on_a_picture_every_place_needs_a_pixel_inside_it():
    draft = Draft().set("map.image", "Ours.PNG").write("ours.png", picture((800, 600)))
    for file in ("towns.csv", "lakes.csv"):
        for row in range(2, len(draft.grid(file)) + 1):
            draft.change(file, row, x=str(20 * row), y="300")
    assert draft.load().scenario.backdrops["ours.png"].size == (800, 600)
    assert draft.change("towns.csv", 2, x="", y="601").faults() == [
        "towns.csv, row 2, column M (x): It is empty. Give the place's distance from the picture's left, in pixels.",
        "towns.csv, row 2, column N (y): 601 is off the picture, which is 800 by 600. Give 0 to 600.",
    ]
