import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from engine.store import database as storage
from engine.store.database import Database, NewerDatabaseError
from engine.store.letters import LobbyLetter


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "campaigns.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


async def open_and_close(path):
    await (await Database.open(path)).close()


async def test_only_its_owner_can_read_the_database_and_its_journal(database, path):
    async with database.transaction() as writer:
        await writer.add_slip("a", "secret")
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()}
    assert modes == dict.fromkeys(("campaigns.db", "campaigns.db-wal", "campaigns.db-shm"), 0o600)


async def test_work_is_seen_by_its_own_writer_and_by_nobody_else_until_the_commit(database):
    async with database.transaction() as writer:
        await writer.add_slip("a", "text")
        assert (await writer.slip("a"), await database.reader.slip("a")) == ("text", None)
    assert await database.reader.slip("a") == "text"


async def test_a_failed_transaction_takes_no_other_down_with_it(database):
    async def write(name):
        async with database.transaction() as writer:
            await writer.add_slip(name, name)
            await asyncio.sleep(0)
            if name == "bad":
                await writer.post(404, LobbyLetter())

    names = ("before", "bad", "after")
    _, error, _ = await asyncio.gather(*map(write, names), return_exceptions=True)
    assert isinstance(error, sqlite3.IntegrityError)
    assert [await database.reader.slip(name) for name in names] == ["before", None, "after"]


async def test_a_newer_database_is_refused_and_left_as_it_was(path):
    await open_and_close(path)
    query(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(NewerDatabaseError, match="Upgrade the program"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_migration_is_applied_once_and_wholly_or_not_at_all(path, monkeypatch):
    await open_and_close(path)
    released, addition = storage._migrations(), "INSERT INTO slips (id, text) VALUES ('a', 'migrated')"
    monkeypatch.setattr(storage, "_migrations", lambda: [*released, f"{addition}; DROP TABLE missing"])
    with pytest.raises(sqlite3.OperationalError):
        await Database.open(path)
    assert (query(path, "SELECT * FROM slips"), query(path, "PRAGMA user_version")) == ([], [(len(released),)])
    monkeypatch.setattr(storage, "_migrations", lambda: [*released, addition])
    await open_and_close(path)
    await open_and_close(path)
    assert query(path, "SELECT id, text FROM slips") == [("a", "migrated")]
