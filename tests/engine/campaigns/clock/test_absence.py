from datetime import timedelta

import pytest

from engine.campaigns import endings, seats
from engine.campaigns.clock import absence, respite
from engine.campaigns.founding import read_timekeeping, start
from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.referee import sight
from engine.campaigns.requests import DeniedError, RepeatedError
from engine.campaigns.worker import NewsLetter
from tests.engine.campaigns.clock.watch import due, holder, january, miss, reminders
from tests.engine.campaigns.club import ANN, BEN, CAT, REFEREE, STRANGER, person


async def go(club, until, deputy=None, user=ANN):
    arrangements = await absence.go(club.service, club.request(user), until, deputy and person(deputy))
    return {each.card.id: each.text for each in arrangements}


async def test_being_away_stops_the_clock_in_every_campaign_and_only_ones_own(club, war):
    other = await club.at_war(clock=read_timekeeping())
    await other.send(ANN, "pass")
    await club.wait(hours=10)
    assert len(await go(club, "10 days")) == 2
    await club.wait(hours=30)
    await other.send(BEN, "pass")

    await club.wait(days=8, hours=18)

    assert reminders(club) == [(BEN, False)]
    assert (await due(war), await due(other)) == (january(13), january(13, 10))
    assert "“user 101” is back." in await war.log()


async def test_it_covers_a_campaign_that_starts_meanwhile(club, war):
    lobby = await club.lobby(clock=read_timekeeping())
    for user, seat in ((ANN, "us"), (BEN, "britain")):
        await lobby.do(seats.take, user, seat)
    await go(club, "10 days")
    await lobby.do(start, REFEREE)
    await club.wait(days=9)
    assert reminders(club) == []


async def test_one_may_play_while_away_and_come_back_early(club, war):
    await go(club, "10 days")
    await war.send(ANN, "pass")
    await war.send(BEN, "pass")
    await club.wait(days=2)
    await absence.come_back(club.service, club.request(ANN))
    assert await due(war) == january(5)
    with pytest.raises(DeniedError, match="not away"):
        await absence.come_back(club.service, club.request(ANN))


async def test_stopping_the_clock_is_capped(club, war):
    for _ in range(2):
        await go(club, "25 days")
        await club.wait(days=25)
    assert "stopped until `2030-03-02 00:00 UTC`" in (await go(club, "25 days"))[war.id]
    await club.wait(days=10)
    assert "for 60 days already, so it runs on" in (await go(club, "1 week"))[war.id]
    assert "plays United States" in (await go(club, "1 week", CAT))[war.id]


async def test_a_refused_or_repeated_request_changes_nothing(club, war):
    before, request = club.dump(), club.request(ANN)
    for user, until, deputy in ((ANN, "soon", None), (ANN, "1 week", ANN), (STRANGER, "1 week", None)):
        with pytest.raises(DeniedError):
            await go(club, until, deputy, user)
    assert club.dump() == before
    await absence.go(club.service, request, "1 week")
    with pytest.raises(RepeatedError):
        await absence.go(club.service, request, "1 week")


async def test_a_deputy_plays_until_the_date_and_then_loses_all_access(club, war):
    await club.wait(hours=47)
    await go(club, "3 days", CAT)
    assert await due(war) == january(4, 23)
    await war.send(CAT, "move Utica to Oswego")
    await war.send(BEN, "pass")
    await club.settle()
    assert {letter.user for letter in club.courier.letters_to("us") if letter.kind == "turn"} == {CAT}
    for action, arguments in ((endings.concede, ()), (endings.offer_draw, ()), (seats.invite, (person(STRANGER),))):
        with pytest.raises(DeniedError, match="A deputy gives orders"):
            await war.do(action, CAT, *arguments)

    await club.wait(days=3)

    assert (await holder(war)).users == (ANN,)
    assert await due(war) == january(7, 23)
    assert await war.log(CAT) == await war.log()
    assert "sent the orders: `move from Utica to Oswego`" in await war.log(ANN)


@pytest.mark.parametrize("deputy", [BEN, REFEREE])
async def test_whoever_can_see_the_other_side_is_no_deputy_there(club, war, deputy):
    other = await club.started(ANN, CAT, referee=STRANGER, clock=read_timekeeping())
    told = await go(club, "1 week", deputy)
    assert "cannot stand in. The clock of United States is stopped" in told[war.id]
    assert ((await holder(war)).users, (await holder(other)).users) == ((ANN,), (ANN, deputy))


@pytest.mark.parametrize("settings", [{"policy": "wait"}])
async def test_a_deputy_who_vanishes_does_not_cost_the_owner_the_seat(club, war):
    await go(club, "30 days", CAT)
    await miss(club, times=5)
    held = await holder(war)
    assert (held.users, held.misses, held.deadline.stopped_at) == ((ANN,), 0, january(10))


async def test_the_deputy_goes_when_the_lender_leaves(club, war):
    await go(club, "1 week", CAT)
    await war.do(seats.leave, ANN)
    assert ((await holder(war)).is_vacant, (await war.card()).absences) == (True, {})


async def test_a_teammate_plays_on_and_is_the_only_one_reminded(club, war):
    await war.do(seats.invite, ANN, person(CAT))
    await war.do(seats.take, CAT, "us")
    assert "The rest of the team plays" in (await go(club, "1 week"))[war.id]
    await club.wait(hours=40)
    assert reminders(club) == [(CAT, False)]


async def test_a_deputys_request_for_the_other_seat_lapses(club, war):
    await war.do(seats.invite, ANN, person(CAT))
    await war.do(seats.take, CAT, "us")
    for user in (CAT, BEN):
        await war.do(seats.leave, user)
    assert await war.do(seats.take, CAT, "britain") == ["us"]

    await go(club, "10 days", deputy=CAT)

    assert (await war.campaign()).record.petitions == []


async def test_so_does_a_deputys_request_to_see_everything(club, war):
    await war.name_referee(CAT)
    await war.do(sight.ask_for_sight, CAT)
    request = await war.latest()
    await go(club, "10 days", deputy=CAT)

    with pytest.raises(DeniedError, match="no longer open"):
        await war.answer(BEN, request)


@pytest.fixture
async def allies(club):
    """Ben plays America and Cat plays France. Ben is awaited."""
    game = GAMES["american-revolution"]
    scenario = built_in_scenarios(game.id)["five-players"]
    return await club.started(ANN, BEN, CAT, 104, 105, game=game, scenario=scenario, clock=read_timekeeping())


async def test_a_deputy_hands_back_only_what_was_lent(club, allies):
    await go(club, "10 days", deputy=CAT, user=BEN)
    await allies.do(seats.leave, CAT, "france")
    await allies.do(seats.take, BEN, "france")
    await allies.do(seats.invite, BEN, person(CAT))
    await allies.do(seats.take, CAT, "france")

    await absence.come_back(club.service, club.request(BEN))

    assert [(await holder(allies, seat)).users for seat in ("america", "france")] == [(BEN,), (BEN, CAT)]


async def test_someone_with_two_seats_extends_the_one_that_is_awaited(allies):
    await allies.do(seats.leave, CAT)
    await allies.do(seats.take, BEN, "france")

    assert await allies.do(respite.extend, BEN) == january(4)


async def test_losing_a_deputy_stops_the_clock_only_for_the_time_that_is_left(club, war):
    for days in (30, 28):
        await go(club, f"{days} days")
        await club.wait(days=days)
    await go(club, "30 days", deputy=CAT)
    await seats.note_left_server(club.service, war.id, CAT)

    assert (await war.card()).absences[ANN].until == club.clock() + timedelta(days=2)


async def test_a_deputys_orders_are_kept_for_the_lender_and_not_sent_back_as_news(club, war):
    await go(club, "10 days", deputy=CAT)
    await war.send(CAT, "pass")
    await club.settle()

    assert "“user 103” sent the orders: `pass`." in await war.log(ANN)
    assert NewsLetter(seat="us") not in club.courier.letters_to("us")
