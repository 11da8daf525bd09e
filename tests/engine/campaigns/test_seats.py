import pytest

from engine.campaigns import lookups, seats
from engine.campaigns.requests import DeniedError, StaleError
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, REFEREE, STRANGER


async def test_one_user_a_seat_and_one_seat_a_user(lobby):
    await lobby.do(seats.take, ANN, "us")
    with pytest.raises(DeniedError, match="is taken"):
        await lobby.do(seats.take, BEN, "us")
    with pytest.raises(DeniedError, match="Leave that seat first"):
        await lobby.do(seats.take, ANN, "britain")
    with pytest.raises(DeniedError, match="not your seat"):
        await lobby.do(seats.leave, ANN, "britain")


async def test_sides_can_be_swapped_in_the_lobby(lobby):
    await lobby.do(seats.give_to_computer, REFEREE, "britain")
    await lobby.do(seats.take, ANN, "us")
    await lobby.do(seats.leave, ANN)
    await lobby.do(seats.take, ANN, "britain")
    holders = (await lobby.card()).holders
    assert holders["us"].is_vacant
    assert (holders["britain"].users, holders["britain"].computer) == ((ANN,), False)


async def test_taking_a_seat_salts_the_dice(club, lobby):
    request = club.request(ANN)
    await seats.take(club.service, request, lobby.id, "us", " remember \n the Raisin ")
    assert (await club.service.reader.ledger(lobby.id))[-1].content.salt == f"{request.id} remember the Raisin"


async def test_whoever_has_seen_one_side_cannot_take_the_other(war):
    await war.do(seats.leave, ANN)
    await war.do(seats.take, CAT, "us")
    for user in (CAT, BEN):
        await war.do(seats.leave, user)
    for user in (ANN, CAT):
        with pytest.raises(DeniedError, match="other side's secrets"):
            await war.do(seats.take, user, "britain")
    await war.do(seats.take, ANN, "us")
    assert await war.awaited() == [ANN]


async def test_a_substitute_inherits_all_but_the_wish_to_send(war):
    await war.say(BEN, "standing retreat never; build at Kingston; queue")
    before, history = await war.briefing(BEN), await war.log(BEN)
    await war.do(seats.leave, BEN)
    await war.do(seats.take, CAT, "britain")
    await war.send(ANN, "pass")
    after = await war.briefing(CAT)
    assert (after.desk.draft, after.desk.standing) == (before.desk.draft, before.desk.standing)
    assert (after.is_awaited, after.is_first, after.queued) == (True, True, False)
    assert (await war.log(CAT)).startswith(history)


async def test_whoever_leaves_is_one_of_the_public(club, war):
    await war.do(seats.leave, ANN)
    assert await war.reports(ANN) == await war.reports()
    assert await war.look(lookups.outlook, ANN) == await war.look(lookups.outlook)
    assert await lookups.cards_of_user(club.service, ANN) == []
    with pytest.raises(DeniedError, match="no seat"):
        await war.say(ANN, "pass and send")


async def test_buttons_do_not_outlive_a_change_of_seat(war):
    stamp = (await war.say(ANN, "pass")).briefing.stamp
    await war.do(seats.leave, ANN)
    await war.do(seats.take, ANN, "us")
    with pytest.raises(StaleError):
        await war.say(ANN, "send", stamp=stamp)


async def test_only_members_give_a_seat_to_the_computer_and_never_a_taken_one(war):
    with pytest.raises(DeniedError, match="Only its player"):
        await war.do(seats.give_to_computer, REFEREE, "us")
    await war.do(seats.leave, ANN)
    with pytest.raises(DeniedError, match="Only the referee and the players"):
        await war.do(seats.give_to_computer, STRANGER, "us")


async def test_the_computer_plays_a_seat_that_it_is_given_in_its_turn(club, war):
    await war.do(seats.give_to_computer, ANN, "us")
    await club.settle()
    assert await war.awaited() == [BEN]


async def test_the_computer_keeps_its_seat_and_never_gets_the_last(club):
    match = await club.started(ANN, COMPUTER)
    with pytest.raises(DeniedError, match="is taken"):
        await match.do(seats.take, CAT, "britain")
    with pytest.raises(DeniedError, match="every seat"):
        await match.do(seats.give_to_computer, ANN, "us")
