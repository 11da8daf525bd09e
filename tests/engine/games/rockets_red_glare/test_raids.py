import pytest

from tests.engine.games.rockets_red_glare.table import BRITAIN, US


@pytest.fixture
def fleet(table):
    """Squadrons I and D lie in and off the Chesapeake."""

    def lay_out(*off, box="13A ross pakenham", turn=9):
        table.play_without(*off, turn=turn)
        table.squadrons(I="1406", D="1508", C="0414")
        table.put(BRITAIN, "raid box", box)

    lay_out()
    return lay_out


@pytest.mark.rule("rockets-red-glare", "raids", "regaining-port", "land-battle")
def test_raiders_take_a_port_with_its_ships_and_re_embark(table, fleet):
    table.put(US, "Baltimore", "1C")
    table.ships("Baltimore", "essex")
    table.roll("land-battle", BRITAIN, 4)
    report = table.land(BRITAIN, "raid Baltimore with 12A Packenham")
    assert "-1 for a city" in report.public
    assert (table.holder("Baltimore"), table.lies("essex"), table.score(BRITAIN)) == (BRITAIN, None, 15 + 10 + 1)
    assert table.troops(BRITAIN, "raid box") == "13A pakenham ross"


@pytest.mark.rule("rockets-red-glare", "raids")
def test_a_squadron_lands_twelve_units_and_a_leader_once_a_turn(table, fleet):
    for lines in (
        ["raid Norfolk with 13A"],
        ["raid Norfolk with 2A Ross Pakenham"],
        ["raid Norfolk", "raid Baltimore"],
    ):
        assert table.land_refusal(BRITAIN, *lines).rule == "raids"
    assert table.land_refusal(US, "raid Norfolk").text == "Only Britain raids the coast."


@pytest.mark.rule("rockets-red-glare", "raids", "retreat")
def test_beaten_raiders_go_back_to_the_box_though_told_to_stay(table, fleet):
    table.put(US, "Norfolk", "9B")
    table.land(BRITAIN, "raid Norfolk with 4A stay")
    assert (table.troops(BRITAIN, "raid box"), table.holder("Norfolk")) == ("11A pakenham ross", US)


@pytest.mark.rule("rockets-red-glare", "raids")
def test_troops_ashore_embark_only_next_to_a_squadron(table, fleet):
    table.land(BRITAIN, "raid Norfolk with 4A Ross stay")
    table.put(BRITAIN, "Savannah", "1B")
    assert table.land_refusal(BRITAIN, "move Savannah to raid box").rule == "raids"
    table.land(BRITAIN, "embark Norfolk to raid box")
    assert table.troops(BRITAIN, "raid box") == "13A pakenham ross"


@pytest.mark.rule("rockets-red-glare", "coastal-raids")
def test_only_squadron_i_raids_and_nobody_attacks_inland(table, fleet):
    table.put(BRITAIN, "Wilmington", "2A")
    table.put(US, "1109", "1C")
    lines = (
        "raid Norfolk from D",
        "raid New Orleans",
        "raid Washington then Richmond",
        "1310 to Raleigh",
        "1310 to 1109",
    )
    assert {table.land_refusal(BRITAIN, line).rule for line in lines} == {"coastal-raids"}
    table.land(BRITAIN, "move Wilmington to 1209")
    assert table.troops(BRITAIN, "1209") == "2A"


@pytest.mark.rule("rockets-red-glare", "raids")
def test_without_the_variant_any_squadron_raids_and_may_push_inland(table, fleet):
    fleet("coastal-raids")
    table.put(BRITAIN, "Wilmington", "2A")
    table.put(US, "Richmond", "1C")
    table.land(BRITAIN, "raid Norfolk with 8A from D then Richmond", "raid New Orleans with 2A", "1310 to Raleigh")
    assert {table.holder(town) for town in ("Norfolk", "Richmond", "New Orleans", "Raleigh")} == {BRITAIN}
    assert table.troops(BRITAIN, "raid box") == "13A pakenham ross"


def points_for_raids(table, town, turns):
    points = []
    for table.turn in turns:
        before = table.score(BRITAIN)
        table.give(US, town)
        table.land(BRITAIN, f"raid {town}")
        points.append(table.score(BRITAIN) - before)
    return points


@pytest.mark.rule("rockets-red-glare", "washington")
def test_washington_scores_fifty_and_then_twenty_five(table, fleet):
    assert points_for_raids(table, "Washington", (8, 9, 9, 10)) == [50, 25, 0, 25]
    fleet("washington")
    assert points_for_raids(table, "Washington", (8, 9)) == [25, 25]


@pytest.mark.rule("rockets-red-glare", "control")
def test_a_town_scores_again_only_once_the_us_has_been_back(table, fleet):
    table.land(BRITAIN, "raid Norfolk")
    table.turn += 1
    table.land(BRITAIN, "raid Norfolk")
    assert table.score(BRITAIN) == 10
    table.put(US, "Richmond", "1C")
    table.land(US, "move Richmond to 1408 via Norfolk")
    table.land(BRITAIN, "raid Norfolk")
    assert table.score(BRITAIN) == 20


@pytest.mark.rule("rockets-red-glare", "new-orleans")
def test_new_orleans_scores_fifty_once_on_turn_ten_or_eleven(table, fleet):
    for off, turns, points in (((), (9, 10, 11), [20, 50, 20]), ((), (11,), [50]), (("new-orleans",), (10,), [20])):
        fleet(*off)
        table.squadrons(I="0315")
        assert points_for_raids(table, "New Orleans", turns) == points


@pytest.mark.rule("rockets-red-glare", "raids")
def test_raiders_beaten_inland_re_embark_without_the_garrison_of_their_beach(table, fleet):
    fleet("coastal-raids", box="4A")
    table.put(BRITAIN, "Norfolk", "4A")
    table.put(US, "Richmond", "9B")
    table.land(BRITAIN, "raid Norfolk with 4A then Richmond")
    assert (table.troops(BRITAIN, "raid box"), table.troops(BRITAIN, "Norfolk")) == ("2A", "4A")
