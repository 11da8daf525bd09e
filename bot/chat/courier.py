"""Delivers the outbox to Discord."""

import asyncio
from dataclasses import replace

import aiohttp
import discord

from bot.actions.looking import public_report, status_post
from bot.chat.routes import OPENING_DMS_TOO_FAST, Routes
from bot.chat.station import Station
from bot.screens import briefing, clock, housing, reports
from bot.screens.appeals import appeal, appeal_waits
from bot.screens.screen import Screen
from bot.screens.text import plain
from engine.campaigns import addresses, disk, lookups
from engine.campaigns.preferences import Notify
from engine.campaigns.referee import appeals
from engine.campaigns.worker import (
    AppealLetter,
    FaultLetter,
    Letter,
    LobbyLetter,
    NewsLetter,
    OustedLetter,
    Parcel,
    ReminderLetter,
    ReportLetter,
    TryLaterError,
    TurnLetter,
)


class Courier:
    def __init__(self, client: discord.Client, station: Station) -> None:
        self._client = client
        self._station = replace(station, renderer=station.renderer.patient())
        self._service = station.service

    async def __call__(self, parcel: Parcel) -> None:
        """A letter that has been shown is delivered, even if the disk has no room for a note of that."""
        card, shown = await lookups.card(self._service, parcel.campaign_id), asyncio.Event()
        station = replace(self._station, on_shown=shown.set)
        try:
            await self._deliver(Routes(self._client, station, card, parcel.id), parcel.letter)
        except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
            raise TryLaterError from error
        except discord.HTTPException as error:
            if error.status >= 500 or error.status in (401, 429) or error.code == OPENING_DMS_TOO_FAST:
                raise TryLaterError from error
            raise
        except Exception as error:
            if not disk.has_failed(error):
                raise
            if not shown.is_set():
                raise TryLaterError from error

    async def _deliver(self, routes: Routes, letter: Letter) -> None:
        """Who may have a private letter is judged now, and not when it was written."""
        card = routes.card
        match letter:
            case LobbyLetter():
                await routes.keep_status(await status_post(self._service, card))
            case ReportLetter(number=number):
                (report,) = await lookups.reports(self._service, card.id, number, number)
                await routes.post(await public_report(self._service, card, report), number, report.table)
            case TurnLetter() if letter.user in card.holders[letter.seat].users:
                await self._call_to_turn(routes, letter)
            case ReminderLetter() if letter.user in card.holders[letter.seat].users:
                await self._remind(routes, letter)
            case NewsLetter(seat=seat):
                await self._pass_news(routes, seat)
            case OustedLetter(seat=seat, user=user_id) if (
                user_id in card.holders[seat].claimants or not letter.can_return
            ):
                await _tell_ousted(routes, letter)
            case AppealLetter(number=number, referee=user_id) if user_id in card.referees:
                message = await appeals.find(self._service, user_id, card.id, number)
                screen = replace(appeal(card, message), alert=f"An appeal in {plain(card.name)}.")
                await _call(routes, user_id, screen, appeal_waits(card, user_id))
            case FaultLetter(user=user_id) if card.channel_fault:
                await routes.whisper(user_id, housing.fault(card))

    async def _call_to_turn(self, routes: Routes, letter: TurnLetter) -> None:
        """A mention says only what the channel knows already."""
        if not await routes.is_in_server(letter.user):
            return
        brief = await lookups.briefing(self._service, routes.card.id, letter.user, letter.seat)
        if brief.stamp.prompt != letter.prompt:
            return
        way, user = await routes.way_to(letter.user), await addresses.user(self._service, letter.user)
        explain = way is Notify.DM and not user.told_dms_closed
        alert = f"{'Your turn' if brief.is_awaited else 'Your briefing'} in {plain(brief.card.name)}."
        private = replace(briefing.briefing(brief), alert=alert)
        if await _call(routes, letter.user, private, reports.summons(brief, letter.user, explain)) and explain:
            await addresses.note_told_dms_closed(self._service, letter.user)

    async def _remind(self, routes: Routes, letter: ReminderLetter) -> None:
        if await routes.is_in_server(letter.user):
            brief = await lookups.briefing(self._service, routes.card.id, letter.user, letter.seat)
            await _call(routes, letter.user, clock.reminder(brief), clock.public_reminder(brief))

    async def _pass_news(self, routes: Routes, seat: str) -> None:
        """With no DM there is no mention either, as that would tell the channel that there is news."""
        card = routes.card
        for user_id in (user for user in card.holders[seat].users if user not in card.absences):
            if await routes.way_to(user_id) is Notify.DM and await routes.is_in_server(user_id):
                brief = await lookups.briefing(self._service, card.id, user_id, seat)
                if brief.has_news:
                    alert = f"Private news in {plain(card.name)}."
                    await routes.whisper(user_id, replace(briefing.news(brief), alert=alert))


async def _tell_ousted(routes: Routes, letter: OustedLetter) -> None:
    if await routes.is_in_server(letter.user):
        public = replace(clock.ousted(routes.card, letter.seat, letter.user, None), mentions=[letter.user])
        await _call(routes, letter.user, clock.ousted(routes.card, letter.seat, letter.user, letter.done), public)


async def _call(routes: Routes, user_id: int, private: Screen, public: Screen) -> bool:
    """Reach a user as they have chosen. Returns whether that came to a mention."""
    way = await routes.way_to(user_id)
    if way is Notify.NEITHER or (way is Notify.DM and await routes.whisper(user_id, private)):
        return False
    await routes.post(public, table=routes.card.at_table)
    return True
