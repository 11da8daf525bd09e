import pytest

from engine.campaigns import addresses, dispatches, endings, erasure, founding, preferences, proof, seats
from engine.campaigns.clock import absence
from engine.campaigns.referee import appeals, sight
from engine.campaigns.requests import DeniedError
from engine.core.verify import verify
from engine.store import copies
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, MANAGER, REFEREE, STRANGER, person

DEE = 987654321987654321
"""Her id and her name are long enough to be searched for."""


def on_disk(club):
    return b"".join(file.read_bytes() for file in copies.with_journals(club.path))


async def finish(war):
    await war.do(endings.concede, BEN)
    await war.accept_result()


async def test_a_deleted_campaign_leaves_nothing_on_disk_and_spares_the_others(club):
    other = await club.lobby()
    before = club.dump()
    war = await club.at_war(name="The Secret War")
    await war.do(dispatches.send, ANN, "britain", "Meet me at midnight")
    await addresses.keep_slip(club.service, "a long order", war.id)
    await finish(war)
    assert b"midnight" in on_disk(club)

    await war.do(erasure.delete_campaign, REFEREE)

    after = club.dump()
    assert [table for table in after if after[table] != before[table]] == ["sqlite_sequence", "requests"]
    assert [words for words in (b"midnight", b"Secret War", b"a long order") if words in on_disk(club)] == []
    await other.manage(erasure.delete_campaign, MANAGER)
    assert club.dump()["scenarios"] == []


async def test_a_campaign_that_others_play_in_must_be_ended_first(war):
    with pytest.raises(DeniedError, match="Others are playing"):
        await war.do(erasure.delete_campaign, REFEREE)
    await war.do(endings.concede, BEN)
    with pytest.raises(DeniedError, match="Others are playing"):
        await war.manage(erasure.delete_campaign, MANAGER)
    await war.accept_result()
    with pytest.raises(DeniedError, match="Only its referee"):
        await war.do(erasure.delete_campaign, ANN)


async def test_a_game_against_the_computer_can_be_deleted_at_once(club):
    solo = await club.started(ANN, COMPUTER, referee=ANN)
    await solo.do(erasure.delete_campaign, ANN)
    await club.settle()
    assert (club.dump()["campaigns"], club.courier.tried) == ([], [])


async def test_a_forgotten_user_is_nowhere_on_disk_whatever_their_parts(club):
    clock = founding.read_timekeeping()
    playing, ended = [await club.started(DEE, BEN, clock=clock) for _ in range(2)]
    await playing.say(DEE, "standing initiative first")
    await finish(ended)
    refereed = await club.at_war(referee=DEE)
    await sight.look(club.service, DEE, refereed.id)
    await refereed.do(appeals.appeal, ANN, 1, "Is that right?")
    deputising = await club.started(CAT, BEN, clock=clock)
    await absence.go(club.service, club.request(CAT), "10 days", person(DEE))
    invited, proposed = await club.at_war(), await club.at_war(referee=ANN)
    await invited.do(seats.invite, ANN, person(DEE))
    await proposed.rule(ANN, appoint=person(DEE))
    alone = await club.started(DEE, COMPUTER, referee=DEE)
    await preferences.revise(club.service, DEE, zone="Europe/London")
    await addresses.keep_slip(club.service, person(DEE).model_dump_json())
    await absence.go(club.service, club.request(DEE), "3 days", None)

    assert await erasure.forget(club.service, DEE) == 7

    assert str(DEE).encode() not in on_disk(club)
    await club.wait(days=20)
    assert str(DEE).encode() not in on_disk(club)
    assert all(getattr(parcel.letter, "user", 1) > 0 for parcel in club.courier.tried)
    assert await club.service.reader.campaign(alone.id) is None
    assert (await playing.card()).holders["us"].is_vacant
    assert DEE not in (await deputising.card()).holders["us"].users
    for match in (playing, ended, refereed, invited, proposed):
        assert verify((await match.look(proof.export, BEN)).model_dump_json()).problem is None


async def test_the_others_play_on_and_a_player_becomes_the_referee_without_sight(club, war):
    await erasure.forget(club.service, REFEREE)
    card = await war.card()
    assert (card.referees, card.sighted) == ((ANN,), ())
    assert "“user 101” is the referee now" in await war.log()
    await war.send(ANN, "pass")


async def test_being_forgotten_is_no_way_to_change_sides(club, war):
    await war.do(seats.invite, ANN, person(CAT))
    await war.do(seats.take, CAT, "us")
    await erasure.forget(club.service, CAT)
    assert "a former member has left, and no longer plays United States" in await war.log()
    await war.do(seats.leave, BEN)
    assert await war.do(seats.take, CAT, "britain") == ["us"]
    assert await war.do(seats.take, STRANGER, "britain") == []


async def test_once_the_campaign_is_over_nothing_ties_the_alias_to_the_user(club, war):
    await erasure.forget(club.service, ANN)
    assert (await war.campaign()).record.has_played(ANN)
    await finish(war)
    assert not (await war.campaign()).record.has_played(ANN)
