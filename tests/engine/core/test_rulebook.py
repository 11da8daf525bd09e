import pytest

from engine.core.rulebook import Rule, Rulebook

OWN = """# A war

Read this first.

## Forced marches (`force-march`)

Roll a die for each block.

### An example

Three dice.

## Land battles (`land-battle`)

Militia roll too.
"""
COMMON = "# Shared\n\n## Giving orders (`orders`)\n\nWait for your turn.\n"
BOOK = Rulebook.parse(OWN, COMMON)


def test_the_preface_is_the_first_documents_and_the_rules_are_everyones():
    assert BOOK.preface == "# A war\n\nRead this first."
    assert list(BOOK.rules) == ["force-march", "land-battle", "orders"]


def test_a_rule_runs_to_the_next():
    text = "Roll a die for each block.\n\n### An example\n\nThree dice."
    assert BOOK.rules["force-march"] == Rule("force-march", "Forced marches", text)


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("force-march", ["force-march"]),
        ("Forced Marches", ["force-march"]),
        ("battle", ["land-battle"]),
        ("oredrs", ["orders"]),
        ("militia", ["land-battle"]),
        ("roll", ["force-march", "land-battle"]),
        ("cannon", []),
    ],
)
def test_a_rule_is_found_by_key_title_or_text(query, keys):
    assert [rule.key for rule in BOOK.find(query)] == keys
