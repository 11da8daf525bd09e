import pytest

from engine.games.america_in_arms.politics.entitlement import entitlement
from engine.games.america_in_arms.politics.phase import CloseQuarter, OpenHostilities, SetUpPolitics
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, NATIVE_STATE, SPAIN, US

WEST, EAST = "western-upper-canada", "eastern-upper-canada"


@pytest.mark.rule("america-in-arms", "canada-entitlement", absent=True)
@pytest.mark.parametrize(
    ("ruler", "at_war", "taken", "has_state", "warbands"),
    [
        (BRITAIN, False, (), False, 0),
        (BRITAIN, False, (), True, 0),
        (BRITAIN, True, (), False, 2),
        (BRITAIN, True, (), True, 1),
        (BRITAIN, True, ("michigan",), False, 3),
        (SPAIN, True, (), False, 2),
        (FRANCE, False, (), False, 1),
        (FRANCE, True, ("michigan", "alabama"), False, 5),
    ],
)
def test_canadas_entitlement(table, ruler, at_war, taken, has_state, warbands):
    table.state.controllers |= {CANADA: ruler} | ({NATIVE_STATE: ruler} if has_state else {})
    for province in ("upper-canada", *taken):
        table.give(province, ruler)
    if at_war:
        table.war(US, ruler)
    assert entitlement(table.view(), CANADA) == warbands


@pytest.mark.rule("america-in-arms", "native-areas", "us-entitlement")
def test_the_us_needs_a_third_native_area(table):
    assert [area.id for area in table.board.areas.values() if area.native] == [WEST, EAST, "alabama", "michigan"]
    table.war()
    table.run(CloseQuarter())
    assert table.warbands(US) == []
    table.garrison(US, "Amherstburg", us_infantry=1)
    table.run(CloseQuarter())
    assert len(table.warbands(US)) == 1


@pytest.mark.rule("america-in-arms", "counter-limits")
def test_the_us_has_one_counter(table):
    table.give("upper-canada", US)
    table.run(CloseQuarter(), CloseQuarter())
    assert (entitlement(table.view(), US), len(table.warbands(US))) == (2, 1)


@pytest.mark.rule("america-in-arms", "canada-entitlement", "tecumseh-entry")
def test_one_warband_comes_in_march_and_one_in_june(table):
    table.war()
    counts = []
    for date in ("September 1812", "December 1812", "March 1813", "June 1813", "March 1814"):
        table.set_date(date)
        table.run(CloseQuarter())
        counts.append(len(table.warbands(CANADA)))
    assert counts == [0, 0, 1, 2, 2]
    assert table.warbands(CANADA) == ["Tecumseh", WEST]


@pytest.mark.rule("america-in-arms", "native-adjustment")
def test_all_the_excess_leaves_at_once_and_tecumseh_last(table):
    table.war()
    table.warband(CANADA, "York", tecumseh=True)
    for area in ("Montreal", "York", "York"):
        table.warband(CANADA, area)
    table.corps("us-corps", "Vermont", us_infantry=1)
    table.run(CloseQuarter())
    assert table.warbands(CANADA) == ["Tecumseh", "montreal"]


@pytest.mark.rule("america-in-arms", "native-adjustment")
def test_a_player_may_choose_who_leaves(table):
    table.war()
    table.set_standing(BRITAIN, "natives", "ask")
    table.warband(CANADA, "York", tecumseh=True)
    table.warband(CANADA, "York")
    table.warband(CANADA, "Montreal")
    table.run(CloseQuarter())
    assert table.refusal(BRITAIN, "dismiss warband in Quebec").rule == "native-adjustment"
    table.order(BRITAIN, "dismiss Tecumseh in York")
    assert table.warbands(CANADA) == [EAST, "montreal"]


@pytest.mark.rule("america-in-arms", "native-placement")
def test_warbands_appear_only_in_friendly_native_areas(table):
    table.war()
    table.set_standing(BRITAIN, "natives", "ask")
    table.run(CloseQuarter())
    for place in ("Montreal", "Michigan", "box"):
        assert table.refusal(BRITAIN, f"muster warband in {place}").rule == "native-placement"
    table.order(BRITAIN, "muster Indians at York")
    assert table.warbands(CANADA) == [EAST]


@pytest.mark.rule("america-in-arms", "state-entitlement", "tecumseh-entry")
def test_tecumseh_comes_to_the_state_if_there_is_one(table):
    table.war()
    table.state.controllers[NATIVE_STATE] = BRITAIN
    table.set_standing(BRITAIN, "natives", "ask")
    assert "The Native state is entitled to 3" not in table.run(CloseQuarter()).public
    assert "Tecumseh" not in table.refusal(BRITAIN, "muster Tecumseh in York").text
    assert "The Native state is entitled to 3" in table.order(BRITAIN, "muster warband in York").public
    table.order(BRITAIN, "muster Tecumseh in the box")
    assert table.warbands(NATIVE_STATE) == ["Tecumseh"]


@pytest.mark.rule("america-in-arms", "tecumseh-entry", absent=True)
def test_a_dead_tecumseh_stays_dead(table):
    table.war()
    table.state.dead.append("tecumseh")
    table.run(CloseQuarter())
    assert table.warbands(CANADA) == [WEST]


@pytest.mark.rule("america-in-arms", "outbreak-natives")
@pytest.mark.parametrize(
    ("orders", "warbands"), [({"us": "declare war on Britain"}, 2), ({"britain": "declare war on US"}, 1)]
)
def test_canada_gets_one_fewer_if_its_side_declares(table, orders, warbands):
    table.affairs(stance="active")
    table.diplomacy(**orders)
    assert len(table.warbands(CANADA)) == warbands


@pytest.mark.rule("america-in-arms", "outbreak-natives")
def test_1812_begins_with_the_outbreak(table):
    table.run(SetUpPolitics(), OpenHostilities())
    assert table.warbands(CANADA) == ["Tecumseh", WEST]
    assert (table.state.first_us_war, table.state.political_points[US]) == (1, 25)
