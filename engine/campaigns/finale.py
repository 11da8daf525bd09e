"""A result is provisional until every seat accepts it or two days pass. Then the fog lifts."""

from datetime import timedelta

from engine.campaigns import timers
from engine.campaigns.change import Change
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.prose import listed
from engine.store.records import Status, Verdict

RULE = "final-result"
PROVISIONAL_FOR = timedelta(hours=48)


async def report_result(change: Change) -> int:
    record = change.record
    record.status, record.draw_offer = Status.PROVISIONAL, None
    number = await change.report("turn", alerts=list(record.seats))
    record.verdict = Verdict(report=number, final_at=change.now + PROVISIONAL_FOR)
    await settle(change)
    return number


async def accept(service: Service, request: Request, campaign_id: int, report: int | None = None) -> None:
    """Accept the result; with `report`, only if it is still the one that was given there."""
    async with service.changing(campaign_id, request) as change:
        seat, verdict = change.campaign.require_seat(request.user_id), change.record.verdict
        own = change.record.seats_of(request.user_id)
        change.campaign.require_open()
        if verdict is None or report not in (None, verdict.report):
            raise StaleError("There is no such result waiting to be accepted. `/status` shows how things stand.")
        if seat in verdict.accepted:
            raise DeniedError("You have accepted the result already. It is now up to the other side, or to the clock.")
        verdict.accepted += own
        change.announce(RULE, f"{listed(map(change.campaign.name_of, own))} accepts the result.")
        await settle(change)
        if change.has_untold_events:
            await change.report("notice")


async def settle(change: Change) -> None:
    """Make the result final if its time has come. The computer and an empty seat accept at once."""
    record, final_at = change.record, timers.result_final_at(change.record)
    if record.verdict is None:
        return
    undecided = [name for name, seat in record.seats.items() if seat.users and name not in record.verdict.accepted]
    if undecided and not (final_at and final_at <= change.now):
        return
    record.status, record.verdict, record.petitions, record.paused = Status.FINISHED, None, [], False
    async with change.dealing() as dealer:
        dealer.lift_fog(await change.writer.seals(record.id), await change.writer.secret_rolls(record.id))
    change.announce(RULE, "The result is final, and the fog lifts.")
    await change.report("finale")
