"""`/scenario`: a server's own scenarios. Every answer is for the asker alone."""

import asyncio

import discord
from discord import app_commands

from bot.actions.call import Call
from bot.chat import suggestions
from bot.chat.commands import GAME_CHOICES
from bot.chat.station import NETWORK_ERRORS, station_of
from bot.chat.venues import guild_of, venue_of
from bot.screens import scenarios
from bot.screens.screen import Screen
from engine.campaigns import founding
from engine.campaigns.requests import DeniedError
from engine.campaigns.scenarios import bundle, shelf
from engine.core.scenario import ScenarioError

group = app_commands.Group(name="scenario", description="Change a game's map, forces and numbers")


@group.command(description="Get a scenario as files that you can change")
@app_commands.describe(
    game="The rule system",
    scenario="Default: the game's usual one",
    semicolons="For a spreadsheet that writes decimals with a comma",
)
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(scenario=suggestions.scenarios)
async def export(
    interaction: discord.Interaction, game: str = "", scenario: str = "", semicolons: bool = False
) -> None:
    async def action(call: Call) -> Screen:
        guild_id = interaction.guild_id
        return scenarios.export(*await shelf.export(call.service, call.user_id, guild_id, game, scenario, semicolons))

    await station_of(interaction).perform(interaction, action)


@group.command(description="Check a scenario, and keep it for this server")
@app_commands.describe(
    file="A zip of the scenario's folder", shared="Let anyone open and export it, even if its set-up holds secrets"
)
async def upload(interaction: discord.Interaction, file: discord.Attachment, shared: bool = False) -> None:
    station = station_of(interaction)

    async def action(call: Call) -> Screen:
        venue = venue_of(interaction)
        await founding.require_role(call.service.reader, call.request, venue)
        try:
            bundle.require_small(file.size)
            files = await asyncio.to_thread(bundle.from_upload, file.filename, await _fetch(file))
            examined = await station.examiner.examine(files)
        except ScenarioError as error:
            return scenarios.refused(error)
        entry, replaced = await shelf.shelve(call.service, call.request, venue, examined.upload, shared)
        return scenarios.accepted(entry, replaced, examined)

    await station.perform(interaction, action)


@group.command(name="list", description="This server's own scenarios")
async def list_scenarios(interaction: discord.Interaction) -> None:
    async def action(call: Call) -> Screen:
        return scenarios.shelf(await shelf.entries(call.service, guild_of(interaction)))

    await station_of(interaction).perform(interaction, action)


@group.command(description="Delete one of this server's scenarios (its uploader, or Manage Server)")
@app_commands.describe(scenario="Campaigns of it are not affected")
@app_commands.autocomplete(scenario=suggestions.own_scenarios)
async def delete(interaction: discord.Interaction, scenario: str) -> None:
    async def action(call: Call) -> Screen:
        return scenarios.deleted(*await shelf.remove(call.service, call.request, guild_of(interaction), scenario))

    await station_of(interaction).perform(interaction, action)


async def _fetch(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except NETWORK_ERRORS:
        raise DeniedError("Discord would not give me that file. Upload it again.") from None
