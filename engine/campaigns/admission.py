"""Seating someone, once the other seats have consented if they must."""

from engine.campaigns import occupancy, petitions
from engine.campaigns.campaign import Campaign
from engine.campaigns.change import Change
from engine.campaigns.requests import DeniedError
from engine.core.prose import quoted
from engine.store.records import CampaignRecord, Person, Petition, Status


async def admit(change: Change, seat: str, person: Person, salt: str) -> list[str]:
    """Returns the seats that must consent first."""
    campaign = change.campaign
    if asked := must_ask(campaign, seat, person.id):
        is_rival = campaign.knows_a_rival_of(person.id, seat)
        past = "has played on another side" if is_rival else "has seen every secret as a referee"
        change.announce(occupancy.RULE, f"{quoted(person.name)} {past}, and asks to play {campaign.name_of(seat)}.")
        await petitions.ask(change, Petition(asker=person, seat=seat, salt=salt), silence=petitions.REVEALS)
    else:
        await occupancy.sit(change, seat, person, salt)
    return asked


def must_ask(campaign: Campaign, seat: str, user_id: int) -> list[str]:
    """Someone who reclaims a seat has been admitted to it before."""
    record = campaign.record
    is_doubted = campaign.knows_a_rival_of(user_id, seat) or record.has_seen_all(user_id)
    is_back = user_id in record.seats[seat].claimants
    return petitions.consenters(record, user_id) if is_doubted and not is_back else []


def require_room_for_people(record: CampaignRecord, seat: str) -> None:
    others = (held for name, held in record.seats.items() if name != seat)
    if record.status is not Status.LOBBY and all(held.computer for held in others):
        raise DeniedError("The computer would then have every seat. To stop playing, use `/campaign end`.")
