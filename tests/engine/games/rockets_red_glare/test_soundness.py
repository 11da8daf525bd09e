import pytest

from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.games.rockets_red_glare.island import island, pictured

GAME = "rockets-red-glare"
FRAME = {"sheet": "Oceans", "height": "900", "latitude": "45", "longitude": "-20", "pixels_per_mile": "1"}


def assert_refused(draft, *expected):
    faults = draft.faults()
    assert [each for each in expected if not any(each in fault for fault in faults)] == [], faults


@pytest.mark.parametrize(
    ("setting", "value", "fault"),
    [
        ("calendar.end.year", 1797, "calendar.end: No turn falls between"),
        ("gunnery.sink_on", 4, "gunnery.sink_on: It is below `damage_on`. Give 5 or more."),
        ("gunnery.lake_rounds", 9, "gunnery.lake_rounds: “9” is too large. Give 8 or less."),
        ("raids.squadron", "q", "raids.squadron: squadrons.csv has no Q."),
        ("lakes.trap", "Armagh", "lakes.trap: Armagh is on no lake."),
        ("lakes.trap", "Maghery", "lakes.trap_key: The US must take this to free the `trap`."),
        ("points.detroit", "Belfast", "points.detroit: Belfast is not American."),
        ("points.washington.hex", "1306", "points.washington.hex: “1306” is not in towns.csv."),
        ("creeks.hexes_needed", 2, "creeks.hexes_needed: hexes.csv gives the Creek Nation 1 hex."),
        ("options.hul.summary", "Hull", "options.hul: No rule has this name"),
    ],
)
def test_numbers_that_cannot_be_played_are_refused(setting, value, fault):
    assert fault in island().set(setting, value).faults()[0]


@pytest.mark.parametrize(
    ("file", "row", "cells", "fault"),
    [
        ("hexes.csv", 4, {"last": "202"}, "row 4, column B (last): It is above 0303 or left of it."),
        ("hexes.csv", 4, {"first": "4101"}, "(first): “4101” is too far out."),
        ("hexes.csv", 4, {"first": "3O3"}, "(first): “3O3” is not a hex number."),
        ("hexes.csv", 4, {"first": "0300"}, "(first): “0300” is not a hex number."),
        ("hexes.csv", 4, {"first": "12345"}, "(first): “12345” is not a hex number."),
        ("hexes.csv", 4, {"first": "33"}, "(first): “33” is not a hex number."),
        ("hexes.csv", 4, {"first": "901", "last": "1507"}, "The Creek Nation has 49 hexes."),
        ("hexes.csv", 2, {"terrain": "closed"}, "(terrain): No hex is sea."),
        ("towns.csv", "Cavan", {"hex": "703"}, "(hex): hexes.csv makes 0703 sea."),
        ("towns.csv", "Cavan", {"port": "yes"}, "(port): No sea hex is next to 0403."),
        ("towns.csv", "Cork", {"transfer": "Newry"}, "(transfer): Cork exchanges units with that place already."),
        ("towns.csv", "Dublin", {"populous": ""}, "(populous): Under `ship-placement`"),
        ("towns.csv", "Cavan", {"longitude": ""}, "(longitude): It is empty."),
        ("towns.csv", "Cavan", {"name": "Lough-Neagh"}, "lakes.csv, row 2, column A (name): An order could not tell"),
        ("towns.csv", "Cavan", {"name": "Port"}, "(name): An order would take it for `home`."),
        ("towns.csv", "Cavan", {"name": "504"}, "(name): An order would take it for `hex 0504`."),
        ("places.csv", "Antrim", {"latitude": ""}, "(latitude): It is empty."),
        ("places.csv", "Newry", {"fort": ""}, "troops.csv, row 4, column C (places): They would have no supply at"),
        ("links.csv", 2, {"to": "Newry"}, "(to): It leads from a place to itself."),
        ("links.csv", 2, {"to": "Armah"}, "(to): “Armah” is not in places.csv. Did you mean Armagh?"),
        ("sea-boxes.csv", "Refuge", {"points": "5"}, "(points): A cruise earns nothing by ending in a port."),
        ("sea-lanes.csv", "Refuge", {"from": "Azores"}, "(port): A port joins only the box that is `pacific`"),
        ("sea-lanes.csv", 5, {"from": "Far Deep"}, "(name): Nothing reaches Azores from the map."),
        ("sea-lanes.csv", 3, {"to": "Channel"}, "(to): An earlier row joins the same two"),
        ("box-searches.csv", 2, {"from_turn": "2"}, "(from_turn): A search grows only in the box"),
        ("troops.csv", 2, {"units": "C1"}, "(units): “C1” is not a force."),
        ("troops.csv", 2, {"units": "99C", "turns": "1|2|3|4|5|6"}, "The US has 607 units in all."),
        ("troops.csv", 2, {"places": "Belfast"}, "(places): The enemy holds Belfast at the start."),
        ("troops.csv", 2, {"places": "Cork|101"}, "(places): 0101 is not land in hexes.csv."),
        ("troops.csv", 2, {"places": "raid box"}, "(places): The raid box is Britain's."),
        ("troops.csv", 2, {"places": "any-town|Cork"}, "(places): `any-town` stands alone."),
        ("troops.csv", 9, {"places": "405"}, "row 9, column C (places): Both sides would enter 0405 in one turn."),
        ("troops.csv", 9, {"units": "1I"}, "(places): Native units do not raid."),
        ("troops.csv", 7, {"places": "506"}, "(places): On the strategic map, Native units keep near the Creek"),
        ("leaders.csv", 2, {"place": "Antrim"}, "(place): The enemy holds Antrim at the start."),
        ("leaders.csv", 2, {"chief": "yes"}, "(chief): The Native confederacy is on Britain's side."),
        ("leaders.csv", 2, {"name": "Militia"}, "(name): An order would take it for `militia`."),
        ("ships.csv", 2, {"port": "Cavan"}, "(port): Cavan is not a port."),
        ("ships.csv", 2, {"id": "cruiser"}, "(id): The id cruiser would be taken for something else."),
        ("ships.csv", 2, {"id": "eel"}, "ships.csv has the id eel too."),
        ("ships.csv", 2, {"id": "ours", "name": "Eel"}, "vessels.csv, row 2, column A (name): An order could not"),
        ("ships.csv", 2, {"option": "extras"}, "(option): There is no `extras` under [options]"),
        ("ships.csv", 2, {"rig": "ship"}, "points.ships: It has nothing for `ship`."),
        ("vessels.csv", 2, {"rig": "frigate"}, "lakes.berths: It has nothing for `frigate`."),
        ("vessels.csv", 2, {"port": "Armagh"}, "(port): Armagh is on no lake."),
        ("vessels.csv", 2, {"port": "Antrim"}, "(port): The enemy holds Antrim at the start."),
        ("vessels.csv", 3, {"name": "Eel", "option": "hull"}, "(side): An earlier row gives this id to the other side"),
        ("squadrons.csv", 2, {"hex": "504"}, "(hex): 0504 is not sea in hexes.csv."),
        ("squadrons.csv", 3, {"last_turn": "1"}, "(last_turn): It would leave before it came."),
    ],
)
def test_rows_that_cannot_be_played_are_refused(file, row, cells, fault):
    assert_refused(island().change(file, row, **cells), fault)


def test_whatever_nothing_reaches_is_told_at_once():
    draft = island().add("hexes.csv", first="1010", terrain="land").add("towns.csv", hex="1010", name="Tara", value="1")
    draft.add("lakes.csv", name="Erne", latitude="54.4", longitude="-7.8").change("links.csv", 4, cost="13")
    assert_refused(
        draft.change("links.csv", 5, cost="13"),
        "towns.csv, row 5, column A (hex): Nothing reaches Tara.",
        "lakes.csv, row 3, column A (name): No place stands on Erne.",
        "places.csv, row 6, column A (name): Nothing reaches Lisburn from the rest of the map.",
        "sea-boxes.csv, row 2, column C (edge): hexes.csv has no sea on the map's south edge.",
    )


def test_what_a_war_cannot_do_without_is_asked_for():
    draft = island().write("troops.csv", "side,turns,places,units\nus,2,any-town,1C")
    draft.write("odds.csv", "own,enemy,modifier\n1,2,0\n2,4,1").write("combat-results.csv", "total,beaten")
    for name in ("Dublin", "Cork", "Cavan"):
        draft.change("towns.csv", name, value="0")
    for name in ("Antrim", "Lisburn", "Belfast"):
        draft.change("places.csv", name, country="us")
    assert_refused(
        draft,
        "troops.csv, column A (side): Britain has no troops.",
        "troops.csv, row 2, column C (places): No town in towns.csv has a value.",
        "places.csv, column B (country): Britain has no place on the frontier.",
        "odds.csv, row 3, column A (own): An earlier row has the same odds.",
        "combat-results.csv: It has no rows.",
    )


def test_a_change_to_our_own_war_is_held_against_the_rest_of_it():
    draft = Draft(GAME).set("combat.ratings.I", None).set("ocean.cruisers.brig", None)
    draft.change("towns.csv", "Raleigh", name="Toronto").change("places.csv", "utica", hex="314")
    assert_refused(
        draft.change("leaders.csv", "brown", place="4535"),
        "combat.ratings: It has nothing for `I`.",
        "ocean.cruisers: It has nothing for `brig`.",
        "towns.csv, row 16, column B (name): York has this in its `spellings`.",
        "(hex): The strategic map has the number 0314 too.",
        "(place): 4535 is not land in hexes.csv. For Albany, write its name.",
    )


def test_a_row_that_cannot_be_read_brings_no_crash_where_it_is_referred_to():
    draft = island().write("lakes.csv", "name,latitude,longitude,id\n,54,-6,lough-neagh\nErne,north,-7.8,")
    assert_refused(draft, "lakes.csv, row 2, column A (name): It is empty.", "lakes.csv, row 3, column B (latitude)")


@pytest.mark.parametrize(
    ("file", "row", "cells"),
    [
        ("towns.csv", "Dublin", {"name": "Dublin and Howth"}),
        ("hexes.csv", 3, {"terrain": "lnad"}),
        ("troops.csv", 7, {"side": "british empire"}),
    ],
)
def test_one_slip_is_not_blamed_on_sound_rows(file, row, cells):
    draft = island().replace("troops.csv", "Dublin", "504").replace("ships.csv", "Dublin", "504")
    assert draft.change(file, row, **cells).fault().startswith(file)


def test_a_setting_that_names_something_of_ours_is_told_alone():
    faults = island().set("ocean.pacific", None).set("lakes.trap", None).faults()
    assert [fault.partition(":")[0].rpartition(" ")[2] for fault in faults] == ["ocean.pacific", "lakes.trap"]


def test_on_a_picture_everything_must_be_inside_it():
    draft = pictured().change("places.csv", "Antrim", x="").change("sea-boxes.csv", "Biscay", y="601")
    assert_refused(
        draft.set("map.coast.raid_box", [900, 10]),
        "places.csv, row 5, column H (x): It is empty.",
        "sea-boxes.csv, row 3, column H (y): 601 is off the picture",
        "map.coast.raid_box: 900, 10 is off the picture, which is 800 by 600.",
    )


@pytest.mark.parametrize(
    ("pins", "fault"),
    [({"101": [9, 9]}, "One pin cannot size the grid."), ({"101": [90, 9], "807": [9, 90]}, "are out of order.")],
)
def test_the_pins_must_be_able_to_hold_the_grid(pins, fault):
    assert fault in pictured().set("map.coast.pins", pins).fault()


def test_dressing_that_could_not_be_drawn_is_refused():
    draft = island().add("map-sheets.csv", **FRAME, focus="900 901", key="0 0 50 50")
    draft.add("map-boxes.csv", sheet="Oceans", box="Biscay", room="1800 0 200 200")
    draft.add("map-bends.csv", sheet="Oceans", to="Biscay", numbers="1 2 3", **{"from": "Channel"})
    draft.add("map-bends.csv", sheet="Frontier", to="Armagh", numbers="501", **{"from": "Newry"})
    assert_refused(
        draft,
        "(focus): It is off the sheet, which is 1920 by 900.",
        "(key): It needs 100 pixels each way",
        "(room): It needs 100 pixels each way",
        "row 2, column D (numbers): One is left over.",
        "row 3, column D (numbers): That swerves too far.",
    )
