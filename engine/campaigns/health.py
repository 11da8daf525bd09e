"""What a host can learn of the database without changing it. Nothing here gives away a secret."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from engine.campaigns import table_battles
from engine.campaigns.clock.wording import length_in_words
from engine.campaigns.library import GAMES
from engine.core.prose import counted, listed
from engine.store import copies
from engine.store.database import inspecting, schema_version
from engine.store.reader import Reader

MEGABYTE = 1024 * 1024
LEAST_ROOM = 200 * MEGABYTE
STUCK_AFTER_ATTEMPTS = 5
OLDEST_BACKUP = timedelta(days=3)
MOST_NAMED = 10


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    is_fault: bool = False


async def findings(database: Path, now: datetime, keeps_backups: bool) -> AsyncIterator[Finding]:
    if not await asyncio.to_thread(database.exists):
        yield Finding("Database", f"There is none yet at {database}. `serve` will make it.")
        return
    if fault := await asyncio.to_thread(copies.damage, database):
        advice = f"Stop the bot, and `restore` the newest backup from {copies.folder_of(database)}."
        yield Finding("Database", f"{database} cannot be used ({fault}). {advice}", is_fault=True)
        return
    for finding in await asyncio.to_thread(list, _of_files(database, now, keeps_backups)):
        yield finding
    async with inspecting(database) as reader:
        version = await reader.schema_version()
        if version > schema_version():
            yield Finding("Database", "It was written by a newer Sealed Orders. Upgrade the program.", is_fault=True)
        elif version < schema_version():
            yield Finding("Database", "It is from an older version. `serve` will back it up and upgrade it.")
        else:
            async for finding in _of_campaigns(reader, now):
                yield finding


def _of_files(database: Path, now: datetime, keeps_backups: bool) -> Iterator[Finding]:
    size, free = database.stat().st_size, shutil.disk_usage(database.parent).free
    yield Finding("Database", f"{database} is whole: {size / MEGABYTE:.1f} MB, with {free // MEGABYTE:,} MB free.")
    if copies.is_exposed(database):
        yield Finding("Database", f"Other users can read it, and so every secret. Run: chmod 600 {database}", True)
    if free < max(LEAST_ROOM, 2 * size):
        yield Finding("Disk", "It is nearly full. Free some room, or backups and then orders will be refused.", True)
    if not keeps_backups:
        yield Finding("Backups", "Automatic backups are off.")
    elif daily := copies.kept(database, copies.DAILY):
        age = now - max(daily)
        text = f"{len(daily)} in {copies.folder_of(database)}. The newest is {length_in_words(age)} old."
        yield Finding("Backups", text + " Is the bot running?" * (age > OLDEST_BACKUP), age > OLDEST_BACKUP)
    else:
        yield Finding("Backups", "There is none yet. `serve` makes one a day.")


async def _of_campaigns(reader: Reader, now: datetime) -> AsyncIterator[Finding]:
    running, beat = await reader.campaign_ids(only_open=True), await reader.heartbeat()
    last_up = f" The bot was last connected {length_in_words(now - beat)} ago." if beat else ""
    yield Finding("Campaigns", f"{len(running)} open, of {len(await reader.campaign_ids())}.{last_up}")
    troubles: dict[tuple[str, str], list[int]] = {}
    for campaign_id in running:
        async for trouble in _troubles(reader, campaign_id):
            troubles.setdefault(trouble, []).append(campaign_id)
    waiting, stuck = await reader.outbox_state(STUCK_AFTER_ATTEMPTS)
    if stuck:
        troubles["Deliveries", "messages keep failing. See the log, and whether Discord is up."] = stuck
    else:
        yield Finding("Deliveries", f"None is stuck, and {waiting} waiting." if waiting else "None is waiting.")
    for (subject, text), ids in troubles.items():
        named = listed([*(f"#{each}" for each in ids[:MOST_NAMED]), *["others"] * (len(ids) > MOST_NAMED)])
        yield Finding(subject, f"{counted(len(ids), 'campaign')} ({named}): {text}", is_fault=True)


async def _troubles(reader: Reader, campaign_id: int) -> AsyncIterator[tuple[str, str]]:
    try:
        record = await reader.campaign(campaign_id)
        if record and record.head:
            scenario, saved = await reader.scenario(record.scenario), await reader.position(campaign_id, record.head)
            table_battles.opened(GAMES[record.game], scenario, saved)
    except Exception:
        yield "Campaigns", "this version cannot open the save. Upgrade the program, or `restore` a backup."
        return
    if record and record.channel_fault:
        yield "Deliveries", "the channel cannot be posted in. A player can mend that with `/campaign move`."
    if record and record.setback:
        yield "Campaigns", "the computer player keeps failing. See the log; a referee can give the seat's orders."
