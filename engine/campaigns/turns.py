"""Applying a submission, and everything that follows from it: the report, the prompts and queued drafts."""

from collections.abc import Sequence
from typing import Any

from engine.campaigns import finale, petitions, revising, table_battles
from engine.campaigns.change import Change
from engine.core import runner
from engine.core.orders import Order
from engine.core.position import Result
from engine.store.letters import NewsLetter, TurnLetter
from engine.store.records import CampaignRecord, Status, Submission
from engine.store.seats import Draft


async def begin(change: Change) -> None:
    campaign, record = change.campaign, change.record
    record.rules_revision = len(campaign.game.rule_changes)
    async with change.dealing() as dealer:
        resolution = runner.begin(campaign.game, campaign.scenario, record.options, campaign.standing, dealer)
        change.add_events(resolution.events)
    await change.revise(resolution.position, Submission(kind="start", standing=campaign.standing))
    await follow_up(change)


async def submit(change: Change, seat: str, orders: Sequence[Order[Any]], imposed: bool = False) -> int:
    """Resolve a seat's orders, and return the number of their report."""
    campaign, held = change.campaign, change.record.seats[seat]
    held.drafts.pop(campaign.desk(seat).decision.topic, None)
    held.alterations, held.misses = [], held.misses if imposed else 0
    await revising.resolve(change, seat, orders, campaign.standing, imposed)
    return await follow_up(change)


async def conclude(change: Change, rule: str, result: Result) -> None:
    """End a campaign by something other than its game's own rules. That ends a pause, lest the clock never run."""
    change.record.paused = False
    position = table_battles.campaign_of(change.campaign.position).copy()
    position.progress.result = result
    change.announce(rule, result.reason, style="heading")
    await change.revise(position, Submission(kind="result"))
    await follow_up(change)


async def follow_up(change: Change) -> int:
    """Report the revision just made, and call on whoever it awaits. Returns the report's number."""
    record = change.record
    if table_battles.is_due_to_cross(change.campaign.position):
        number = await change.report("turn")
        await revising.cross(change)
        await follow_up(change)
        return number
    record.setback = None
    petitions.drop_outdated(change)
    called = _renew_prompts(change)
    if change.campaign.position.progress.result:
        return await finale.report_result(change)
    record.status, record.verdict = Status.RUNNING, None
    ready = [seat for seat in called if _queued_draft_is_ready(change, seat)]
    number = await change.report("turn")
    for seat in called:
        if seat not in ready:
            await summon(change, seat)
    await change.refresh_status()
    await send_queued_drafts(change)
    return number


async def send_queued_drafts(change: Change) -> None:
    for seat, held in change.record.seats.items():
        if held.asked is not None and _queued_draft_is_ready(change, seat):
            desk = change.campaign.desk(seat)
            lines = "; ".join(f"`{desk.write(order)}`" for order in desk.draft)
            change.confide(seat, "orders", f"Your queued orders were sent: {lines}.")
            await submit(change, seat, desk.draft)
            await change.post(NewsLetter(seat=seat))


async def summon(change: Change, seat: str) -> None:
    """Someone who has lent the seat is left in peace."""
    for user in change.record.seats[seat].users:
        if not change.record.has_lent(user, seat):
            await brief(change, seat, user)


async def brief(change: Change, seat: str, user_id: int) -> None:
    if change.record.status is not Status.LOBBY:
        await change.post(TurnLetter(seat=seat, prompt=change.record.seats[seat].prompt, user=user_id))


def _renew_prompts(change: Change) -> list[str]:
    """The seats that are newly awaited. One that still owes its part of a sealed step keeps its prompt."""
    position, record, renewed = change.campaign.position, change.record, []
    for seat, held in record.seats.items():
        asked = position.progress.decisions if seat in position.awaited else None
        if asked != held.asked:
            held.asked, held.least_days = asked, position.decision.least_days if position.decision else 0
            change.renew_prompt(seat)
            renewed.append(seat)
    _turn_to_awaited_seats(record, renewed)
    return [seat for seat in renewed if seat in position.awaited]


def _turn_to_awaited_seats(record: CampaignRecord, renewed: list[str]) -> None:
    """What a user with several seats says next is for one that is awaited."""
    for user in {user for seat in renewed for user in record.seats[seat].users}:
        awaited = [seat for seat in record.seats_of(user) if record.seats[seat].asked is not None]
        if awaited and record.seat_of(user) not in awaited:
            record.acting[user] = awaited[0]


def _queued_draft_is_ready(change: Change, seat: str) -> bool:
    """A queued draft goes only if all of it is still legal. Otherwise it waits for its owner, who is told why."""
    desk = change.campaign.desk(seat)
    draft = change.campaign.draft(desk)
    if not draft.queued:
        return False
    if obstacle := desk.obstacle():
        change.record.seats[seat].drafts[desk.decision.topic] = Draft(orders=draft.orders)
        change.confide(
            seat, obstacle.rule, f"Your queued orders were not sent, as things have changed. {obstacle.text}"
        )
    return obstacle is None and not change.record.paused
