"""The slash commands for more time, absences and notifications."""

from typing import Any

import discord
from discord import app_commands

from bot.actions.timekeeping import away_argument, notify_argument
from bot.chat import suggestions
from bot.chat.commands import WHICH, person, refusing, run
from bot.screens.screen import Do
from engine.campaigns.preferences import Notify

WAYS = [
    app_commands.Choice(name="By DM", value=Notify.DM.value),
    app_commands.Choice(name="By a mention in the channel", value=Notify.MENTION.value),
    app_commands.Choice(name="Neither: never call me", value=Notify.NEITHER.value),
]


@app_commands.command(description="Take more time for the orders that you owe")
@app_commands.describe(by="Such as 12h or 2 days. Default: 24 hours", campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def extend(interaction: discord.Interaction, by: str = "", campaign: str | None = None) -> None:
    await run(interaction, Do.EXTEND, by, campaign)


@app_commands.command(description="Stop your clock in all your campaigns, or lend your seats to a deputy")
@app_commands.describe(
    until="Such as 5 January, Monday or 10 days", deputy="Who plays for you meanwhile, and sees your secrets"
)
async def away(interaction: discord.Interaction, until: str, deputy: discord.User | None = None) -> None:
    async with refusing(interaction):
        await run(interaction, Do.AWAY, away_argument(until, person(deputy) if deputy else None))


@app_commands.command(description="End your absence early")
async def back(interaction: discord.Interaction) -> None:
    await run(interaction, Do.BACK)


@app_commands.command(description="See or choose how I call you, and your quiet hours")
@app_commands.describe(
    by="How to call and remind you",
    quiet="When not to disturb you, such as 22:00-08:00; or none",
    zone="Your time zone, such as Europe/London",
)
@app_commands.choices(by=WAYS)
@app_commands.autocomplete(zone=suggestions.zones)
async def notify(interaction: discord.Interaction, by: str = "", quiet: str = "", zone: str = "") -> None:
    await run(interaction, Do.NOTIFY, notify_argument(by, quiet, zone))


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (extend, away, back, notify)
