"""Answers every button, menu and form."""

from dataclasses import replace
from typing import Any, cast

import discord

from bot.actions.call import Call
from bot.actions.dispatch import guarded, perform
from bot.chat.controls import Press
from bot.chat.station import Station
from bot.screens.screen import Do, Screen
from engine.campaigns import addresses
from engine.campaigns.requests import StaleError


async def on_press(station: Station, interaction: discord.Interaction) -> None:
    data = cast("dict[str, Any]", interaction.data or {})
    press, on_slip = Press.read(data.get("custom_id", "")) or (None, False)
    if press is None:
        await station.answer(interaction, lambda: guarded(_unknown, station.call(interaction)))
    elif press.do is Do.TYPE:
        await _open_form(station, interaction, press)
    else:
        picked = (*data.get("values", ()), *_typed(data))

        async def action(call: Call) -> Screen:
            argument = await addresses.slip(call.service, press.argument) if on_slip else press.argument
            return await (_unknown(call) if argument is None else perform(press.do, replace(call, argument=argument)))

        call = replace(station.call(interaction, campaign_id=press.campaign_id), picked=picked, stamp=press.stamp)
        if press.do is Do.ORDER and press.stamp is None and not picked and interaction.message:
            # These orders waited for "Which campaign?". No stamp guards them, so the question counts as the request.
            call.request.id = str(interaction.message.id)
        await station.answer(interaction, lambda: guarded(action, call), replace=press.replaces)


async def _open_form(station: Station, interaction: discord.Interaction, press: Press) -> None:
    """What is typed carries no stamp: like a DM it goes to the draft of the moment, and is never thrown away."""
    submitted = Press(Do.ORDER, press.campaign_id, None, press.replaces, "")
    form = discord.ui.Modal(title="Your orders", custom_id=await submitted.custom_id(station.service, 0))
    box = discord.ui.TextInput[Any](style=discord.TextStyle.paragraph, custom_id="orders", max_length=2000)
    form.add_item(
        discord.ui.Label(text="One order a line", description="End with send to send them at once.", component=box)
    )
    form.stop()
    await interaction.response.send_modal(form)


def _typed(data: dict[str, Any]) -> list[str]:
    return [row["component"]["value"] for row in data.get("components", ())]


async def _unknown(_: Call) -> Screen:
    raise StaleError("I do not know that button any more, so it did nothing. `/status` shows how things stand.")
