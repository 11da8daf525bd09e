import pytest

from engine.games.rockets_red_glare.state import Haul
from tests.engine.games.rockets_red_glare.table import BRITAIN, MISS, US


@pytest.mark.rule("rockets-red-glare", "ocean-orders", "fog-of-war", absent=True)
def test_nothing_shows_until_both_sides_have_sent(table):
    table.ships("Boston", "constitution")
    table.open_ocean()
    before = table.view(BRITAIN)
    report = table.order(US, "cruise Constitution to British Isles")
    assert "British Isles" not in report.public
    assert table.view(BRITAIN) == before
    assert table.dice.opened == []
    table.order(BRITAIN, "pass")
    assert table.dice.opened == ["cruise Constitution to British Isles", "pass"]


@pytest.mark.rule("rockets-red-glare", "ocean-orders", "squadrons", "search")
def test_the_squadrons_move_before_the_ships_sail(table):
    table.ships("Boston", "constitution")
    table.squadrons(A="2010")
    report = table.ocean("cruise Constitution to Atlantic", britain=["station A off Boston"])
    assert table.state.squadrons["A"] in ("1804", "1903", "1904")
    assert report.dice("search", BRITAIN) == [1, 1, 1]


@pytest.mark.rule("rockets-red-glare", "squadrons")
def test_a_hex_holds_one_squadron_but_two_may_change_places(table):
    table.squadrons(A="1903", B="1605")
    assert "B is still in 1605" in table.ocean_refusal("station A at 1605", side=BRITAIN).text
    assert "no room" in table.ocean_refusal("A to 2010", "B to 2010", side=BRITAIN).text
    assert "not on the sea" in table.ocean_refusal("A to Nashville", side=BRITAIN).text
    assert "squadrons are British" in table.ocean_refusal("station A at 2010").text
    table.ocean(britain=["A to 1605", "B to 1903"])
    assert table.state.squadrons == {"A": "1605", "B": "1903"}


@pytest.mark.rule("rockets-red-glare", "cruising")
def test_a_ship_sails_twenty_hexes(table):
    table.ships("New Orleans", "essex")
    assert "21 hexes" in table.ocean_refusal("cruise Essex to 2008").text
    table.ocean("cruise Essex to 2009")
    assert table.lies("essex") == "2009"


@pytest.mark.rule("rockets-red-glare", "cruising")
def test_a_group_sails_from_one_place_and_never_to_a_british_port(table):
    table.ships("Boston", "essex")
    table.ships("Norfolk", "wasp")
    table.give(BRITAIN, "Savannah")
    assert "one place" in table.ocean_refusal("cruise Essex, Wasp to Atlantic").text
    assert "British hands" in table.ocean_refusal("cruise Wasp to Savannah").text
    assert "enters on turn 7" in table.ocean_refusal("cruise Frolic to Atlantic").text


@pytest.mark.rule("rockets-red-glare", "cruising", "search")
def test_a_bare_destination_is_reached_round_the_squadrons_and_a_route_is_followed(table):
    table.ships("Norfolk", "essex", "congress")
    table.squadrons(A="2210")
    report = table.ocean("cruise Essex to 2008", "cruise Congress to 2007 via 1808", britain=["A to 1808"])
    essex, congress = (track.route for track in table.state.trail.tracks if track.side == US)
    assert ("1808" in essex, "1808" in congress) == (False, True)
    assert report.public.count("Squadron A finds nothing") == 1


@pytest.mark.rule("rockets-red-glare", "cruising", "prizes")
def test_a_ship_follows_a_squadron_unless_it_goes_out_of_reach(table):
    table.ships("Boston", "essex", "congress")
    table.squadrons(A="2005", B="2006")
    report = table.ocean(
        "cruise Essex to squadron A", "hunt Congress to squadron B", britain=["A to 1712", "B to 0117"]
    )
    assert (table.lies("essex"), table.lies("congress")) == ("1712", "Boston")
    assert "cannot reach squadron B" in report.public
    assert table.state.hauls == [Haul(("essex",), 6, "A")]


@pytest.mark.rule("rockets-red-glare", "prizes", "regaining-port")
def test_a_squadron_pays_once_a_turn_to_a_sound_ship_and_the_points_count_in_port(table):
    table.ships("Boston", "essex", "hornet")
    table.ships("Boston", "congress", damaged=True)
    table.squadrons(A="2005", B="2007")
    table.ocean("cruise Essex to 2005", "cruise Hornet to 2005", "cruise Congress to 2007")
    assert (table.score(US), table.state.hauls) == (0, [Haul(("essex",), 6, "A")])
    table.ocean()
    assert table.score(US) == 6
    assert all(table.view().is_haven(ship.place) for ship in table.state.ships.values())


@pytest.mark.rule("rockets-red-glare", "regaining-port", "box-movement", absent=True)
def test_the_draft_warns_of_a_ship_that_cannot_regain_port(table):
    table.ships("Atlantic", "essex")
    table.ships("Boston", "wasp")
    table.open_ocean()
    assert "Essex must regain port this turn, and will be lost" in table.read_back(US, "cruise Essex to Africa")
    assert "Essex will make for the safest port" in table.read_back(US, "pass")
    assert "⚠️" not in table.read_back(US, "cruise Wasp to Africa")
    table.turn = 11
    assert "war ends before" in table.read_back(US, "cruise Wasp to Africa")
    table.give(BRITAIN, *table.view().board.ports)
    assert "Essex cannot regain any port" in table.read_back(US, "pass")


@pytest.mark.rule("rockets-red-glare", "regaining-port")
def test_a_second_turn_out_of_port_loses_the_ship_and_her_points(table):
    table.ships("Boston", "essex")
    table.ocean("cruise Essex to Atlantic")
    assert table.lies("essex") == "Atlantic"
    table.ocean("cruise Essex to Africa")
    assert (table.lies("essex"), table.score(US), table.score(BRITAIN)) == (None, 0, 10)
    assert (table.state.hauls, table.state.paid) == ([], {})


@pytest.mark.rule("rockets-red-glare", "search")
@pytest.mark.parametrize(
    ("dice", "met"), [([1], "ship of the line"), ([2, 3], "frigate"), ([2, 4, 2], "brig"), ([2, 4, 3], None)]
)
def test_a_search_stops_at_the_first_die_at_or_under_its_number(table, dice, met):
    table.ships("Boston", "constitution")
    table.squadrons(A="1903")
    table.roll("search", BRITAIN, *dice)
    report = table.ocean("cruise Constitution to 1903")
    assert len(report.dice("search", BRITAIN)) == len(dice), "one search, though she leaves its port and enters its hex"
    assert (f"brings up a {met}:" if met else "finds nothing") in report.public


@pytest.mark.rule("rockets-red-glare", "small-ship-search")
@pytest.mark.parametrize(
    ("off", "ships", "dice", "met"),
    [
        ((), "Essex", [6, 5], "frigate"),
        ((), "Wasp", [1, 5, 3], "brig"),
        ((), "Wasp", [1, 4], "frigate"),
        ((), "Wasp, Essex", [1], "ship of the line"),
        (("small-ship-search",), "Wasp", [6, 5], "frigate"),
    ],
)
def test_small_ships_add_one_to_the_l_and_f_dice(table, off, ships, dice, met):
    table.ships("Norfolk", "argus")
    table.ocean("cruise Argus to Atlantic")
    table.play_without(*off)
    table.ships("Boston", "essex", "wasp")
    table.roll("box-search", BRITAIN, MISS, MISS, *dice)
    assert f"brings up a {met}:" in table.ocean(f"cruise {ships} to British Isles").public


@pytest.mark.rule("rockets-red-glare", "sea-stacking")
@pytest.mark.parametrize(
    "lines", [["Essex, Congress to 2005"], ["Essex to 2005", "Congress to 2005"], ["Essex, Wasp, Argus to Norfolk"]]
)
def test_two_ships_and_one_frigate_keep_company_at_sea(table, lines):
    fleet = ("essex", "congress", "wasp", "argus", "hornet")
    table.ships("Boston", *fleet)
    assert table.ocean_refusal(*lines).rule == "sea-stacking"
    table.ocean("Essex, Wasp to Norfolk", "Congress, Argus to Norfolk", "Hornet to Norfolk")
    assert set(map(table.lies, fleet)) == {"Norfolk"}
    table.play_without("sea-stacking")
    table.ships("Boston", *fleet)
    table.ocean(*lines)
    assert table.lies("essex") != "Boston"


@pytest.mark.rule("rockets-red-glare", "sea-stacking")
def test_a_group_that_finds_its_hex_full_stops_short(table):
    table.ships("Boston", "essex", "congress")
    table.squadrons(A="2210")
    table.ocean("cruise Essex to 2005", "cruise Congress to squadron A", britain=["A to 2005"])
    assert table.lies("essex") == "2005"
    assert table.lies("congress") in ("1904", "1905", "2004")


@pytest.mark.rule("rockets-red-glare", "ship-placement")
def test_a_new_ship_enters_at_any_high_population_port(table):
    table.ships("Boston", "essex")
    table.begin(2)
    assert table.lies("enterprise") == "Boston"
    assert "high-population" in table.refusal(US, "base Enterprise at Savannah").text
    assert "not for Essex" in table.refusal(US, "base Essex at Norfolk").text
    report = table.ocean("base Enterprise, Chesapeake at New Orleans", "cruise Enterprise to Carribbean")
    assert table.lies("chesapeake") == "New Orleans"
    assert "Enterprise sails from New Orleans for the Caribbean" in report.public


@pytest.mark.rule("rockets-red-glare", "ship-placement")
def test_without_the_variant_a_ship_enters_at_her_own_port(table):
    table.play_without("ship-placement")
    table.begin(2)
    assert table.lies("enterprise") == "Portsmouth"
    assert table.refusal(US, "base Enterprise at Boston").rule == "ship-placement"


@pytest.mark.rule("rockets-red-glare", "repair")
def test_a_turn_in_port_repairs_a_ship(table):
    table.ships("Boston", "essex", "wasp", damaged=True)
    table.ocean("cruise Wasp to Norfolk")
    assert [ship.damaged for ship in table.state.ships.values()] == [False, True]
