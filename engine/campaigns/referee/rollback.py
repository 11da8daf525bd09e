"""Going back. Nothing is deleted: a new revision follows an old one, and the ledger keeps every face."""

from collections.abc import Sequence
from typing import Any

from engine.campaigns import turns
from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines
from engine.campaigns.history import History, reports_of
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.audience import Viewer
from engine.core.dice import FREE_ROLL
from engine.core.export import public_rolls
from engine.core.position import Position
from engine.store.letters import NewsLetter
from engine.store.records import Report, Revision, Submission
from engine.store.seats import Draft

RULE = "rollback"


async def rewind(change: Change, history: History, target: Revision) -> None:
    """Put an old revision in play, to be followed at once by a new one. The old timeline's buttons die."""
    campaign, record = change.campaign, change.record
    kept = {revision.number for revision in history.path_to(target.number)}
    record.undone_reports = [each.report for each in history.revisions.values() if each.number not in kept]
    record.head, record.draw_offer = target.number, None
    stays_put = target.table == record.at_table
    for seat, held in record.seats.items():
        held.asked = None
        change.renew_prompt(seat)
        if held.unqueue(shelved_too=not stays_put):  # It was queued for a moment that may not come now.
            change.confide(
                seat, RULE, "Play has gone back, so your draft is no longer queued. `queue` queues it again."
            )
            await change.post(NewsLetter(seat=seat))
    change.put_in_play(await campaign.position_at(change.writer, target.number))


async def void_dice(change: Change, history: History, target: Revision) -> None:
    """Void every roll that the rules made and that is no part of the way to the target."""
    kept = await reports_of(change.writer, change.record.id, history.path_to(target.number))
    kept_keys = {roll.key for report in kept for roll in report.public_rolls}
    rolls = public_rolls(await change.writer.ledger(change.record.id))
    async with change.dealing() as dealer:
        dealer.void(roll.number for roll in rolls if roll.rule != FREE_ROLL and roll.key not in kept_keys)


def hand_back(change: Change, undone: Sequence[Revision]) -> None:
    """Tell each seat which of its orders no longer stand. The first go back into its draft, unless it has another."""
    for revision in undone:
        given = revision.submission
        if given.seat is None:
            continue
        desk = change.campaign.desk(given.seat)
        returned = (desk.decision.topic, change.record.at_table) == (given.decision, revision.table) and not desk.draft
        if returned:
            change.record.seats[given.seat].drafts[desk.decision.topic] = Draft(orders=given.orders)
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
        if latest.submission.seat != seat or latest.submission.imposed or report not in (None, latest.report):
            raise StaleError("Play has moved on from those orders, so they stand. You can `/appeal` to the referee.")
        before = await campaign.position_at(change.writer, earlier[-1].number)
        (told,) = await reports_of(change.writer, campaign_id, [latest])
        if change.record.paused or not can_be_taken_back(seat, told, before, campaign.position):
            raise DeniedError(
                "Those orders stand: dice were rolled, something was revealed or sealed for good, "
                "or play is paused. You can `/appeal`."
            )
        change.announce(RULE, f"{campaign.name_of(seat)} takes back the orders of report {latest.report}.")
        await rewind(change, history, earlier[-1])
        await change.revise(campaign.position, Submission(kind="rewind"))
        hand_back(change, [latest])
        deadline = change.record.seats[seat].latest_deadline
        await turns.follow_up(change)
        deadlines.reinstate(change.record, seat, deadline, change.now)


def can_be_taken_back(seat: str, report: Report, before: Position[Any, Any], after: Position[Any, Any]) -> bool:
    """Judged by what the seat has seen, its own blind draws included, so that the answer itself shows nothing."""
    simultaneous = before.decision is not None and len(before.decision.seats) > 1
    opened_seals = simultaneous and after.progress.decisions != before.progress.decisions
    seen = (event for event in report.events if event.audience.includes(Viewer(seat=seat)))
    committed = after.progress.commitments != before.progress.commitments
    return not (
        opened_seals or committed or after.progress.result or any(event.rolls or event.discloses for event in seen)
    )
