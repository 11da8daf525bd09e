import pytest

from engine.games.rockets_red_glare.state import Marker
from tests.engine.games.rockets_red_glare.table import BRITAIN, US


@pytest.mark.rule("rockets-red-glare", "strategic-movement", "land-orders")
@pytest.mark.parametrize(("turn", "near", "far"), [(2, "0604", "1108"), (3, "0606", "0605")])
def test_troops_march_four_hexes_or_two_in_winter(table, turn, near, far):
    table.turn = turn
    table.put(US, "Nashville", "2C")
    assert "out of reach" in table.land_refusal(US, f"move Nashville to {far}").text
    table.land(US, f"move 1C from 608 to {near}")
    assert (table.troops(US, "Nashville"), table.troops(US, near)) == ("1C", "1C")


@pytest.mark.rule("rockets-red-glare", "strategic-movement")
def test_florida_and_the_sea_are_closed(table):
    table.put(US, "Mobile", "1B")
    assert "Spanish Florida" in table.land_refusal(US, "move Mobile to 0613").text
    assert "cannot enter 0514" in table.land_refusal(US, "move Mobile to 0514").text


@pytest.mark.rule("rockets-red-glare", "operational-movement")
@pytest.mark.parametrize(("turn", "near", "far"), [(2, "Oswego", "Sackets Harbor"), (3, "Utica", "Oswego")])
def test_troops_have_twelve_points_or_eight_in_winter(table, turn, near, far):
    table.turn = turn
    table.put(US, "Albany", "2B")
    assert "They can reach" in table.land_refusal(US, f"move Albany to {far}").text
    table.land(US, f"4535 -> {near}")
    assert table.troops(US, near) == "2B"


@pytest.mark.rule("rockets-red-glare", "operational-movement", "control")
def test_a_march_takes_the_places_that_it_passes_and_stops_at_the_enemy(table):
    table.put(BRITAIN, "Fort Erie", "2A brock")
    table.put(US, "Fort Niagara", "1C")
    assert "a march stops there" in table.land_refusal(BRITAIN, "move Brock to Genesee via Fort Niagara").text
    table.land(BRITAIN, "move 1A Brock to Genesee")
    assert [table.holder(place) for place in ("Black Rock", "Buffalo", "Genesee")] == [BRITAIN] * 3


@pytest.mark.rule("rockets-red-glare", "land-orders", "operational-movement")
def test_each_unit_moves_once_and_can_be_named_in_several_ways(table):
    table.put(US, "Buffalo", "2B 3C scott")
    lines = ["move militia from Buffalo to Black Rock", "move 1 unit, Scott from Buffalo to Genesee"]
    assert "cannot find 2B" in table.land_refusal(US, *lines, "move 2B from Buffalo to Erie").text
    assert "no troops" in table.land_refusal(US, *lines, "move Black Rock to Fort Niagara").text
    assert "Say where" in table.land_refusal(US, "move 2B to Erie").text
    table.land(US, *lines, "move Buffalo to Erie")
    assert [table.troops(US, place) for place in ("Black Rock", "Genesee", "Erie")] == ["3C", "1B scott", "1B"]


@pytest.mark.rule("rockets-red-glare", "operational-movement")
@pytest.mark.parametrize(
    ("line", "moved"),
    [
        ("move 2 militia from Buffalo to Erie", "2C"),
        ("move all militia from Buffalo to Presque Isle", "3C"),
        ("march 2 regulars and 1 militia from 2429 to 1732", "2B 1C"),
        ("move 1b, 2c and scott to erie", "1B 2C scott"),
        ("move 3 units from Buffalo to Erie", "2B 1C"),
        ("Buffalo to Erie with 1B", "1B"),
        ("move all from Buffalo to Erie", "2B 3C scott"),
    ],
)
def test_troops_are_named_as_players_name_them(table, line, moved):
    table.put(US, "Buffalo", "2B 3C scott")
    table.land(US, line)
    assert table.troops(US, "Erie") == moved


@pytest.mark.rule("rockets-red-glare", "transfer")
def test_two_regulars_a_turn_change_maps_at_albany(table):
    table.put(US, "Albany", "3B 1C")
    table.put(US, "1603", "2B")
    for lines in (["3B from Albany to 1603"], ["1C from Albany to 1603"], ["Albany to 1603", "1B from 1603 to Albany"]):
        assert table.land_refusal(US, *lines).rule == "transfer"
    assert "different maps" in table.land_refusal(US, "move 1603 to Utica").text
    table.land(US, "move Albany to Hudson Valley", "move 2B from Albany to New York")
    assert [table.troops(US, place) for place in ("Albany", "1603", "New York")] == ["1B 1C", "2B", "2B"]


@pytest.mark.rule("rockets-red-glare", "militia-refusal")
def test_militia_stay_at_the_border_on_one_or_two_and_do_not_roll_once_over_it(table):
    table.put(US, "Buffalo", "1B 3C")
    table.roll("militia-refusal", US, 1, 3, 2)
    table.land(US, "move Buffalo to Fort Erie")
    assert (table.troops(US, "Black Rock"), table.troops(US, "Fort Erie")) == ("2C", "1B 1C")
    assert table.land(US, "move Fort Erie to Fort George").rolls == []


@pytest.mark.rule("rockets-red-glare", "militia-refusal")
@pytest.mark.parametrize(("origin", "goal"), [("Fort Meigs", "Indian Country"), ("0609", "0610")])
def test_militia_doubt_native_land_too_and_keep_their_leader_if_all_refuse(table, origin, goal):
    table.put(US, origin, "1C harrison")
    table.roll("militia-refusal", US, 2)
    table.land(US, f"move {origin} to {goal}")
    assert (table.troops(US, origin), table.holder(goal)) == ("1C harrison", BRITAIN)


@pytest.mark.rule("rockets-red-glare", "militia-refusal", absent=True)
def test_british_militia_never_roll_and_nor_do_any_without_the_variant(table):
    table.put(BRITAIN, "Prescott", "1C")
    assert table.land(BRITAIN, "move Prescott to Ogdensburg").rolls == []
    table.play_without("militia-refusal")
    table.put(US, "Black Rock", "2C")
    assert table.land(US, "move Black Rock to Fort Erie").rolls == []


@pytest.mark.rule("rockets-red-glare", "creek-rising", "creeks")
def test_entering_the_creek_nation_raises_it_before_the_march_goes_on(table):
    table.set_standing(BRITAIN, "muster", "ask")
    table.put(US, "0609", "3B")
    table.land(US, "move 0609 to 0612 via 0610, 0611")
    assert (table.asked, table.troops(US, "0610")) == (("muster", BRITAIN), "3B")
    assert "0611, 0612, 0711 or 0712" in table.refusal(BRITAIN, "place at 0610").text
    table.order(BRITAIN, "place 2 at 0611")
    assert "Battle in 0611" in table.order(BRITAIN, "place at 0712").public
    assert table.troops(BRITAIN, "0712") == "4I"


@pytest.mark.rule("rockets-red-glare", "creeks")
def test_without_the_variant_the_creeks_wait_for_turn_five(table):
    table.play_without("creek-rising")
    table.put(US, "0609", "3B")
    table.land(US, "move 0609 to 0610")
    table.begin(4)
    assert Marker.CREEKS_RISEN not in table.state.markers
    assert "Britain places 6I" in table.begin(5).public
    assert "Creek" not in table.begin(6).public


@pytest.mark.rule("rockets-red-glare", "creeks")
def test_the_creeks_stay_within_a_hex_of_their_nation(table):
    table.put(BRITAIN, "0610", "6I")
    assert table.land_refusal(BRITAIN, "move 0610 to Nashville").rule == "creeks"
    table.land(BRITAIN, "move Indians from 0610 to Mobile")
    assert (table.holder("Mobile"), table.score(BRITAIN)) == (BRITAIN, 5)


@pytest.mark.rule("rockets-red-glare", "supply")
def test_units_more_than_ten_points_from_a_fort_are_destroyed(table):
    table.give(BRITAIN, "Fort Niagara", "Oswego", "Erie")
    table.put(US, "Cleveland", "1B")
    table.put(US, "Genesee", "1B")
    table.put(US, "Black Rock", "2B brown")
    table.land(US)
    assert [table.troops(US, place) for place in ("Cleveland", "Genesee", "Black Rock")] == ["1B", "1B", "brown"]
    assert table.score(BRITAIN) == 2


@pytest.mark.rule("rockets-red-glare", "supply")
@pytest.mark.parametrize(("relief", "left"), [(None, "1I"), ("vessel", "1B 1I"), ("open road", "1B 1I")])
def test_supply_needs_a_clear_road_or_a_vessel_and_native_units_need_none(table, relief, left):
    table.put(BRITAIN, "Frenchtown", "1B 1I")
    if relief != "open road":
        table.put(US, "Detroit", "1C")
    if relief == "vessel":
        table.vessels("Frenchtown", "hunter")
    table.put(BRITAIN, "Utica", "1C")
    table.land(BRITAIN)
    assert table.troops(BRITAIN, "Frenchtown") == left


@pytest.mark.rule("rockets-red-glare", "supply")
def test_supply_is_tested_as_a_sides_turn_opens_and_the_draft_warns_of_it(table):
    table.put(BRITAIN, "Utica", "1B")
    table.begin(2)
    for side in (US, BRITAIN):
        table.order(side, "pass")
    assert table.troops(BRITAIN, "Utica") == "1B"
    assert "out of supply at Utica" in table.order(US, "pass").public
    table.put(BRITAIN, "Frenchtown", "1B")
    assert "⚠️ Sandusky is out of supply" not in table.read_back(BRITAIN, "move Frenchtown to Sandusky")
    table.put(BRITAIN, "Sandusky", "1B")
    assert "⚠️ Cleveland is out of supply" in table.read_back(BRITAIN, "move Sandusky to Cleveland")


@pytest.mark.rule("rockets-red-glare", "leaders")
def test_a_lone_leader_takes_nothing_starts_no_attack_and_is_lost_to_the_enemy(table):
    table.put(US, "Black Rock", "scott")
    table.put(US, "Fort Niagara", "brown")
    table.put(BRITAIN, "Fort George", "1A")
    table.land(US, "move Scott to Fort Erie", "move Brown to Fort George")
    assert (table.holder("Fort Erie"), table.troops(US, "Fort Niagara")) == (BRITAIN, "brown")
    table.land(BRITAIN, "move Fort George to Fort Erie")
    assert table.troops(US, "Fort Erie") == ""


@pytest.mark.rule("rockets-red-glare", "leaders")
@pytest.mark.parametrize("place", ["Montreal", "Native Country"])
def test_a_lone_leader_is_lost_to_reinforcements_too(table, place):
    table.set_standing(BRITAIN, "muster", "native-country")
    table.put(US, place, "brown")
    table.begin(4)
    assert table.troops(US, place) == ""


@pytest.mark.rule("rockets-red-glare", "militia-refusal")
def test_militia_get_the_same_dice_however_they_are_split_or_routed(table):
    def keys(*lines):
        table.play_without("creek-rising")
        table.put(US, "0710", "3C")
        return [roll.key for roll in table.land(US, *lines).rolls]

    assert keys("0710 to 0610") == keys("move 1C from 0710 to 0711", "move 2C from 0710 to 0610")


@pytest.mark.rule("rockets-red-glare", "creek-rising")
def test_a_failed_attack_on_the_british_in_the_creek_nation_raises_it_too(table):
    table.put(BRITAIN, "0612", "2B")
    table.put(US, "0512", "3B")
    table.roll("land-battle", US, 1)
    assert "The Creek Nation rises" in table.land(US, "move from 0512 to 0612").public
    assert table.holder("0612") is not US


@pytest.mark.rule("rockets-red-glare", "retreat")
@pytest.mark.parametrize("policy", ["safety", "strength"])
def test_a_standing_retreat_does_not_provoke_the_creeks(table, policy):
    table.set_standing(US, "retreat", policy)
    table.put(US, "Mobile", "3C")
    table.put(BRITAIN, "0512", "2B")
    table.roll("land-battle", BRITAIN, 6)
    table.land(BRITAIN, "move from 0512 to Mobile")
    assert table.troops(US, "0413")
    assert Marker.CREEKS_RISEN not in table.state.markers
