import re
from pathlib import Path

from engine.campaigns.library import rulebook
from engine.games import america_in_arms
from tests.tabletop import keys

GAME = "america-in-arms"
LONGEST_RULE = 900
REFEREE = {"referee-edits", "referee-tracks"}  # they list edits, and no event of play applies them


def test_the_rulebook_the_code_and_the_marks_name_the_same_rules():
    written, tests = keys.in_rulebook(GAME), Path(__file__).parent
    assert keys.in_marks(tests, GAME, absent=False) == written - REFEREE, "a mark proves that the code uses each key"
    assert REFEREE <= keys.in_marks(tests, GAME, absent=True) <= written
    assert {"lake-ice", "siege", "victory"} <= keys.in_code(Path(america_in_arms.__file__).parent) <= written


def test_each_rule_fits_a_phone_and_says_whose_it_is():
    for key in keys.in_rulebook(GAME):
        text = rulebook(GAME).rules[key].text
        assert len(text) <= LONGEST_RULE, key
        assert re.match(r"\*\*(Source|Base|Stand-in|Ruling)", text), key


def test_every_option_and_standing_order_is_explained(table):
    table.lay_out("1805", ("france", "spain", "us-player"))
    text = " ".join(rule.text for rule in rulebook(GAME).rules.values())
    orders = (order for seat in table.standing for order in table.game.standing_orders(table.view(seat)))
    for name in (*table.position.scenario.options, *(order.key for order in orders)):
        assert re.search(f"`{name}[` ]", text), name
