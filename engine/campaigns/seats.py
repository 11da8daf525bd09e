"""Taking, sharing and leaving seats, and giving them to the computer."""

from collections.abc import Collection

from engine.campaigns import admission, finale, occupancy, petitions
from engine.campaigns.change import Change
from engine.campaigns.referee import consent
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.core.prose import listed, quoted
from engine.store.records import Person, Status

LONGEST_SALT_WORD = 40
LARGEST_TEAM = 5


async def take(service: Service, request: Request, campaign_id: int, seat: str, word: str = "") -> list[str]:
    """Sit down, and stir a salt into the dice: the request's id, and a word if the player likes.

    Someone who has seen another side's secrets sits only once the seats that this returns have consented.
    """
    async with service.changing(campaign_id, request) as change:
        change.campaign.require_open()
        if bar := change.campaign.bar_to_seat(request.user_id, seat):
            raise DeniedError(bar)
        salt = f"{request.id} {' '.join(word.split())[:LONGEST_SALT_WORD]}".strip()
        return await admission.admit(change, seat, Person(id=request.user_id, name=request.user_name), salt)


async def former_seat(service: Service, campaign_id: int, user_id: int) -> str:
    """The seat by which a user would wake a sleeping campaign."""
    record = (await service.load(campaign_id)).record
    if not record.is_asleep:
        raise DeniedError("That campaign is not asleep. `/status` shows who is awaited.")
    claimed = [seat for seat, held in record.seats.items() if user_id in held.claimants]
    played = [seat for seat, held in record.seats.items() if user_id in held.former_users]
    if not played:
        raise DeniedError("Taking a seat wakes a campaign. Use `/campaign join`, or have the referee assign one.")
    return (claimed or played)[0]


async def invite(service: Service, request: Request, campaign_id: int, guest: Person) -> None:
    """Ask someone into one's team. They see nothing until they accept."""
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        campaign.require_open()
        seat = campaign.require_own_seat(request.user_id)
        held, name = change.record.seats[seat], campaign.name_of(seat)
        if guest.id in held.users or campaign.opposing_seat_of(guest.id, seat):
            raise DeniedError(f"{quoted(guest.name)} has a seat here already. Invite someone else.")
        if guest.id in held.invited:
            held.invited.remove(guest.id)
            change.announce(occupancy.RULE, f"{name} withdraws its invitation to {quoted(guest.name)}.")
            await change.report("notice")
            return
        if len(held.users) + len(held.invited) >= LARGEST_TEAM:
            raise DeniedError(f"A team is {LARGEST_TEAM} people at most. Inviting someone again withdraws that offer.")
        held.invited.append(guest.id)
        change.record.names[guest.id] = guest.name
        change.announce(occupancy.RULE, f"{name} invites {quoted(guest.name)} into its team.")
        await change.report("invitation")


async def turn_to(service: Service, campaign_id: int, user_id: int, seat: str) -> None:
    """For a user with several seats: what they say from now on is for this one, until another is called."""
    async with service.changing(campaign_id) as change:
        change.campaign.require_seat(user_id)
        if seat not in change.record.seats_of(user_id):
            own = listed(map(change.campaign.name_of, change.record.seats_of(user_id)))
            raise DeniedError(f"You do not play {change.campaign.name_of(seat)}. You play {own}.")
        change.record.acting[user_id] = seat


async def turn_to_prompt(service: Service, campaign_id: int, user_id: int, prompt: int) -> None:
    """No two seats share a prompt, so a button tells which of a user's seats it was made for."""
    record = await service.reader.campaign(campaign_id)
    for seat in record.seats_of(user_id) if record else ():
        if record and record.seats[seat].prompt == prompt and record.seat_of(user_id) != seat:
            await turn_to(service, campaign_id, user_id, seat)


async def leave(service: Service, request: Request, campaign_id: int, seat: str | None = None) -> None:
    """Leave all of one's seats or, as a button names it, one."""
    async with service.changing(campaign_id, request) as change:
        campaign, user = change.campaign, request.user_id
        campaign.require_open()
        campaign.require_seat(user)
        own = change.record.seats_of(user)
        if seat not in (None, *own):
            raise DeniedError(f"That is not your seat: you play {listed(map(campaign.name_of, own))}.")
        for each in [seat] if seat else own:
            await depart(change, each, user)


async def depart(change: Change, seat: str, user_id: int) -> None:
    await vacate(change, seat, [user_id], _departure(change, seat, user_id, "has left"))


async def note_left_server(service: Service, campaign_id: int, user_id: int) -> None:
    async with service.changing(campaign_id) as change:
        for held in change.record.seats.values():
            held.drop_claim(user_id)
        for seat in change.record.seats_of(user_id) if change.record.status.is_open else ():
            await remove(change, seat, [user_id], _departure(change, seat, user_id, "is not in the server"))


async def give_to_computer(service: Service, request: Request, campaign_id: int, seat: str) -> None:
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_open()
        held, name = record.seats[seat], campaign.name_of(seat)
        if held.computer:
            raise DeniedError(f"The computer plays {name} already.")
        if held.users not in ([], [request.user_id]):
            raise DeniedError(f"The seat of {name} is taken. Only its player can give it up.")
        if not held.users and held.invited:
            raise DeniedError(f"The seat of {name} is reserved. The referee can change that with `/referee seat`.")
        if request.user_id not in record.members:
            raise DeniedError("Only the referee and the players can give a seat to the computer. Take a seat first.")
        admission.require_room_for_people(record, seat)
        held.computer = True
        await vacate(change, seat, held.users, f"The computer takes over {name}.")


async def remove(change: Change, seat: str, users: Collection[int], notice: str) -> None:
    """For those who do not go by their own choice. Their silence must not come to count as consent."""
    petitions.drop_those_needing_an_answer(change, seat)
    await vacate(change, seat, users, notice)


async def vacate(change: Change, seat: str, users: Collection[int], notice: str) -> None:
    """Nothing goes on waiting for the word of someone who has left."""
    await occupancy.rise(change, seat, users, notice)
    await consent.settle(change)
    await finale.settle(change)


def _departure(change: Change, seat: str, user: int, why: str) -> str:
    record, name = change.record, change.campaign.name_of(seat)
    deputy = record.absences[user].deputy if record.has_lent(user, seat) else None
    if set(record.seats[seat].users) - {user, deputy}:
        return f"{change.campaign.person(user)} {why}, and no longer plays {name}."
    is_in_play = record.status is Status.RUNNING
    return (
        f"{change.campaign.person(user)} {why}. The seat of {name} is open{' to a substitute' if is_in_play else ''}."
    )
