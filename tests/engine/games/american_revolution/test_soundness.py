import pytest

from tests.engine.games.american_revolution.ireland import ireland

SEA = {"name": "Minch", "latitude": "58", "longitude": "-6"}
LAND = {"name": "Aran", "country": "colonies", "value": "1", "latitude": "53.1", "longitude": "-9.7"}
BRITISH = {"power": "britain", "place": "Dublin"}


def whole(*inherited):
    """With files of its own in place of some that it would inherit."""
    draft = ireland()
    for file in inherited:
        draft.write(file, draft.load().scenario.tables[file])
    return draft


@pytest.mark.parametrize(
    ("setting", "value", "fault"),
    [
        ("seats.britain", "america", "seats.britain: That seat cannot run Britain. Use `britain`."),
        ("seats.france", "spain", "seats.france: That seat cannot run France. Use `france` or `america`."),
        ("calendar.end.year", 1797, "calendar.end: No turn falls between"),
        ("combat.most", 11, "combat.most: The die has only 10 sides."),
        ("combat.least", 10, "combat.least: It is above `most`. Give 9 or less."),
        ("navy.pirate_on", 11, "navy.pirate_on: The die has only 10 sides."),
        ("natives.bribe_on", 11, "natives.bribe_on: The die has only 10 sides."),
        ("natives.garrison.ship", 1, "natives.garrison.ship: The rules allow no ships here."),
        ("natives.garrison.cannon", 1, "natives.garrison.cannon: units.csv gives the Native nations no cannon."),
        ("burning.burners.general", 1, "burning.burners.general: The rules allow no generals here."),
        ("building.canada.hessian", 1, "building.canada.hessian: The rules allow no Hessians here."),
        ("burning.capital", "Belfast", "burning.capital: Belfast is no American city. Name one, such as `dublin`."),
        ("people.franklin", "Athlon", "people.franklin: “Athlon” is not in territories.csv. Did you mean Athlone?"),
        ("victory.final_cities", 4, "victory.final_cities: America has not so many cities. Give 3 or fewer."),
    ],
)
def test_settings_that_cannot_be_played_are_refused(setting, value, fault):
    assert fault in ireland().set(setting, value).fault()


@pytest.mark.parametrize(
    ("file", "row", "fault"),
    [
        ("territories.csv", LAND, "row 11, column A (name): Nothing reaches Aran"),
        ("territories.csv", LAND | {"coast": "Channel"}, "(coast): Channel is off the map."),
        ("territories.csv", LAND | {"value": "7"}, "Table 3 has no row for `7`"),
        ("territories.csv", LAND | {"latitude": ""}, "(latitude): It is empty."),
        ("territories.csv", LAND | {"name": "Brest"}, "territories.csv has the id brest too."),
        ("territories.csv", LAND | {"name": "The Army"}, "Orders use “The Army” for something else."),
        ("territories.csv", LAND | {"name": "Murphy"}, "An order could not tell it from Murphy."),
        ("zones.csv", SEA, "Nothing reaches Minch"),
        ("zones.csv", {"name": "Minch"}, "(longitude): It is empty."),
        ("zones.csv", SEA | {"off_map": "yes", "longitude": ""}, "(longitude): It is empty."),
        ("zones.csv", SEA | {"off_map": "yes", "station": "yes"}, "(station): Nobody fights off the map"),
        ("zones.csv", SEA | {"home_of": "france"}, "(off_map): A homeland is always off the map."),
        ("zones.csv", SEA | {"home_of": "france"}, "(home_of): Brest is the homeland of France already."),
        ("zones.csv", SEA | {"home_of": "spain"}, "(home_of): Only Britain and France have homelands."),
        ("borders.csv", {"from": "Cork", "to": "Tipperary"}, "row 11, column B (to): An earlier row joins"),
        ("borders.csv", {"from": "Cork", "to": "Brest"}, "“Brest” is not in territories.csv."),
        ("sea-lanes.csv", {"from": "Brest", "to": "Brest"}, "It leads from a place to itself."),
        ("generals.csv", {"id": "blockade", "name": "Hoche", "power": "france"}, "(id): Orders use `blockade`"),
        ("generals.csv", {"id": "hoche", "name": "Irish-Sea", "power": "france"}, "could not tell it from Irish Sea."),
        ("forces.csv", BRITISH | {"unit": "ship"}, "(place): Ships cannot stand in Dublin."),
        ("forces.csv", BRITISH | {"unit": "militia"}, "(unit): units.csv gives Britain no militia."),
        ("forces.csv", BRITISH | {"unit": "Murphy"}, "(unit): There is only one Murphy."),
        ("forces.csv", BRITISH | {"unit": "Tone"}, "(power): In generals.csv, Tone is American."),
        ("forces.csv", BRITISH | {"unit": "Lake", "on_entry": "yes"}, "(on_entry): Lake may have come by then"),
        ("forces.csv", BRITISH | {"unit": "cannon", "place": "Channel", "count": "6"}, "drown. Add 2 transports"),
        ("forces.csv", {"power": "france", "place": "Man", "unit": "cannon"}, "America wins by taking Man"),
    ],
)
def test_rows_that_cannot_be_played_are_refused(file, row, fault):
    assert any(fault in each for each in ireland().add(file, **row).faults())


@pytest.mark.parametrize(
    ("file", "row", "cells", "fault"),
    [
        ("zones.csv", "Brest", {"home_of": ""}, "(home_of): France has no homeland."),
        ("territories.csv", "Kerry", {"country": "canada"}, "seats.spain: This player would have no land."),
        ("generals.csv", "Tone", {"power": "france"}, "(power): The rule for `lafayette` is America's."),
        ("units.csv", "militia", {"powers": ""}, "(powers): The rules need militia for `america`."),
        ("partisans.csv", 2, {"hits": "1"}, "(hits): A row either rolls or always hits."),
        ("partisans.csv", 2, {"hit_on": "11"}, "(hit_on): The die has only 10 sides."),
    ],
)
def test_changes_that_cannot_be_played_are_refused(file, row, cells, fault):
    assert any(fault in each for each in whole(file).change(file, row, **cells).faults())


def test_every_kind_needs_a_row_in_the_chart():
    assert "There is no row for `cavalry`." in whole("units.csv").drop("units.csv", "cavalry").fault()


def test_america_needs_a_city():
    draft = ireland()
    for city in ("Dublin", "Wexford", "Cork"):
        draft.change("territories.csv", city, city="")
    assert "America has no city." in draft.fault()


def test_spain_cannot_go_to_a_french_seat_that_nobody_fills():
    fault = ireland().set("seats.france", "america").set("seats.spain", "france").fault()
    assert "seats.spain: That seat cannot run Spain. Use `spain` or `america`." in fault


def test_a_spelling_cannot_take_another_place_s_name():
    draft = ireland().replace("zones.csv", "x,y\n", "x,y,spellings\n").replace("zones.csv", "680,340", "680,340,Cork")
    assert "(spellings): “Cork” would mean Cork too." in draft.fault()


def test_a_power_starts_with_a_limited_number_of_units():
    draft = ireland()
    for _ in range(4):
        draft.add("forces.csv", **BRITISH, unit="infantry", count="150")
    assert "over 500 British units" in draft.fault()


def test_troops_who_come_with_france_bring_their_own_transports():
    convoy = {"power": "france", "place": "Channel"}
    draft = ireland().add("forces.csv", **convoy, unit="transport").add("forces.csv", **convoy, unit="infantry")
    assert draft.load()
    assert "would drown" in draft.change("forces.csv", 13, on_entry="yes").fault()


@pytest.mark.parametrize(
    ("file", "row", "cells"),
    [
        ("forces.csv", "militia", {"power": "rebels"}),
        ("forces.csv", "washington", {"count": "one"}),
        ("units.csv", "infantry", {"powers": "everyone"}),
    ],
)
def test_a_cell_that_cannot_be_read_brings_no_second_complaint(file, row, cells):
    assert whole(file).change(file, row, **cells).fault().startswith(file)
