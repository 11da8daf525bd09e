"""`/campaign`: opening, joining and leaving."""

import discord
from discord import app_commands

from bot.actions.call import Call
from bot.chat import suggestions
from bot.chat.commands import GAME_CHOICES, GRACE, PACE, POLICY, POLICY_CHOICES, WHICH, person, refusing, run
from bot.chat.station import station_of
from bot.chat.venues import guild_of, venue_for_reports
from bot.screens import clock, lobby
from bot.screens.screen import Do, Screen, Tone
from bot.screens.text import paragraphs
from engine.campaigns import founding, housing, lookups
from engine.campaigns.choosing import choose_options
from engine.campaigns.requests import DeniedError
from engine.campaigns.scenarios import shelf

group = app_commands.Group(name="campaign", description="Open, join and leave campaigns")


@group.command(description="Open a campaign in this channel or thread, with you as its referee")
@app_commands.describe(
    game="The rule system",
    scenario="Which part of the war, or one of this server's own",
    options="A preset or rule options, with commas between them",
    name="What to call the campaign",
    pace=f"{PACE}. Default: 48h",
    grace=f"{GRACE}. Default: 24h",
    policy=POLICY,
)
@app_commands.choices(game=GAME_CHOICES, policy=POLICY_CHOICES)
@app_commands.autocomplete(scenario=suggestions.scenarios, options=suggestions.options, pace=suggestions.paces)
async def new(
    interaction: discord.Interaction,
    game: str = "",
    scenario: str = "",
    options: str = "",
    name: str = "",
    pace: str = "",
    grace: str = "",
    policy: str = "",
) -> None:
    async def action(call: Call) -> Screen:
        rules, chosen = await shelf.scenario_for(call.service, call.user_id, interaction.guild_id, game, scenario)
        venue, timekeeping = venue_for_reports(interaction), founding.read_timekeeping(pace, grace, policy)
        card = await founding.create(
            call.service, call.request, venue, rules, chosen, choose_options(chosen, options), name, timekeeping
        )
        opened = "The lobby is open, and you are the referee. Take a seat too, if you like."
        return Screen(card, "", paragraphs(opened, clock.pace_echo(card, call.service.clock())), tone=Tone.DONE)

    await station_of(interaction).perform(interaction, action)


@group.command(description="Take a seat in this channel's campaign")
@app_commands.describe(side="The side to play", word="A word of your own, stirred into the dice")
@app_commands.autocomplete(side=suggestions.sides)
async def join(interaction: discord.Interaction, side: str, word: str = "") -> None:
    await run(interaction, Do.TAKE, f"{side}\n{word}")


@group.command(name="options", description="Change the rule options of this channel's lobby (referee)")
@app_commands.describe(options="A preset or rule options, with commas between them")
@app_commands.autocomplete(options=suggestions.lobby_options)
async def change_options(interaction: discord.Interaction, options: str) -> None:
    await run(interaction, Do.OPTIONS, options)


@group.command(description="Begin play, once every seat is filled")
async def start(interaction: discord.Interaction) -> None:
    await run(interaction, Do.START)


@group.command(name="list", description="This server's campaigns or, in a DM, your own")
async def list_campaigns(interaction: discord.Interaction) -> None:
    async def action(call: Call) -> Screen:
        if interaction.guild_id is None:
            return lobby.campaign_list(await lookups.cards_of_user(call.service, call.user_id))
        cards = await lookups.cards_of_guild(call.service, interaction.guild_id)
        return lobby.campaign_list([card for card in cards if _can_see(interaction, card.channel_id)])

    await station_of(interaction).perform(interaction, action)


@group.command(description="Give up your seat, so that someone else can take it")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def leave(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.LEAVE, campaign=campaign)


@group.command(description="Invite someone to share your seat; do it again to withdraw the offer")
@app_commands.describe(user="Who will see your secrets and share your draft", campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def invite(interaction: discord.Interaction, user: discord.User, campaign: str | None = None) -> None:
    async with refusing(interaction):
        await run(interaction, Do.INVITE, person(user).model_dump_json(), campaign)


@group.command(description="Propose that the clock stops for everyone")
@app_commands.describe(until="Such as 5 January, Monday or 10 days", campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def pause(interaction: discord.Interaction, until: str, campaign: str | None = None) -> None:
    await run(interaction, Do.PAUSE, until, campaign)


@group.command(description="Propose that an agreed pause ends now")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def resume(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.RESUME, campaign=campaign)


@group.command(description="Wake a sleeping campaign, by taking your seat back")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def wake(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.WAKE, campaign=campaign)


@group.command(description="Move a campaign to this channel or thread (referee, or Manage Server)")
@app_commands.describe(campaign="Which campaign of this server")
@app_commands.autocomplete(campaign=suggestions.movable_campaigns)
async def move(interaction: discord.Interaction, campaign: str | None = None) -> None:
    async def action(call: Call) -> Screen:
        venue = venue_for_reports(interaction)
        cards = await housing.movable(call.service, call.request, venue.guild_id)
        cards = lookups.named(cards, campaign) if campaign else cards
        if len(cards) != 1:
            raise DeniedError(
                "Pick the campaign from the list. Its referee or someone with Manage Server can move it, "
                "and so can a player if its channel is out of my reach."
            )
        await housing.move(call.service, call.request, cards[0].id, venue)
        return Screen(await lookups.card(call.service, cards[0].id), "", "The campaign has moved here.", tone=Tone.DONE)

    await station_of(interaction).perform(interaction, action)


@group.command(description="Give up the campaign; you are asked to confirm")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def concede(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.CONCEDE, campaign=campaign)


@group.command(name="offer-draw", description="Offer to end the campaign as a draw")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def offer_draw(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.OFFER_DRAW, campaign=campaign)


@group.command(description="Call this channel's campaign off (referee, or Manage Server)")
async def end(interaction: discord.Interaction) -> None:
    await run(interaction, Do.END)


@group.command(description="Delete a campaign and all that is stored of it (referee, or Manage Server)")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def delete(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.DELETE, campaign=campaign)


@group.command(description="Get the campaign as one file, with only what you may know")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def export(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.EXPORT, campaign=campaign)


@group.command(description="Name a new referee for this channel's campaign, in public (Manage Server)")
@app_commands.describe(user="Who takes the place of the present referees")
async def referee(interaction: discord.Interaction, user: discord.User) -> None:
    async with refusing(interaction):
        await run(interaction, Do.NAME_REFEREE, person(user).model_dump_json())


@group.command(description="Limit who can open campaigns, and where (Manage Server)")
@app_commands.describe(
    role="Only this role can open campaigns",
    channel="Allow this channel, or take it off the list again",
    reset="Lift all limits",
)
async def limit(
    interaction: discord.Interaction,
    role: discord.Role | None = None,
    channel: discord.TextChannel | discord.ForumChannel | None = None,
    reset: bool = False,
) -> None:
    async def action(call: Call) -> Screen:
        role_id, channel_id = role.id if role else None, channel.id if channel else None
        settings = await founding.limit_creation(
            call.service, call.request, guild_of(interaction), role_id, channel_id, reset
        )
        return Screen(None, "Opening campaigns", lobby.creation_limits(settings), tone=Tone.DONE)

    await station_of(interaction).perform(interaction, action)


def _can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Idle threads are not in the cache. Their campaigns are listed: that shows only a name and the players."""
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    return (
        channel is None
        or not isinstance(interaction.user, discord.Member)
        or channel.permissions_for(interaction.user).view_channel
    )
