import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.campaigns.club import ANN, BEN, Club

PHRASES = (
    *("send", "queue", "and send", "clear", "undo", "remove 1", "remove 0", "remove", "don't send", "draft", "pass"),
    *("standing", "standing retreat ask", "standing losses", "never", "at", "to", "via", "from", "2", "A", "B, C"),
    *("Detroit to Amherstburg", "move D to Sacketts", "sail Erie", "cross A to Port Dover", "build at Kingston"),
    *("move", "retreat", "stand", "replace A", "London", "```", "1.", "->", "?", "“"),
)
pieces = st.one_of(st.sampled_from(PHRASES), st.sampled_from(PHRASES), st.text(max_size=12))
messages = st.lists(st.tuples(pieces, st.sampled_from(["\n", ";", " "])).map("".join), max_size=5).map("".join)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """Hypothesis runs many examples in one test, so they share a loop and a database, with a campaign each."""
    with asyncio.Runner() as runner:
        club = runner.run(Club(tmp_path_factory.mktemp("any-text") / "campaigns.db").__aenter__())
        yield runner, club
        runner.run(club.__aexit__())


async def check(war, user, text):
    was_awaited, reports, draft = user in await war.awaited(), await war.reports(), await war.draft(user)
    outcome = await war.say(user, text)
    if outcome.receipt:
        assert (was_awaited, outcome.problems, outcome.held_back) == (True, [], None)
        assert outcome.receipt.report == len(reports) + 1
    else:
        assert await war.reports() == reports
        assert outcome.changed == (await war.draft(user) != draft)
    assert outcome.briefing.desk == (await war.briefing(user)).desk
    assert all(problem.line and problem.text for problem in outcome.problems)


@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([ANN, BEN]), messages), min_size=6, max_size=6))
def test_any_text_is_saved_sent_or_refused_and_the_outcome_says_which(running, talk):
    runner, club = running
    war = runner.run(club.at_war())
    for user, text in talk:
        runner.run(check(war, user, text))
