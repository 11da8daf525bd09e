import re
from pathlib import Path

from engine.campaigns.library import rulebook
from engine.games import madisons_war
from tests.engine.games.madisons_war.table import US
from tests.tabletop import keys

GAME = "madisons-war"
LONGEST_RULE = 900


def test_the_rulebook_the_code_and_the_marks_name_the_same_rules():
    written, tests = keys.in_rulebook(GAME), Path(__file__).parent
    assert keys.in_marks(tests, GAME, absent=False) == written - {"referee-edits"}, "no event carries that one"
    assert keys.in_marks(tests, GAME, absent=True) <= written
    assert {"gun-lane", "rockets", "army-break"} <= keys.in_code(Path(madisons_war.__file__).parent) <= written


def test_each_rule_fits_a_phone_and_says_whose_it_is():
    for key in keys.in_rulebook(GAME):
        text = rulebook(GAME).rules[key].text
        assert len(text) <= LONGEST_RULE, key
        assert re.match(r"\*\*(Source|Base game|Stand-in|Ruling)", text), key


def test_every_standing_order_is_explained(table):
    text = " ".join(rule.text for rule in rulebook(GAME).rules.values())
    orders = table.game.standing_orders(table.view(US))
    policies = (policy.id for order in orders for policy in order.policies)
    for name in (*(order.key for order in orders), *policies):
        assert f"`{name}`" in text
