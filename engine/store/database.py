"""Connections, migrations and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from importlib.resources import files
from pathlib import Path

import aiosqlite

from engine.store import copies
from engine.store.reader import Reader
from engine.store.writer import Writer

SETTINGS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"


class NewerDatabaseError(Exception):
    """The database was written by a later version of the program."""


class Database:
    """One writer behind a lock, since aiosqlite queues statements and not transactions, and one reader beside it."""

    def __init__(self, writing: aiosqlite.Connection, reading: aiosqlite.Connection) -> None:
        self._writing = writing
        self._reading = reading
        self._lock = asyncio.Lock()
        self.reader = Reader(reading)

    @classmethod
    async def open(cls, path: Path, upgrading_at: datetime | None = None) -> "Database":
        """With `upgrading_at`, an older database is backed up under that time before it is migrated."""
        await asyncio.to_thread(copies.make_private, path)
        writing = await aiosqlite.connect(path, isolation_level=None)
        try:
            await writing.executescript(SETTINGS)
            await _migrate(writing, path, upgrading_at)
        except BaseException:
            await writing.close()
            raise
        return cls(writing, await aiosqlite.connect(path, isolation_level=None))

    async def close(self) -> None:
        async with self._lock:
            await self._reading.close()
            await self._writing.close()

    async def purge(self) -> None:
        """What has been deleted lingers in the journal until this is called."""
        async with self._lock:
            await self._writing.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Writer]:
        """Everything written inside is on disk when the block ends, or none of it is."""
        async with self._lock:
            try:
                await self._writing.execute("BEGIN IMMEDIATE")
                yield Writer(self._writing)
                await self._writing.commit()
            except BaseException:
                await self._writing.rollback()
                raise


@asynccontextmanager
async def inspecting(path: Path) -> AsyncIterator[Reader]:
    """Reads a database that may be in use, and neither changes nor migrates it."""
    async with aiosqlite.connect(copies.read_only(path), uri=True) as connection:
        yield Reader(connection)


def schema_version() -> int:
    return len(_migrations())


def _migrations() -> list[str]:
    scripts = sorted(files("engine.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


async def _migrate(connection: aiosqlite.Connection, path: Path, upgrading_at: datetime | None) -> None:
    version, scripts = await Reader(connection).schema_version(), _migrations()
    if version > len(scripts):
        raise NewerDatabaseError(
            f"{path} was written by a newer Sealed Orders. Upgrade the program; nothing was changed."
        )
    if upgrading_at and 0 < version < len(scripts):
        await asyncio.to_thread(copies.back_up, path, copies.name_for(path, copies.BEFORE_UPGRADE, upgrading_at))
    for number, script in enumerate(scripts[version:], start=version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
