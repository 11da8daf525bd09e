import pytest

from engine.games.america_in_arms import advice
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.navy.turn import NavalTurn
from tests.engine.games.america_in_arms.army.turns import run
from tests.engine.games.america_in_arms.table import BRITAIN, US


@pytest.fixture
def war(table):
    table.war()
    return table


def odds(table, kind, power, *lines):
    run(table, kind(seats=(power.value,), power=power))
    return advice.odds(table.desk(power, *lines))


def test_a_port_is_attacked_with_the_wind_gauge_and_after_its_guns(war):
    """Each bateau, and each gun, sinks one 3 times in 10."""
    war.fleet("canadian-erie-fleet", "Amherstburg", 2)
    war.fleet("us-erie-fleet", "Cleveland", 1)
    (unmanned,) = odds(war, NavalTurn, BRITAIN, "attack Cleveland with Erie fleet")
    assert unmanned.headline == "2 bateaux against 1 bateau at Cleveland: 60% to win the battle."
    war.garrison(US, "Cleveland", us_militia=1)
    (manned,) = odds(war, NavalTurn, BRITAIN, "attack Cleveland with Erie fleet")
    assert manned.chance == pytest.approx(0.7 * 0.6 + 0.3 * 0.3)


def test_blockaders_fire_first_at_a_fleet_that_only_means_to_sail_past(war):
    war.fleet("canadian-erie-fleet", "Amherstburg", 1)
    war.fleet("us-erie-fleet", "Amherstburg", 1, "blockade")
    (sortie,) = odds(war, NavalTurn, BRITAIN, "sail Erie fleet to Lake Erie")
    assert sortie.chance == pytest.approx(0.7 * 0.3)


def test_the_wind_gauge_is_rolled_for_in_open_water(war):
    """Of 36 throws, 15 fire first and win 3 times in 10. The other 21 must first be missed."""
    war.fleet("canadian-erie-fleet", "Amherstburg", 1)
    war.fleet("us-erie-fleet", "Lake Erie", 1)
    (battle,) = odds(war, NavalTurn, BRITAIN, "attack US Erie fleet with Erie fleet")
    assert battle.chance == pytest.approx((15 * 0.3 + 21 * 0.7 * 0.3) / 36)
    assert "he gets away 2 times in 6" in battle.assumptions[-1]


def test_fleets_that_meet_at_the_enemy_share_one_figure(war):
    war.fleet("us-fleet-1", "Boston", 3)
    war.fleet("us-fleet-2", "New England Coast", 2)
    war.fleet("british-fleet-1", "New England Coast", 4)
    (battle,) = odds(war, NavalTurn, US, "attack British I fleet with I fleet")
    assert battle.attack == "5 ships against 4 ships in New England Coast"


def test_ten_factors_are_sure_to_destroy_one_and_then_roll_for_the_city(war):
    """They hit with 10% at the least. A small garrison gives a breach on 4 or 5, and surrenders on 6."""
    war.corps("british-1", "Montreal", british_infantry=8)
    war.corps("british-2", "Montreal", british_infantry=2)
    war.garrison(US, "Vermont", "country", us_militia=1)
    war.garrison(US, "Vermont", us_militia=1)
    skirmish, siege = odds(war, LandTurn, BRITAIN, "move I corps to Vermont", "move II corps to Vermont")
    assert (skirmish.attack, skirmish.chance) == ("10 factors against 1 US militia in Vermont", pytest.approx(1))
    assert siege.chance == pytest.approx(2 / 6 * 1 + 1 / 6, abs=0.01)


def test_no_roll_opens_a_well_manned_fortress(war):
    war.corps("us-corps", "Montreal", us_infantry=6)
    war.garrison(BRITAIN, "Quebec", canadian_infantry=2)
    (siege,) = odds(war, LandTurn, US, "move US corps to Quebec")
    assert siege.headline == "Siege of Quebec: 0% to take the city this month."


def test_a_march_that_meets_nobody_has_no_odds(war):
    war.corps("us-corps", "Vermont", us_infantry=6)
    assert odds(war, LandTurn, US, "move US corps to Montreal") == []


def test_a_battle_is_reckoned_against_an_ordinary_corps_whatever_it_holds(war):
    war.corps("us-corps", "Vermont", us_infantry=6)
    figures = []
    for infantry in (1, 8):
        war.corps("british-1", "Montreal", british_infantry=infantry)
        figures += odds(war, LandTurn, US, "move US corps to Montreal")
    weak, strong = figures
    assert weak == strong
    assert "British I corps is hidden, and is taken for 3 British infantry" in weak.assumptions[0]


def test_a_better_leader_and_a_standing_tactic_change_the_figure(war):
    def chance():
        (battle,) = odds(war, LandTurn, US, "move US corps to Montreal")
        return battle.chance

    war.corps("british-1", "Montreal", british_infantry=3)
    war.corps("us-corps", "Vermont", us_infantry=5)
    unled = chance()
    war.corps("us-corps", "Vermont", leader="jackson", us_infantry=5)
    led = chance()
    war.set_standing(US, "tactic", "probe")
    assert unled + 0.1 < led != chance()


def test_a_landing_is_warned_that_it_has_no_retreat(war):
    war.fleet("british-fleet-1", "Mid-Atlantic Coast", 4)
    war.corps("british-1", aboard="british-fleet-1", british_infantry=3)
    war.corps("us-corps", "Washington", us_infantry=6)
    (landing,) = odds(war, LandTurn, BRITAIN, "land I corps at Chesapeake")
    assert "your corps surrender" in landing.reckoning[-1]


def test_a_sortie_needs_numbers(war):
    war.garrison(US, "New York", us_infantry=5)
    war.corps("british-1", "New York", british_infantry=3)
    run(war, TidySieges())
    (few,) = odds(war, LandTurn, US, "sortie from New York")
    war.garrison(US, "New York", us_infantry=15)
    (many,) = odds(war, LandTurn, US, "sortie from New York")
    assert few.chance < 0.5 < many.chance
