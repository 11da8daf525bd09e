import pytest

from tests.engine.games.america_in_arms.navy.table import BRITISH_I, CANADIAN_ERIE, US_ERIE, US_I, US_II
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, US


def duel(table, us=10, british=10):
    """Britain attacks in Bermuda. Unless a test says otherwise, both fire together."""
    table.fleet(US_I, "Bermuda", us)
    table.fleet(BRITISH_I, "Bermuda", british)
    return table.sail(BRITAIN, "attack US I fleet with I fleet")


@pytest.mark.rule("america-in-arms", "us-naval-quality")
@pytest.mark.parametrize(
    ("face", "by_the_us", "by_britain"), [(1, 2, 1), (2, 3, 2), (3, 3, 3), (4, 4, 3), (5, 5, 4), (6, 5, 5)]
)
def test_us_ships_add_one_and_cancel_the_british_bonus(table, face, by_the_us, by_britain):
    table.broadside(US, face)
    table.broadside(BRITAIN, face)
    duel(table)
    assert table.ships(BRITISH_I, US_I) == [10 - by_the_us, 10 - by_britain]


@pytest.mark.rule("america-in-arms", "us-naval-quality")
def test_no_modifier_passes_one(table):
    table.lay_out(naval_combat={"firing": {"us": 2, "britain": -1}})
    table.war()
    table.broadside(US, 1)
    table.broadside(BRITAIN, 3)
    duel(table)
    assert table.ships(BRITISH_I, US_I) == [8, 8]


@pytest.mark.rule("america-in-arms", "naval-battle")
def test_british_ships_add_one_against_others(table):
    table.war(BRITAIN, FRANCE)
    table.fleet("french-fleet-1", "Biscay", 10)
    table.fleet(BRITISH_I, "Biscay", 10)
    table.gauge(britain=1, france=2)
    table.sail(BRITAIN, "attack French I fleet with I fleet")
    assert table.ships(BRITISH_I, "french-fleet-1") == [9, 8]


@pytest.mark.rule("america-in-arms", "green-lake-crews")
def test_lake_crews_are_green_for_three_months(table):
    def skirmish(date):
        table.set_date(date)
        table.fleet(US_ERIE, "Lake Erie", 5)
        table.fleet(CANADIAN_ERIE, "Lake Erie", 5)
        table.gauge(us=1, britain=1 if date == "August 1812" else 2)
        table.broadside(US, 5)
        table.broadside(BRITAIN, 6)
        return table.sail(US, "attack Lake Erie with Erie fleet").public

    green, seasoned = skirmish("August 1812"), skirmish("September 1812")
    assert "Both fire together" in green
    assert "Both fire together" in seasoned
    assert ("+1" in green, "-1" in green) == (False, False)
    assert "+1 = 6. 50% of 5" in seasoned
    assert "-1 = 5. 40% of 5" in seasoned


@pytest.mark.rule("america-in-arms", "green-lake-crews", absent=True)
def test_ocean_crews_are_never_green(table):
    assert "green-lake-crews" not in duel(table).rules


@pytest.mark.rule("america-in-arms", "wind-gauge")
@pytest.mark.parametrize(("british", "american", "left"), [(4, 3, [9, 5]), (3, 3, [8, 5]), (3, 4, [8, 6])])
def test_only_survivors_reply_to_the_side_with_the_gauge(table, british, american, left):
    table.gauge(britain=british, us=american)
    table.broadside(BRITAIN, 6)
    duel(table)
    assert table.ships(BRITISH_I, US_I) == left


@pytest.mark.rule("america-in-arms", "naval-battle")
@pytest.mark.parametrize(("fraction", "left"), [(20, 8), (21, 9)])
def test_the_fraction_is_rolled(table, fraction, left):
    table.broadside(BRITAIN, 3, fraction)
    duel(table, british=4)
    assert table.ships(US_I) == [left]


@pytest.mark.rule("america-in-arms", "naval-retreat")
@pytest.mark.rule("america-in-arms", "naval-victory")
@pytest.mark.parametrize(
    ("face", "berths", "points"), [(2, ["in Halifax", "Bermuda"], 24), (3, ["Bermuda", "in Boston"], 26)]
)
def test_the_defender_wins_a_tie_and_the_loser_goes_to_port(table, face, berths, points):
    table.broadside(BRITAIN, face)
    duel(table)
    assert [table.berth(BRITISH_I), table.berth(US_I)] == berths
    assert (table.state.political_points[BRITAIN], table.state.political_points[US]) == (points, 50 - points)


@pytest.mark.rule("america-in-arms", "naval-victory")
def test_a_battle_is_worth_a_point_a_losing_fleet_up_to_three(table):
    for number in range(1, 5):
        table.fleet(f"british-fleet-{number}", "Bermuda", 5)
    table.fleet(US_I, "Bermuda", 10)
    table.broadside(US, 6)
    table.sail(US, "attack Bermuda with I fleet")
    assert table.state.political_points[US] == 28
    assert table.ships(*(f"british-fleet-{number}" for number in range(1, 5))) == [3, 4, 4, 4]


@pytest.mark.rule("america-in-arms", "naval-victory", absent=True)
def test_a_bloodless_battle_is_worth_nothing(table):
    table.broadside(US, 1, 100)
    table.broadside(BRITAIN, 1, 100)
    duel(table, us=1, british=1)
    assert (table.berth(BRITISH_I), table.state.political_points[BRITAIN]) == ("in Halifax", 25)


@pytest.mark.rule("america-in-arms", "naval-retreat")
def test_a_loser_does_not_retreat_into_a_blockaded_port(table):
    table.fleet(US_II, "Halifax", 1, "blockade")
    duel(table)
    assert table.berth(BRITISH_I) == "in Bridgetown"


def raid_boston(table):
    table.fleet(US_I, "Boston", 10)
    table.fleet(BRITISH_I, "Boston", 10, "blockade")
    table.broadside(US, 1, 100)
    return table.sail(BRITAIN, "attack Boston with I fleet")


@pytest.mark.rule("america-in-arms", "harbour-guns")
def test_manned_guns_fire_before_the_attacker_of_a_port(table):
    table.garrison(US, "Boston", us_militia=1)
    table.broadside(US, 3, 100, rule="harbour-guns")
    table.broadside(BRITAIN, 3, 100)
    assert "30% of 9" in raid_boston(table).public
    assert table.ships(BRITISH_I, US_I) == [8, 8]
    assert table.berth(BRITISH_I) == "in Halifax"


@pytest.mark.rule("america-in-arms", "harbour-guns", absent=True)
def test_unmanned_guns_are_silent_and_a_fleet_beaten_in_port_stays_there(table):
    table.broadside(BRITAIN, 3)
    raid_boston(table)
    assert table.ships(BRITISH_I, US_I) == [9, 7]
    assert [table.berth(BRITISH_I), table.berth(US_I)] == ["off Boston", "in Boston"]


@pytest.mark.rule("america-in-arms", "blockade")
@pytest.mark.parametrize(
    ("line", "us_die", "berth"),
    [
        ("sail I fleet to Bermuda", 6, "Bermuda"),
        ("sail I fleet to Bermuda", 1, "in Boston"),
        ("attack British I fleet with I fleet", 6, "in Boston"),
    ],
)
def test_a_sortie_must_beat_the_blockaders_who_have_the_gauge(table, line, us_die, berth):
    table.fleet(US_I, "Boston", 12)
    table.fleet(BRITISH_I, "Boston", 10, "blockade")
    table.broadside(BRITAIN, 2)
    table.broadside(US, us_die)
    assert "Britain has the wind gauge" in table.sail(US, line).public
    assert table.berth(US_I) == berth
    assert table.berth(BRITISH_I) == ("in Halifax" if us_die == 6 else "off Boston")


@pytest.mark.rule("america-in-arms", "blockade")
def test_a_fleet_must_fight_its_way_into_a_blockaded_port(table):
    table.fleet(US_I, "New England Coast", 10)
    table.fleet(BRITISH_I, "Boston", 10, "blockade")
    table.broadside(BRITAIN, 6)
    assert table.sail(US, "sail I fleet to Boston").dice("wind-gauge", US) == [1]
    assert table.berth(US_I) == "in Portland"
