import pytest

from tests.engine.games.rockets_red_glare.table import BRITAIN, MISS, US


def meet_a_frigate(table, ships="Constitution"):
    """Constitution fires at +1, for class, and the frigate at no modifier, with as many guns."""
    table.ships("Boston", *ships.lower().split(", "))
    table.roll("box-search", BRITAIN, 1)
    return table.ocean(f"cruise {ships} to Atlantic")


@pytest.mark.rule("rockets-red-glare", "naval-battle", absent=True)
@pytest.mark.parametrize(
    ("own", "enemy", "modifier"),
    [
        (9, 19, -3),
        (9, 18, -2),
        (13, 20, -2),
        (2, 3, -1),
        (19, 20, -1),
        (1, 1, 0),
        (3, 2, 1),
        (2, 1, 2),
        (3, 1, 3),
        (9, 1, 4),
    ],
)
def test_the_odds_are_rounded_down(table, own, enemy, modifier):
    assert table.view().tables.rung(own, enemy).modifier == modifier


@pytest.mark.rule("rockets-red-glare", "naval-battle")
@pytest.mark.parametrize(("face", "hit"), [(3, False), (4, True)])
def test_a_total_of_five_damages_and_a_battle_at_sea_lasts_two_rounds(table, face, hit):
    table.roll("naval-battle", US, face)
    report = meet_a_frigate(table)
    assert ("+1 class damages her" in report.public) == hit
    assert ("Round 2, guns 44 to 22" in report.public) == hit
    assert len(report.dice("naval-battle", US)) == 2


@pytest.mark.rule("rockets-red-glare", "naval-battle")
@pytest.mark.parametrize(("face", "points"), [(4, 0), (5, 5)])
def test_a_total_of_eight_sinks(table, face, points):
    table.set_standing(BRITAIN, "break-off", "always")
    table.dice.usual["breaking-off", BRITAIN] = 6
    table.ships("Boston", "constitution")
    table.roll("box-search", BRITAIN, MISS, 1)
    table.roll("naval-battle", US, face)
    table.ocean("cruise Constitution to Atlantic")
    assert table.score(US) == points


@pytest.mark.rule("rockets-red-glare", "struck-colours")
@pytest.mark.parametrize(("off", "points"), [((), 10), (("struck-colours",), 0)])
def test_a_second_damage_makes_a_ship_strike(table, off, points):
    table.roll("naval-battle", US, 4, 2)
    meet_a_frigate(table)
    table.play_without(*off)
    table.roll("naval-battle", US, 4, 2)
    report = meet_a_frigate(table)
    assert table.score(US) == points
    assert ("is not affected" in report.public) == bool(off)


@pytest.mark.rule("rockets-red-glare", "naval-battle")
def test_both_sides_fire_before_either_is_hurt(table):
    table.set_standing(BRITAIN, "break-off", "never")
    table.roll("naval-battle", US, 4, 4)
    table.roll("naval-battle", BRITAIN, 6, 6)
    meet_a_frigate(table)
    assert (table.lies("constitution"), table.score(US), table.score(BRITAIN)) == (None, 10, 10)


@pytest.mark.rule("rockets-red-glare", "breaking-off")
@pytest.mark.parametrize(("face", "rounds"), [(3, 2), (4, 1)])
def test_an_outgunned_side_breaks_off_on_four(table, face, rounds):
    table.roll("breaking-off", BRITAIN, face)
    report = meet_a_frigate(table)
    assert len(report.dice("naval-battle", US)) == rounds
    assert report.dice("breaking-off", US) == []
    assert len(report.private(BRITAIN)) == 1


@pytest.mark.rule("rockets-red-glare", "naval-battle", "breaking-off")
def test_targets_and_breaking_off_can_be_asked(table):
    table.set_standing(BRITAIN, "target", "ask")
    table.set_standing(US, "break-off", "ask")
    meet_a_frigate(table, "Essex, Hornet")
    assert table.asked == ("name-target", BRITAIN)
    assert "`target Essex` or `target Hornet`" in table.refusal(BRITAIN, "target Wasp").text
    table.roll("naval-battle", BRITAIN, 6)
    table.order(BRITAIN, "target Hornet")
    assert table.state.ships["hornet"].damaged
    table.roll("breaking-off", US, 4)
    table.order(US, "break off")
    assert table.asked == ("land-orders", US)


@pytest.mark.rule("rockets-red-glare", "cruising")
@pytest.mark.parametrize(("policy", "end"), [("turn-back", "Boston"), ("press-on", "Atlantic")])
def test_a_crippled_group_may_turn_back(table, policy, end):
    table.set_standing(US, "crippled", policy)
    table.ships("Boston", "constitution")
    table.squadrons(A="2005")
    table.roll("search", BRITAIN, MISS, 1)
    table.roll("naval-battle", BRITAIN, 6)
    table.ocean("cruise Constitution to Atlantic via 2005")
    assert (table.lies("constitution"), table.state.hauls) == (end, [])


@pytest.mark.rule("rockets-red-glare", "naval-battle")
def test_a_round_takes_one_line_that_names_the_target_where_there_was_a_choice(table):
    table.roll("naval-battle", US, 2)
    table.roll("naval-battle", BRITAIN, 6)
    lines = meet_a_frigate(table, "Essex, Hornet").public.splitlines()
    assert "Round 1, guns 50 to 44: the US `2` (#2) +1 class misses; Britain `6` (#3) -1 damages Essex." in lines
    assert not any("aims at" in line for line in lines)
