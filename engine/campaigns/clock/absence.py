"""Being away with notice, from all of one's campaigns at once."""

from dataclasses import dataclass
from datetime import datetime

from engine.campaigns import occupancy, petitions, turns
from engine.campaigns.change import Change
from engine.campaigns.clock.reading import read_until
from engine.campaigns.clock.wording import length_in_words, moment
from engine.campaigns.outlook import Card
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.core.prose import listed, quoted
from engine.store.records import CampaignRecord, Person, Status
from engine.store.times import Absence

RULE = "away"


@dataclass(frozen=True)
class Arrangement:
    card: Card
    text: str


async def go(service: Service, request: Request, until: str, deputy: Person | None = None) -> list[Arrangement]:
    """It takes the place of any earlier absence. All of the user's campaigns change together, or none does."""
    if deputy and deputy.id == request.user_id:
        raise DeniedError("Your deputy must be someone else. Leave `deputy` out to stop your clock instead.")
    async with service.changing_all(request) as changes:
        mine = [change for change in changes if _own_seats(change.record, request.user_id)]
        if not mine:
            raise DeniedError("You hold no seat of your own in any campaign, so nobody will miss you.")
        end = read_until(until, service.clock(), (await service.reader.user(request.user_id)).preferences.zone_or_utc)
        return [await _go(change, request.user_id, end, deputy) for change in mine]


async def come_back(service: Service, request: Request) -> list[Card]:
    async with service.changing_all(request) as changes:
        left = [change for change in changes if request.user_id in change.record.absences]
        if not left:
            raise DeniedError("You are not away from any campaign. `/away` with a date tells them that you will be.")
        for change in left:
            await _come_back(change, request.user_id)
        return [change.campaign.card() for change in left]


async def end_those_due(change: Change) -> None:
    for user, absence in list(change.record.absences.items()):
        if absence.until <= change.now:
            await _come_back(change, user)


async def _go(change: Change, user: int, until: datetime, deputy: Person | None) -> Arrangement:
    record = change.record
    occupancy.end_absence(change, user)
    seats = _own_seats(record, user)
    sides, bar = listed(map(change.campaign.name_of, seats)), _bar(change, seats, deputy) if deputy else ""
    if deputy and not bar:
        record.absences[user] = Absence(since=change.now, until=until, deputy=deputy.id, lent=tuple(seats))
        for seat in seats:
            await occupancy.lend(change, seat, deputy)
        effect = f"{quoted(deputy.name)} plays {sides} until {moment(until)}."
    elif (absence := occupancy.without_deputy(change, user, until)).until > change.now:
        record.absences[user] = absence
        effect = _effect_on_clock(record, seats, sides, absence.until)
    else:
        used = f"You have stopped its clock for {length_in_words(occupancy.MOST_TIME_AWAY)} already, so it runs on."
        return Arrangement(change.campaign.card(), f"{bar}{used} Name a deputy, or propose `/campaign pause`.")
    change.announce(RULE, f"{change.campaign.person(user)} is away. {effect}")
    petitions.drop_outdated(change)
    await change.report("notice")
    return Arrangement(change.campaign.card(), bar + effect)


async def _come_back(change: Change, user: int) -> None:
    deputy = change.record.absences[user].deputy
    occupancy.end_absence(change, user)
    relieved = f", and takes over from {change.campaign.person(deputy)}" if deputy else ""
    change.announce(RULE, f"{change.campaign.person(user)} is back{relieved}.")
    petitions.drop_outdated(change)
    await change.report("notice")
    for seat in change.record.seats_of(user):
        if change.record.seats[seat].asked is not None:
            await turns.brief(change, seat, user)


def _own_seats(record: CampaignRecord, user: int) -> list[str]:
    is_playing = record.status in (Status.LOBBY, Status.RUNNING)
    return [seat for seat in record.seats_of(user) if is_playing and not record.is_deputy(user, seat)]


def _bar(change: Change, seats: list[str], deputy: Person) -> str:
    """Why the deputy cannot stand in here, if they cannot."""
    record, name = change.record, quoted(deputy.name)
    if any(deputy.id in record.seats[seat].users for seat in seats):
        return f"{name} plays with you here already. "
    if deputy.id in record.absences:
        return f"{name} is away too. "
    is_rival = any(change.campaign.knows_a_rival_of(deputy.id, seat) for seat in seats)
    if is_rival or record.has_seen_all(deputy.id) or deputy.id in record.sighted:
        return f"{name} has had sight of another side's secrets here, so cannot stand in. "
    return ""


def _effect_on_clock(record: CampaignRecord, seats: list[str], sides: str, until: datetime) -> str:
    if all(user in record.absences for seat in seats for user in record.seats[seat].users):
        return f"The clock of {sides} is stopped until {moment(until)}."
    return f"The rest of the team plays {sides} until {moment(until)}."
