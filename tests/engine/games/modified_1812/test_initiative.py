import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


@pytest.mark.rule("modified-1812", "initiative")
@pytest.mark.parametrize(
    ("year", "us", "britain", "chooser"),
    [
        (1812, 5, 3, US),
        (1812, 3, 3, BRITAIN),
        (1813, 4, 3, US),
        (1813, 3, 3, US),
        (1813, 3, 5, BRITAIN),
        (1814, 4, 3, US),
        (1814, 3, 4, BRITAIN),
    ],
)
def test_the_higher_total_chooses(table, year, us, britain, chooser):
    table.both_stand_by("initiative", "ask")
    table.dice.script("initiative", US, [us])
    table.dice.script("initiative", BRITAIN, [britain])
    report = table.begin_month(year, 8)
    assert report.dice("initiative", US) == report.dice("initiative", BRITAIN) == [1]
    assert table.asked == ("choose-order", chooser)


@pytest.mark.rule("modified-1812", "initiative")
@pytest.mark.parametrize(("year", "us", "britain"), [(1812, 4, 3), (1813, 3, 4), (1814, 3, 3)])
def test_a_tie_is_rolled_again(table, year, us, britain):
    table.dice.script("initiative", US, [us], [1])
    table.dice.script("initiative", BRITAIN, [britain], [6])
    assert "A tie: roll again." in table.begin_month(year, 8).public
    assert table.asked == ("player-turn", BRITAIN)


@pytest.mark.rule("modified-1812", "initiative")
@pytest.mark.parametrize(("choice", "first"), [("first", US), ("second", BRITAIN)])
def test_the_winner_moves_first_or_second(table, choice, first):
    table.set_standing(US, "initiative", "ask")
    table.begin_month(1812, 7)
    assert "July 1812" in table.prompt(US)
    table.order(US, choice)
    assert table.asked == ("player-turn", first)
    table.order(first, "pass")
    assert table.asked == ("player-turn", first.enemy)


@pytest.mark.rule("modified-1812", "initiative")
@pytest.mark.parametrize(
    ("policy", "month", "first"),
    [("last-word", 11, US), ("last-word", 12, BRITAIN), ("first", 12, US), ("second", 11, BRITAIN)],
)
def test_a_standing_order_chooses_and_only_its_owner_learns_of_it(table, policy, month, first):
    table.set_standing(US, "initiative", policy)
    report = table.begin_month(1812, month)
    assert table.asked == ("player-turn", first)
    assert f"`initiative {policy}`" in report.private(US)[0]
    assert "Standing" not in report.public


def test_in_december_each_side_is_told_who_has_the_last_word(table):
    table.begin_month(1812, 12)
    assert table.prompt(BRITAIN).endswith("The US moves after you, and then come winter and scoring.")
    table.order(BRITAIN, "pass")
    assert table.prompt(US).endswith("Winter and scoring follow this month. You have the last word.")
