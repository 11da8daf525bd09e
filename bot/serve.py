"""Running the bot on Discord."""

import asyncio
import logging
import secrets
import signal
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType

import aiohttp
import discord

from bot.chat.client import Moderator
from bot.settings import Settings
from engine.campaigns import faults
from engine.campaigns.requests import DeniedError
from engine.campaigns.service import NewerDatabaseError

NO_TOKEN = """\
There is no bot token yet. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page press Reset Token, and copy the token. Leave the privileged intents off.
  3. Copy .env.example to .env in the current folder, and paste the token after DISCORD_TOKEN=
Then run this again for the link that invites the bot to your server. `demo` needs no token."""
REFUSED_TOKEN = "Discord refused the token. Reset it on the Bot page, and put the new one in .env."
AUTHENTICATION_FAILED = 4004
NEEDS_THE_HOST = 78
"""EX_CONFIG, the exit code after which a service manager should not start the bot again."""

ExceptionInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class CannotServeError(Exception):
    """Trying again is useless until the host has done what the text says."""


class DiscreetFormatter(logging.Formatter):
    """Keeps the token, and whatever an exception's message might quote, out of the log."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")

    def formatException(self, ei: ExceptionInfo) -> str:  # noqa: N802
        return faults.describe(ei[1]) if ei[1] else ""


async def serve(settings: Settings, say: Callable[[str], None]) -> None:
    """Raises `DeniedError`, with what the host should do, if the bot cannot run."""
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise DeniedError(NO_TOKEN)
    _set_up_logging(settings, token)
    async with Moderator(settings.database, settings.map_cache, secrets.token_bytes) as bot:
        _cancel_on_sigterm()
        with suppress(asyncio.CancelledError):
            await _log_in(bot, token, settings)
            say(f"Logged in as {bot.user}. Campaigns are kept in {settings.database}")
            say(f"Invite the bot to a server with this link:\n{bot.invite_link}")
            await _stay_connected(bot)


async def _log_in(bot: Moderator, token: str, settings: Settings) -> None:
    """Logging in also opens the database."""
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise CannotServeError(REFUSED_TOKEN) from None
    except (aiohttp.ClientError, TimeoutError):
        raise DeniedError("Discord cannot be reached. Check this machine's connection, and try again.") from None
    except discord.HTTPException as error:
        raise DeniedError(f"Discord answered with error {error.status}. Try again in a few minutes.") from None
    except NewerDatabaseError as error:
        raise DeniedError(str(error)) from None
    except (OSError, sqlite3.Error) as error:
        raise DeniedError(f"The database at {settings.database} cannot be opened: {error}") from None


async def _stay_connected(bot: Moderator) -> None:
    """discord.py reconnects by itself, and gives up only when Discord says that trying again is useless."""
    try:
        # Python 3.11 can lose a cancellation inside the handshake. Closing the bot is what ends the connection.
        await asyncio.shield(bot.connect())
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        raise CannotServeError(REFUSED_TOKEN if error.code == AUTHENTICATION_FAILED else closed) from None


def _cancel_on_sigterm() -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no signal handlers, and stops with Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


def _set_up_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=settings.log_level, handlers=[handler])
    for library in ("discord", "aiosqlite"):  # At DEBUG these would log every message and every row.
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
