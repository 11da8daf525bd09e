"""Carrying out a plan that has been checked and, where that is needed, agreed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from engine.campaigns import finale, petitions, revising, turns
from engine.campaigns.change import Change
from engine.campaigns.referee import acts, board, housekeeping, proxy, telling
from engine.campaigns.referee.plan import Plan
from engine.core.edits import REFEREE
from engine.store.letters import NewsLetter
from engine.store.records import CampaignRecord


async def enact(change: Change, plan: Plan, referee_name: str) -> None:
    """The whole ruling is told first, so that nothing it causes is rolled before it has been announced."""
    record = change.record
    change.add_events([telling.headline("says" if plan.only_speaks else "rules", referee_name, plan)])
    change.add_events(telling.tell(change.campaign, plan))
    _change_referees(change, plan)
    for seat, text in plan.whispers:
        await change.write_message(seat, text)
    if plan.pause:
        _pause_or_resume(change, plan.pause)
    housekeeping.set_clock(change, plan.lines)
    for reseat in plan.all_of(acts.Reseat):
        await housekeeping.reseat(change, reseat, plan.ruling.player)
    with _queued_drafts_held(record):
        await _change_dice_and_board(change, plan)
        if plan.answers_a_decision:
            await proxy.answer(change, plan)
    if plan.declared and record.status.is_open:
        await turns.conclude(change, REFEREE, plan.declared.result)
    if change.has_untold_events:
        await change.report("notice", alerts=list(record.seats) if plan.pause else [seat for seat, _ in plan.whispers])
    await turns.send_queued_drafts(change)


def _change_referees(change: Change, plan: Plan) -> None:
    record, newcomer, leaver = change.record, plan.ruling.appoint, plan.ruling.dismiss
    if newcomer:
        record.sighted += [newcomer.id] if plan.passes_on_sight(record) else []
        record.referees.append(newcomer.id)
        record.names[newcomer.id] = newcomer.name
    if leaver:
        record.referees.remove(leaver)
        record.sighted = [referee for referee in record.sighted if referee != leaver]
        petitions.drop_outdated(change)


def _pause_or_resume(change: Change, pause: acts.Pause) -> None:
    """After a pause, the players have the whole time again in which to question a result."""
    change.record.paused = pause.paused
    if change.record.verdict:
        change.record.verdict.final_at = change.now + finale.PROVISIONAL_FOR


@contextmanager
def _queued_drafts_held(record: CampaignRecord) -> Iterator[None]:
    """A draft that went between two parts of a ruling would leave the second to act on another step."""
    paused, record.paused = record.paused, True
    yield
    record.paused = paused and record.status.is_open


async def _change_dice_and_board(change: Change, plan: Plan) -> None:
    fixes = plan.all_of(acts.FixDice)
    set_aside = await _set_fixes_aside(change) if plan.corrects and acts.FixDice(()) not in fixes else []
    await _fix_dice(change, fixes)
    if plan.settlement:
        await revising.settle_battle(change, plan.settlement.order, change.campaign.standing_for(on_table=False))
        await turns.follow_up(change)
    if plan.rollback or plan.edits_made:
        await board.revise(change, plan)
        await _fix_dice(change, set_aside)
        await turns.follow_up(change)
        for seat in change.record.seats:
            await change.post(NewsLetter(seat=seat))


async def _set_fixes_aside(change: Change) -> list[acts.FixDice]:
    """Faces that were fixed for a coming roll must not land on an old one that a correction repeats."""
    waiting = [acts.FixDice(fix.faces, fix.seat, fix.rule) for fix in change.record.ledger.fixes]
    await _fix_dice(change, [acts.FixDice(())])
    return waiting


async def _fix_dice(change: Change, fixes: Iterable[acts.FixDice]) -> None:
    for fix in fixes:
        async with change.dealing() as dealer:
            if fix.faces:
                dealer.fix(fix.faces, fix.seat, fix.rule)
            else:
                dealer.unfix()
