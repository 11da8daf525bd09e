import pytest

from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, MISS, force, needs


@pytest.mark.rule("american-revolution", "sailing")
def test_warships_sail_two_zones_and_transports_one(table):
    table.place(BRITAIN, "British Isles", "1 ship, 1 transport")
    assert table.refused(BRITAIN, "sail 1 transport from British Isles to Chesapeake").rule == "sailing"
    table.turn(BRITAIN, "sail 1 ship to Chesapeake", "sail 1 transport to Atlantic")
    assert (table.at("Chesapeake", BRITAIN), table.at("Atlantic", BRITAIN)) == (force("1 ship"), force("1 transport"))


@pytest.mark.rule("american-revolution", "transports")
def test_an_army_crosses_the_ocean_five_to_a_transport(table):
    table.place(BRITAIN, "British Isles", "1 transport, 5 infantry, howe")
    assert table.refused(BRITAIN, "sail 1 transport carrying 5 infantry and Howe to Atlantic").rule == "transports"
    for line in ("sail British Isles to Atlantic", "sail Atlantic to Chesapeake", "land at Norfolk"):
        table.turn(BRITAIN, line)
    assert table.at("Norfolk", BRITAIN) == force("4 infantry, howe")
    assert table.at("British Isles", BRITAIN) == force("1 infantry")


@pytest.mark.rule("american-revolution", "transports")
def test_loading_takes_the_transport_s_move_and_needs_room(table):
    table.place(BRITAIN, "Boston", "6 infantry")
    table.place(BRITAIN, "Massachusetts Bay", "1 transport")
    assert "can take 5 more" in table.refused(BRITAIN, "embark 6 infantry from Boston to Massachusetts Bay").text
    load = "embark 5 infantry from Boston to Massachusetts Bay"
    assert table.refused(BRITAIN, load, "sail 1 transport from Massachusetts Bay to Atlantic").rule == "transports"
    table.turn(BRITAIN, load)
    assert table.at("Massachusetts Bay", BRITAIN) == force("1 transport, 5 infantry")


@pytest.mark.rule("american-revolution", "naval-battle", "generals-die")
def test_cargo_takes_no_part_in_a_sea_fight_and_sinks_with_its_transport(table):
    table.place(AMERICA, "Atlantic", "2 ship")
    table.place(BRITAIN, "Chesapeake", "1 ship, 1 transport, 3 infantry, howe")
    table.misses(BRITAIN)
    report = table.turn(AMERICA, "sail Atlantic to Chesapeake")
    assert (needs(report, AMERICA), needs(report, BRITAIN)) == ({5: 2}, {5: 1, 1: 1})
    assert table.view().deployed(BRITAIN) == {}
    assert table.state.tracks.dead == ("howe",)


@pytest.mark.rule("american-revolution", "naval-battle", "attack")
def test_sea_fights_come_before_battles_on_land(table):
    for power, place, units in ((BRITAIN, "Boston", "1 infantry"), (BRITAIN, "Atlantic", "1 ship")):
        table.place(power, place, units)
    table.place(AMERICA, "Concord", "1 militia")
    table.place(AMERICA, "Chesapeake", "1 ship")
    report = table.turn(BRITAIN, "Boston to Concord", "Atlantic to Chesapeake")
    assert [event.spotlight for event in report.events if event.spotlight] == ["chesapeake", "concord"]


@pytest.mark.rule("american-revolution", "land-and-sea")
@pytest.mark.parametrize("units", ["1 infantry", "1 hessian", "1 cannon", "1 dragoon", "howe"])
def test_land_units_and_ships_never_attack_each_other(table, units):
    table.place(BRITAIN, "Plymouth", units)
    table.place(AMERICA, "Massachusetts Bay", "1 ship")
    assert table.refused(BRITAIN, "attack from Plymouth to Massachusetts Bay").rule == "land-and-sea"
    assert table.refused(AMERICA, "attack from Massachusetts Bay to Plymouth").rule == "land-and-sea"


@pytest.mark.rule("american-revolution", "homelands")
@pytest.mark.parametrize("box", ["Atlantic", "British Isles", "France"])
def test_nobody_fights_off_the_map(table, box):
    table.place(FRANCE, box, "1 ship")
    table.place(BRITAIN, "Chesapeake" if box == "Atlantic" else "Atlantic", "5 ship")
    assert table.turn(BRITAIN, f"sail 5 ships to {box}").rolls == []
    assert (table.at(box, FRANCE), table.at(box, BRITAIN)) == (force("1 ship"), force("5 ship"))


@pytest.mark.rule("american-revolution", "homelands", absent=True)
def test_troops_carried_to_the_enemy_s_homeland_fight_nobody(table):
    table.place(BRITAIN, "British Isles", "1 transport, 5 infantry")
    table.place(FRANCE, "France", "1 infantry")
    assert table.turn(BRITAIN, "sail British Isles to France").rolls == []
    assert table.at("France", FRANCE) == force("1 infantry")


@pytest.mark.rule("american-revolution", "blockade")
def test_the_blockade_needs_every_station_kept_for_a_whole_turn(table):
    table.man_the_stations()
    table.set_standing(AMERICA, "franklin", "stay")
    assert "collects 38 " in table.turn(AMERICA, "hold").public
    table.turn(BRITAIN, "sail Chesapeake to Atlantic")
    assert "kept station in Chesapeake" in table.begin(AMERICA).public
    assert "collects 65 " in table.order(AMERICA, "hold").public
    table.turn(BRITAIN, "sail Atlantic to Chesapeake")
    assert "collects 65 " in table.turn(AMERICA, "hold").public
    assert "in force again" in table.begin(AMERICA).public


@pytest.mark.rule("american-revolution", "blockade", absent=True)
def test_ships_may_relieve_one_another_and_the_draft_warns_of_a_gap(table):
    table.man_the_stations()
    table.place(BRITAIN, "Atlantic", "1 ship")
    table.begin(BRITAIN)
    assert "the blockade will fail" in table.read_back(BRITAIN, "sail Chesapeake to Atlantic")
    table.order(BRITAIN, "sail Chesapeake to Atlantic", "sail Atlantic to Chesapeake")
    table.begin(AMERICA)
    assert table.state.tracks.blockade


@pytest.mark.rule("american-revolution", "pirates")
@pytest.mark.parametrize(("face", "owner"), [(9, BRITAIN), (10, AMERICA)])
def test_pirates_seize_a_ship_on_ten(table, face, owner):
    table.man_the_stations()
    table.fund(AMERICA, 2)
    table.dice.script("pirates", AMERICA, [face])
    table.turn(AMERICA, "pirate Norfolk")
    assert table.view().stacks("chesapeake") == {owner: force("1 ship")}
    assert table.state.treasuries[AMERICA] == 38


@pytest.mark.rule("american-revolution", "pirates", "naval-battle", "withdrawal")
def test_a_prize_attacks_at_once_at_plus_one_and_can_slip_away(table):
    table.man_the_stations()
    table.place(BRITAIN, "Chesapeake", "3 ship")
    table.fund(AMERICA, 2)
    table.misses(BRITAIN)
    table.dice.script("pirates", AMERICA, [10])
    table.dice.script("naval-battle", AMERICA, [MISS])
    assert needs(table.turn(AMERICA, "pirate Norfolk"), AMERICA) == {6: 1}
    assert table.view().deployed(AMERICA) == {"atlantic": force("1 ship")}


@pytest.mark.rule("american-revolution", "pirates")
def test_pirates_need_a_free_port_a_blockade_and_money(table):
    table.man_the_stations()
    table.place(BRITAIN, "Boston", "1 infantry")
    table.fund(AMERICA, 3)
    assert "not a city on a blockade station" in table.refused(AMERICA, "pirate Albany").text
    assert "enemy holds" in table.refused(AMERICA, "pirate Boston").text
    assert "1 are left" in table.refused(AMERICA, "pirate Norfolk", "pirate Newport").text
    table.state.mark(gaps=("chesapeake",))
    assert "only during a blockade" in table.refused(AMERICA, "pirate Newport").text


@pytest.mark.rule("american-revolution", "blockade")
def test_a_broken_blockade_is_news_only_once(table):
    table.state.mark(franklin=None, gaps=("chesapeake",))
    assert "The blockade is broken" in table.begin(AMERICA).public
    assert "blockade" not in table.begin(AMERICA).public
    assert not table.state.tracks.blockade
