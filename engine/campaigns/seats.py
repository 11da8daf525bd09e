"""Taking and leaving seats, and giving them to the computer."""

from engine.campaigns import finale, occupancy, petitions
from engine.campaigns.change import Change
from engine.campaigns.referee import consent
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.core.prose import quoted
from engine.store.records import Person, Petition, Status

LONGEST_SALT_WORD = 40


async def take(service: Service, request: Request, campaign_id: int, seat: str, word: str = "") -> list[str]:
    """Sit down, and stir a salt into the dice: the request's id, and a word if the player likes.

    Someone who has seen another side's secrets sits only once the seats that this returns have consented.
    """
    async with service.changing(campaign_id, request) as change:
        campaign, record, user = change.campaign, change.record, request.user_id
        campaign.require_open()
        held, name = record.seats[seat], campaign.name_of(seat)
        if own := record.seat_of(user):
            raise DeniedError(
                f"You play {campaign.name_of(own)} already." + ("" if own == seat else " Leave that seat first.")
            )
        if held.user_id or (held.computer and record.status is not Status.LOBBY):
            raise DeniedError(f"The seat of {name} is taken. `/status` shows whether another is open.")
        if any(user in other.former_users for other in record.seats.values() if other is not held):
            raise DeniedError(
                f"You have seen the other side's secrets, so you cannot play {name}. Ask someone else to."
            )
        person, salt = (
            Person(id=user, name=request.user_name),
            f"{request.id} {' '.join(word.split())[:LONGEST_SALT_WORD]}".strip(),
        )
        seats = petitions.consenters(record, user) if user in record.have_seen_all else []
        if seats:
            change.announce(
                "seats", f"{quoted(person.name)} has seen every secret as a referee, and asks to play {name}."
            )
            await consent.ask(change, Petition(asker=person, seat=seat, salt=salt), reveals=True)
        else:
            await occupancy.sit(change, seat, person, salt)
        return seats


async def leave(service: Service, request: Request, campaign_id: int, seat: str | None = None) -> None:
    """Open one's own seat. With `seat`, as a button names it, refuse if that is somebody else's."""
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        campaign.require_open()
        own = campaign.require_seat(request.user_id)
        if seat not in (None, own):
            raise DeniedError(f"That is not your seat: you play {campaign.name_of(own)}.")
        await vacate(change, own, f"The seat of {campaign.name_of(own)} is open. Play waits for whoever takes it.")


async def give_to_computer(service: Service, request: Request, campaign_id: int, seat: str) -> None:
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_open()
        held, name = record.seats[seat], campaign.name_of(seat)
        if held.computer:
            raise DeniedError(f"The computer plays {name} already.")
        if held.user_id not in (None, request.user_id):
            raise DeniedError(f"The seat of {name} is taken. Only its player can give it up.")
        if request.user_id not in record.members:
            raise DeniedError("Only the referee and the players can give a seat to the computer. Take a seat first.")
        others = (other for other in record.seats.values() if other is not held)
        if record.status is not Status.LOBBY and all(other.computer for other in others):
            raise DeniedError("The computer would then have every seat. To stop playing, use `/campaign end`.")
        held.computer = True
        await vacate(change, seat, f"The computer takes over {name}.")


async def vacate(change: Change, seat: str, notice: str) -> None:
    """Nothing goes on waiting for the word of someone who has left."""
    change.record.seats[seat].user_id = None
    await occupancy.changed_hands(change, seat, notice)
    await consent.settle(change)
    await finale.settle(change)
