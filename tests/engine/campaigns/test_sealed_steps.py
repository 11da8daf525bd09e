"""Steps that several seats answer at once, and secrets that are sealed for a later turn."""

import pytest

from engine.campaigns import proof
from engine.campaigns.library import built_in_scenarios
from engine.campaigns.referee import rollback
from engine.campaigns.requests import DeniedError, StaleError
from engine.core.entries import Opened
from engine.core.verify import verify
from tests.engine.campaigns.club import AMERICA, ANN, BEN, REFEREE, STRANGER
from tests.engine.core.auction import Bidding


@pytest.fixture
async def america(club):
    """June 1812, with Ben to sail for Britain."""
    match = await club.started(game=AMERICA)
    await match.send(ANN, "suggest")
    await match.send(ANN, "pass")
    return match


async def pass_until(match, topic):
    while (await match.campaign()).position.decision.topic != topic:
        await match.send((await match.awaited())[0], "pass")


async def opened(match):
    """The texts that an onlooker can check against their seals."""
    export = await match.look(proof.export, STRANGER)
    assert verify(export.model_dump_json()).problem is None
    return [entry.content.text for entry in export.ledger if isinstance(entry.content, Opened)]


async def test_a_seat_saves_revises_and_sends_in_private_and_the_rest_learn_only_that_it_is_ready(fair):
    before = await fair.log()
    await fair.say(1, "bid 3 for salt")
    await fair.say(1, "bid 7 for salt")
    assert (await fair.draft(1), await fair.draft(2)) == (["bid 7 for Salt Mine"], [])
    assert await fair.log(2) == before

    receipt = (await fair.send(1, "")).receipt

    (news,) = (await fair.reports(2))[-1].events
    assert news.text.startswith("Amber: sealed orders are in (seal 1, ")
    assert not receipt.is_resolved
    assert await fair.awaited() == [2, 3, 4, 5]
    assert "Salt" not in (await fair.look(proof.export, 2)).model_dump_json()


async def test_a_seats_buttons_outlive_the_others_sending_but_not_the_step(fair):
    stamp = (await fair.say(5, "bid 1 for silk")).briefing.stamp
    for user in (1, 2, 3, 4):
        await fair.send(user, "abstain")
    assert (await fair.say(5, "send", stamp=stamp)).receipt.is_resolved
    with pytest.raises(StaleError):
        await fair.say(5, "abstain", stamp=stamp)


async def test_seals_are_opened_together_and_only_once_though_the_step_is_played_again(fair, monkeypatch):
    monkeypatch.setattr(Bidding, "opened", True)
    for user in (1, 2, 3, 4):
        await fair.send(user, f"bid {user} for salt")
    report = await fair.latest()
    assert await opened(fair) == []
    await fair.club.restart()
    await fair.send(5, "bid 5 for salt")
    bids = [f"bid {user} for Salt Mine" for user in range(1, 6)]
    assert await opened(fair) == bids

    await fair.rule(REFEREE, f"rollback to {report} reopen")
    await fair.send(5, "clear; abstain")
    assert await opened(fair) == [*bids, "abstain"]


async def test_diplomacy_is_opened_in_play_while_builds_stay_shut_until_the_fog_lifts(america):
    await america.say(ANN, "standing diplomacy ask")
    await pass_until(america, "builds")
    await america.send(ANN, "build 2 militia")
    await america.send(BEN, "pass")
    await america.send(ANN, "sue Britain for informal peace")

    texts = "\n".join(await opened(america))
    assert "sue Britain" in texts
    assert "build" not in texts
    await america.rule(REFEREE, "result draw")
    await america.accept_result()
    assert "build 2 militia" in await opened(america)


@pytest.mark.parametrize(("order", "binds"), [("sail III fleet to Biscay", False), ("send III fleet to Bermuda", True)])
async def test_orders_that_seal_a_secret_for_later_cannot_be_taken_back(america, order, binds):
    assert (await america.send(BEN, order)).receipt.can_take_back is not binds
    if binds:
        with pytest.raises(DeniedError, match="sealed for good"):
            await america.do(rollback.take_back, BEN)


async def test_a_seat_that_commands_two_powers_has_a_draft_for_each(club):
    scenario = built_in_scenarios(AMERICA.id)["1805"]
    match = await club.started(ANN, BEN, game=AMERICA, scenario=scenario, options=["france"])
    await match.rule(REFEREE, "stance active; control US to France")
    await match.say(BEN, "standing us-navy ask")
    await pass_until(match, "land-turn/britain")
    assert (await match.say(BEN, "pass; queue")).briefing.desk.decision.topic == "naval-turn/france"

    await pass_until(match, "naval-turn/us")

    assert (await match.awaited(), await match.draft(BEN)) == ([BEN], [])
    assert "Your queued orders were sent" not in await match.log(BEN)
    await match.send(BEN, "pass")
    assert "Your queued orders were sent" in await match.log(BEN)
