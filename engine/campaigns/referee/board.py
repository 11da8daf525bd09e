"""The part of a ruling that changes the board: its rollback and its edits, and what those do to drafts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from engine.campaigns import revising, table_battles
from engine.campaigns.change import Change
from engine.campaigns.referee import correction, rollback
from engine.campaigns.referee.plan import Plan
from engine.core.position import Position
from engine.store.records import Revision, Submission
from engine.store.seats import Draft


async def revise(change: Change, plan: Plan) -> None:
    """Make the new revisions. The last of them is still to be reported."""
    faults_before = {seat: _fault(change, seat) for seat in change.record.seats}
    with _table_drafts_kept(change):
        if plan.rollback and plan.target:
            if plan.rollback.fresh_dice:
                await rollback.void_dice(change, plan.history, plan.target)
            await rollback.rewind(change, plan.history, plan.target)
        undone = [*await _make_edits(change, plan), *plan.undone]
        if plan.corrects:
            await correction.replay(change, undone)
        else:
            rollback.hand_back(change, undone)
    _return_broken_drafts(change, faults_before)


@contextmanager
def _table_drafts_kept(change: Change) -> Iterator[None]:
    """A correction may leave a table and come back to it. Its drafts are then there still, though not queued."""
    seats, staging = change.record.seats, table_battles.staging_of(change.campaign.position)
    kept = {
        seat: {topic: Draft(orders=draft.orders) for topic, draft in held.drafts.items() if draft.orders}
        for seat, held in seats.items()
    }
    yield
    if staging and staging == table_battles.staging_of(change.campaign.position):
        for seat, held in seats.items():
            held.drafts = kept[seat] | held.drafts


async def _make_edits(change: Change, plan: Plan) -> list[Revision]:
    """An edit reopens the present step. Returns the revisions whose sealed answers that has undone."""
    if not plan.edits_made:
        await change.revise(plan.start, Submission(kind="rewind", imposed=True))
        return []
    path = plan.history.path_to(change.record.head)
    await revising.resume(change, plan.edited, plan.edits_made, change.campaign.standing)
    return _sealed_answers(path, plan.start)


def _sealed_answers(path: list[Revision], position: Position[Any, Any]) -> list[Revision]:
    """Those at the end of the path that answer the position's step. An answer by standing order has no revision."""
    unfound, found = dict(position.progress.answers), list[Revision]()
    for revision in reversed([revision for revision in path if revision.submission.kind != "rewind"]):
        given = revision.submission
        if given.seat is None or unfound.pop(given.seat, None) != list(given.orders):
            break
        found.append(revision)
    return found[::-1]


def _fault(change: Change, seat: str) -> str | None:
    """Why a line of the seat's draft is illegal, if one is."""
    return next((verdict.text for verdict in change.campaign.desk(seat).verdicts() if verdict), None)


def _return_broken_drafts(change: Change, faults_before: dict[str, str | None]) -> None:
    for seat, held in change.record.seats.items():
        fault, desk = _fault(change, seat), change.campaign.desk(seat)
        if fault and fault != faults_before[seat]:
            held.drafts[desk.decision.topic] = Draft(orders=change.campaign.draft(desk).orders)
            change.confide(seat, "orders", f"The ruling has made your draft illegal, so it is back with you. {fault}")
