"""Going back. Nothing is deleted: a new revision follows an old one, and the ledger keeps every face."""

import asyncio
from collections.abc import Sequence
from typing import Any

from engine.campaigns import turns
from engine.campaigns.change import Change
from engine.campaigns.history import History
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core import edits
from engine.core.audience import UMPIRE
from engine.core.dice import FREE_ROLL
from engine.core.entries import Rolled
from engine.core.orders import Order, RefusalError
from engine.core.position import Position, load
from engine.core.runner import StandingBySeat
from engine.store.reader import Reader
from engine.store.records import Draft, Report, Revision, Submission

RULE = "rollback"


def left_behind(history: History, target: Revision) -> list[Revision]:
    """The revisions of the timeline that going to the target undoes, oldest first."""
    kept = {revision.number for revision in history.path_to(target.number)}
    return [revision for revision in history.timeline if revision.number not in kept]


async def reports_of(reader: Reader, campaign_id: int, revisions: Sequence[Revision]) -> list[Report]:
    numbers = {revision.report for revision in revisions}
    found = await reader.reports(campaign_id, min(numbers), max(numbers)) if numbers else []
    return [report for report in found if report.number in numbers]


async def rewind(change: Change, history: History, target: Revision) -> None:
    """Put an old revision in play, to be followed at once by a new one. All that belonged to the old timeline dies."""
    campaign, record = change.campaign, change.record
    kept = {revision.number for revision in history.path_to(target.number)}
    record.undone_reports = [each.report for each in history.revisions.values() if each.number not in kept]
    record.head, record.draw_offer = target.number, None
    record.petitions = [petition for petition in record.petitions if not petition.ruling]
    campaign.loaded = load(campaign.game, campaign.scenario, await change.writer.position(record.id, target.number))
    for seat, held in record.seats.items():
        held.asked = None
        held.drafts = {name: Draft(orders=draft.orders) for name, draft in held.drafts.items()}
        turns.renew_prompt(change, seat)


async def void_dice(change: Change, history: History, target: Revision) -> None:
    """Void every roll that the rules made and that is no part of the way to the target."""
    kept = await reports_of(change.writer, change.record.id, history.path_to(target.number))
    keys = {roll.key for report in kept for event in report.events for roll in event.rolls}
    entries = (entry.content for entry in await change.writer.ledger(change.record.id))
    rolls = (entry.roll for entry in entries if isinstance(entry, Rolled) and entry.roll.rule != FREE_ROLL)
    if numbers := [
        roll.number for roll in rolls if roll.key not in keys and roll.number not in change.record.ledger.void
    ]:
        async with change.dealing() as dealer:
            dealer.void(numbers)


async def apply_edits(
    change: Change, edited: Position[Any, Any], made: Sequence[Order[Any]], standing: StandingBySeat
) -> None:
    """Make the revision in which play goes on from an edited position."""
    async with change.dealing(edited.progress.dice_turn) as dealer:
        resolution = await asyncio.to_thread(edits.resume, edited, standing, dealer)
        change.add_events(resolution.events)
    saved = tuple(edit.saved() for edit in made)
    await change.revise(
        resolution.position, Submission(kind="edits", orders=saved, by_referee=True, standing=dict(standing))
    )


async def replay(change: Change, undone: Sequence[Revision]) -> None:
    """Apply the same inputs again, each with a report of its own, up to the first that no longer fits."""
    inputs = [revision for revision in undone if revision.submission.kind in ("orders", "edits")]
    for index, revision in enumerate(inputs):
        await change.report("notice")
        if not await _apply_again(change, revision):
            change.announce(
                RULE, f"The correction stops here: what was done in report {revision.report} no longer fits."
            )
            hand_back(change, inputs[index:])
            return
    change.announce(RULE, "The correction is complete.")


def hand_back(change: Change, undone: Sequence[Revision]) -> None:
    """Tell each seat which of its orders no longer stand. The first go back into its draft, unless it has another."""
    for revision in undone:
        given = revision.submission
        if given.seat and given.decision:
            drafts = change.record.seats[given.seat].drafts
            is_next = change.campaign.desk(given.seat).decision.name == given.decision
            returned = is_next and not drafts.get(given.decision, Draft()).orders
            if returned:
                drafts[given.decision] = Draft(orders=given.orders)
            lines = "; ".join(f"`{line}`" for line in given.lines)
            fate = "are back in your draft" if returned else "no longer stand"
            change.confide(given.seat, RULE, f"Your orders of report {revision.report} {fate}: {lines}.")


async def take_back(service: Service, request: Request, campaign_id: int, report: int | None = None) -> None:
    """Undo one's own latest submission, if it has rolled and shown nothing and nobody has answered it."""
    async with service.changing(campaign_id, request) as change:
        campaign, history = change.campaign, await History.of(change.writer, change.record)
        seat = campaign.require_seat(request.user_id)
        campaign.require_running()
        *earlier, latest = history.timeline
        if latest.submission.seat != seat or latest.submission.by_referee or report not in (None, latest.report):
            raise StaleError("Play has moved on from those orders, so they stand. You can `/appeal` to the referee.")
        if change.record.paused or not can_be_taken_back(*await reports_of(change.writer, campaign_id, [latest])):
            raise DeniedError(
                "Those orders stand: dice were rolled, something was revealed, or play is paused. You can `/appeal`."
            )
        await rewind(change, history, earlier[-1])
        change.announce(RULE, f"{campaign.name_of(seat)} takes back the orders of report {latest.report}.")
        await change.revise(campaign.position, Submission(kind="rewind"))
        hand_back(change, [latest])
        await turns.follow_up(change)


def can_be_taken_back(report: Report) -> bool:
    """Judged by public events alone, so that the answer itself shows nothing."""
    return not any(event.rolls or event.discloses for event in report.events if event.audience.is_public)


async def _apply_again(change: Change, revision: Revision) -> bool:
    given, position = revision.submission, change.campaign.position
    try:
        if position.progress.result:
            return False
        if given.seat is None:
            made = [edits.editing_desk(position, UMPIRE).decision.load_order(saved) for saved in given.orders]
            for edit in made:
                position = edits.edited(position, UMPIRE, edit)
            edits.check_edited(position)
            change.announce(RULE, f"The ruling of report {revision.report} applies again.")
            await apply_edits(change, position, made, given.standing)
            return True
    except RefusalError:
        return False
    desk = position.desk(given.seat, given.standing[given.seat])
    if given.seat not in position.awaited or desk.decision.name != given.decision:
        return False
    orders = [desk.decision.load_order(saved) for saved in given.orders]
    if desk.holding(orders).obstacle():
        return False
    change.announce(RULE, f"The orders of report {revision.report} apply again.")
    await turns.resolve(change, given.seat, orders, given.standing, given.by_referee)
    return True
