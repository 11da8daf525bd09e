import pytest

from engine.core.parsing import UnclearError
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.politics.diplomacy import OpenDiplomacy
from engine.games.america_in_arms.politics.phase import ScoreQuarter
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, NATIVE_STATE, SPAIN, US, troops

UNCONDITIONAL = "offer unconditional peace"


@pytest.fixture
def war(four_seats):
    four_seats.war()
    return four_seats


def sue(table, loser):
    table.diplomacy(**{loser.value: f"sue {'US' if loser is BRITAIN else 'Britain'} for terms"})


def make_informal_peace(table):
    return table.diplomacy(us="sue Britain for informal peace", britain="sue US for informal peace")


@pytest.mark.rule("america-in-arms", "suing", "informal-peace")
def test_an_informal_peace_needs_both_and_costs_nothing(war):
    war.diplomacy(us="sue Britain for informal peace")
    assert war.is_idle
    assert war.view().at_war(US, BRITAIN)
    war.diplomacy(us="sue Britain for terms", britain="sue US for terms")
    assert not war.view().at_war(US, BRITAIN)
    assert set(war.state.political_points.values()) == {25}


@pytest.mark.rule("america-in-arms", "informal-peace")
def test_spain_without_a_player_takes_an_informal_peace(table):
    table.war()
    table.war(US, SPAIN)
    table.diplomacy(us="sue Spain for informal peace")
    assert table.view().enemies(US) == [BRITAIN]
    assert table.result is None


@pytest.mark.rule("america-in-arms", "suing", absent=True)
@pytest.mark.parametrize(
    ("date", "square", "listed"), [("November 1813", 20, False), ("December 1813", 20, True), ("July 1812", 19, True)]
)
def test_menus_list_peace_for_the_weary(table, date, square, listed):
    table.war()
    table.set_date(date)
    table.state.political_points[US] = square
    table.open_diplomacy()
    assert ("sue" in table.menu(US)) is listed


@pytest.mark.rule("america-in-arms", "declarations")
def test_a_truce_lasts_eighteen_months(war):
    make_informal_peace(war)
    war.set_date("June 1806")
    assert "before July 1806" in war.objection(BRITAIN, "declare war on US").text
    war.set_date("July 1806")
    war.diplomacy(britain="declare war on US")
    assert war.view().at_war(US, BRITAIN)


@pytest.mark.rule("america-in-arms", "surrender", "victory")
@pytest.mark.parametrize(("before", "after"), [(60, 10), (10, 10), (4, 4)])
def test_whoever_surrenders_in_1812_loses(table, before, after):
    table.war()
    table.state.victory_points |= {US: before, BRITAIN: 10}
    sue(table, US)
    assert table.asked == ("name-terms", BRITAIN)
    table.order(BRITAIN, "offer conditional peace")
    assert (table.state.victory_points[US], table.state.victory_points[BRITAIN]) == (after, 12)
    assert (table.state.political_points[US], table.state.political_points[BRITAIN]) == (20, 28)
    assert table.result.winners == (BRITAIN,)


@pytest.mark.rule("america-in-arms", "surrender")
@pytest.mark.parametrize(("answer", "owner", "squares"), [("accept", BRITAIN, (17, 30)), ("refuse", US, (25, 25))])
def test_unconditional_terms_may_be_refused(war, answer, owner, squares):
    sue(war, US)
    war.order(BRITAIN, UNCONDITIONAL, "annex Georgia", "annex Ohio", "demand long truce")
    assert "the cession of Georgia" in war.prompt(US)
    war.order(US, answer)
    assert war.holding("georgia")[0] is war.holding("ohio")[0] is owner
    assert (war.state.political_points[US], war.state.political_points[BRITAIN]) == squares
    assert war.view().at_war(US, BRITAIN) is (answer == "refuse")


@pytest.mark.rule("america-in-arms", "peace-terms")
def test_the_limits_of_a_treaty(war):
    sue(war, US)
    for lines, why in [
        (("demand indemnity", "demand truce", "annex Michigan"), "2 terms at most"),
        (("annex Michigan", "annex Vermont"), "1 province at most"),
        (("annex Georgia",), "New York, Vermont or Michigan"),
        (("demand tribute",), "needs an unconditional"),
        (("demand truce", "demand truce"), "already"),
        ((UNCONDITIONAL, "demand tribute", "demand indemnity"), "one payment"),
        ((UNCONDITIONAL, "annex Ohio", "annex Georgia", "annex Vermont", "demand truce"), "3 terms at most"),
    ]:
        assert why in war.refusal(BRITAIN, *lines).text


@pytest.mark.rule("america-in-arms", "peace-terms")
@pytest.mark.parametrize(("lines", "quarters"), [(("demand indemnity",), 1), ((UNCONDITIONAL, "demand tribute"), 4)])
def test_payments_halve_the_losers_income(war, lines, quarters):
    sue(war, US)
    war.order(BRITAIN, *lines)
    if not war.is_idle:
        war.order(US, "accept")
    war.state.political_points[US] = 25
    for quarter in range(quarters + 1):
        war.run(ScoreQuarter())
        assert war.state.politics.halved == ((US,) if quarter < quarters else ())
    assert war.state.accounts[BRITAIN].money == 11 * quarters


@pytest.mark.rule("america-in-arms", "peace-terms", "canada-districts")
def test_ceded_michigan_joins_canada_and_a_longer_truce_binds_only_the_loser(war):
    sue(war, US)
    war.order(BRITAIN, "annex Michigan", "demand truce")
    assert war.holding("michigan") == (BRITAIN, "free")
    war.affairs(stance="active")
    war.set_date("December 1806")
    assert "before January 1807" in war.objection(US, "declare war on Britain").text
    assert war.desk(BRITAIN, "declare war on US").obstacle() is None


@pytest.mark.rule("america-in-arms", "peace-create-state", "state-created")
@pytest.mark.parametrize("has_tecumseh", [True, False])
def test_a_new_native_state_gets_three_warbands_with_tecumseh_first(war, has_tecumseh):
    war.warband(CANADA, "York", tecumseh=has_tecumseh)
    sue(war, US)
    assert war.refusal(BRITAIN, "demand dissolution").rule == "peace-dissolve-state"
    war.order(BRITAIN, "demand Indian state")
    assert war.state.controllers[NATIVE_STATE] is BRITAIN
    assert sorted(war.warbands(NATIVE_STATE)) == ["Tecumseh"] * has_tecumseh + ["native-state-box"] * (3 - has_tecumseh)
    assert len(war.warbands(CANADA)) == 1 - has_tecumseh


@pytest.mark.rule("america-in-arms", "peace-dissolve-state", "state-dissolved")
def test_a_dissolved_state_leaves_only_tecumseh_to_canada(war):
    war.state.controllers[NATIVE_STATE] = BRITAIN
    war.warband(NATIVE_STATE, "York")
    war.warband(NATIVE_STATE, "Michigan", tecumseh=True)
    sue(war, BRITAIN)
    assert war.refusal(US, "demand Native state").rule == "peace-create-state"
    war.order(US, "demand dissolution")
    assert NATIVE_STATE not in war.state.controllers
    assert [(each.nation, each.place, each.tecumseh) for each in war.state.warbands] == [
        (CANADA, "western-upper-canada", True)
    ]


@pytest.mark.rule("america-in-arms", "peace-trade-one")
def test_a_broken_trade_term_costs_three_and_frees_the_us_from_its_truce(war):
    sue(war, BRITAIN)
    assert war.refusal(US, "open trade to all").rule == "peace-trade-all"
    war.order(US, "open trade to France")
    assert [war.state.europe[power].denied_american_trade for power in ("france", "spain")] == [False, True]
    war.affairs(stance="active")
    assert "truce" in war.objection(US, "declare war on Britain").text
    war.diplomacy(britain="deny trade to France")
    war.diplomacy(us="declare war on Britain")
    assert (war.state.political_points[US], war.state.political_points[BRITAIN]) == (28, 17)
    assert war.view().at_war(US, BRITAIN)
    assert not war.state.politics.casus_belli


@pytest.mark.rule("america-in-arms", "peace-trade-all")
def test_each_broken_promise_costs_three(war):
    sue(war, BRITAIN)
    war.order(US, UNCONDITIONAL, "open trade to all")
    war.order(BRITAIN, "accept")
    assert not any(power.denied_american_trade for power in war.state.europe.values())
    war.diplomacy(britain="deny trade to France, Spain")
    assert war.state.political_points[BRITAIN] == 25 - 8 - 6
    assert war.state.politics.casus_belli


@pytest.mark.rule("america-in-arms", "peace-trade-one")
def test_only_the_us_imposes_trade(war):
    sue(war, US)
    assert "Only the US" in war.refusal(BRITAIN, "open trade to France").text


@pytest.mark.rule("america-in-arms", "going-home", "us-demobilise")
def test_forces_go_home_at_peace(war):
    war.corps("us-corps", "York", us_infantry=3)
    war.garrison(BRITAIN, "Michigan", british_infantry=3)
    war.garrison(BRITAIN, "Amherstburg", canadian_militia=4)
    war.depot(BRITAIN, "Michigan")
    war.fleet("british-fleet-1", "Boston", 3, "blockade")
    war.state.partisans["michigan"] = 2
    make_informal_peace(war)
    assert war.state.corps["us-corps"].area == "ohio"
    assert war.state.garrison(BRITAIN, "western-upper-canada", "city") == troops(canadian_militia=4, british_infantry=1)
    assert war.state.garrison(BRITAIN, "eastern-upper-canada", "city") == troops(british_infantry=2)
    assert (war.state.depots, war.state.partisans) == ([], {})
    assert war.state.fleets["british-fleet-1"].station == "sea"


@pytest.mark.parametrize(
    "line",
    ["sue for peace", "sue for peace with Britain", "offer peace", "offer Britain peace", "make peace with Britain"],
)
def test_a_plain_wish_for_peace_is_an_offer_that_risks_nothing(table, line):
    table.war()
    assert "Britain makes no such offer, so the war goes on." in table.diplomacy(us=line).public
    assert table.is_idle
    assert "war goes on" not in table.diplomacy(us=line, britain="offer peace").public
    assert not table.view().at_war(US, BRITAIN)


def test_a_surrender_must_be_spelt_out_and_name_its_enemy(table):
    table.war()
    assert "`sue Britain for terms`" in table.objection(US, "sue for terms").text
    for line in ("offer terms to Britain", "make Britain surrender"):
        with pytest.raises(UnclearError):
            table.desk(US, line)


def test_with_two_enemies_an_offer_must_name_one(table):
    table.war()
    table.war(US, SPAIN)
    assert "`sue Spain for informal peace`" in table.objection(US, "offer peace").text


@pytest.mark.parametrize("line", ["sue for peace", "offer peace", "make peace with Britain"])
def test_an_offer_added_to_a_land_turn_is_made_next_month(table, line):
    table.war()
    table.run(LandTurn(seats=(US,), power=US))
    table.order(US, line)
    assert "The US offers Britain an informal peace." in table.run(OpenDiplomacy()).public
    assert table.state.pending[US] == []
