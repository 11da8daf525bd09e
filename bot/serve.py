"""Running the bot on Discord."""

import asyncio
import logging
import secrets
import signal
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from types import TracebackType

import aiohttp
import discord

from bot import heap
from bot.chat.client import Moderator
from bot.chat.gateway import Pacing
from bot.chat.throttle import Throttle
from bot.settings import Settings
from engine.campaigns import backups, disk, faults
from engine.campaigns.service import DatabaseInUseError, NewerDatabaseError, exclusive

log = logging.getLogger(__name__)

NO_TOKEN = """\
There is no bot token yet. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page press Reset Token, and copy the token. Leave the privileged intents off.
  3. Copy .env.example to .env in the current folder, and paste the token after DISCORD_TOKEN=
Then run this again for the link that invites the bot to your server. `demo` needs no token."""
REFUSED_TOKEN = "Discord refused the token. Reset it on the Bot page, and put the new one in .env."
SPARE_LOG_INS = 10
HOUR = 3600
THREADS = 32
"""Started as needed. With Python's six on a small machine, a few stuck computer players would stop all orders."""
NEEDS_THE_HOST = 78
"""EX_CONFIG, the exit code after which a service manager should not start the bot again."""

ExceptionInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class Closed(IntEnum):
    """Why the gateway closed."""

    AUTHENTICATION_FAILED = 4004
    INVALID_SHARD = 4010
    SHARDING_REQUIRED = 4011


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
    """Runs until it is stopped, and outlasts any trouble that may pass. Raises `CannotServeError` for the rest."""
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise CannotServeError(NO_TOKEN)
    _set_up_logging(settings, token)
    _cancel_on_sigterm()
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    pacing = Pacing()
    with _holding(settings.database), suppress(asyncio.CancelledError):
        while True:
            try:
                await _run(settings, token, say)
                trouble = "The connection to Discord ended."
            except Exception as error:
                trouble = _passing_trouble(error, settings.database)
            pause = pacing.next_pause()
            log.warning("%s Trying again in %g seconds.", trouble, pause)
            await asyncio.sleep(pause)


@contextmanager
def _holding(database: Path) -> Iterator[None]:
    """The lock comes before the log-in, so a second process never reaches Discord, however often it is started."""
    with ExitStack() as stack:
        try:
            stack.enter_context(exclusive(database))
        except DatabaseInUseError:
            raise
        except OSError as error:
            if disk.has_failed(error):
                raise
            raise _unusable(database, error) from None
        yield


async def _run(settings: Settings, token: str, say: Callable[[str], None]) -> None:
    """Logging in also opens the database. discord.py then reconnects by itself, unless Discord tells it not to."""
    throttle = Throttle(settings.commands_a_minute, settings.maps_a_minute)
    async with Moderator(settings.database, settings.map_cache, secrets.token_bytes, throttle) as bot:
        await bot.login(token)
        say(f"Logged in as {bot.user}. Campaigns are kept in {settings.database}")
        say(f"Invite the bot to a server with this link:\n{bot.invite_link}")
        bot.shard_count = await _shards_wanted(bot)
        connection = asyncio.create_task(bot.connect())
        chores = asyncio.create_task(_keep_backups(settings)), asyncio.create_task(heap.keep_tidy())
        try:
            # Python 3.11 can lose a cancellation inside the handshake, so nothing waits for that one to end.
            await asyncio.shield(connection)
        finally:
            for task in connection, *chores:
                task.cancel()


async def _keep_backups(settings: Settings) -> None:
    while True:
        try:
            now = discord.utils.utcnow()
            if made := await asyncio.to_thread(backups.rotate, settings.database, now, settings.backups_kept):
                log.info("Backed up to %s", made)
        except (OSError, sqlite3.Error) as error:
            log.error("The daily backup failed, and will be tried again in an hour: %s", error)
        await asyncio.sleep(HOUR)


async def _shards_wanted(bot: Moderator) -> int:
    """If crashes have used up nearly all of the day's log-ins it waits, as Discord would reset the token."""
    shards, _, log_ins = await bot.http.get_bot_gateway()
    if log_ins["remaining"] < shards + SPARE_LOG_INS:
        seconds = log_ins["reset_after"] / 1000
        log.warning("Discord allows few more log-ins today. Waiting %d minutes for more.", seconds // 60)
        await asyncio.sleep(seconds)
    return shards


def _passing_trouble(error: Exception, database: Path) -> str:
    """Words for a failure that may pass by itself. Any other is raised."""
    if words := _trouble_with_discord(error):
        return words
    if disk.has_failed(error):
        return disk.ADVICE
    if isinstance(error, NewerDatabaseError):
        raise CannotServeError(str(error)) from None
    if isinstance(error, OSError | sqlite3.Error):
        raise _unusable(database, error) from None
    return f"The bot failed.\n{faults.describe(error)}\n"


def _trouble_with_discord(error: Exception) -> str | None:
    match error:
        case discord.LoginFailure() | discord.ConnectionClosed(code=Closed.AUTHENTICATION_FAILED):
            raise CannotServeError(REFUSED_TOKEN) from None
        case discord.ConnectionClosed(code=Closed.INVALID_SHARD | Closed.SHARDING_REQUIRED):
            return "Discord asks for another number of shards."
        case discord.ConnectionClosed() | discord.PrivilegedIntentsRequired():
            raise CannotServeError("Discord refused this version's connection. Upgrade Sealed Orders.") from None
        case discord.HTTPException(status=400):
            raise CannotServeError("Discord refused this version's commands. Upgrade Sealed Orders.") from None
        case discord.HTTPException():
            return f"Discord answered with error {error.status}."
        case aiohttp.ClientError() | ConnectionError() | TimeoutError() | discord.GatewayNotFound():
            return "Discord cannot be reached. Check this machine's connection."
    return None


def _unusable(database: Path, error: Exception) -> CannotServeError:
    return CannotServeError(f"The database at {database} cannot be opened: {error}")


def _cancel_on_sigterm() -> None:
    """A second signal must not cut the shutdown short."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no signal handlers, and stops with Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: task.cancelling() or task.cancel())


def _set_up_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=settings.log_level, handlers=[handler])
    for library in ("discord", "aiosqlite"):  # At DEBUG these would log every message and every row.
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
