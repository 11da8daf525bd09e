"""A pytest plugin: a test marked as proving a rule fails unless that rule came into play."""

import pytest

SEEN = pytest.StashKey[set]()


@pytest.fixture
def witness(request):
    """The game and key of every event, roll and refusal in this test. A table fills it."""
    return request.node.stash.setdefault(SEEN, set())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    outcome = yield
    marks = (mark for mark in item.iter_markers("rule") if not mark.kwargs.get("absent"))
    claimed = {(mark.args[0], key) for mark in marks for key in mark.args[1:]}
    if unproven := claimed - item.stash.get(SEEN, set()):
        rules = ", ".join(f"{game} {key}" for game, key in sorted(unproven))
        pytest.fail(f"No event, roll or refusal carried {rules}. If none should, say absent=True.", pytrace=False)
    return outcome
