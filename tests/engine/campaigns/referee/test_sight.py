from contextlib import suppress

import pytest

from engine.campaigns import founding, lookups, seats
from engine.campaigns.referee import sight
from engine.campaigns.requests import DeniedError, StaleError
from tests.engine.campaigns.club import ANN, BEN, CAT, MANAGER, REFEREE, person


async def look(match, user):
    return await sight.look(match.club.service, user, match.id)


async def test_a_neutral_referee_sees_everything_but_only_after_choosing_to(war):
    await war.say(BEN, "build at Kingston")
    assert await war.log(REFEREE) == await war.log()
    everything = await look(war, REFEREE)
    assert everything.outlook.viewer.sees_all
    assert everything.briefings["britain"].desk == (await war.briefing(BEN)).desk
    assert (await war.log(REFEREE)).count("You draw") == 2


async def test_a_neutral_referee_reads_sealed_answers(fair):
    await fair.send(2, "bid 3 for salt")
    assert (await look(fair, REFEREE)).sealed == {"birch": ["bid 3 for Salt Mine"]}


async def test_a_playing_referee_sees_one_side_in_previews_and_autocomplete(club, duel):
    with pytest.raises(DeniedError, match="You hold a seat"):
        await look(duel, ANN)
    with pytest.raises(DeniedError, match="not seen"):
        await sight.desk_of(club.service, ANN, duel.id, "britain")
    assert (await sight.editing_desk(club.service, ANN, duel.id)).view == (await duel.briefing(ANN)).desk.view
    assert "infantry" not in str((await duel.preview(ANN, "move York to Quebec")).events)


async def test_leaving_the_seat_brings_sight_only_by_consent(club, duel):
    await duel.do(seats.leave, ANN)
    await duel.do(sight.ask_for_sight, ANN)
    request = await duel.latest()
    await club.wait(days=365)
    with pytest.raises(sight.NoSightError):
        await look(duel, ANN)
    await duel.answer(BEN, request)
    assert (await look(duel, ANN)).outlook.viewer.sees_all


async def test_a_request_for_sight_lapses_when_its_asker_sits_down_again(duel):
    await duel.do(seats.leave, ANN)
    await duel.do(sight.ask_for_sight, ANN)
    request = await duel.latest()
    await duel.do(seats.take, ANN, "us")
    with pytest.raises(StaleError):
        await duel.answer(BEN, request)


@pytest.mark.parametrize(
    ("text", "asked"),
    [("pause", []), ("move York to Quebec", ["britain"]), ("remove British Z from York", ["britain"])],
)
async def test_a_preview_that_drew_on_secrets_is_a_look_even_if_it_was_refused(war, text, asked):
    with suppress(DeniedError):
        await war.preview(REFEREE, text)
    await war.do(seats.leave, ANN)
    assert await war.do(seats.take, REFEREE, "us") == asked


async def test_whoever_has_seen_all_sits_only_by_consent_and_then_sees_one_side(club, war):
    await look(war, REFEREE)
    await war.do(seats.leave, ANN)
    await war.do(seats.take, REFEREE, "us")
    request = await war.latest()
    await club.wait(days=365)
    assert (await war.card()).seat_of(REFEREE) is None
    await war.answer(BEN, request)
    viewer = (await war.look(lookups.outlook, REFEREE)).viewer
    assert (viewer.seat, viewer.sees_all) == ("us", False)
    assert await war.rule(REFEREE, "pause")


async def test_only_a_neutral_referee_passes_sight_on_and_never_to_a_player(war, duel):
    await war.rule(REFEREE, appoint=person(CAT))
    await war.rule(REFEREE, appoint=person(BEN))
    assert (await war.card()).sighted == (REFEREE, CAT)
    await duel.answer(BEN, await duel.rule(ANN, appoint=person(CAT)))
    assert ((await duel.card()).referees, (await duel.card()).sighted) == ((ANN, CAT), ())


async def test_a_dismissed_referee_sees_no_more_and_the_last_cannot_go(war):
    await war.rule(REFEREE, appoint=person(CAT))
    await look(war, CAT)
    await war.rule(REFEREE, dismiss=CAT)
    assert await war.log(CAT) == await war.log()
    with pytest.raises(DeniedError, match="needs a referee"):
        await war.rule(REFEREE, dismiss=REFEREE)


async def test_a_manager_names_a_referee_in_public_and_gives_no_sight(war):
    with pytest.raises(DeniedError, match="Manage Server"):
        await war.do(sight.replace_referees, ANN, person(ANN))
    await war.name_referee(MANAGER)
    assert "names “user 195” as the referee" in await war.log()
    with pytest.raises(sight.NoSightError):
        await look(war, MANAGER)
    assert await war.rule(MANAGER, "pause")


async def test_a_referee_named_in_the_lobby_has_no_sight_either(lobby):
    await lobby.do(seats.take, ANN, "us")
    await lobby.do(seats.take, BEN, "britain")
    await lobby.name_referee(CAT)
    await lobby.do(founding.start, CAT)
    with pytest.raises(sight.NoSightError):
        await look(lobby, CAT)


async def test_a_manager_who_plays_cannot_call_off_a_lost_game(war):
    with pytest.raises(DeniedError, match="cannot call it off alone"):
        await war.manage(founding.end, ANN)
    await war.do(seats.leave, ANN)
    with pytest.raises(DeniedError, match="cannot call it off alone"):
        await war.manage(founding.end, ANN)
    await war.manage(founding.end, MANAGER)
    assert (await war.result()).winners == ()
