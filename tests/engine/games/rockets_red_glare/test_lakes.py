import pytest

from tests.engine.games.rockets_red_glare.table import BRITAIN, US


@pytest.mark.rule("rockets-red-glare", "lake-movement")
def test_a_vessel_makes_one_move_on_its_own_lake(table):
    table.vessels("Sackets Harbor", "oneida", "madison")
    assert "only to Lake Ontario and its ports" in table.land_refusal(US, "sail Oneida to Erie").text
    assert "free to sail" in table.land_refusal(US, "sail Oneida to Oswego", "sail Oneida, Madison to Genesee").text
    table.land(US, "sail Oneida to Fort Niagara", "sail from Sackets Harbor to Lake Ontario")
    assert (table.lies("oneida"), table.lies("madison")) == ("Fort Niagara", "Lake Ontario")


@pytest.mark.rule("rockets-red-glare", "landings")
def test_a_sloop_carries_one_unit_a_brig_two_and_a_ship_four(table):
    table.vessels("Sackets Harbor", "oneida", "madison")
    table.put(US, "Sackets Harbor", "7B brown")
    assert "can carry 2 units" in table.land_refusal(US, "sail Oneida to York with 3B").text
    assert "port to port" in table.land_refusal(US, "sail Oneida to Lake Ontario with 1B").text
    assert "only units can take it" in table.land_refusal(US, "sail Oneida to York with Brown").text
    table.land(US, "sail from Sackets Harbor to York")
    assert (table.troops(US, "York"), table.holder("York"), table.lies("madison")) == ("6B brown", US, "York")


@pytest.mark.rule("rockets-red-glare", "landings", "retreat")
@pytest.mark.parametrize(("face", "port"), [(4, "Sackets Harbor"), (5, "Port Hope")])
def test_a_landing_attacks_at_minus_one_and_sails_back_if_beaten(table, face, port):
    table.vessels("Sackets Harbor", "madison")
    table.put(US, "Sackets Harbor", "4B")
    table.put(BRITAIN, "Port Hope", "4B")
    table.roll("land-battle", US, face)
    table.land(US, "sail Madison to Port Hope with 4B")
    assert (table.troops(US, port), table.lies("madison")) == ("3B", port)


@pytest.mark.rule("rockets-red-glare", "landings", "militia-refusal")
def test_a_landing_is_called_off_if_its_militia_all_refuse(table):
    table.vessels("Sackets Harbor", "oneida")
    table.put(US, "Sackets Harbor", "1C")
    table.roll("militia-refusal", US, 1)
    table.land(US, "sail Oneida to York with 1C")
    assert (table.troops(US, "Sackets Harbor"), table.lies("oneida")) == ("1C", "Sackets Harbor")


def run_the_gauntlet(table, watcher, goal="Oswego with 2B"):
    table.vessels("Sackets Harbor", "madison")
    table.put(US, "Sackets Harbor", "2B")
    table.vessels("Lake Ontario", watcher)
    return table.land(US, f"sail Madison to {goal}")


@pytest.mark.rule("rockets-red-glare", "interception")
def test_an_undecided_battle_lasts_six_rounds_and_sends_the_mover_back(table):
    table.set_standing(BRITAIN, "intercept", "always")
    report = run_the_gauntlet(table, "wolfe")
    assert len(report.dice("naval-battle", US)) == 6
    assert (table.lies("madison"), table.troops(US, "Sackets Harbor")) == ("Sackets Harbor", "2B")


@pytest.mark.rule("rockets-red-glare", "interception")
def test_an_outgunned_watcher_lets_a_convoy_pass_but_must_fight_for_the_lake(table):
    assert run_the_gauntlet(table, "moira").rolls == []
    assert table.troops(US, "Oswego") == "2B"
    table.roll("breaking-off", BRITAIN, 4)
    table.land(US, "sail Madison to Lake Ontario")
    assert (table.lies("madison"), table.lies("moira")) == ("Lake Ontario", "Kingston")


@pytest.mark.rule("rockets-red-glare", "interception", "naval-battle")
def test_troops_sink_with_their_vessel_which_scores_a_point_for_ten_guns(table):
    table.set_standing(BRITAIN, "intercept", "ask", "Lake Ontario")
    run_the_gauntlet(table, "st-lawrence")
    table.roll("naval-battle", BRITAIN, 4)
    table.order(BRITAIN, "intercept")
    assert (table.lies("madison"), table.state.forces[US], table.score(BRITAIN)) == (None, {}, 3 + 2)


@pytest.mark.rule("rockets-red-glare", "vessel-escape")
def test_vessels_escape_from_a_fallen_port_on_four(table):
    table.vessels("Kingston", "moira", "wolfe")
    table.put(US, "Ogdensburg", "1B")
    table.roll("vessel-escape", BRITAIN, 3, 4)
    table.land(US, "move Ogdensburg to Kingston")
    assert (table.lies("moira"), table.lies("wolfe"), table.score(US)) == (None, "Lake Ontario", 2)


@pytest.mark.rule("rockets-red-glare", "winter")
def test_winter_sends_vessels_to_port_and_keeps_them_there(table):
    table.vessels("Lake Ontario", "wolfe", "oneida")
    table.vessels("Lake Champlain", "linnet")
    table.give(US, "Kingston", "Isle aux Noix")
    table.put(BRITAIN, "York", "1B")
    table.begin(3)
    assert [table.lies(name) for name in ("oneida", "wolfe", "linnet")] == ["Sackets Harbor", "York", None]
    assert table.land_refusal(US, "sail Oneida to Oswego").rule == "winter"


@pytest.mark.rule("rockets-red-glare", "repair")
def test_a_vessel_is_repaired_by_staying_in_port(table):
    table.vessels("Kingston", "moira", "wolfe", damaged=True)
    table.land(BRITAIN, "sail Wolfe to York")
    assert [vessel.damaged for vessel in table.state.vessels.values()] == [False, True]


@pytest.mark.rule("rockets-red-glare", "black-rock")
def test_black_rock_opens_for_good_once_fort_erie_has_been_taken(table):
    table.vessels("Black Rock", "somers")
    table.put(US, "Black Rock", "1B")
    assert table.land_refusal(US, "sail Somers to Lake Erie").rule == "black-rock"
    table.land(US, "move Black Rock to Buffalo via Fort Erie")
    table.give(BRITAIN, "Fort Erie")
    table.land(US, "sail Somers to Erie")
    assert table.lies("somers") == "Erie"


@pytest.mark.rule("rockets-red-glare", "black-rock")
def test_trapped_vessels_fall_with_black_rock_unless_the_variant_is_off(table):
    for off, fate in (((), None), (("black-rock",), "Lake Erie")):
        table.play_without(*off)
        table.dice.usual["vessel-escape", US] = 6
        table.vessels("Black Rock", "somers")
        table.put(BRITAIN, "Fort Erie", "1B")
        table.land(BRITAIN, "move Fort Erie to Black Rock")
        assert table.lies("somers") == fate
    table.vessels("Black Rock", "trippe")
    table.give(US, "Black Rock")
    table.land(US, "sail Trippe to Erie")
    assert table.lies("trippe") == "Erie"
