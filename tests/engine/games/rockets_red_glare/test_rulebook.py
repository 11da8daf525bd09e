import re
from pathlib import Path

from engine.campaigns.library import rulebook
from engine.games import rockets_red_glare
from engine.games.rockets_red_glare.variants import VARIANTS
from tests.engine.games.rockets_red_glare.table import US
from tests.tabletop import keys

GAME = "rockets-red-glare"
LONGEST_RULE = 900
NEVER_REPORTED = {"fog-of-war", "referee-edits"}


def test_the_rulebook_the_code_and_the_marks_name_the_same_rules():
    written, tests = keys.in_rulebook(GAME), Path(__file__).parent
    assert keys.in_marks(tests, GAME, absent=False) == written - NEVER_REPORTED
    assert NEVER_REPORTED <= keys.in_marks(tests, GAME, absent=True) <= written
    assert {"raids", "hull", "victory"} <= keys.in_code(Path(rockets_red_glare.__file__).parent) <= written


def test_each_rule_fits_a_phone_and_says_whose_it_is():
    for key in keys.in_rulebook(GAME):
        text = rulebook(GAME).rules[key].text
        assert len(text) <= LONGEST_RULE, key
        assert re.match(r"\*\*(Source|Base game|Stand-in|Ruling)", text), key


def test_each_variant_is_an_option_that_is_on_and_says_what_holds_without_it(table):
    scenario, rules = table.position.scenario, rulebook(GAME).rules
    variants = {key for key, rule in rules.items() if rule.text.startswith("**Source")}
    assert variants == VARIANTS == set(scenario.default_options) == set(scenario.presets["all-variants"].options)
    assert (len(variants), scenario.presets["base-game"].options) == (27, ())
    assert all("\n\nOff" in rules[key].text for key in variants)


def test_every_standing_order_is_explained(table):
    text = " ".join(rule.text for rule in rulebook(GAME).rules.values())
    orders = table.game.standing_orders(table.view(US))
    policies = (policy.id for order in orders for policy in order.policies if policy.id not in table.view().board.towns)
    for name in (*(order.key for order in orders), *policies):
        assert f"`{name}`" in text
