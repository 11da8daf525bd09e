"""The 100th fires first, at the 9th, which stands at (30, 20) with its own edge to the south."""

import pytest

from tests.engine.games.madisons_war.table import BRITAIN, US, band, british, us

HUNDREDTH = british("100th", 30, 15, figures=40)


def fired_on(table, *units, hits=1, faces=(1,), terrain=(), orders=("Scott hold", "Brown hold")):
    table.draw_up(*units, HUNDREDTH, terrain=terrain)
    table.dice.script("fire", BRITAIN, [1] * hits)
    table.dice.script("morale", US, *([face] for face in faces))
    return table.turn(us=orders, britain=["100th fire at 9th"]).public


def quiet_turn(table, *lines):
    table.hold_fire()
    return table.turn(us=[*lines, "Brown hold"]).public


@pytest.mark.parametrize(("hits", "letter"), list(zip([1, 2, 4, 5, 7, 8, 9, 10], "ABBCCDDE", strict=True)))
def test_losses_give_the_letter(table, hits, letter):
    assert f"before it can reply ({letter}, needing" in fired_on(table, us("9th", 30, 20, figures=20), hits=hits)


@pytest.mark.rule("madisons-war", "morale")
def test_the_side_that_fired_first_tests_at_the_end_of_the_turn_and_only_for_losses(table):
    table.draw_up(us("9th", 30, 20), HUNDREDTH)
    assert "tested" not in table.turn().public
    table.dice.script("fire", US, [1])
    assert "100th tested morale for its losses (A" in table.turn().public


@pytest.mark.parametrize(
    ("face", "nerve", "y"), [(6, "steady", 20), (7, "shaken", 28), (8, "shaken", 28), (9, "routed", 32)]
)
def test_failing_by_two_shakes_and_by_three_routs(table, face, nerve, y):
    fired_on(table, us("9th", 30, 20, "militia"), us("11th", 60, 40), faces=[face])
    assert (table.unit("9th").nerve, table.at("9th")) == (nerve, (30, y))


@pytest.mark.rule("madisons-war", "shaken")
def test_a_shaken_unit_goes_no_nearer_fires_worse_and_routs_on_any_failure(table):
    table.draw_up(us("9th", 30, 20), us("11th", 60, 40), HUNDREDTH)
    table.override("morale 9th shaken")
    assert "will not charge" in table.refusal(US, "9th charge 100th").text
    assert "no move; shaken troops will go no nearer" in table.read_back(US, "9th advance")
    assert "shaken -1" in table.read_back(US, "9th fire at 100th")
    table.dice.script("fire", BRITAIN, [1])
    table.dice.script("morale", US, [9])
    assert "failed by 1.\n9th routed" in table.turn().public


@pytest.mark.parametrize(("line", "nerve"), [("9th hold", "steady"), ("9th fall back 1", "shaken")])
def test_a_shaken_unit_recovers_by_standing_still_for_the_next_turn(table, line, nerve):
    fired_on(table, us("9th", 30, 20), faces=[10])
    assert table.unit("9th").nerve == "shaken"
    quiet_turn(table, line, "Scott hold")
    assert table.unit("9th").nerve == nerve


@pytest.mark.rule("madisons-war", "rally")
@pytest.mark.parametrize(("face", "nerve", "y", "facing"), [(4, "shaken", 32, 0), (5, "routed", 44, 180)])
def test_a_general_catches_a_router_and_rallies_it_on_letter_c(table, face, nerve, y, facing):
    fired_on(table, us("9th", 30, 20, "militia"), us("11th", 60, 40), faces=[9], orders=["Brown hold"])
    table.override("position Scott x 10 y 40")
    table.dice.script("rally", US, [face])
    assert "Scott tried to rally 9th (C, needing 4" in quiet_turn(table)
    assert (table.unit("9th").nerve, table.at("9th")[1], table.unit("9th").stand.facing) == (nerve, y, facing)


@pytest.mark.rule("madisons-war", "rout")
def test_a_router_that_nobody_reaches_runs_on_and_off_the_table(table):
    fired_on(table, us("9th", 30, 20, "militia"), us("11th", 60, 40), faces=[9])
    assert "takes no orders" in table.refusal(US, "9th advance").text
    assert '9th ran on 12"' in quiet_turn(table, "Scott hold")
    assert "9th ran on off the table" in quiet_turn(table, "Scott hold")
    assert table.state.lost["9th"].figures == 23


@pytest.mark.parametrize(("hits", "disperses"), [(9, False), (10, True)])
def test_a_router_below_a_quarter_of_its_strength_disperses(table, hits, disperses):
    fired_on(table, us("9th", 30, 20, figures=12), us("11th", 60, 40), hits=hits, faces=[10])
    assert ("9th" in table.state.lost) == disperses


def test_a_router_with_deep_water_behind_it_surrenders(table):
    report = fired_on(table, us("9th", 30, 20, "militia"), faces=[10], terrain=[band("water", 21, 30)])
    assert "found no way out, and surrendered" in report


@pytest.mark.rule("madisons-war", "rout-contagion")
@pytest.mark.parametrize(("router", "friend"), [("regular", "militia"), ("regular", "regular")])
def test_a_unit_tests_when_its_equals_or_betters_rout_past(table, router, friend):
    units = us("9th", 30, 20, router, 20), us("11th", 38.5, 27, friend), us("25th", 21.4, 27, friend)
    report = fired_on(table, *units, hits=8, faces=[10, 1])
    assert "11th tested morale as 9th ran past" in report
    assert "25th tested" not in report


@pytest.mark.rule("madisons-war", "rout-contagion", absent=True)
def test_regulars_ignore_militia(table):
    report = fired_on(table, us("9th", 30, 20, "militia"), us("11th", 30, 26), faces=[10])
    assert '9th routed 12"' in report
    assert "11th tested" not in report


@pytest.mark.rule("madisons-war", "generals")
@pytest.mark.parametrize(("face", "survives"), [(1, False), (2, True)])
def test_an_attached_general_steadies_his_unit_and_falls_on_a_1(table, face, survives):
    table.draw_up(us("9th", 30, 20), HUNDREDTH)
    table.override("attach Scott to 9th")
    table.dice.script("fire", BRITAIN, [1])
    table.dice.script("generals", US, [face])
    assert ("general +1" in table.turn().public) == survives == ("scott" in table.state.generals)


@pytest.mark.rule("madisons-war", "native-terror")
def test_only_the_first_fire_from_natives_brings_a_test_without_a_hit(table):
    table.draw_up(us("9th", 30, 20), british("Mohawk", 28, 15, "natives", 8), british("Shawnee", 32, 15, "natives", 8))
    first, second = table.turn(), table.turn()
    assert first.dice("fire", BRITAIN) == second.dice("fire", BRITAIN) == [2, 2]
    assert (first.dice("morale", US), second.dice("morale", US)) == ([1], [])


@pytest.mark.rule("madisons-war", "natives-in-the-open")
def test_natives_in_the_open_fire_and_test_one_letter_worse(table):
    for terrain, is_worse in (([], True), ([band("field", 5, 17)], False), ([band("woods", 5, 17)], False)):
        table.draw_up(us("9th", 30, 20), british("Mohawk", 30, 15, "natives"), terrain=terrain)
        table.dice.script("fire", US, [1])
        fire, test = (line for line in table.turn().public.splitlines() if line.startswith("Mohawk"))
        assert ("Natives in the open -1" in fire) == ("Natives in the open -1 = B" in test) == is_worse


@pytest.mark.rule("madisons-war", "rout")
def test_a_router_slants_past_water_that_lies_straight_behind_it(table):
    pond = "water,,30.8 21.5 | 50 21.5 | 50 30 | 30.8 30"
    fired_on(table, us("9th", 30, 20, figures=12), us("11th", 60, 40), hits=3, faces=[10], terrain=[pond])
    assert (table.unit("9th").figures, table.at("9th")) == (9, (21.5, 28.5))


def test_a_general_with_no_order_comes_as_near_as_it_takes_to_rally(table):
    table.draw_up(us("9th", 10, 35), HUNDREDTH, command={"radius": 100, "army_breaks_at": 100, "rally_reach": 1})
    table.override("morale 9th shaken")
    assert "tried to rally 9th" in table.turn().public
