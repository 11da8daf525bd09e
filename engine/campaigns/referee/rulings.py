"""A ruling from start to finish: previewed, confirmed, and then carried out or put to the seats."""

from dataclasses import dataclass

from engine.campaigns.change import Change
from engine.campaigns.outlook import Card
from engine.campaigns.referee import acts, consent, sight, telling
from engine.campaigns.referee.enactment import enact, events_of
from engine.campaigns.referee.plan import Plan, make_plan
from engine.campaigns.requests import Request, StaleError
from engine.campaigns.service import Service
from engine.core.events import Event
from engine.store.letters import NewsLetter
from engine.store.records import Person, Petition, Ruling


@dataclass(frozen=True)
class Preview:
    """What a ruling would do, as far as its referee may know."""

    card: Card
    edits: list[str]
    whispers: list[acts.Say]
    events: list[Event]
    consenters: list[str]


async def preview(service: Service, request: Request, campaign_id: int, ruling: Ruling) -> Preview:
    """Changes nothing, except to note that a neutral referee has now used the all-seeing view."""
    async with service.changing(campaign_id) as change:
        plan = await make_plan(change.writer, change.campaign, request.user_id, ruling)
        if plan.uses_the_view:
            sight.note_look(change.record, request.user_id)
        events = [event for event in await events_of(change, plan) if event.audience.includes(plan.viewer)]
        whispers = [say for say in plan.all_of(acts.Say) if say.seat]
        return Preview(change.campaign.card(), plan.read_backs, whispers, events, _consenters(change, plan, request))


async def confirm(service: Service, request: Request, campaign_id: int, ruling: Ruling, reports: int) -> list[str]:
    """Confirm a preview that was made when there were that many reports. Returns the seats that must consent."""
    async with service.changing(campaign_id, request) as change:
        change.campaign.require_referee(request.user_id)
        if reports != change.record.reports:
            raise StaleError(
                "Something has happened since that preview, so this did nothing. "
                "Give the ruling again if you still want it."
            )
        plan = await make_plan(change.writer, change.campaign, request.user_id, ruling)
        seats = _consenters(change, plan, request)
        if not seats:
            await enact(change, plan, request.user_name)
            return []
        change.add_events(
            [telling.headline("asks to rule", request.user_name, plan), *_proposed(await events_of(change, plan))]
        )
        moment = change.record.head if plan.answers_a_decision else None
        asker = Person(id=request.user_id, name=request.user_name)
        await consent.ask(change, Petition(asker=asker, ruling=ruling, revision=moment), plan.reveals)
        for seat in seats:
            await change.post(NewsLetter(seat=seat))
        return seats


def _consenters(change: Change, plan: Plan, request: Request) -> list[str]:
    return [] if plan.viewer.sees_all or plan.only_speaks else consent.consenters(change.record, request.user_id)


def _proposed(events: list[Event]) -> list[Event]:
    """A private line may be read apart from its report, so it says for itself that it has not happened yet."""
    return [
        event if event.audience.is_public else event.model_copy(update={"text": f"If the request passes: {event.text}"})
        for event in events
    ]
