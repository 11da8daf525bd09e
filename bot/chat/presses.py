"""Answers every button, menu and form."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord

from bot.actions.call import Call
from bot.actions.dispatch import guarded, perform
from bot.chat.controls import Press
from bot.chat.forms import FORMS, modal_for
from bot.chat.station import Station, respond
from bot.screens.screen import Do, Screen
from engine.campaigns import addresses, backups, seats
from engine.campaigns.requests import StaleError


async def on_press(station: Station, interaction: discord.Interaction) -> None:
    data = cast("dict[str, Any]", interaction.data or {})
    press, on_slip = Press.read(data.get("custom_id", "")) or (None, False)
    if press is None:
        await station.answer(interaction, lambda: guarded(_unknown, station.call(interaction)))
    elif press.do in FORMS:
        await _open_form(station, interaction, press)
    else:
        picked = (*data.get("values", ()), *_typed(data))

        async def action(call: Call) -> Screen:
            if message := interaction.message:
                await backups.refuse_if_lost(call.service, call.campaign_id, message.edited_at or message.created_at)
            argument = await addresses.slip(call.service, press.argument) if on_slip else press.argument
            return await (_unknown(call) if argument is None else perform(press.do, replace(call, argument=argument)))

        call = replace(station.call(interaction, campaign_id=press.campaign_id), picked=picked, stamp=press.stamp)
        if interaction.message and _answers_once(press, picked):
            call.request.id = str(interaction.message.id)
        await station.answer(interaction, lambda: guarded(action, call), replace=press.replaces)


async def _open_form(station: Station, interaction: discord.Interaction, press: Press) -> None:
    """A form must be the first response, so nothing is acknowledged unless the form cannot be made."""
    try:
        if press.stamp:
            await seats.turn_to_prompt(station.service, press.campaign_id, interaction.user.id, press.stamp.prompt)
        modal = await modal_for(station.service, press)
    except Exception as error:
        await station.perform(interaction, partial(_fail, error))
    else:
        await respond(lambda: interaction.response.send_modal(modal))


async def _fail(error: Exception, _: Call) -> Screen:
    raise error


def _answers_once(press: Press, picked: tuple[str, ...]) -> bool:
    """No stamp guards the answer to "Which campaign?" or to a preview, so the question itself counts as the request."""
    return press.do in (Do.CONFIRM, Do.SEND_APPEAL) or (press.do is Do.ORDER and press.stamp is None and not picked)


def _typed(data: dict[str, Any]) -> list[str]:
    return [row["component"].get("value") or "" for row in data.get("components", ())]


async def _unknown(_: Call) -> Screen:
    raise StaleError("I do not know that button any more, so it did nothing. `/status` shows how things stand.")
