import pytest

from engine.games.america_in_arms.battles import forces, odds
from engine.games.america_in_arms.battles.affairs import Commander, Force
from tests.engine.games.america_in_arms.battles.fights import (
    ROUND_DOWN,
    chits,
    engage,
    fire,
    meet,
    rounds,
    usually,
    where,
)
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US, troops


@pytest.mark.rule("america-in-arms", "morale")
def test_morale_is_the_average_rounded_up(table):
    meet(table, us={"us_infantry": 5, "us_militia": 2}, british={"british_infantry": 2})
    engage(table)
    told = chits(table).public
    assert "5 US infantry and 2 US militia: morale 2.8" in told
    assert "2 British infantry: morale 4.5" in told


@pytest.mark.rule("america-in-arms", "native-morale")
@pytest.mark.parametrize(("tecumseh", "morale", "fought"), [(False, "1.0", 1), (True, "2.0", 2)])
def test_a_warband_has_morale_one_and_tecumsehs_two(table, tecumseh, morale, fought):
    table.corps("us-corps", "Michigan", us_infantry=2)
    table.warband(CANADA, "Michigan", tecumseh)
    table.dice.script("small-combat", US, *[[2], ROUND_DOWN] * fought)
    table.dice.script("small-combat", BRITAIN, *[[1], ROUND_DOWN] * fought)
    report = engage(table, "Michigan", by=["Ohio"])
    assert f"warband: morale {morale}" in report.public
    assert len(rounds(report)) == fought
    assert table.state.warbands[0].place == "western-upper-canada"


@pytest.mark.rule("america-in-arms", "battle-rounds")
@pytest.mark.parametrize(("d100", "hits"), [(50, " lose 1,"), (51, "")])
def test_a_round_shows_its_dice_and_rolls_the_fraction(table, d100, hits):
    meet(table)
    engage(table)
    table.dice.script("battle-rounds", US, [6], [d100])
    assert rounds(chits(table))[0] == (
        f"Round 1: US morale 3.0; British{hits} morale 3.4 (-1.1). "
        f"Dice: US `6` (#1) -1 on 3-1, `{d100}` (#2) for 10% of 5; British `1` (#3) on 3-1."
    )


@pytest.mark.rule("america-in-arms", "battle-rounds")
@pytest.mark.parametrize(
    ("area", "by", "attacker", "defender"),
    [("Maine", "Vermont", "2-1", "2-1"), ("Vermont", "Maine", "2-1", "3-1"), ("Louisiana", "Alabama", "2-2", "2-2")],
)
def test_terrain_shifts_the_tables(table, area, by, attacker, defender):
    meet(table, area)
    engage(table, area, by=[by])
    us, british = fire(rounds(chits(table))[0])
    assert f"on {attacker}" in us
    assert f"on {defender}" in british


@pytest.mark.rule("america-in-arms", "battle-rounds")
@pytest.mark.parametrize(
    ("us", "british_cavalry", "defence", "die"),
    [
        ({"leader": "jackson"}, 0, "counterattack", "+1 on"),
        ({"leader": "jackson"}, 0, "defend", "on"),
        ({"leader": "jackson", "us_cavalry": 2}, 0, "counterattack", "+1 on"),
        ({"us_cavalry": 2}, 1, "counterattack", "on"),
        ({"us_cavalry": 1}, 1, "counterattack", "-1 on"),
    ],
)
def test_commanders_and_cavalry_change_the_die_by_one_at_most(table, us, british_cavalry, defence, die):
    meet(table, us={"us_infantry": 4, **us}, british={"british_infantry": 4, "british_cavalry": british_cavalry})
    engage(table)
    assert fire(rounds(chits(table, "assault", defence))[0])[0].startswith(f"US `1` (#1) {die}")


@pytest.mark.rule("america-in-arms", "battle-rounds", absent=True)
def test_a_leader_is_the_worse_for_too_many_corps(table):
    ratings = []
    for corps, leader in (("british-1", "brock"), ("british-2", None), ("british-3", None)):
        table.corps(corps, "Montreal", leader=leader, british_infantry=1)
        ratings.append(forces.muster(table.view(), BRITAIN, "montreal").commander.tactical)
    assert ratings == [3, 2, 1]


@pytest.mark.rule("america-in-arms", "overwhelming-numbers")
def test_a_force_outnumbered_more_than_two_to_one_shakes_the_enemy_less(table):
    usually(table, 6, 6, "small-combat")
    for infantry, blow in ((2, "2.8"), (3, "1.9"), (8, "0.7")):
        table.corps("british-1", "Vermont", british_infantry=infantry)
        table.garrison(US, "Vermont", "country", us_militia=1)
        (fought,) = rounds(engage(table, "Vermont", BRITAIN, by=["Montreal"]))
        assert f"(-{blow}); US" in fought


@pytest.mark.rule("america-in-arms", "breaking")
@pytest.mark.parametrize(("second", "fought"), [(4, 2), (3, 3)])
def test_a_side_breaks_when_its_loss_reaches_its_morale(table, second, fought):
    meet(table, us={"us_infantry": 4, "us_militia": 2}, british={"british_infantry": 4})
    engage(table)
    table.dice.script("battle-rounds", BRITAIN, [5], ROUND_DOWN, [second], ROUND_DOWN)
    assert f"the US force breaks in round {fought}" in chits(table).public


@pytest.mark.rule("america-in-arms", "breaking")
def test_if_both_break_nobody_wins_and_the_attacker_goes_back(table):
    meet(table, us={"us_infantry": 5, "leader": "jackson"})
    engage(table)
    usually(table, 6, 6)
    assert "Both sides break" in chits(table).public
    assert (where(table, "us-corps"), where(table, "british-1")) == ("vermont", "montreal")
    assert set(table.state.political_points.values()) == {25}


@pytest.mark.rule("america-in-arms", "another-day")
def test_a_drawn_battle_goes_on_at_lower_morale_for_three_days_at_most(table):
    meet(table, us={"us_infantry": 6}, british={"british_infantry": 8})
    engage(table)
    days = [chits(table, "probe", "cordon").public for _ in range(3)]
    assert [f"morale {morale}" in told for morale, told in zip(("4.5", "4.0", "3.5"), days, strict=True)] == [True] * 3
    assert "the attack held" in days[2]
    assert where(table, "us-corps") == "vermont"


@pytest.mark.rule("america-in-arms", "another-day")
def test_either_side_may_break_off_a_drawn_battle(table):
    meet(table)
    engage(table)
    for seat in (US, BRITAIN):
        table.set_standing(seat, "stand", "ask")
    chits(table)
    assert "`retreat` to Vermont" in table.prompt(US)
    table.order(US, "fight")
    assert "Britain breaks off" in table.order(BRITAIN, "retreat").public
    assert where(table, "us-corps") == "montreal"
    assert set(table.state.political_points.values()) == {25}


def test_the_estimate_favours_morale_command_and_numbers(table):
    def force(tactical=2, **units):
        return Force(units=troops(**units).factors, corps=("any",), commander=Commander(tactical=tactical))

    def chance(own, enemy):
        return odds.winning_chance(table.board, own, enemy)

    even = force(us_infantry=6)
    assert chance(even, even) == pytest.approx(0.5)
    assert chance(even, force(british_infantry=6)) < 0.3
    assert chance(force(4, us_infantry=6), even) > 0.55
    assert chance(even, force(british_infantry=1)) > 0.5
    assert (chance(even, Force()), chance(Force(), even)) == (1, 0)
