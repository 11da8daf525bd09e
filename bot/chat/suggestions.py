"""Autocomplete. Whatever it offers comes from the asker's own view."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.actions.call import Call
from bot.actions.dispatch import candidates
from bot.chat.station import channel_of, station_of
from bot.screens.screen import Do
from bot.screens.text import clipped, label
from engine.campaigns import faults, housing, lookups, proof
from engine.campaigns.choosing import choose_options, choose_seat
from engine.campaigns.clock import reading
from engine.campaigns.drafting import Drafting
from engine.campaigns.library import GAMES, built_in_scenarios, rulebook
from engine.campaigns.outlook import Card
from engine.campaigns.referee import sight
from engine.campaigns.referee.reading import EXAMPLES
from engine.campaigns.requests import DeniedError
from engine.campaigns.scenarios import shelf
from engine.campaigns.script import Word, read_script
from engine.campaigns.standing_desk import standing_desk
from engine.core.completion import complete
from engine.core.desk import Desk
from engine.core.game import AnyGame
from engine.core.names import Choice, words
from engine.core.scenario import Scenario

log = logging.getLogger(__name__)

MOST = 25
LONGEST = 100
PACES = ("24h", "48h", "3 days", "1 week", "48h except weekends", "20:00 Europe/London", "8pm New York", "none")

Suggester = Callable[[discord.Interaction, str], Awaitable[Iterable[Choice]]]
Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


def autocomplete(suggest: Suggester) -> Autocomplete:
    """Keeps the answer within Discord's limits, and gives an empty one instead of an error."""

    async def callback(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        station = station_of(interaction)
        if station.throttle.suggestions.overdraft(interaction.user.id, station.service.clock()):
            return []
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
async def movable_campaigns(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call = station_of(interaction).call(interaction)
    cards = await housing.movable(call.service, call.request, interaction.guild_id or 0)
    return _narrowed((Choice(str(card.id), label(card)) for card in cards), typed)


@autocomplete
async def paces(_: discord.Interaction, typed: str) -> list[Choice]:
    """Examples, until what is typed can be read."""
    with suppress(DeniedError):
        reading.read_pace(typed)
        return [Choice(typed, typed)]
    return _narrowed((Choice(pace, pace) for pace in PACES), typed)


@autocomplete
async def zones(_: discord.Interaction, typed: str) -> list[Choice]:
    return _narrowed(reading.zones(), typed)


@autocomplete
async def orders(interaction: discord.Interaction, typed: str) -> list[Choice]:
    """Completes the last of the orders typed, in the light of the draft and of those before it."""
    brief = await (await _call(interaction, Do.ORDER)).briefing()
    return await asyncio.to_thread(_orders, brief.game, brief.desk, typed, ("send", "clear"))


@autocomplete
async def trial_orders(interaction: discord.Interaction, typed: str) -> list[Choice]:
    brief = await (await _call(interaction, Do.ODDS)).briefing()
    return await asyncio.to_thread(_orders, brief.game, brief.desk, typed, ())


@autocomplete
async def seat_orders(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call = await _call(interaction, Do.RULING)
    card = await call.card()
    desk = await sight.desk_of(
        call.service, call.user_id, call.campaign_id, choose_seat(card.seats, interaction.namespace.side or "").id
    )
    game = (await lookups.outlook(call.service, card.id)).game
    return await asyncio.to_thread(_orders, game, desk, typed, ())


@autocomplete
async def edits(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call = await _call(interaction, Do.RULING)
    report = re.search(r"[0-9]{1,6}", interaction.namespace.to or "")
    desk = await sight.editing_desk(call.service, call.user_id, call.campaign_id, int(report[0]) if report else None)
    lead, last = _split(typed)
    lines = await asyncio.to_thread(complete, desk, last, MOST)
    if (await call.card()).at_table and EXAMPLES["settle"].startswith(last.strip().lower()):
        lines = [EXAMPLES["settle"], *lines]
    return [Choice(lead + line, lead + line) for line in lines]


@autocomplete
async def points(interaction: discord.Interaction, typed: str) -> list[Choice]:
    return _narrowed(await _points(interaction), typed)


@autocomplete
async def earlier_points(interaction: discord.Interaction, typed: str) -> list[Choice]:
    """Play cannot go back to where it stands."""
    return _narrowed((await _points(interaction))[1:], typed)


@autocomplete
async def results(interaction: discord.Interaction, typed: str) -> list[Choice]:
    card = await (await _call(interaction, Do.RULING)).card()
    wins = (Choice(seat.id, f"{seat.name} wins", seat.spellings) for seat in card.seats)
    return _narrowed((*wins, Choice("draw", "A draw"), Choice("none", "None: call the campaign off")), typed)


@autocomplete
async def standing(interaction: discord.Interaction, typed: str) -> list[Choice]:
    brief = await (await _call(interaction, Do.STANDING)).briefing()
    lines = await asyncio.to_thread(complete, standing_desk(brief.game, brief.desk), f"standing {typed}", MOST)
    return [Choice(short, short) for short in (line.removeprefix("standing ") for line in lines)]


@autocomplete
async def places(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call = await _call(interaction, Do.MAP)
    outlook = await lookups.outlook(call.service, call.campaign_id)
    return _narrowed((Choice(place.label, place.label, place.spellings) for place in outlook.places), typed)


@autocomplete
async def sides(interaction: discord.Interaction, typed: str) -> list[Choice]:
    card = await (await _call(interaction, Do.MAP)).card()
    return _narrowed((Choice(seat.id, seat.name, seat.spellings) for seat in card.seats), typed)


@autocomplete
async def rules(interaction: discord.Interaction, typed: str) -> list[Choice]:
    cards = await _cards(interaction, Do.RULE)
    game = (
        cards[0].games[0]
        if len(cards) == 1 and not interaction.namespace.game
        else chosen_game(interaction.namespace.game)
    )
    return _narrowed(
        (Choice(rule.key, f"{rule.title} ({rule.key})") for rule in rulebook(game.id).rules.values()), typed
    )


@autocomplete
async def scenarios(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call, game_id = station_of(interaction).call(interaction), interaction.namespace.game or ""
    shelved = await shelf.entries(call.service, interaction.guild_id, game_id)
    own = (_shelved(entry) for entry in shelved if entry.is_open_to(call.user_id))
    built_in = built_in_scenarios(chosen_game(game_id).id)
    return _narrowed((*(Choice(key, scenario.title, (key,)) for key, scenario in built_in.items()), *own), typed)


@autocomplete
async def own_scenarios(interaction: discord.Interaction, typed: str) -> list[Choice]:
    return _narrowed(map(_shelved, await shelf.entries(station_of(interaction).service, interaction.guild_id)), typed)


@autocomplete
async def options(interaction: discord.Interaction, typed: str) -> list[Choice]:
    call, given = station_of(interaction).call(interaction), interaction.namespace
    _, scenario = await shelf.scenario_for(
        call.service, call.user_id, interaction.guild_id, given.game or "", given.scenario or ""
    )
    return _one_more_option(scenario, scenario.default_options, typed)


@autocomplete
async def lobby_options(interaction: discord.Interaction, typed: str) -> list[Choice]:
    card = await (await _call(interaction, Do.OPTIONS)).card()
    return _one_more_option(card.scenario, card.options, typed)


def chosen_game(game_id: str | None) -> AnyGame:
    return GAMES.get(game_id or "") or next(iter(GAMES.values()))


def _shelved(entry: shelf.Shelved) -> Choice:
    return Choice(entry.key, f"{entry.title} (this server's, for {GAMES[entry.game].title})", (entry.key,))


def _one_more_option(scenario: Scenario, present: Sequence[str], typed: str) -> list[Choice]:
    *earlier, last = (part.strip() for part in typed.split(","))
    with suppress(DeniedError):
        present = choose_options(scenario, ",".join(earlier), present)
    keys = (
        *(() if earlier else scenario.presets),
        *(f"no-{key}" if key in present else key for key in scenario.options if key not in earlier),
        *(f"{key}={scenario.dialled(key, present)}" for key in scenario.dials),
    )
    lists = (", ".join((*earlier, key)) for key in keys if key not in earlier and last.lower() in key)
    return [Choice(text, text) for text in lists]


def _orders(game: AnyGame, desk: Desk[Any], typed: str, plain_words: Sequence[str]) -> list[Choice]:
    lead, last = _split(typed)
    drafting = Drafting(game, desk)
    drafting.apply(read_script(lead))
    desk = drafting.desk
    if [line.word for line in read_script(last)] == [Word.STANDING]:
        desk = standing_desk(game, desk)
    fitting = [word for word in plain_words if desk.draft and word.startswith(last.strip().lower())]
    return [Choice(lead + line, lead + line) for line in (*fitting, *complete(desk, last, MOST))]


async def _points(interaction: discord.Interaction) -> list[Choice]:
    call = await _call(interaction, Do.MAP)
    return [Choice(str(report), told) for report, told in (await proof.points(call.service, call.campaign_id)).items()]


def _split(typed: str) -> tuple[str, str]:
    """The lines that are finished, ready to have another added, and the one being typed."""
    earlier, _, last = typed.rpartition(";")
    return f"{earlier.strip()}; " if earlier.strip() else "", last


async def _cards(interaction: discord.Interaction, do: Do) -> list[Card]:
    """Every option of `/referee` is about a campaign that the user referees, as the command itself will be."""
    call = station_of(interaction).call(interaction)
    if interaction.command and interaction.command.qualified_name.startswith("referee "):
        do = Do.RULING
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
