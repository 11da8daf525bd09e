import pytest

from tests.engine.games.rockets_red_glare.table import BRITAIN, US


@pytest.mark.rule("rockets-red-glare", "calendar", "reinforcements")
def test_the_first_turn_sets_the_boards(table):
    assert "Summer 1812, turn 1 of 11" in table.begin(1).public
    assert table.asked == ("ocean-orders", US, BRITAIN)
    assert (table.troops(US, "Detroit"), table.troops(BRITAIN, "Fort George")) == ("1B 3C hull", "2A 1C brock")
    assert (len(table.state.ships), list(table.state.squadrons)) == (8, ["A", "B", "C"])


@pytest.mark.rule("rockets-red-glare", "calendar")
def test_a_turn_is_two_sets_of_orders_a_side(table):
    table.begin(1)
    asked = []
    while table.turn == 1:
        asked.append(table.asked[:2])
        table.order(table.asked[1], "pass")
    assert asked == [("ocean-orders", US), ("ocean-orders", BRITAIN), ("land-orders", US), ("land-orders", BRITAIN)]
    assert "stands alone" in table.refusal(US, "cruise Essex to Atlantic", "pass").text


@pytest.mark.rule("rockets-red-glare", "reinforcements")
def test_a_lost_place_of_entry_sends_troops_to_the_nearest_fort_and_cancels_vessels(table):
    table.give(BRITAIN, "Sackets Harbor")
    report = table.begin(5)
    assert (table.troops(US, "Oswego"), table.lies("pike")) == ("brown", None)
    assert "Pike (ship 28B) cancelled" in report.public


@pytest.mark.rule("rockets-red-glare", "reinforcements")
def test_the_militia_muster_where_the_standing_order_says_if_the_us_holds_it(table):
    table.set_standing(US, "muster", table.where("Mobile"))
    table.begin(2)
    table.give(BRITAIN, "Mobile")
    table.begin(3)
    assert (table.troops(US, "Mobile"), table.troops(US, "Washington")) == ("2C", "2C")


@pytest.mark.rule("rockets-red-glare", "strategic-leaders")
def test_jackson_joins_any_tennessee_unit_and_stays_on_his_map(table):
    table.put(US, "1603", "5TC")
    table.put(US, "Boston", "9B")
    table.begin(7)
    assert table.troops(US, "1603") == "5C jackson"
    assert table.land_refusal(US, "move Jackson from 1603 to Albany").rule == "strategic-leaders"
    assert table.view().tables.leaders["jackson"].attack == 2


@pytest.mark.rule("rockets-red-glare", "strategic-leaders")
@pytest.mark.parametrize(("turn", "leader"), [(8, "ross"), (9, "pakenham")])
def test_ross_and_pakenham_enter_by_the_raid_box(table, turn, leader):
    table.begin(turn)
    assert table.troops(BRITAIN, "raid box") == f"8A {leader}"
    assert table.view().tables.leaders[leader].attack == 1.5
    table.play_without("strategic-leaders")
    assert not {"Jackson", "Ross", "Pakenham"} & {*table.begin(7).public.split(), *table.begin(turn).public.split()}
    assert table.troops(BRITAIN, "raid box") == "8A"


@pytest.mark.rule("rockets-red-glare", "extra-vessels")
def test_seven_sloops_arrive_on_turn_four(table):
    table.begin(4)
    rows = {name: table.view().tables.vessels[name] for name in table.state.vessels if name != "wolfe"}
    places = table.view().board.places
    assert {name: (row.side, row.guns, places[table.state.vessels[name].place].hex) for name, row in rows.items()} == {
        "somers": (US, 4, "2428"),
        "trippe": (US, 2, "2428"),
        "caledonia": (US, 4, "2428"),
        "porcupine": (US, 2, "1732"),
        "tigress": (US, 2, "1732"),
        "little-belt": (BRITAIN, 4, "1828"),
        "chippewa": (BRITAIN, 2, "1828"),
    }
    assert {(row.rig, row.grade) for row in rows.values()} == {("sloop", "B")}
    table.play_without("extra-vessels")
    table.begin(4)
    assert list(table.state.vessels) == ["wolfe"]


@pytest.mark.rule("rockets-red-glare", "refitted-vessels")
def test_detroit_and_queen_charlotte_are_brigs(table):
    for off, detroit, room in (((), "brig 20B", 4), (("refitted-vessels",), "sloop 18C", 2)):
        table.play_without(*off)
        table.vessels("Amherstburg", "queen-charlotte")
        table.put(BRITAIN, "Amherstburg", "5B")
        assert f"Detroit ({detroit})" in table.begin(5).public
        refusal = table.land_refusal(BRITAIN, "sail Detroit, Queen Char to Detroit with 5B")
        assert f"can carry {room} units" in refusal.text


@pytest.mark.rule("rockets-red-glare", "squadron-schedule")
def test_the_squadrons_keep_their_schedule(table):
    def present():
        return {turn: "".join(sorted(table.begin(turn) and table.state.squadrons)) for turn in (2, 3, 4, 5, 7, 8, 10)}

    every, late = "ABCDEFGHI", "ABCDEGI"
    assert present() == {2: "ABC", 3: every, 4: every, 5: every, 7: every, 8: late, 10: late}
    table.play_without("squadron-schedule")
    assert present() == {2: "ABC", 3: "ABC", 4: "ABCDE", 5: "ABCDEFHI", 7: every, 8: every, 10: late}


@pytest.mark.rule("rockets-red-glare", "squadron-schedule")
def test_a_squadron_enters_beside_one_that_has_its_hex(table):
    table.squadrons(A="1406")
    table.begin(3)
    assert len(set(table.state.squadrons.values())) == 9


@pytest.mark.rule("rockets-red-glare", "leader-changes")
def test_scott_comes_early_and_harrison_is_better(table):
    table.begin(6)
    assert table.troops(US, "4535") == "2B 1C scott"
    assert table.view().tables.leaders["harrison"].attack == 1.5
    assert "Scott" not in table.begin(8).public
    table.play_without("leader-changes")
    assert "Scott" not in table.begin(6).public
    table.begin(8)
    assert table.troops(US, "Buffalo") == "3A scott"
    assert table.view().tables.leaders["harrison"].attack == 1


@pytest.mark.rule("rockets-red-glare", "reinforcements")
def test_american_reinforcements_are_not_diverted_into_canada(table):
    table.put(BRITAIN, "Erie", "2B")
    table.put(US, "Fort Erie", "2B")
    table.begin(4)
    assert table.troops(US, "Fort Erie") == "2B"
