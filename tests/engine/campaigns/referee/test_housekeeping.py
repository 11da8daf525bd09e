"""Rulings on seats."""

import pytest

from engine.campaigns import seats
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.club import ANN, BEN, CAT, REFEREE, STRANGER, person


async def users(match, seat="britain"):
    return (await match.card()).holders[seat].users


async def test_a_seat_is_assigned_and_its_former_player_loses_all_access_at_once(club, war):
    await war.say(BEN, "move York to Ancaster; queue")
    await war.rule(REFEREE, "seat britain: assign", player=person(CAT))
    await club.settle()

    assert await war.log(BEN) == await war.log()
    briefing = await war.briefing(CAT)
    assert (await war.draft(CAT), briefing.queued, briefing.is_first) == (["move from York to Ancaster"], False, True)
    assert club.courier.letters_to("britain")[-1].user == CAT
    assert "held by “user 102”, goes to “user 103”" in " ".join(e.text for e in (await war.reports())[-1].ruling)


async def test_a_seat_is_reserved_in_the_lobby_with_no_consent(club):
    lobby = await club.lobby(request=club.request(ANN))
    await lobby.do(seats.take, ANN, "us")
    await lobby.do(seats.take, BEN, "britain")
    assert await lobby.rule(ANN, "seat britain: reserve; pace 3 days", player=person(CAT)) is None
    for action, user in ((seats.take, STRANGER), (seats.give_to_computer, ANN)):
        with pytest.raises(DeniedError, match="is reserved"):
            await lobby.do(action, user, "britain")
    await lobby.do(seats.take, CAT, "britain")
    assert (await users(lobby), (await lobby.card()).timekeeping.pace.length.days) == ((CAT,), 3)
    with pytest.raises(DeniedError, match="has not begun"):
        await lobby.rule(ANN, "force")


async def test_the_computer_takes_a_seat_and_plays_it_and_gives_it_up_again(club, war):
    await war.rule(REFEREE, "seat us: computer")
    await club.settle()
    assert await war.awaited() == [BEN]
    with pytest.raises(DeniedError, match="every seat"):
        await war.rule(REFEREE, "seat britain: computer")
    await war.rule(REFEREE, "seat us: vacate")
    await war.do(seats.take, CAT, "us")
    assert await users(war, "us") == (CAT,)


async def test_a_seated_referee_needs_consent_to_take_a_seat_and_play_may_go_on_meanwhile(club, duel):
    await duel.answer(BEN, await duel.rule(ANN, "seat britain: computer"), agree=False)
    assert await users(duel) == (BEN,)
    await duel.rule(ANN, "seat britain: vacate")
    await duel.send(ANN, "pass")
    await club.wait(hours=72)
    assert await users(duel) == ()


@pytest.mark.parametrize("by_referee", [False, True])
async def test_someone_who_held_an_opposing_seat_needs_consent_and_silence_is_none(club, war, by_referee):
    await war.do(seats.leave, ANN)
    await war.do(seats.leave, BEN)
    with pytest.raises(DeniedError, match="nobody is seated to consent"):
        await (
            war.rule(REFEREE, "seat britain: assign", player=person(ANN))
            if by_referee
            else war.do(seats.take, ANN, "britain")
        )
    await war.do(seats.take, CAT, "us")
    await (
        war.rule(REFEREE, "seat britain: assign", player=person(ANN))
        if by_referee
        else war.do(seats.take, ANN, "britain")
    )
    request = await war.latest()
    await club.wait(days=10)
    assert await users(war) == ()

    await war.answer(CAT, request)

    assert await users(war) == (ANN,)


async def test_a_request_to_change_sides_lapses_when_nobody_is_left_to_answer_it(war):
    await war.do(seats.leave, ANN)
    await war.do(seats.leave, BEN)
    await war.do(seats.take, CAT, "us")
    await war.do(seats.take, ANN, "britain")
    await war.do(seats.leave, CAT)
    assert await users(war) == ()


@pytest.mark.parametrize(
    ("line", "player", "why"),
    [
        ("seat britain: assign", None, "pick the person"),
        ("seat britain: assign", ANN, "must leave that seat first"),
        ("seat britain: reserve", BEN, "plays Britain already"),
        ("seat britain: vacate; seat us: vacate", None, "only one seat"),
        ("seat britain: burn", None, "cannot read that `seat` line"),
    ],
)
async def test_a_ruling_on_a_seat_that_makes_no_sense_is_refused(war, line, player, why):
    with pytest.raises(DeniedError, match=why):
        await war.rule(REFEREE, line, player=player and person(player))


async def test_a_referee_cannot_take_a_seat_from_their_own_teammate(duel):
    await duel.do(seats.invite, ANN, person(CAT))
    await duel.do(seats.take, CAT, "us")
    with pytest.raises(DeniedError, match="You share"):
        await duel.rule(ANN, "seat us: vacate")
