"""The slash commands for playing. Each one only names an action."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.actions import looking
from bot.actions.call import Call
from bot.actions.dispatch import guarded, perform
from bot.actions.proving import past_map_argument
from bot.chat import suggestions
from bot.chat.station import channel_of, station_of
from bot.screens.screen import Do, Screen, Tone
from bot.screens.text import plain, prose
from engine.campaigns import dispatches, free_rolls, lookups
from engine.campaigns.library import GAMES
from engine.campaigns.outlook import Person
from engine.campaigns.requests import DeniedError

WHICH = "Which campaign, if you are in several"
PACE = "Such as 48h, 2 days, 20:00 Europe/London except weekends, or none"
GRACE = "How long after a deadline I act, such as 12h"
POLICY = "What happens to a seat that misses its deadline with no draft"
POLICY_CHOICES = [
    app_commands.Choice(name="Caretaker: the computer gives cautious orders", value="caretaker"),
    app_commands.Choice(name="Hold: the seat does nothing", value="hold"),
    app_commands.Choice(name="Wait: play waits for it", value="wait"),
]
GAME_CHOICES = [app_commands.Choice(name=game.title, value=game.id) for game in GAMES.values()]


async def run(interaction: discord.Interaction, do: Do, argument: str = "", campaign: str | None = None) -> None:
    async def action(call: Call) -> Screen:
        if campaign:
            cards = await lookups.cards_named(call.service, call.user_id, campaign)
            if len(cards) != 1:
                raise DeniedError(
                    "That does not name one of your campaigns. Pick one from the list, or give its number."
                )
            call = replace(call, campaign_id=cards[0].id)
        return await perform(do, call, channel_of(interaction))

    await station_of(interaction).perform(interaction, action, argument)


@asynccontextmanager
async def refusing(interaction: discord.Interaction) -> AsyncIterator[None]:
    """Answers a command whose options are refused before its action is run."""
    try:
        yield
    except DeniedError as error:
        screen = Screen(None, "", prose(str(error)), tone=Tone.WARNING)

        async def refusal() -> Screen:
            return screen

        await station_of(interaction).answer(interaction, refusal)


def person(user: discord.User) -> Person:
    """Discord's list of users offers its bots too."""
    if user.bot:
        raise DeniedError("A bot cannot play or referee. Pick a person.")
    return Person(id=user.id, name=user.display_name)


@app_commands.command(description="Give orders in secret, or see your turn")
@app_commands.describe(
    orders="One order, or several with ; between them", send="Send the draft at once", campaign=WHICH
)
@app_commands.autocomplete(orders=suggestions.orders, campaign=suggestions.own_campaigns)
async def order(
    interaction: discord.Interaction, orders: str = "", send: bool = False, campaign: str | None = None
) -> None:
    text = f"{orders}\nsend" if send else orders
    await run(interaction, Do.ORDER if text.strip() else Do.TURN, text, campaign)


@app_commands.command(description="See or change the small decisions that are made for you")
@app_commands.describe(change="A standing order and what it should be, as in: retreat never", campaign=WHICH)
@app_commands.autocomplete(change=suggestions.standing, campaign=suggestions.own_campaigns)
async def standing(interaction: discord.Interaction, change: str = "", campaign: str | None = None) -> None:
    lines = "\n".join(
        f"standing {part.strip().removeprefix('standing ')}" for part in change.split(";") if part.strip()
    )
    await run(interaction, Do.ORDER if lines else Do.STANDING, lines, campaign)


@app_commands.command(description="Your chances in an attack, from what you can see")
@app_commands.describe(attack="Orders to try, which are not kept. Default: your draft", campaign=WHICH)
@app_commands.autocomplete(attack=suggestions.trial_orders, campaign=suggestions.own_campaigns)
async def odds(interaction: discord.Interaction, attack: str = "", campaign: str | None = None) -> None:
    await run(interaction, Do.ODDS, attack, campaign)


@app_commands.command(description="Your money and your build queue, in a game that has them")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def treasury(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.SHEET, campaign=campaign)


@app_commands.command(description="The date, the score and the deadlines; in a DM, all your campaigns")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def status(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.STATUS, campaign=campaign)


@app_commands.command(name="map", description="The map as you know it, shown to you alone")
@app_commands.describe(
    place="Show this place close up",
    report="Show it as it stood at an earlier report",
    side="Show it as this side saw it, once the result is final",
    public="Post the public map, as it is now, in the channel instead",
    campaign=WHICH,
)
@app_commands.autocomplete(
    place=suggestions.places, report=suggestions.points, side=suggestions.sides, campaign=suggestions.own_campaigns
)
async def show_map(
    interaction: discord.Interaction,
    place: str = "",
    report: str = "",
    side: str = "",
    public: bool = False,
    campaign: str | None = None,
) -> None:
    if report or side:
        await run(interaction, Do.PAST_MAP, past_map_argument(report, side, place), campaign)
        return
    if not public or not channel_of(interaction):
        await run(interaction, Do.PUBLIC_MAP if public else Do.MAP, place, campaign)
        return
    station = station_of(interaction)

    async def action(call: Call) -> Screen:
        card = await lookups.card_in(call.service, interaction.channel_id or 0)
        if card is None:
            raise DeniedError("There is no campaign in this channel. Leave out `public` to see a map by yourself.")
        return await looking.public_map(replace(call, campaign_id=card.id))

    await station.answer_in_public(interaction, lambda: guarded(action, station.call(interaction, place)))


@app_commands.command(description="What has happened, with your own secret lines")
@app_commands.describe(
    report="Show this report in full, with every die", rulings="List only the referee's rulings", campaign=WHICH
)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def log(
    interaction: discord.Interaction, report: int | None = None, rulings: bool = False, campaign: str | None = None
) -> None:
    if report is None:
        await run(interaction, Do.RULINGS if rulings else Do.LOG, campaign=campaign)
    else:
        await run(interaction, Do.REPORT, str(report), campaign)


@app_commands.command(name="dice", description="Every roll, each side's luck, and the proof")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def dice_record(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.DICE, campaign=campaign)


@app_commands.command(description="Ask the referee about a report, in private")
@app_commands.describe(report="The number at the top of the report", question="What seems wrong", campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def appeal(
    interaction: discord.Interaction,
    report: int,
    question: app_commands.Range[str, 1, 1500],
    campaign: str | None = None,
) -> None:
    await run(interaction, Do.APPEAL, f"{report} {question}", campaign)


@app_commands.command(description="Send another side a private message, which stays in both your logs")
@app_commands.describe(side="To whom", message="What to say", campaign=WHICH)
@app_commands.autocomplete(side=suggestions.sides, campaign=suggestions.own_campaigns)
async def dispatch(
    interaction: discord.Interaction,
    side: str,
    message: app_commands.Range[str, 1, dispatches.LONGEST],
    campaign: str | None = None,
) -> None:
    await run(interaction, Do.DISPATCH, f"{side}\n{message}", campaign)


@app_commands.command(description="Look up a rule")
@app_commands.describe(key="The rule's key, or a few words about it", game="Another game than your campaign's")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(key=suggestions.rules)
async def rule(interaction: discord.Interaction, key: str = "", game: str = "") -> None:
    await run(interaction, Do.RULE, f"{game} {key}")


@app_commands.command(name="help", description="How to play")
async def show_help(interaction: discord.Interaction) -> None:
    await run(interaction, Do.HELP)


@app_commands.command(
    name="forget-me", description="Have your id and name removed from the bot; you are asked to confirm"
)
async def forget_me(interaction: discord.Interaction) -> None:
    await run(interaction, Do.FORGET)


@app_commands.command(description="Roll dice for all to see")
@app_commands.describe(dice="Such as 2d6+1, 4d6kh3 or 8d6>=5", reason="What the roll is for")
async def roll(interaction: discord.Interaction, dice: str, reason: str = "") -> None:
    station = station_of(interaction)

    async def action(call: Call) -> Screen:
        card = await lookups.card_in(call.service, channel_of(interaction) or 0)
        if card and card.status.is_open and (card.seat_of(call.user_id) or call.user_id in card.referees):
            await free_rolls.roll_on_record(call.service, call.request, card.id, dice, reason)
            return Screen(
                card, "", "Rolled with the campaign's dice. The result follows here.", tone=Tone.DONE, aside=True
            )
        return Screen(
            None, "", f"{plain(call.request.user_name)} {prose(free_rolls.roll_loose(call.service, dice, reason))}"
        )

    await station.answer_in_public(interaction, lambda: guarded(action, station.call(interaction)))


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    order,
    standing,
    odds,
    treasury,
    status,
    show_map,
    log,
    rule,
    show_help,
    roll,
    dice_record,
    appeal,
    dispatch,
    forget_me,
)
