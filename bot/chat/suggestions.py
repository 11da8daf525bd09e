"""Autocomplete. Whatever it offers comes from the asker's own view."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.actions.call import Call
from bot.actions.dispatch import candidates
from bot.chat.controls import clipped
from bot.chat.station import channel_of, station_of
from bot.screens.screen import Do
from bot.screens.text import label
from engine.campaigns import faults, lookups
from engine.campaigns.drafting import Drafting
from engine.campaigns.library import GAMES, built_in_scenarios, rulebook
from engine.campaigns.outlook import Card
from engine.campaigns.requests import DeniedError
from engine.campaigns.script import Word, read_script
from engine.campaigns.standing_desk import standing_desk
from engine.core.completion import complete
from engine.core.game import AnyGame
from engine.core.names import Choice, words

log = logging.getLogger(__name__)

MOST = 25
LONGEST = 100

Suggester = Callable[[discord.Interaction, str], Awaitable[Iterable[Choice]]]
Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


def autocomplete(suggest: Suggester) -> Autocomplete:
    """Keeps the answer within Discord's limits, and gives an empty one instead of an error."""

    async def callback(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            found = [choice for choice in await suggest(interaction, typed) if len(choice.id) <= LONGEST]
        except DeniedError:
            return []
        except Exception as error:
            log.error("Autocomplete failed\n%s", faults.describe(error))
            return []
        return [app_commands.Choice(name=clipped(choice.label, LONGEST), value=choice.id) for choice in found[:MOST]]

    return callback


@autocomplete
async def own_campaigns(interaction: discord.Interaction, typed: str) -> list[Choice]:
    cards = await lookups.cards_of_user(station_of(interaction).service, interaction.user.id)
    return _narrowed((Choice(str(card.id), label(card)) for card in cards), typed)


@autocomplete
async def orders(interaction: discord.Interaction, typed: str) -> list[Choice]:
    """Completes the last of the orders typed, in the light of the draft and of those before it."""
    brief = await (await _call(interaction, Do.ORDER)).briefing()
    earlier, _, last = typed.rpartition(";")
    drafting = Drafting(brief.card.game, brief.desk)
    drafting.apply(read_script(earlier))
    desk, lead = drafting.desk, f"{earlier.strip()}; " if earlier.strip() else ""
    if [line.word for line in read_script(last)] == [Word.STANDING]:
        desk = standing_desk(brief.card.game, desk)
    lines = await asyncio.to_thread(complete, desk, last, MOST)
    plain_words = [word for word in ("send", "clear") if desk.draft and word.startswith(last.strip().lower())]
    return [Choice(lead + line, lead + line) for line in (*plain_words, *lines)]


@autocomplete
async def standing(interaction: discord.Interaction, typed: str) -> list[Choice]:
    brief = await (await _call(interaction, Do.STANDING)).briefing()
    lines = await asyncio.to_thread(complete, standing_desk(brief.card.game, brief.desk), f"standing {typed}", MOST)
    return [Choice(short, short) for short in (line.removeprefix("standing ") for line in lines)]


@autocomplete
async def places(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call = await _call(interaction, Do.MAP)
    outlook = await lookups.outlook(call.service, call.campaign_id)
    return _narrowed(
        (Choice(place.label, place.label, place.spellings) for place in outlook.card.game.places(outlook.view)), typed
    )


@autocomplete
async def sides(interaction: discord.Interaction, typed: str) -> list[Choice]:
    card = await (await _call(interaction, Do.TAKE)).card()
    return _narrowed((Choice(seat.id, seat.name, seat.spellings) for seat in card.game.seats), typed)


@autocomplete
async def rules(interaction: discord.Interaction, typed: str) -> list[Choice]:
    cards = await _cards(interaction, Do.RULE)
    game = (
        cards[0].game if len(cards) == 1 and not interaction.namespace.game else chosen_game(interaction.namespace.game)
    )
    return _narrowed(
        (Choice(rule.key, f"{rule.title} ({rule.key})") for rule in rulebook(game.id).rules.values()), typed
    )


@autocomplete
async def scenarios(interaction: discord.Interaction, typed: str) -> list[Choice]:
    found = built_in_scenarios(chosen_game(interaction.namespace.game).id)
    return _narrowed((Choice(key, scenario.title, (key,)) for key, scenario in found.items()), typed)


@autocomplete
async def options(interaction: discord.Interaction, typed: str) -> list[Choice]:
    """Adds one more option to a list of them."""
    game = chosen_game(interaction.namespace.game)
    found = built_in_scenarios(game.id)
    scenario = found.get(interaction.namespace.scenario or "") or found[game.default_scenario]
    *earlier, last = (part.strip() for part in typed.split(","))
    switches = {f"no-{key}" if option.default else key: option for key, option in scenario.options.items()}
    lists = (", ".join((*earlier, key)) for key in switches if key not in earlier and last.lower() in key)
    return [Choice(text, text) for text in lists]


def chosen_game(game_id: str | None) -> AnyGame:
    return GAMES.get(game_id or "") or next(iter(GAMES.values()))


async def _cards(interaction: discord.Interaction, do: Do) -> list[Card]:
    call = station_of(interaction).call(interaction)
    if named := interaction.namespace.campaign:
        return await lookups.cards_named(call.service, call.user_id, named)
    return await candidates(call, do, channel_of(interaction))


async def _call(interaction: discord.Interaction, do: Do) -> Call:
    cards = await _cards(interaction, do)
    if len(cards) != 1:
        raise DeniedError("Pick a campaign first.")
    return station_of(interaction).call(interaction, campaign_id=cards[0].id)


def _narrowed(choices: Iterable[Choice], typed: str) -> list[Choice]:
    wanted = " ".join(words(typed))
    return [
        choice
        for choice in choices
        if any(wanted in " ".join(words(name)) for name in (choice.label, *choice.spellings))
    ]
