"""Connections, migrations and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

from engine.store.reader import Reader
from engine.store.writer import Writer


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
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(_create_private, path)
        writing = await aiosqlite.connect(path, isolation_level=None)
        try:
            await writing.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;")
            await _migrate(writing, path)
        except BaseException:
            await writing.close()
            raise
        return cls(writing, await aiosqlite.connect(path, isolation_level=None))

    async def close(self) -> None:
        async with self._lock:
            await self._reading.close()
            await self._writing.close()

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


def _create_private(path: Path) -> None:
    """The file holds every secret of every campaign, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)


def _migrations() -> list[str]:
    scripts = sorted(files("engine.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    scripts = _migrations()
    if version > len(scripts):
        raise NewerDatabaseError(
            f"{path} was written by a newer Sealed Orders. Upgrade the program; nothing was changed."
        )
    for number, script in enumerate(scripts[version:], start=version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
