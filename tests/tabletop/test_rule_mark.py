SPECIMENS = """
import pytest

@pytest.mark.rule("chess", "castling")
def test_seen(witness):
    witness.add(("chess", "castling"))

@pytest.mark.rule("chess", "castling", absent=True)
def test_excused():
    pass

@pytest.mark.rule("chess", "castling")
def test_no_table():
    pass

@pytest.mark.rule("chess", "castling")
def test_another_game(witness):
    witness.add(("shogi", "castling"))

@pytest.mark.rule("chess", "castling", "promotion")
def test_one_of_two(witness):
    witness.add(("chess", "castling"))
"""


def test_a_mark_fails_its_test_unless_each_of_its_rules_occurred(pytester):
    pytester.makeini("[pytest]\nmarkers = rule")
    pytester.makepyfile(SPECIMENS)
    run = pytester.inline_run("-p", "tests.tabletop.rule_mark", "-p", "no:asyncio")
    passed, _, failed = run.listoutcomes()
    assert [report.head_line for report in passed] == ["test_seen", "test_excused"]
    assert [report.head_line for report in failed] == ["test_no_table", "test_another_game", "test_one_of_two"]
    assert "carried chess promotion." in failed[-1].longreprtext
