import pytest

from engine.games.america_in_arms.politics.phase import CloseQuarter
from engine.games.america_in_arms.politics.stance import modifiers
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, US


def roll(table, face):
    table.dice.script("us-stance-roll", None, [face])
    table.run(CloseQuarter())
    return table.state.politics.stance


@pytest.mark.rule("america-in-arms", "us-stance-roll", "us-stance")
@pytest.mark.parametrize(("face", "stance"), [(4, "inactive"), (5, "active")])
def test_dominant_britain_against_france_and_spain_adds_six(table_1805, face, stance):
    assert list(modifiers(table_1805.view()).values()) == [-1, 1, 2, 2, 2]
    assert roll(table_1805, face) == stance


@pytest.mark.rule("america-in-arms", "us-stance")
@pytest.mark.parametrize(
    ("foes", "face", "stance"), [(0, 2, "pacific"), (0, 3, "inactive"), (3, 4, "active"), (3, 5, "belligerent")]
)
def test_the_ends_of_the_table(table, foes, face, stance):
    for power in ("russia", "prussia", "austria")[:foes]:
        table.europe(power, at_war_with_britain=True, denied_american_trade=True, trades_with_britain=False)
    assert roll(table, face) == stance


@pytest.mark.rule("america-in-arms", "us-stance-roll", absent=True)
def test_the_modifiers_follow_whoever_controls_canada(table_1805):
    table_1805.state.controllers[CANADA] = FRANCE
    applying = modifiers(table_1805.view())
    reasons = "France being dominant", "a dominant enemy of France", "powers at war with France"
    assert [applying[reason] for reason in reasons] == [-1, 1, 1]


@pytest.mark.rule("america-in-arms", "us-stance-roll", absent=True)
def test_an_enemy_of_the_us_cannot_trade_with_it(table):
    table.war()
    assert modifiers(table.view()) == {"powers denied American trade": 1}


@pytest.mark.rule("america-in-arms", "declarations")
@pytest.mark.parametrize(("stance", "square"), [("active", 22), ("belligerent", 25)])
def test_a_belligerent_us_declares_at_no_cost(table, stance, square):
    table.affairs(stance=stance)
    table.diplomacy(us="declare war on Britain")
    assert table.view().at_war(US, BRITAIN)
    assert table.state.political_points[US] == square


@pytest.mark.rule("america-in-arms", "us-stance")
def test_an_inactive_us_may_declare_only_on_a_neutral(four_seats):
    assert four_seats.objection(US, "declare war on Britain").rule == "us-stance"
    four_seats.diplomacy(us="declare war on Maine")
    assert four_seats.state.politics.is_invading(US, "maine")
    assert four_seats.state.political_points[US] == 24


@pytest.mark.rule("america-in-arms", "us-stance")
def test_the_us_declares_only_on_neighbours(table):
    table.affairs(stance="belligerent")
    assert "no land next to it" in table.objection(US, "declare war on France").text


@pytest.mark.rule("america-in-arms", "us-stance", "informal-peace")
def test_a_pacific_us_declares_nothing_and_offers_a_peace_that_may_be_left(four_seats):
    table = four_seats
    table.war()
    table.affairs(stance="pacific")
    assert table.objection(US, "declare war on Maine").rule == "us-stance"
    table.diplomacy()
    assert table.view().at_war(US, BRITAIN)
    table.diplomacy(britain="sue US for informal peace")
    assert not table.view().at_war(US, BRITAIN)
