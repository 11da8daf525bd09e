"""Taking and leaving seats, and giving them to the computer."""

from engine.campaigns import turns
from engine.campaigns.change import Change
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.store.letters import LobbyLetter
from engine.store.records import Draft, Status

LONGEST_SALT_WORD = 40


async def take(service: Service, request: Request, campaign_id: int, seat: str, word: str = "") -> None:
    """Sit down, and stir a salt into the dice: the request's id, and a word if the player likes."""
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
        held.user_id, held.computer = user, False
        async with change.dealing() as dealer:
            dealer.salt(f"{request.id} {' '.join(word.split())[:LONGEST_SALT_WORD]}".strip())
        await _seat_changed(change, seat, f"{name} has a new commander.")


async def leave(service: Service, request: Request, campaign_id: int, seat: str | None = None) -> None:
    """Open one's own seat. With `seat`, as a button names it, refuse if that is somebody else's."""
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        campaign.require_open()
        own = campaign.require_seat(request.user_id)
        if seat not in (None, own):
            raise DeniedError(f"That is not your seat: you play {campaign.name_of(own)}.")
        change.record.seats[own].user_id = None
        await _seat_changed(
            change, own, f"The seat of {campaign.name_of(own)} is open. Play waits for whoever takes it."
        )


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
        held.user_id, held.computer = None, True
        await _seat_changed(change, seat, f"The computer takes over {name}.")


async def _seat_changed(change: Change, seat: str, notice: str) -> None:
    """The drafts stay for whoever comes next, but nothing is sent in their name that they did not send."""
    record, held = change.record, change.record.seats[seat]
    turns.renew_prompt(change, seat)
    await change.post(LobbyLetter())
    if record.status is Status.LOBBY:
        return
    held.drafts = {name: Draft(orders=draft.orders) for name, draft in held.drafts.items()}
    held.briefed = False
    if held.user_id and held.user_id not in held.former_users:
        held.former_users.append(held.user_id)
    record.draw_offer = None
    change.announce("seats", notice)
    await change.report("notice" if held.user_id or held.computer else "open-seat")
    await turns.summon(change, seat)
    turns.schedule(change)
