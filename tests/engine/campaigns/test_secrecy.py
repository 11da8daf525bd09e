"""Two campaigns with the same dice, which differ only in what Britain does in private, look the same to all others."""

import pytest

from engine.campaigns import lookups
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.club import ANN, BEN, REFEREE, STRANGER, Club

PRIVATE_DOINGS = [
    "move D to Sacketts Harbor; move E to Albany",
    "standing withdraw ask; standing retreat never at Quebec",
    "undo",
    "build at Kingston; queue",
    "clear",
]


@pytest.fixture
async def twin(tmp_path):
    async with Club(tmp_path / "twin.db") as club:
        yield await club.at_war()


async def seen_by_others(match):
    await match.club.settle()
    seen = [await match.briefing(ANN), await lookups.cards_of_user(match.club.service, ANN)]
    for user in (ANN, REFEREE, STRANGER, None):
        seen += [await match.look(lookups.outlook, user), await match.reports(user)]
    return [*seen, match.club.courier.letters_to(None), match.club.courier.letters_to("us")]


async def test_drafts_standing_orders_and_reading_show_to_nobody_else(war, twin):
    for text in PRIVATE_DOINGS:
        await twin.say(BEN, text)
        await lookups.mark_read(twin.club.service, await twin.briefing(BEN))
        assert await twin.briefing(BEN) != await war.briefing(BEN)
        assert await seen_by_others(twin) == await seen_by_others(war)
    for text in ("move A to Quebec", "move H to Kingston", "send"):
        assert await twin.say(ANN, text) == await war.say(ANN, text)
    assert await seen_by_others(twin) == await seen_by_others(war)


async def test_a_queued_draft_looks_like_one_sent_at_once(war, twin):
    await twin.say(BEN, "build at Kingston; queue")
    for match in (war, twin):
        await match.send(ANN, "pass")
    await war.send(BEN, "build at Kingston")
    assert await twin.log(BEN) != await war.log(BEN)
    assert await seen_by_others(twin) == await seen_by_others(war)


async def test_a_queued_draft_that_is_kept_back_leaves_no_trace(war, twin):
    await twin.say(BEN, "move from Amherstburg to London; queue")
    for match in (war, twin):
        await match.say(BEN, "standing retreat at-once")
        await match.send(ANN, "standing retreat never; Detroit to Amherstburg")
    assert "were not sent" in await twin.log(BEN)
    assert await seen_by_others(twin) == await seen_by_others(war)


@pytest.mark.parametrize(("user", "seat"), [(ANN, "us"), (BEN, "britain"), (REFEREE, None), (STRANGER, None)])
async def test_reports_and_old_boards_hold_one_viewer_s_knowledge(war, user, seat):
    events = [event for report in await war.reports(user) for event in report.events]
    assert {event.audience.seats for event in events} == {None, seat and (seat,)}
    assert not any(roll.secret and roll.seat != seat for event in events for roll in event.rolls)
    viewer = (await war.look(lookups.outlook, user, 1)).viewer
    assert (viewer.seat, viewer.sees_all) == (seat, False)


@pytest.mark.parametrize("user", [REFEREE, STRANGER])
async def test_without_a_seat_there_is_no_briefing_and_no_suggestion(war, user):
    with pytest.raises(DeniedError, match="no seat"):
        await war.briefing(user)
    with pytest.raises(DeniedError, match="no seat"):
        await war.say(user, "suggest")


async def test_nothing_handed_out_holds_the_secrets_of_the_dice(club, war):
    ledger = (await club.service.reader.campaign(war.id)).ledger
    nonces = [seal.nonce for seal in await club.service.reader.seals(war.id)]
    seen = repr([await seen_by_others(war), await club.service.reader.ledger(war.id)])
    assert ledger.chain_end in seen
    assert [secret for secret in (ledger.chain_seed, ledger.secret_key, *nonces) if secret in seen] == []
