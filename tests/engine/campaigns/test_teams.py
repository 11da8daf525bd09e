"""Shared seats, several allied seats, and dispatches between seats."""

from dataclasses import replace

import pytest

from engine.campaigns import dispatches, endings, lookups, proof, seats
from engine.campaigns.library import GAMES
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, REFEREE, STRANGER, person
from tests.engine.core.auction import HOUSES, SCENARIO, Auction, Bidding

FIRST, SECOND, THIRD = list(HOUSES)[:3]


@pytest.fixture
async def team(war):
    await war.do(seats.invite, ANN, person(CAT))
    await war.do(seats.take, CAT, "us")
    return war


@pytest.fixture
async def camps(club, monkeypatch):
    """The toy game, with its first two seats in one camp, both Ann's, and the rest in another."""
    game = Auction()
    game.seats = tuple(replace(seat, camp="west" if index < 2 else "east") for index, seat in enumerate(game.seats))
    monkeypatch.setattr(Bidding, "standing_answer", lambda decision, desk: None)
    monkeypatch.setitem(GAMES, game.id, game)
    return await club.started(ANN, ANN, BEN, CAT, COMPUTER, game=game, scenario=SCENARIO)


async def test_only_someone_invited_joins_a_team_and_they_see_nothing_until_they_do(war):
    await war.do(seats.invite, ANN, person(CAT))
    assert await war.log(CAT) == await war.log()
    with pytest.raises(DeniedError, match="is taken"):
        await war.do(seats.take, STRANGER, "us")
    with pytest.raises(DeniedError, match="has a seat here already"):
        await war.do(seats.invite, ANN, person(BEN))
    await war.do(seats.invite, ANN, person(CAT))
    with pytest.raises(DeniedError, match="is taken"):
        await war.do(seats.take, CAT, "us")


async def test_a_team_shares_one_draft_and_sees_who_changed_what(team):
    await team.say(ANN, "build Erie; move Utica to Oswego")
    await team.say(CAT, "remove 1")
    changes = [(each.user_id, each.added, each.removed) for each in (await team.briefing(ANN)).alterations]
    assert changes == [(ANN, ("`build at Erie`", "`move from Utica to Oswego`"), ()), (CAT, (), ("`build at Erie`",))]

    await team.send(CAT, "")

    assert "“user 103” sent the orders: `move from Utica to Oswego`." in await team.log(ANN)
    assert "user 103” sent" not in await team.log(BEN)
    assert (await team.briefing(ANN)).alterations == ()


async def test_each_of_a_team_gets_the_news(team):
    await team.rule(REFEREE, "whisper us: Mind the lake")
    await lookups.mark_read(team.club.service, await team.briefing(ANN))
    assert [len((await team.briefing(user)).messages) for user in (ANN, CAT)] == [0, 1]


async def test_one_who_leaves_a_team_loses_access_and_the_rest_keep_their_buttons(team):
    stamp = (await team.briefing(CAT)).stamp
    await team.do(seats.leave, ANN)
    assert await team.log(ANN) == await team.log()
    assert (await team.say(CAT, "pass; send", stamp=stamp)).receipt


async def test_one_user_answers_for_allied_seats_in_turn_and_can_switch(camps):
    await camps.look(seats.turn_to, ANN, SECOND)
    assert (await camps.send(ANN, "suggest")).briefing.desk.seat == SECOND
    assert (await camps.briefing(ANN)).desk.seat == FIRST
    await camps.look(seats.turn_to_prompt, ANN, (await camps.campaign()).record.seats[SECOND].prompt)
    assert (await camps.briefing(ANN)).desk.seat == SECOND
    with pytest.raises(DeniedError, match="You do not play"):
        await camps.look(seats.turn_to, ANN, THIRD)


async def test_an_allied_seat_needs_no_consent_and_an_opposing_one_is_refused(camps):
    await camps.do(seats.leave, BEN)
    with pytest.raises(DeniedError, match="Leave that seat first"):
        await camps.do(seats.take, ANN, THIRD)
    assert await camps.do(seats.take, CAT, THIRD) == []


async def test_a_camp_concedes_and_wins_together_but_an_ally_plays_on(camps):
    await camps.do(endings.concede, BEN)
    assert await camps.result() is None
    await camps.do(endings.concede, ANN)
    assert (await camps.result()).winners == tuple(HOUSES)[2:]


async def test_one_word_answers_for_all_of_a_users_seats(camps):
    await camps.name_referee(BEN)
    report = await camps.rule(BEN, "pause")
    for user in (ANN, CAT):
        await camps.answer(user, report)
    assert (await camps.card()).paused


async def test_a_dispatch_is_in_both_logs_and_nowhere_else(club, camps):
    reports = await camps.latest()
    await camps.do(dispatches.send, BEN, FIRST, "Let us talk")
    logs = {user: await camps.look(dispatches.logged, user, 1, reports) for user in (ANN, BEN, CAT, REFEREE)}
    assert {user for user, log in logs.items() if log} == {ANN, BEN}
    assert await camps.latest() == reports
    await camps.rule(REFEREE, "result draw")
    await camps.accept_result()
    assert "Let us talk" not in (await camps.look(proof.export, ANN)).model_dump_json()


@pytest.mark.parametrize(
    ("user", "to", "text", "why"),
    [
        (STRANGER, 0, "Hello", "no seat"),
        (BEN, 2, "Hello", "Pick another side"),
        (BEN, 4, "Hello", "reads no dispatches"),
        (BEN, 0, " ", "from 1 to 1500"),
    ],
)
async def test_a_dispatch_that_could_not_arrive_is_refused(camps, user, to, text, why):
    with pytest.raises(DeniedError, match=why):
        await camps.do(dispatches.send, user, list(HOUSES)[to], text)
