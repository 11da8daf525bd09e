"""Orders by direct message."""

import hashlib
import logging
from functools import partial

import discord

from bot.actions import ordering
from bot.actions.call import Call
from bot.actions.dispatch import guarded, perform
from bot.actions.typed import interpret
from bot.chat.station import NETWORK_ERRORS, Station
from bot.screens.screen import Screen, Tone
from bot.screens.text import labelled_campaign
from engine.campaigns import addresses, faults
from engine.campaigns.requests import Request

log = logging.getLogger(__name__)


async def on_message(station: Station, message: discord.Message) -> None:
    service, user_id = station.service, message.author.id
    if not await addresses.should_try_dm(service, user_id):
        await addresses.note_dms_closed(service, user_id, closed=False)
    do, argument = interpret(message.content or "help")
    call = Call(
        service,
        Request(str(message.id), user_id, message.author.display_name),
        await _replied_campaign(station, message) or 0,
        argument,
    )
    await _reply(station, message, await perform(do, call))


async def on_edit(station: Station, message: discord.Message) -> None:
    """Discord also reports an edit when it adds a link's preview; that one has no time of editing."""
    if message.edited_at is None:
        return
    original = str(message.id)
    if campaign_id := await addresses.campaign_of_message(station.service, original):
        version = hashlib.sha256(f"{message.edited_at} {message.content}".encode()).hexdigest()[:16]
        call = Call(
            station.service,
            Request(f"{original}/{version}", message.author.id, message.author.display_name),
            campaign_id,
            message.content,
        )
        screen = await guarded(partial(ordering.edit, original=original), call)
    else:
        screen = Screen(
            None, "", "Your edit changed no draft. To give orders, type them as a new message.", tone=Tone.WARNING
        )
    await _reply(station, message, screen)


async def _replied_campaign(station: Station, message: discord.Message) -> int | None:
    """The campaign named by the message that this one replies to, or to which that one was applied."""
    reference = message.reference
    if reference is None or reference.message_id is None:
        return None
    earlier = reference.resolved
    if isinstance(earlier, discord.Message) and earlier.author.bot and earlier.embeds:
        return labelled_campaign(earlier.embeds[0].author.name or "")
    return await addresses.campaign_of_message(station.service, str(reference.message_id))


async def _reply(station: Station, message: discord.Message, screen: Screen) -> None:
    try:
        await station.show(screen, lambda _, post: message.channel.send(**post.to_send()))
    except NETWORK_ERRORS as error:
        log.warning("A reply to a DM could not be delivered\n%s", faults.describe(error))
