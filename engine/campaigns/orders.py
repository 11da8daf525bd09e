"""The one way in for orders. Messages, commands and buttons all arrive here as text."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.campaigns import endings, turns
from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines
from engine.campaigns.drafting import Drafting, Problem
from engine.campaigns.outlook import Briefing, Stamp
from engine.campaigns.referee.rollback import can_be_taken_back
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.script import Line, Word, read_script
from engine.campaigns.service import Service
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.store.letters import NewsLetter
from engine.store.seats import Alteration, Draft, LastEdit, SeatRecord

MOST_LINES = 60
LONGEST_MESSAGE = 6100
"""A little more than Discord lets anyone type."""
MOST_ALTERATIONS = 6


@dataclass(frozen=True)
class Receipt:
    report: int
    lines: tuple[str, ...]
    can_take_back: bool
    is_resolved: bool
    """False while a sealed step waits for other seats."""


@dataclass(frozen=True)
class Outcome:
    briefing: Briefing
    problems: Sequence[Problem]
    notes: Sequence[str]
    """Standing orders that were changed."""
    changed: bool
    held_back: str | None = None
    """Why the draft was not sent or queued, though that was asked for."""
    receipt: Receipt | None = None


async def give(
    service: Service,
    request: Request,
    campaign_id: int,
    text: str,
    stamp: Stamp | None = None,
    edit_of: str | None = None,
) -> Outcome:
    """Apply a message to the user's draft, and send or queue that if the message says so and nothing is amiss.

    `edit_of` is the request whose message has been edited into this text. An edit replaces what that message did to
    the draft, if it was the last to touch it, and never sends.
    """
    lines = _lines(text)
    suggestion, stamp = await _suggest(service, request, campaign_id, lines, stamp)
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        seat = campaign.require_seat(request.user_id)
        campaign.require_running()
        held, desk = change.record.seats[seat], campaign.desk(seat)
        _check_fresh(held, stamp, edit_of)
        undo_to = held.last_edit.undo_to if held.last_edit else None
        start = desk.holding(_loaded(desk, held.last_edit.before)) if edit_of and held.last_edit else desk
        drafting = Drafting(campaign.position.game, start, _loaded(desk, undo_to) if undo_to else None, suggestion)
        await asyncio.to_thread(drafting.apply, lines)
        changed = _save(change, desk, drafting.desk)
        if changed or drafting.problems:
            undo_to = _stored(desk) if changed else undo_to
            held.last_edit = LastEdit(request=edit_of or request.id, before=_stored(start), undo_to=undo_to)
        _note_alteration(held, request.user_id, desk, drafting)
        wishes = {line.word for line in lines} - ({Word.SEND, Word.QUEUE} if edit_of else set())
        held_back, receipt = await _dispatch(change, drafting, wishes, request.user_id)
        briefing = campaign.briefing(seat, request.user_id, None if receipt else drafting.desk)
        return Outcome(briefing, drafting.problems, drafting.notes, changed, held_back, receipt)


async def try_out(briefing: Briefing, text: str) -> Drafting:
    """The draft as these orders would leave it. Nothing is saved."""
    drafting = Drafting(briefing.game, briefing.desk)
    await asyncio.to_thread(drafting.apply, [replace(line, word=Word.ORDER) for line in _lines(text)])
    return drafting


def _lines(text: str) -> list[Line]:
    if len(text) > LONGEST_MESSAGE:
        raise DeniedError(f"That is more than {LONGEST_MESSAGE:,} letters, and none was saved. Send it in parts.")
    lines = read_script(text)
    if len(lines) > MOST_LINES:
        raise DeniedError(f"That is more than {MOST_LINES} lines, and none was saved. Send it in several messages.")
    return lines


async def _suggest(
    service: Service, request: Request, campaign_id: int, lines: Sequence[Line], stamp: Stamp | None
) -> tuple[Sequence[Order[Any]], Stamp | None]:
    """The computer thinks before the transaction, so the stamp makes sure that its question still stands."""
    if not any(line.word is Word.SUGGEST for line in lines):
        return (), stamp
    campaign = await service.load(campaign_id)
    seat = campaign.require_seat(request.user_id)
    campaign.require_running()
    orders = await asyncio.to_thread(campaign.position.game.choose, campaign.desk(seat).holding(()), service.chance())
    return orders, stamp or Stamp(campaign.record.seats[seat].prompt)


def _check_fresh(held: SeatRecord, stamp: Stamp | None, edit_of: str | None) -> None:
    if stamp and stamp.prompt != held.prompt:
        raise StaleError("That button is from a moment that has passed, so it did nothing.")
    if stamp and stamp.edits not in (None, held.edits):
        raise StaleError("Your draft has changed since that message, so its button did nothing.")
    if edit_of and not (held.last_edit and held.last_edit.request == edit_of):
        raise StaleError(
            "Your draft has not changed. I follow an edit only to your latest unsent orders: type it as a new message."
        )


def _stored(desk: Desk[Any]) -> Draft:
    return Draft(orders=tuple(order.saved() for order in desk.draft))


def _loaded(desk: Desk[Any], draft: Draft) -> list[Order[Any]]:
    return [desk.decision.load_order(order) for order in draft.orders]


def _save(change: Change, old: Desk[Any], new: Desk[Any]) -> bool:
    """A draft that changes is no longer queued: its owner has not asked for this one to be sent."""
    held = change.record.seats[new.seat]
    change.campaign.set_standing(old.seat, new.standing)
    if new.draft == old.draft:
        return False
    held.drafts[new.decision.topic] = _stored(new)
    held.edits += 1
    return True


def _note_alteration(held: SeatRecord, user_id: int, old: Desk[Any], drafting: Drafting) -> None:
    new = drafting.desk
    added = (*(f"`{new.write(order)}`" for order in new.draft if order not in old.draft), *drafting.notes)
    removed = tuple(f"`{old.write(order)}`" for order in old.draft if order not in new.draft)
    if added or removed:
        alteration = Alteration(user_id=user_id, added=added, removed=removed)
        held.alterations = [*held.alterations, alteration][-MOST_ALTERATIONS:]


async def _dispatch(
    change: Change, drafting: Drafting, wishes: set[Word], user_id: int
) -> tuple[str | None, Receipt | None]:
    desk, held = drafting.desk, change.record.seats[drafting.desk.seat]
    orders = change.campaign.draft(desk).orders
    if Word.UNQUEUE in wishes:
        held.drafts[desk.decision.topic] = Draft(orders=orders)
        return None, None
    if not wishes & {Word.SEND, Word.QUEUE}:
        return None, None
    if drafting.problems:
        return "A line was refused.", None
    if obstacle := desk.obstacle():
        return obstacle.text, None
    if (held.asked is None or change.record.paused) and Word.QUEUE in wishes:
        held.drafts[desk.decision.topic] = Draft(orders=orders, queued=True)
        return None, None
    if change.record.paused:
        return "The referee has paused play. Type `queue` to have this sent when play goes on.", None
    if held.asked is None:
        return "It is not your turn. Type `queue` to have this sent when it is.", None
    return None, await _send(change, desk, user_id)


async def _send(change: Change, desk: Desk[Any], user_id: int) -> Receipt:
    endings.play_on(change, desk.seat)
    held = change.record.seats[desk.seat]
    if len(held.users) > 1:
        lines = "; ".join(f"`{desk.write(order)}`" for order in desk.draft)
        change.confide(desk.seat, "seats", f"{change.campaign.person(user_id)} sent the orders: {lines}.")
    if any(user != user_id for user in deadlines.present(change.record, held)):
        await change.post(NewsLetter(seat=desk.seat))
    before = change.campaign.position
    report = await turns.submit(change, desk.seat, desk.draft)
    (told,) = await change.writer.reports(change.record.id, report, report)
    is_latest = report == change.record.reports
    can_take_back = is_latest and can_be_taken_back(desk.seat, told, before, change.campaign.position)
    is_resolved = change.campaign.position.progress.decisions != before.progress.decisions
    return Receipt(report, tuple(map(desk.write, desk.draft)), can_take_back, is_resolved)
