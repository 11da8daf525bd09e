"""Repeats, races and failures: a request happens once and wholly, or not at all."""

import asyncio
from itertools import count

import aiosqlite
import pytest

from engine.campaigns import endings, founding, free_rolls, orders, seats
from engine.campaigns.founding import Venue
from engine.campaigns.requests import DeniedError, RepeatedError, StaleError
from tests.engine.campaigns.club import ANN, BEN, CAT, GUILD, REFEREE

ATTACK = "Detroit to Amherstburg and send"
REQUESTS = {
    "create": (REFEREE, lambda war, request: war.club.lobby(request=request)),
    "draft": (ANN, lambda war, request: orders.give(war.club.service, request, war.id, "pass")),
    "send": (ANN, lambda war, request: orders.give(war.club.service, request, war.id, ATTACK)),
    "leave": (ANN, lambda war, request: seats.leave(war.club.service, request, war.id)),
    "roll": (ANN, lambda war, request: free_rolls.roll_on_record(war.club.service, request, war.id, "2d6", "")),
    "concede": (ANN, lambda war, request: endings.concede(war.club.service, request, war.id)),
}


def fail():
    raise aiosqlite.OperationalError("disk I/O error")


def cancel():
    """Takes effect while the statement is with SQLite, as a real cancellation would."""
    asyncio.current_task().cancel()


def strike_statement(monkeypatch, number, mishap, methods):
    calls = count()
    for name in methods:
        method = getattr(aiosqlite.Connection, name)

        async def struck(*arguments, method=method):
            if next(calls) == number:
                mishap()
            return await method(*arguments)

        monkeypatch.setattr(aiosqlite.Connection, name, struck)


async def race(*contenders):
    return await asyncio.gather(*contenders, return_exceptions=True)


async def submissions(match):
    return [revision.submission for revision in await match.club.service.reader.revisions(match.id)]


@pytest.mark.parametrize("kind", REQUESTS)
async def test_a_repeated_request_changes_nothing_even_after_a_restart(club, war, kind):
    user, act = REQUESTS[kind]
    request = club.request(user)
    await act(war, request)
    await club.restart()
    before = club.dump()
    with pytest.raises(RepeatedError):
        await act(war, request)
    assert club.dump() == before


@pytest.mark.parametrize("kind", REQUESTS)
@pytest.mark.parametrize(
    ("mishap", "methods", "error"),
    [
        (fail, ("execute", "executemany", "commit"), aiosqlite.OperationalError),
        (cancel, ("execute", "executemany", "execute_fetchall"), asyncio.CancelledError),
    ],
    ids=["failure", "cancellation"],
)
async def test_a_mishap_at_any_statement_changes_nothing(club, war, monkeypatch, kind, mishap, methods, error):
    await war.say(BEN, "build at Kingston; queue")
    user, act = REQUESTS[kind]
    request, before, woken = club.request(user), club.dump(), []
    club.service.on_commit = woken.append
    for statement in count():
        with monkeypatch.context() as patch:
            strike_statement(patch, statement, mishap, methods)
            (outcome,) = await race(act(war, request))
        if not isinstance(outcome, error):
            break
        assert (club.dump(), request.committed, woken) == (before, False, [])
    assert statement >= 4
    assert (request.committed, len(woken)) == (True, 1)
    assert club.dump() != before


async def test_a_send_cancelled_during_its_commit_is_whole_and_is_not_applied_again(club, war, monkeypatch):
    request = club.request(ANN)
    with monkeypatch.context() as patch:
        strike_statement(patch, 0, cancel, ["commit"])
        (outcome,) = await race(orders.give(club.service, request, war.id, ATTACK))
    assert isinstance(outcome, asyncio.CancelledError)
    assert await war.awaited() == [BEN]
    with pytest.raises(RepeatedError):
        await orders.give(club.service, request, war.id, ATTACK)


async def test_sends_at_the_same_moment_resolve_once(war):
    await war.say(ANN, "Detroit to Amherstburg")
    before = await submissions(war)
    outcomes = await race(*(war.say(ANN, "send") for _ in range(5)))
    assert sum(bool(outcome.receipt) for outcome in outcomes) == 1
    assert len(await submissions(war)) == len(before) + 1


async def test_a_double_click_does_not_send_the_next_turn_too(war):
    await war.say(BEN, "pass; queue")
    stamp = (await war.briefing(ANN)).stamp
    first, second = await race(*(war.say(ANN, "pass; send", stamp=stamp) for _ in range(2)))
    assert first.receipt
    assert isinstance(second, StaleError)
    assert await war.awaited() == [ANN]


async def test_lines_typed_at_the_same_moment_are_all_kept(war):
    lines = [f"move {block} to Fort Meigs" for block in "ABC"]
    await race(*(war.say(ANN, line) for line in lines))
    assert await war.draft(ANN) == lines


async def test_a_send_just_before_leaving_counts(war):
    sent, left = await race(war.say(ANN, ATTACK), war.do(seats.leave, ANN))
    assert (bool(sent.receipt), left, await war.awaited()) == (True, None, [BEN])


async def test_a_send_just_after_leaving_does_not(war):
    _, sent = await race(war.do(seats.leave, ANN), war.say(ANN, ATTACK))
    assert isinstance(sent, DeniedError)
    assert await war.awaited() == [None]


async def test_a_send_just_after_the_computer_takes_over_leaves_it_one_turn(club, war):
    before = await submissions(war)
    _, sent, _ = await race(war.do(seats.give_to_computer, ANN, "us"), war.say(ANN, ATTACK), club.settle())
    await club.settle()
    assert isinstance(sent, DeniedError)
    assert [submission.seat for submission in (await submissions(war))[len(before) :]] == ["us"]


async def test_five_sealed_sends_at_once_resolve_their_step_once(fair):
    await race(*(fair.send(user, f"bid {user} for salt") for user in range(1, 6)))
    assert (await fair.log()).count("Salt Mine goes to elm") == 1
    assert await fair.awaited() == [1, 2, 3, 4, 5]


async def test_one_of_two_gets_a_seat(lobby):
    won, lost = await race(lobby.do(seats.take, ANN, "us"), lobby.do(seats.take, CAT, "us"))
    assert (won, type(lost)) == ([], DeniedError)


async def test_one_of_two_gets_a_channel(club):
    won, lost = await race(*(club.lobby(venue=Venue(GUILD, 7)) for _ in range(2)))
    assert isinstance(lost, DeniedError)
    await won.do(founding.end, REFEREE)
