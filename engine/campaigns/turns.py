"""Applying a submission, and everything that follows from it: the report, the prompts, queued drafts, the end."""

import asyncio
from collections.abc import Sequence
from typing import Any

from engine.campaigns.change import Change
from engine.core import runner
from engine.core.audience import EVERYONE
from engine.core.events import Event
from engine.core.orders import Order
from engine.core.position import Result
from engine.store.letters import LobbyLetter, NewsLetter, TurnLetter
from engine.store.records import Draft, Status, Submission


async def begin(change: Change) -> None:
    campaign, record = change.campaign, change.record
    record.status = Status.RUNNING
    record.rules_revision = len(campaign.game.rule_changes)
    async with change.dealing() as dealer:
        resolution = runner.begin(campaign.game, campaign.scenario, record.options, campaign.standing, dealer)
        change.add_events(resolution.events)
    await change.revise(resolution.position, Submission(standing=campaign.standing))
    await follow_up(change)


async def submit(change: Change, seat: str, orders: Sequence[Order[Any]]) -> int:
    """Resolve a seat's orders, and return the number of their report."""
    campaign, record, position = change.campaign, change.record, change.campaign.position
    assert position.decision
    _announce_rule_changes(change)
    if record.draw_offer and seat not in record.draw_offer.accepted:
        record.draw_offer = None
        change.announce("agreed-draw", f"{campaign.name_of(seat)} plays on, so the offer of a draw lapses.")
    async with change.dealing(position.progress.turn) as dealer:
        resolution = await asyncio.to_thread(runner.submit, position, seat, orders, campaign.standing, dealer)
        change.add_events(resolution.events)
    record.seats[seat].drafts.pop(position.decision.name, None)
    saved = tuple(order.saved() for order in orders)
    submission = Submission(seat=seat, decision=position.decision.name, orders=saved, standing=campaign.standing)
    await change.revise(resolution.position, submission)
    return await follow_up(change)


async def conclude(change: Change, rule: str, result: Result) -> None:
    """End a campaign by something other than its game's own rules."""
    position = change.campaign.position.copy()
    position.progress.result = result
    change.add_events([Event(audience=EVERYONE, rule=rule, text=result.reason, style="heading")])
    await change.revise(position, Submission())
    await follow_up(change)


async def follow_up(change: Change) -> int:
    """Report the revision just made, and call on whoever it awaits. Returns the report's number."""
    record, position = change.record, change.campaign.position
    called = _renew_prompts(change)
    if position.progress.result:
        await _finish(change)
        return await change.report("turn", alerts=list(record.seats))
    ready = [seat for seat in called if _queued_draft_is_ready(change, seat)]
    number = await change.report("turn")
    for seat in called:
        if seat not in ready:
            await summon(change, seat)
    for seat in ready:
        await _send_queued_draft(change, seat)
    schedule(change)
    return number


async def summon(change: Change, seat: str) -> None:
    held = change.record.seats[seat]
    if held.user_id and held.asked is not None:
        await change.post(TurnLetter(seat=seat, prompt=held.prompt))


def renew_prompt(change: Change, seat: str) -> None:
    """Make every button that the seat has been given stale."""
    change.record.prompts += 1
    held = change.record.seats[seat]
    held.prompt = change.record.prompts
    held.last_edit = None


def schedule(change: Change) -> None:
    thinking = any(seat.computer and seat.asked is not None for seat in change.record.seats.values())
    change.record.due_at = change.now if thinking else None


def _renew_prompts(change: Change) -> list[str]:
    """The seats that are newly awaited. One that still owes its part of a sealed step keeps its prompt."""
    position, called = change.campaign.position, []
    for seat, held in change.record.seats.items():
        asked = position.progress.decisions if seat in position.awaited else None
        if asked != held.asked:
            held.asked = asked
            renew_prompt(change, seat)
            called += [seat] if asked is not None else []
    return called


def _queued_draft_is_ready(change: Change, seat: str) -> bool:
    """A queued draft goes only if all of it is still legal. Otherwise it waits for its owner, who is told why."""
    desk = change.campaign.desk(seat)
    draft = change.campaign.draft(desk)
    if not draft.queued:
        return False
    if obstacle := desk.obstacle():
        change.record.seats[seat].drafts[desk.decision.name] = Draft(orders=draft.orders)
        change.confide(
            seat, obstacle.rule, f"Your queued orders were not sent, as things have changed. {obstacle.text}"
        )
    return obstacle is None


async def _send_queued_draft(change: Change, seat: str) -> None:
    desk = change.campaign.desk(seat)
    lines = "; ".join(f"`{desk.write(order)}`" for order in desk.draft)
    change.confide(seat, "orders", f"Your queued orders were sent: {lines}.")
    await submit(change, seat, desk.draft)
    await change.post(NewsLetter(seat=seat))


def _announce_rule_changes(change: Change) -> None:
    changes = change.campaign.game.rule_changes
    for text in changes[change.record.rules_revision :]:
        change.announce("rules-revision", f"A rule is corrected from here on. {text}")
    change.record.rules_revision = len(changes)


async def _finish(change: Change) -> None:
    change.record.status = Status.FINISHED
    change.record.draw_offer = change.record.due_at = None
    await change.post(LobbyLetter())
    async with change.dealing() as dealer:
        dealer.lift_fog(await change.writer.seals(change.record.id))
