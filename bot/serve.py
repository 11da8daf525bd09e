"""Running the bot on Discord."""

import asyncio
import logging
import secrets
import signal
import sqlite3
import sys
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
  3. Copy .env.example to .env, and paste the token after DISCORD_TOKEN=
Then run this again for the link that invites the bot to your server. `demo` needs no token."""

ExceptionInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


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
    if settings.token is None:
        raise DeniedError(NO_TOKEN)
    token = settings.token.get_secret_value().strip()
    _set_up_logging(settings, token)
    async with Moderator(settings.database, settings.map_cache, secrets.token_bytes) as bot:
        with suppress(NotImplementedError):  # Windows has no signal handlers, and stops with Ctrl-C.
            task = asyncio.current_task()
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel if task else sys.exit)
        try:
            await bot.login(token)
        except discord.LoginFailure:
            raise DeniedError(
                "Discord refused the token. Reset it on the Bot page, and put the new one in .env."
            ) from None
        except (aiohttp.ClientError, discord.DiscordServerError):
            raise DeniedError("Discord cannot be reached. Check this machine's connection, and try again.") from None
        except NewerDatabaseError as error:
            raise DeniedError(str(error)) from None
        except (OSError, sqlite3.Error) as error:
            raise DeniedError(f"The database at {settings.database} cannot be opened: {error}") from None
        say(f"Logged in as {bot.user}. Campaigns are kept in {settings.database}")
        say(f"Invite the bot to a server with this link:\n{bot.invite_link}")
        with suppress(asyncio.CancelledError):
            await bot.connect()


def _set_up_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=settings.log_level, handlers=[handler])
    for library in ("discord", "aiosqlite"):  # At DEBUG these would log every message and every row.
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
