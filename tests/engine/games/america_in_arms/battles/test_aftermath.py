import pytest

from engine.games.america_in_arms.battles import tables
from engine.games.america_in_arms.pieces import Holding
from engine.games.america_in_arms.politics.affairs import Invasion, PoliticalAffairs
from tests.engine.games.america_in_arms.battles.fights import chits, engage, meet, usually, where
from tests.engine.games.america_in_arms.table import BRITAIN, US


def rout_the_us(table, area="Montreal", attacker=US, by=("Vermont",)):
    engage(table, area, attacker, by=by)
    usually(table, 1, 6)
    return chits(table) if attacker is US else chits(table, "counterattack", "assault")


def rout_the_british(table):
    engage(table)
    usually(table, 6, 1)
    return chits(table, "assault", "cordon")


@pytest.mark.rule("america-in-arms", "pursuit")
@pytest.mark.parametrize(
    ("face", "d100", "caught"),
    [(1, 15, "3 US infantry"), (1, 16, "nothing"), (6, 90, "3 US infantry"), (6, 91, "nothing")],
)
def test_one_pursuit_loss_takes_three_infantry(table, face, d100, caught):
    meet(table, us={"us_infantry": 6}, british={"british_infantry": 4, "british_cavalry": 1})
    table.dice.script("pursuit", BRITAIN, [face], [d100])
    told = rout_the_us(table).public
    assert "pursue in class 5" in told
    assert f"They catch {caught}." in told


@pytest.mark.rule("america-in-arms", "pursuit", absent=True)
def test_the_pursuit_class_falls_with_rounds_and_morale_lost(table):
    assert [tables.pursuit_class(table.board, 3, lost) for lost in (9, 10, 45)] == [4, 3, 1]
    assert [tables.pursuit_percent(table.board, total) for total in (1, 4, 5, 6, 11)] == [0, 0, 10, 15, 90]
    meet(table)
    assert "pursuit" not in rout_the_us(table).rules


@pytest.mark.rule("america-in-arms", "battle-points")
@pytest.mark.parametrize(("others", "points"), [(["british-2"], 1), (["british-2", "british-3"], 2)])
def test_a_battle_is_worth_half_the_losers_corps(table, others, points):
    meet(table, us={"us_infantry": 6, "leader": "jackson"})
    for corps in others:
        table.corps(corps, "Montreal", british_infantry=1)
    rout_the_british(table)
    assert (table.state.political_points[US], table.state.political_points[BRITAIN]) == (25 + points, 25 - points)


@pytest.mark.rule("america-in-arms", "land-retreat")
@pytest.mark.parametrize("depot", ["quebec", "eastern-upper-canada"])
def test_a_defender_retreats_towards_a_depot(table, depot):
    meet(table, us={"us_infantry": 6, "leader": "jackson"})
    table.depot(BRITAIN, depot.replace("-", " "))
    rout_the_british(table)
    assert where(table, "british-1") == depot
    assert table.state.trail.tracks[0].route == ("montreal", depot)


@pytest.mark.rule("america-in-arms", "land-retreat")
def test_a_beaten_landing_surrenders(table):
    meet(table, "Jamaica")
    assert "the US surrenders the US corps" in rout_the_us(table, "Jamaica", by=["Caribbean"]).public
    assert "us-corps" not in table.state.corps


@pytest.mark.rule("america-in-arms", "land-retreat")
@pytest.mark.parametrize(("garrison", "survives"), [(2, True), (3, False)])
def test_a_surrounded_defender_needs_room_in_the_city(table, garrison, survives):
    meet(table, "Chesapeake")
    table.garrison(US, "Chesapeake", us_militia=garrison)
    for area in ("Pennsylvania", "Virginia"):
        table.garrison(BRITAIN, area, "depot", british_infantry=1)
    rout_the_us(table, "Chesapeake", BRITAIN, ["Virginia"])
    assert ("us-corps" in table.state.corps) == survives


@pytest.mark.rule("america-in-arms", "land-retreat")
def test_militia_left_by_a_withdrawal_go_into_the_city(table):
    meet(table, "Vermont")
    table.garrison(US, "Vermont", "country", us_militia=1)
    engage(table, "Vermont", BRITAIN, by=["Montreal"])
    chits(table, "withdraw", "probe")
    assert [(each.post, each.troops.size) for each in table.state.garrisons] == [("city", 1)]


@pytest.mark.rule("america-in-arms", "leader-casualties")
@pytest.mark.parametrize(
    ("dice", "fate"), [([[6, 5]], ("us-corps", 0)), ([[6, 6], [5]], (None, 7)), ([[6, 6], [6]], None)]
)
def test_a_leader_is_hit_on_twelve_and_killed_on_six(table, dice, fate):
    meet(table, us={"us_infantry": 6, "leader": "dearborn"})
    table.dice.script("leader-casualties", US, *dice)
    rout_the_us(table)
    leader = table.state.leaders.get("dearborn")
    assert (leader and (leader.corps, leader.available)) == fate
    assert ("dearborn" in table.state.dead) == (fate is None)


@pytest.mark.rule("america-in-arms", "defeat-at-home")
def test_a_defeat_in_a_us_province_raises_a_partisan(table):
    meet(table)
    rout_the_us(table)
    assert table.state.partisans == {}
    meet(table, "Hudson")
    rout_the_us(table, "Hudson", BRITAIN)
    assert table.state.partisans == {"hudson": 1}


@pytest.mark.rule("america-in-arms", "land-retreat")
@pytest.mark.parametrize(("invaded", "refuge"), [(True, "maine"), (False, "montreal")])
def test_a_neutral_is_a_refuge_for_whoever_has_declared_war_on_it(table, invaded, refuge):
    table.state.holdings["maine"] = Holding(owner=None, tenure="neutral")
    table.state.politics = PoliticalAffairs(invasions=[Invasion(power=US, province="maine")] * invaded)
    meet(table, "Quebec")
    rout_the_us(table, "Quebec", by=["Maine"])
    assert where(table, "us-corps") == refuge
