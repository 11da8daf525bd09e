import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from engine.store import copies
from engine.store import database as storage
from engine.store.database import Database

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "our wars #1.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    async with database.transaction() as writer:
        await writer.add_slip("a", "committed")
    yield database
    await database.close()


def slips(path):
    with closing(sqlite3.connect(path)) as connection:
        return [text for (text,) in connection.execute("SELECT text FROM slips")]


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


async def test_a_backup_in_mid_transaction_has_all_that_was_committed_and_is_private(database, path, tmp_path):
    file = tmp_path / "new" / "copy.db"
    async with database.transaction() as writer:
        await writer.add_slip("b", "not yet")
        copies.back_up(path, file)
    assert ([each.name for each in file.parent.iterdir()], slips(file), mode(file)) == (
        ["copy.db"],
        ["committed"],
        0o600,
    )
    copies.back_up(path, file)
    assert slips(file) == ["committed", "not yet"]


async def test_a_backup_replaces_nothing_but_an_earlier_backup(database, path, tmp_path):
    (tmp_path / "thesis.txt").write_text("Mine")
    for target in (tmp_path / "thesis.txt", path, path.with_name(f"{path.name}-wal"), tmp_path):
        with pytest.raises(copies.CopyError, match="Name a new file"):
            copies.back_up(path, target)
    assert ((tmp_path / "thesis.txt").read_text(), slips(path)) == ("Mine", ["committed"])


def test_a_database_that_is_not_there_is_not_made_by_backing_it_up(path, tmp_path):
    with pytest.raises(copies.CopyError, match="There is no database"):
        copies.back_up(path, tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == []


async def test_one_backup_is_made_a_day_and_the_oldest_go(database, path):
    copies.back_up(path, own := copies.folder_of(path) / "daily-of-my-own.sqlite3")
    copies.back_up(path, copies.name_for(path, copies.BEFORE_UPGRADE, NOW - timedelta(days=28)))
    made = [copies.rotate(path, NOW + timedelta(hours=12 * step), keep=3) is not None for step in range(9)]
    assert made == [True, False] * 4 + [True]
    assert [moment.day for moment in copies.kept(path, copies.DAILY)] == [3, 4, 5]
    assert (own.exists(), copies.kept(path, copies.BEFORE_UPGRADE), mode(copies.folder_of(path))) == (True, {}, 0o700)


async def test_with_none_wanted_none_is_made_or_dropped(database, path):
    first = copies.rotate(path, NOW, keep=1)
    assert (copies.rotate(path, NOW + timedelta(days=2), keep=0), first.exists()) == (None, True)


async def test_a_backup_never_takes_the_last_room_nor_costs_an_older_one_when_it_fails(database, path, monkeypatch):
    first = copies.rotate(path, NOW, keep=1)
    monkeypatch.setattr(copies.shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(copies.CopyError, match="too little room"):
        copies.rotate(path, NOW + timedelta(days=1), keep=1)
    assert list(copies.kept(path, copies.DAILY).values()) == [first]


async def test_a_database_is_backed_up_before_a_migration_and_only_then(path, monkeypatch):
    for _ in range(2):
        await (await Database.open(path, NOW)).close()
    assert not copies.folder_of(path).exists()
    released = storage._migrations()
    monkeypatch.setattr(storage, "_migrations", lambda: [*released, "INSERT INTO slips (id, text) VALUES ('a', 'new')"])
    await (await Database.open(path, NOW)).close()
    assert (slips(copies.kept(path, copies.BEFORE_UPGRADE)[NOW]), slips(path)) == ([], ["new"])


async def test_a_database_that_was_copied_in_readable_by_all_is_made_private(path):
    await (await Database.open(path)).close()
    path.chmod(0o644)
    await (await Database.open(path)).close()
    assert mode(path) == 0o600
