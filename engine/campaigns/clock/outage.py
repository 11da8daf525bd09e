"""Time in which the bot was down counts against nobody."""

from datetime import timedelta

from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines
from engine.campaigns.clock.wording import length_in_words
from engine.campaigns.service import Service

RULE = "deadlines"
BEAT_EVERY = timedelta(minutes=1)
SHORTEST_OUTAGE = timedelta(minutes=5)


async def beat(service: Service) -> None:
    """Call often while the bot is up and connected. A gap between calls is an outage.

    The time is given back in the transaction that closes the gap, so a crash can neither lose nor double it.
    """
    last, repaid = await service.reader.heartbeat(), []
    if last and abs(service.clock() - last) < BEAT_EVERY:
        return
    async with service.database.transaction() as writer:
        last, now = await writer.heartbeat(), service.clock()
        await writer.beat(now)
        if last and now - last >= SHORTEST_OUTAGE:
            repaid = await writer.campaigns_with_alarms()
            for record in filter(None, [await writer.campaign(campaign_id) for campaign_id in repaid]):
                async with service.changing_within(writer, await service.unopened(record, writer)) as change:
                    await _give_back(change, now - last)
    for campaign_id in repaid:
        service.on_commit(campaign_id)


async def is_unpaid(service: Service) -> bool:
    """A request can come in before the first beat after an outage. It must not set off the timers."""
    last = await service.reader.heartbeat()
    return last is not None and service.clock() - last >= SHORTEST_OUTAGE


async def _give_back(change: Change, lost: timedelta) -> None:
    """An absence or an agreed pause ends on its date whatever the bot does, so those are not moved."""
    record, running = change.record, deadlines.running(change.record)
    waiting = [petition for petition in record.petitions if petition.passes_at]
    for deadline in running.values():
        deadlines.postpone(record.timekeeping.pace, deadline, lost, change.now)
    for petition in waiting:
        petition.passes_at = petition.passes_at and petition.passes_at + lost
        petition.holds_result_until = petition.holds_result_until and petition.holds_result_until + lost
    if record.verdict:
        record.verdict.final_at += lost
    if waiting or record.verdict or any(deadline.at for deadline in running.values()):
        change.announce(RULE, f"The bot was down for {length_in_words(lost)}. Every deadline gets that time back.")
        await change.report("notice")
