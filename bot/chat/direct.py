"""Orders by direct message."""

import asyncio
import hashlib
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.actions import ordering
from bot.actions.call import Call
from bot.actions.dispatch import Action, guarded, perform
from bot.actions.typed import interpret
from bot.chat.station import Station
from bot.screens.screen import Screen
from bot.screens.text import labelled_campaign
from engine.campaigns import addresses
from engine.campaigns.requests import DeniedError, Request

_queues: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()


async def on_message(station: Station, message: discord.Message) -> None:
    """A pin or a call also comes as a message from the user, and wants no answer."""
    if message.is_system():
        return

    async def action(call: Call) -> Screen:
        if not await addresses.should_try_dm(call.service, call.user_id):
            await addresses.note_dms_closed(call.service, call.user_id, closed=False)
        do, argument = interpret(message.content or "help")
        campaign_id = await _replied_campaign(station, message) or 0
        return await perform(do, replace(call, campaign_id=campaign_id, argument=argument))

    await _reply(station, message, str(message.id), action)


async def on_edit(station: Station, message: discord.Message) -> None:
    """Discord also reports an edit when it adds a link's preview; that one has no time of editing."""
    if message.edited_at is None:
        return
    original = str(message.id)

    async def action(call: Call) -> Screen:
        if campaign_id := await addresses.campaign_of_message(call.service, original):
            edited = replace(call, campaign_id=campaign_id, argument=message.content)
            return await guarded(partial(ordering.edit, original=original), edited)
        raise DeniedError("Your edit changed no draft. To give orders, type them as a new message.")

    await _reply(station, message, f"{original}/{_digest(f'{message.edited_at} {message.content}')}", action)


async def _replied_campaign(station: Station, message: discord.Message) -> int | None:
    """The campaign named by the message that this one replies to, or to which that one was applied."""
    reference = message.reference
    if reference is None or reference.message_id is None:
        return None
    earlier = reference.resolved
    if isinstance(earlier, discord.Message) and earlier.author.bot and earlier.embeds:
        return labelled_campaign(earlier.embeds[0].author.name or "")
    return await addresses.campaign_of_message(station.service, str(reference.message_id))


async def _reply(station: Station, message: discord.Message, request_id: str, action: Action) -> None:
    """A user's messages are applied in the order typed, and answered in that order, but no slow answer delays orders.

    They come all at once after a lost connection, and a `send` must not overtake the orders before it.
    The nonce lets Discord drop a repeat, when only its answer was lost. A flood is refused once, and not in kind.
    """
    station.attend()
    request = Request(request_id, message.author.id, message.author.display_name)
    throttle, now = station.throttle, station.service.clock()
    overdraft = throttle.commands.overdraft(request.user_id, now)
    if overdraft > 1:
        return
    async with _queues.setdefault(("orders", request.user_id), asyncio.Lock()):
        screen = throttle.refusal if overdraft else await guarded(action, Call(station.service, request, 0))
    screen = throttle.rationed(screen, request.user_id, now)
    async with _queues.setdefault(("answers", request.user_id), asyncio.Lock()):
        await station.reply(
            screen, lambda number, post: message.channel.send(**post.to_send(), nonce=f"{_digest(request_id)}.{number}")
        )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
