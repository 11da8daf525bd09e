"""Private messages from seat to seat. Nothing public shows that one was sent, and no referee or export has them."""

from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.store.records import Message

LONGEST = 1500


async def send(service: Service, request: Request, campaign_id: int, to: str, text: str) -> None:
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        sender = campaign.require_seat(request.user_id)
        campaign.require_running()
        if to == sender:
            raise DeniedError(f"You are {campaign.name_of(to)}. Pick another side.")
        if change.record.seats[to].computer:
            raise DeniedError(f"The computer plays {campaign.name_of(to)}, and it reads no dispatches.")
        if not 0 < len(text.strip()) <= LONGEST:
            raise DeniedError(f"A dispatch holds from 1 to {LONGEST} characters, and this was not sent.")
        await change.write_message(to, text.strip(), sender=sender)


async def logged(service: Service, campaign_id: int, user_id: int, first: int, last: int) -> list[Message]:
    """Those that the user's seats sent or got after any of these reports."""
    record = await service.reader.campaign(campaign_id)
    own = set(record.seats_of(user_id) if record else ())
    return [
        message
        for message in await service.reader.messages(campaign_id)
        if message.sender and own & {message.sender, message.seat} and first <= message.after_report <= last
    ]
