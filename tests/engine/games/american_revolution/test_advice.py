import pytest

from engine.core.menus import next_step
from engine.games.american_revolution.orders.spend import Buy
from engine.games.american_revolution.powers import Camp
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, NATIVE


def test_britain_is_warned_of_an_enemy_within_reach_of_canada(table):
    table.place(BRITAIN, "Quebec", "3 infantry")
    table.place(AMERICA, "Maine Coast", "5 militia")
    table.begin(BRITAIN)
    assert "can reach" not in table.prompt(BRITAIN)
    table.place(AMERICA, "Maine Coast", "1 dragoon")
    table.place(FRANCE, "St Lawrence", "1 transport, 4 infantry")
    assert "5 enemy units can reach Quebec, where you have 3." in table.prompt(BRITAIN)
    assert "Quebec, where you have 1." in table.read_back(BRITAIN, "move 2 infantry to Montreal")


@pytest.mark.parametrize(("turn", "is_warned"), [(10, False), (11, True)])
def test_britain_is_warned_before_it_leaves_the_colonies_and_loses(table, turn, is_warned):
    table.set_turn(turn)
    table.place(BRITAIN, "Vermont", "1 infantry")
    table.begin(BRITAIN)
    assert "you lose the war" not in table.read_back(BRITAIN, "hold")
    assert ("you lose the war" in table.read_back(BRITAIN, "Vermont to Richelieu")) == is_warned


def test_a_draft_shows_what_it_leaves_and_what_it_spends(table):
    table.place(BRITAIN, "Boston", "1 cannon")
    table.place(AMERICA, "Concord", "1 infantry")
    table.begin(BRITAIN)
    assert table.read_back(BRITAIN, "attack Concord", "build 2 cannon").splitlines()[2:] == [
        "Left empty, Boston will go back to America.",
        "Britain spends 12 of 115 on builds.",
    ]


def test_allies_and_builds_count_among_canadas_defenders(table):
    table.state.realign(native_camp=Camp.BRITISH)
    table.place(BRITAIN, "Montreal", "1 infantry")
    table.place(NATIVE, "Montreal", "2 infantry")
    table.place(AMERICA, "Richelieu", "2 militia")
    table.begin(BRITAIN)
    assert "Montreal, where you have 3." in table.prompt(BRITAIN)
    assert "Montreal, where you have 4." in table.read_back(BRITAIN, "build 1 infantry in Montreal")
    assert "can reach Montreal" not in table.read_back(BRITAIN, "build 2 infantry in Montreal")


def test_america_hears_which_cities_a_landing_could_outnumber(table):
    table.place(BRITAIN, "Carolina Coast", "1 transport, 4 infantry")
    table.place(AMERICA, "Charleston", "4 militia")
    table.place(AMERICA, "Wilmington", "1 militia")
    table.begin(AMERICA)
    assert "Next turn the enemy can outnumber you in Wilmington (4 to 1)." in table.prompt(AMERICA).splitlines()


def test_america_is_pointed_at_the_weakest_station_once_it_can_pay_pirates(table):
    table.man_the_stations()
    table.place(BRITAIN, "Massachusetts Bay", "2 ship")
    table.begin(AMERICA)
    assert "pirates" not in table.prompt(AMERICA)
    table.fund(AMERICA, table.board.navy.pirate_cost)
    assert "`pirates from Newport`" in table.prompt(AMERICA)
    assert "pirates from Newport" in table.read_back(AMERICA, "send pirates from Newport")


def test_a_prompt_shows_a_british_victory_that_is_under_way(table):
    table.state.mark(city_turns=3)
    table.begin(AMERICA)
    assert "⚠️ Britain has held every city for 3 of 5 turns." in table.prompt(AMERICA)


def test_britain_is_shown_how_to_cross_where_to_land_and_what_the_blockade_lacks(table):
    table.man_the_stations()
    table.state.remove("chesapeake", BRITAIN, {"ship": 1})
    table.place(BRITAIN, "British Isles", "1 transport, 2 infantry")
    table.place(BRITAIN, "St Lawrence", "1 transport, 1 infantry")
    table.begin(BRITAIN)
    prompt, crossing = table.prompt(BRITAIN), "sail transports from British Isles to Atlantic"
    assert "The blockade needs a ship in Chesapeake." in prompt
    assert "St Lawrence can `land` at Quebec" in prompt
    assert f"`{crossing}`" in prompt
    assert "carrying 2 infantry" in table.read_back(BRITAIN, crossing)


@pytest.mark.parametrize(
    ("line", "guidance"),
    [
        ("move 2 redcoats from Boston to Albany", "The shortest way is by Concord."),
        ("move Howe from British Isles to New York", "The shortest way is by Atlantic."),
        ("load Howe in British Isles", "`sail` the transports"),
        ("board 2 infantry at Boston", "move them to Massachusetts Bay."),
    ],
)
def test_a_move_that_cannot_be_made_is_told_what_can(table, line, guidance):
    table.place(BRITAIN, "Boston", "2 infantry")
    table.place(BRITAIN, "British Isles", "1 transport, howe")
    assert guidance in str(table.refused(BRITAIN, line))


@pytest.mark.rule("american-revolution", "transports")
def test_transports_leave_home_with_the_cargo_that_is_named_and_no_more(table):
    table.place(BRITAIN, "British Isles", "2 transport, 9 infantry, 2 hessian")
    table.turn(BRITAIN, "send 1 transport and 2 Hessians to Atlantic", "sail 1 transport to Atlantic")
    assert table.at("Atlantic", BRITAIN) == {"transport": 2, "hessian": 2, "infantry": 5}


def test_a_transport_that_would_leave_its_troops_behind_says_how_to_take_them(table):
    table.place(BRITAIN, "Atlantic", "2 transport, 3 infantry")
    table.begin(BRITAIN)
    assert "empty. To take troops along, name them" in table.read_back(BRITAIN, "sail 1 transport to Chesapeake")
    assert "name them" not in table.read_back(BRITAIN, "sail 1 transport and 2 infantry to Chesapeake")


def test_the_menu_of_places_to_build_puts_the_cheap_ones_first_and_prices_the_rest(table):
    table.begin(AMERICA)
    sites = next_step(table.desk(AMERICA), Buy, {}).offer.choices
    assert [site.label for site in sites[:3]] == ["Albany", "Baltimore", "Boston"]
    assert (sites[10].label, sites[10].note) == ("Albemarle", "militia cost 4 here, not 2")
