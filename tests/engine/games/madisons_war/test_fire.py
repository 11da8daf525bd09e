"""Small arms. The US moves first, so Britain fires first."""

import pytest

from tests.engine.games.madisons_war.table import BRITAIN, US, across, band, british, gun, us

NINTH = us("9th", 30, 30)


def facing_off(inches, *kind, **how):
    """A British line with that far between its front and the 9th's."""
    return british("100th", 30, round(28.8 - inches, 2), *kind, **how)


def volley(table, firer="9th"):
    """The report's line on one unit's fire in the next turn."""
    table.set_standing(US, "fire", "at-will")
    return next((line for line in table.turn().public.splitlines() if line.startswith(f"{firer} fired")), "")


@pytest.mark.rule("madisons-war", "fire")
@pytest.mark.parametrize(
    ("inches", "letter"), [(4, "close range B"), (4.1, "medium range C"), (8, "C"), (8.1, "D"), (12, "long range D")]
)
def test_the_range_gives_the_letter(table, inches, letter):
    table.draw_up(NINTH, facing_off(inches))
    assert f"{letter}, first volley +1" in volley(table)


@pytest.mark.parametrize("target", [facing_off(12.1), british("100th", 42, 28), british("100th", 30, 34)])
def test_there_is_no_fire_out_of_range_or_out_of_the_arc(table, target):
    table.draw_up(NINTH, target)
    assert not volley(table)


@pytest.mark.rule("madisons-war", "fire")
def test_the_number_or_less_hits_and_only_the_first_volley_is_better(table):
    table.draw_up(NINTH, facing_off(4))
    table.dice.script("fire", US, [5, 6], [4, 5])
    assert "needing 5 or less" in volley(table)
    assert "needing 4 or less" in volley(table)
    assert table.unit("100th").figures == 22


@pytest.mark.parametrize(
    ("figures", "formation", "dice"), [(1, "line", 1), (21, "line", 5), (22, "line", 6), (24, "column", 1)]
)
def test_a_die_for_four_figures_with_halves_rounded_up(table, figures, formation, dice):
    table.draw_up(us("9th", 30, 30, figures=figures, formation=formation), facing_off(4))
    assert table.turn().dice("fire", US) == [dice]


@pytest.mark.parametrize(
    ("target", "shift"),
    [
        (facing_off(6, formation="column"), "column +1"),
        (facing_off(6, facing=90), "enfilade +1"),
        (facing_off(6, formation="skirmish"), "scattered target -1"),
        (gun(BRITAIN, "100th", 30, 22), "scattered target -1"),
    ],
)
def test_the_target_shifts_the_letter(table, target, shift):
    table.draw_up(NINTH, target)
    assert f"first volley +1, {shift} =" in volley(table)


@pytest.mark.rule("madisons-war", "no-return-fire")
def test_a_unit_that_loses_8_tests_and_replies_with_16(table):
    table.draw_up(NINTH, facing_off(4, figures=32))
    table.dice.script("fire", BRITAIN, [1] * 8)
    report = table.turn()
    assert [(roll.rule, roll.seat, len(roll.faces)) for roll in report.rolls[:3]] == [
        ("fire", BRITAIN, 8),
        ("morale", US, 1),
        ("fire", US, 4),
    ]


@pytest.mark.rule("madisons-war", "no-return-fire", "casualties")
def test_the_routed_and_the_dead_do_not_reply(table):
    table.draw_up(us("9th", 30, 30, figures=2), us("11th", 50, 30, figures=1), facing_off(4), british("8th", 50, 25))
    table.dice.script("fire", BRITAIN, [1], [1])
    table.dice.script("morale", US, [10])
    assert table.turn().dice("fire", US) == []


@pytest.mark.rule("madisons-war", "cover")
@pytest.mark.parametrize(
    ("feature", "shift"),
    [
        (across("fence", 24.4), "cover of the fence -1"),
        (across("wall", 24), "cover of the wall -2"),
        (band("building", 20, 24), "cover of the buildings -2"),
    ],
)
def test_cover_makes_fire_worse(table, feature, shift):
    table.draw_up(NINTH, british("100th", 30, 22.9), terrain=[feature])
    assert shift in volley(table)


@pytest.mark.parametrize("y", [24.6, 22])
def test_a_fence_that_is_not_lined_or_is_behind_gives_no_cover(table, y):
    table.draw_up(NINTH, british("100th", 30, 22.9), terrain=[across("fence", y)])
    assert "first volley +1 = B" in volley(table)


@pytest.mark.rule("madisons-war", "shared-fence")
def test_a_fence_that_both_line_covers_neither(table):
    table.draw_up(NINTH, facing_off(1), terrain=[across("fence", 29)])
    report = table.turn().public
    assert report.count("first volley +1 = A") == report.count("both line the fence") == 2


@pytest.mark.rule("madisons-war", "woods-fire")
@pytest.mark.parametrize("wood", [band("woods", 5, 40), band("woods", 5, 27.5), band("woods", 28, 40)])
def test_ranges_are_halved_in_woods(table, wood):
    for inches, band_of_range in ((2, "close"), (2.1, "medium"), (4.1, "long"), (6, "long")):
        table.draw_up(NINTH, facing_off(inches), terrain=[wood])
        assert f"{band_of_range} range" in volley(table)
    table.draw_up(NINTH, facing_off(6.1), terrain=[wood])
    assert not volley(table)


@pytest.mark.rule("madisons-war", "woods-fire")
@pytest.mark.parametrize(
    ("target", "is_covered"),
    [(facing_off(3), False), (facing_off(3, formation="skirmish"), True), (facing_off(3, "natives"), True)],
)
def test_woods_cover_only_skirmishers_and_natives(table, target, is_covered):
    table.draw_up(NINTH, target, terrain=[band("woods", 5, 40)])
    line = volley(table)
    assert "halved in woods" in line
    assert ("cover of the woods -1" in line) == is_covered


@pytest.mark.rule("madisons-war", "line-of-sight")
@pytest.mark.parametrize(
    ("screens", "units"),
    [([band(kind, 25, 27)], []) for kind in ("woods", "hill", "building")] + [([], [us("11th", 30, 26, figures=32)])],
)
def test_nobody_fires_through_a_screen(table, screens, units):
    table.draw_up(NINTH, facing_off(7), us("25th", 60, 30), british("8th", 60, 25), *units, terrain=screens)
    table.set_standing(US, "fire", "ask")
    table.turn()
    assert table.refusal(US, "9th fire at 100th").rule == "line-of-sight"


@pytest.mark.rule("madisons-war", "fire-discipline")
@pytest.mark.parametrize(
    ("policy", "fires_at"), [("steady", [4, 8]), ("at-will", [4, 8, 12]), ("close", [4]), ("hold", [])]
)
def test_fire_discipline_sets_the_range(table, policy, fires_at):
    for inches in (4, 8, 12):
        table.draw_up(NINTH, facing_off(inches))
        table.set_standing(US, "fire", policy)
        assert bool(table.turn().dice("fire", US)) == (inches in fires_at)


@pytest.mark.parametrize(("policy", "target"), [("nearest", "100th"), ("weakest", "Lincoln"), ("guns", "Sheppard")])
def test_a_standing_order_picks_the_target(table, policy, target):
    enemies = facing_off(3, figures=4), british("Lincoln", 35, 24, "militia", 8), gun(BRITAIN, "Sheppard", 26, 23)
    table.draw_up(NINTH, *enemies)
    table.set_standing(US, "targets", policy, "9th")
    assert volley(table).startswith(f"9th fired at {target}")


def test_an_order_with_the_move_overrules_the_standing_orders_for_one_turn(table):
    table.draw_up(NINTH, us("11th", 50, 30), facing_off(11), british("8th", 50, 25))
    report = table.turn(us=["9th fire at 100th", "11th hold fire"]).public
    assert ("9th fired" in report, "11th fired" in report) == (True, False)
    assert "11th fired" in table.turn().public


def test_a_player_who_asks_is_asked_whatever_secret_targets_were_given(table):
    table.draw_up(NINTH, facing_off(4))
    table.set_standing(US, "fire", "ask")
    table.turn(us=["9th fire at 100th"])
    assert table.asked == ("volleys", US)
    assert table.order(US, "pass").dice("fire", US) == []
