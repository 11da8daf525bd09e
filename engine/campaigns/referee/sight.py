"""The neutral referee's view of everything, and who may have it."""

from dataclasses import dataclass
from typing import Any

from engine.campaigns import petitions
from engine.campaigns.outlook import Briefing, Outlook
from engine.campaigns.referee import consent
from engine.campaigns.referee.plan import sight_of
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.core import edits
from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import REFEREE
from engine.core.prose import quoted
from engine.store.records import CampaignRecord, Person, Petition, Status


class NoSightError(DeniedError):
    """A referee without a seat who has not been given the all-seeing view, and may ask for it."""


@dataclass(frozen=True)
class Everything:
    outlook: Outlook
    briefings: dict[str, Briefing]
    sealed: dict[str, list[str]]
    """Answers that seats have sent to a step that has not resolved yet."""


def note_look(record: CampaignRecord, user_id: int) -> None:
    """From then on they need consent to sit, even in a seat that they could have reclaimed."""
    if user_id not in record.sighted:
        return
    if user_id not in record.have_seen_all:
        record.have_seen_all.append(user_id)
    for held in record.seats.values():
        held.drop_claim(user_id)


async def look(service: Service, user_id: int, campaign_id: int) -> Everything:
    async with service.changing(campaign_id) as change:
        campaign, record = change.campaign, change.record
        campaign.require_referee(user_id)
        position = campaign.position
        if record.status is not Status.FINISHED and not sight_of(record, user_id).sees_all:
            if record.seat_of(user_id):
                raise DeniedError("You hold a seat, so you see only what that seat sees. **My turn** shows it.")
            raise NoSightError("You can see the players' secrets only if they consent.")
        note_look(record, user_id)
        briefings = {seat: campaign.briefing(seat, user_id=None) for seat in record.seats}
        sealed = {
            seat: [briefings[seat].desk.write(position.decision.load_order(order)) for order in orders]
            for seat, orders in position.progress.answers.items()
            if position.decision
        }
        return Everything(campaign.outlook(UMPIRE), briefings, sealed)


async def ask_for_sight(service: Service, request: Request, campaign_id: int) -> list[str]:
    """Returns the seats that must consent."""
    async with service.changing(campaign_id, request) as change:
        record, user = change.record, request.user_id
        change.campaign.require_referee(user)
        change.campaign.require_running()
        if record.seat_of(user) or user in record.sighted:
            raise DeniedError("Only a referee who holds no seat, and lacks the all-seeing view, can ask for it.")
        asker, seats = Person(id=user, name=request.user_name), petitions.consenters(record, user)
        if seats:
            change.announce(
                REFEREE, f"Referee {quoted(request.user_name)} asks to see every secret, and to rule without consent."
            )
            await petitions.ask(change, Petition(asker=asker), silence=petitions.REVEALS)
        else:
            await consent.grant_sight(change, asker)
            await change.report("notice")
        return seats


async def editing_desk(service: Service, user_id: int, campaign_id: int, report: int | None = None) -> Desk[Any]:
    """For autocomplete, which by itself never counts as a look: it uses only what the referee has seen already."""
    campaign = await service.load_at_report(campaign_id, report)
    campaign.require_referee(user_id)
    return edits.editing_desk(campaign.position, campaign.viewer_for(user_id))


async def desk_of(service: Service, user_id: int, campaign_id: int, seat: str) -> Desk[Any]:
    """A seat's empty desk, for autocomplete on the same terms."""
    campaign = await service.load(campaign_id)
    campaign.require_referee(user_id)
    if not campaign.viewer_for(user_id).knows(seat):
        raise DeniedError("You have not seen that side's forces.")
    return campaign.desk(seat).holding(())


async def replace_referees(service: Service, request: Request, campaign_id: int, successor: Person) -> None:
    """For a server's managers, when the referee has gone. It gives no sight to anyone."""
    async with service.changing(campaign_id, request) as change:
        record = change.record
        change.campaign.require_open()
        if request.manages_guild != record.guild_id:
            raise DeniedError(
                "Naming a new referee needs Manage Server. A referee can add another with `/referee add`."
            )
        record.referees, record.names[successor.id] = [successor.id], successor.name
        record.sighted = [referee for referee in record.sighted if referee == successor.id]
        change.announce(
            REFEREE,
            f"Server manager {quoted(request.user_name)} names {quoted(successor.name)} as the referee. "
            "A new referee sees no secrets unless the players consent.",
        )
        petitions.drop_outdated(change)
        await change.report("notice", alerts=list(record.seats))
