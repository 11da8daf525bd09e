"""A ruling from start to finish: previewed, confirmed, and then carried out or put to the seats."""

from dataclasses import dataclass

from engine.campaigns import finale, petitions
from engine.campaigns.change import Change
from engine.campaigns.outlook import Card
from engine.campaigns.referee import acts, consent, sight, telling
from engine.campaigns.referee.enactment import enact
from engine.campaigns.referee.plan import Plan
from engine.campaigns.referee.planning import make_plan
from engine.campaigns.referee.reading import read_acts
from engine.campaigns.requests import Request, StaleError
from engine.campaigns.service import Service
from engine.core.events import Event
from engine.store.letters import NewsLetter
from engine.store.records import CampaignRecord, Person, Petition, Ruling, Status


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
    await _note_look(service, request, campaign_id, ruling)
    async with service.database.transaction() as reader:
        campaign = await service.load(campaign_id, reader=reader)
        plan = await make_plan(reader, campaign, request.user_id, ruling)
    events = [event for event in telling.tell(campaign, plan) if event.audience.includes(plan.viewer)]
    whispers = [say for say in plan.all_of(acts.Say) if say.seat]
    return Preview(campaign.card(), plan.read_backs, whispers, events, _consenters(campaign.record, plan, request))


async def confirm(service: Service, request: Request, campaign_id: int, ruling: Ruling, reports: int) -> list[str]:
    """Confirm a preview that was made when there were that many reports. Returns the seats that must consent."""
    await _note_look(service, request, campaign_id, ruling)
    async with service.changing(campaign_id, request) as change:
        change.campaign.require_referee(request.user_id)
        if reports != change.record.reports:
            raise StaleError(
                "Something has happened since that preview, so this did nothing. "
                "Give the ruling again if you still want it."
            )
        plan = await make_plan(change.writer, change.campaign, request.user_id, ruling)
        seats = _consenters(change.record, plan, request)
        if not seats:
            await enact(change, plan, request.user_name)
            await consent.settle(change)
            await finale.settle(change)
            return []
        await _ask_consent(change, plan, Person(id=request.user_id, name=request.user_name))
        return seats


async def _note_look(service: Service, request: Request, campaign_id: int, ruling: Ruling) -> None:
    """In a transaction of its own, because a refusal tells secrets as well as a preview does."""
    campaign = await service.load(campaign_id)
    campaign.require_referee(request.user_id)
    campaign.require_open()
    looks = any(isinstance(act, acts.SIGHTED) for act in read_acts(campaign.game, ruling.text))
    if looks and request.user_id in campaign.record.sighted:
        async with service.changing(campaign_id) as change:
            sight.note_look(change.record, request.user_id)


async def _ask_consent(change: Change, plan: Plan, asker: Person) -> None:
    change.add_events([telling.headline("asks to rule", asker.name, plan)])
    change.add_events(_proposed(telling.tell(change.campaign, plan)))
    moment = change.record.head if plan.suits_one_moment else None
    petition = Petition(asker=asker, ruling=plan.ruling, revision=moment)
    await petitions.ask(change, petition, silence=petitions.REVEALS if plan.reveals else None)
    for seat in petitions.consenters(change.record, asker.id):
        await change.post(NewsLetter(seat=seat))


def _consenters(record: CampaignRecord, plan: Plan, request: Request) -> list[str]:
    is_free = plan.viewer.sees_all or plan.is_harmless or record.status is Status.LOBBY
    return [] if is_free else petitions.consenters(record, request.user_id)


def _proposed(events: list[Event]) -> list[Event]:
    """A private line may be read apart from its report, so it says for itself that it has not happened yet."""
    return [
        event if event.audience.is_public else event.model_copy(update={"text": f"If the request passes: {event.text}"})
        for event in events
    ]
