import re
from pathlib import Path

from engine.campaigns.library import rulebook
from engine.games import american_revolution
from tests.engine.games.american_revolution.table import AMERICA, GAME
from tests.tabletop import keys

LONGEST_RULE = 900
REFEREE = "referee-edits"  # it lists edits, and no event of play applies it


def test_the_rulebook_the_code_and_the_marks_name_the_same_rules():
    written, tests = keys.in_rulebook(GAME), Path(__file__).parent
    assert keys.in_marks(tests, GAME, absent=False) == written - {REFEREE}, "a mark proves that the code uses each key"
    assert keys.in_marks(tests, GAME, absent=True) <= written
    assert {"burning", "pirates"} <= keys.in_code(Path(american_revolution.__file__).parent) <= written


def test_each_rule_fits_a_phone_and_says_whose_it_is():
    for key in keys.in_rulebook(GAME):
        text = rulebook(GAME).rules[key].text
        assert len(text) <= LONGEST_RULE, key
        assert re.match(r"\*\*(Source|Base game|Stand-in|Ruling)", text), key


def test_every_standing_order_is_explained(table):
    text = " ".join(rule.text for rule in rulebook(GAME).rules.values())
    for order in table.game.standing_orders(table.view(AMERICA)):
        for name in (order.key, *(policy.id for policy in order.policies)):
            assert f"`{name}`" in text


def test_the_rulebook_prints_the_scenario_s_unit_chart(table):
    printed = re.findall(r": (\d+), (\d+), (\d+), (\d+)", rulebook(GAME).rules["units"].text)
    chart = [(unit.cost, unit.attack, unit.defence, unit.move) for unit in table.board.units.values()]
    assert [tuple(map(int, row)) for row in printed] == chart
