"""Carrying out a plan that has been checked and, where that is needed, agreed."""

import asyncio
from random import Random

from engine.campaigns import finale, turns
from engine.campaigns.change import Change
from engine.campaigns.referee import acts, rollback, telling
from engine.campaigns.referee.plan import Plan, drafted
from engine.campaigns.requests import DeniedError
from engine.core import edits
from engine.core.edits import REFEREE
from engine.core.events import Event
from engine.store.letters import LobbyLetter, NewsLetter
from engine.store.records import Draft, Submission


async def events_of(change: Change, plan: Plan) -> list[Event]:
    undone = rollback.left_behind(plan.history, plan.target) if plan.target else []
    return telling.tell(change.campaign, plan, await rollback.reports_of(change.writer, change.record.id, undone))


async def enact(change: Change, plan: Plan, referee_name: str) -> None:
    """The whole ruling is told first, so that nothing it causes is rolled before it has been announced."""
    told = await events_of(change, plan)
    change.add_events([telling.headline("says" if plan.only_speaks else "rules", referee_name, plan), *told])
    await _change_referees(change, plan)
    await _speak_and_fix(change, plan)
    if plan.rollback or plan.edits_made:
        await _change_the_board(change, plan)
    for seat, lines in plan.ordered.items():
        await _give_orders(change, seat, lines)
    if plan.all_of(acts.Force):
        await _force(change)
    for declared in plan.all_of(acts.Declare):
        await turns.conclude(change, REFEREE, declared.result)
    if change.has_untold_events:
        whispered = [say.seat for say in plan.all_of(acts.Say) if say.seat]
        await change.report("notice", alerts=list(change.record.seats) if plan.all_of(acts.Pause) else whispered)
    await turns.send_queued_drafts(change)


async def _change_referees(change: Change, plan: Plan) -> None:
    record, newcomer, leaver = change.record, plan.ruling.appoint, plan.ruling.dismiss
    if newcomer:
        record.sighted += [newcomer.id] if telling.inherits_sight(change.campaign, plan) else []
        record.referees.append(newcomer.id)
        record.names[newcomer.id] = newcomer.name
    if leaver:
        record.referees.remove(leaver)
        record.sighted = [referee for referee in record.sighted if referee != leaver]
    if newcomer or leaver:
        await change.post(LobbyLetter())


async def _speak_and_fix(change: Change, plan: Plan) -> None:
    record = change.record
    for act in plan.lines:
        match act:
            case acts.Say(text=text, seat=str(seat)):
                await change.write_message(seat, text, from_seat=False)
            case acts.Pause(paused=paused):
                record.paused = paused
                if record.verdict:
                    record.verdict.final_at = change.now + finale.PROVISIONAL_FOR
            case acts.FixDice(faces=faces, seat=seat, rule=rule):
                async with change.dealing() as dealer:
                    dealer.fix(faces, seat, rule) if faces else dealer.unfix()


async def _change_the_board(change: Change, plan: Plan) -> None:
    campaign = change.campaign
    faults_before = {seat: _fault(change, seat) for seat in change.record.seats}
    undone = rollback.left_behind(plan.history, plan.target) if plan.target else []
    if plan.rollback and plan.target:
        if plan.rollback.fresh_dice:
            await rollback.void_dice(change, plan.history, plan.target)
        await rollback.rewind(change, plan.history, plan.target)
    if plan.edits_made:
        _return_sealed_answers(change)
        await rollback.apply_edits(change, plan.edited, plan.edits_made, campaign.standing)
    else:
        await change.revise(campaign.position, Submission(kind="rewind", by_referee=True))
    if plan.rollback and plan.rollback.reopen:
        rollback.hand_back(change, undone)
    elif plan.rollback:
        await rollback.replay(change, undone)
    _return_broken_drafts(change, faults_before)
    await turns.follow_up(change)
    for seat in change.record.seats:
        await change.post(NewsLetter(seat=seat))


def _fault(change: Change, seat: str) -> str | None:
    """Why a line of the seat's draft is illegal, if one is."""
    return next((verdict.text for verdict in change.campaign.desk(seat).verdicts() if verdict), None)


def _return_sealed_answers(change: Change) -> None:
    """An edit reopens the step, so answers that were already sealed go back to their owners."""
    position = change.campaign.position
    for seat, orders in position.progress.answers.items():
        if position.decision:
            change.record.seats[seat].drafts[position.decision.name] = Draft(orders=tuple(orders))


def _return_broken_drafts(change: Change, faults_before: dict[str, str | None]) -> None:
    for seat, held in change.record.seats.items():
        fault, desk = _fault(change, seat), change.campaign.desk(seat)
        if fault and fault != faults_before[seat]:
            held.drafts[desk.decision.name] = Draft(orders=change.campaign.draft(desk).orders)
            change.confide(seat, "orders", f"The ruling has made your draft illegal, so it is back with you. {fault}")


async def _give_orders(change: Change, seat: str, lines: list[str]) -> None:
    campaign, problem = change.campaign, "The seat is not awaited."
    if seat in campaign.position.awaited:
        try:
            orders = drafted(campaign, campaign.desk(seat), lines).draft
        except DeniedError as refusal:
            problem = str(refusal)
        else:
            await turns.submit(change, seat, orders, by_referee=True)
            await change.post(NewsLetter(seat=seat))
            return
    change.announce(REFEREE, f"The orders for {campaign.name_of(seat)} do not fit, and are not carried out.")
    change.confide(seat, REFEREE, problem)


async def _force(change: Change) -> None:
    campaign, step = change.campaign, change.campaign.position.progress.decisions
    while campaign.position.awaited and campaign.position.progress.decisions == step:
        seat = campaign.position.awaited[0]
        desk = campaign.desk(seat)
        if desk.obstacle():
            chance = Random(change.entropy(16))
            desk = desk.holding(await asyncio.to_thread(edits.default_answer, campaign.game, desk.holding(()), chance))
        lines = "; ".join(f"`{desk.write(order)}`" for order in desk.draft)
        change.confide(seat, REFEREE, f"Sent for {campaign.name_of(seat)}: {lines}.")
        await turns.submit(change, seat, desk.draft, by_referee=True)
        await change.post(NewsLetter(seat=seat))
