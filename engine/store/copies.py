"""Copies of the whole database, made while it is in use. Everything here blocks."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

OWNER_ONLY, OWNERS_FOLDER = 0o600, 0o700
DAILY, BEFORE_UPGRADE, BEFORE_RESTORE = "daily", "before-upgrade", "before-restore"
OTHERS_KEPT_FOR = timedelta(days=30)
JOURNALS = ("-wal", "-shm")
_STAMP = "%Y-%m-%d-%H%M%S"


class CopyError(OSError):
    """The text is for the host."""


def make_private(path: Path) -> None:
    """A database holds every secret of every campaign, so only its owner may read it."""
    path.parent.mkdir(mode=OWNERS_FOLDER, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=OWNER_ONLY)
    for file in with_journals(path):
        if is_exposed(file) and os.name == "posix" and file.stat().st_uid == os.getuid():
            file.chmod(OWNER_ONLY)


def is_exposed(file: Path) -> bool:
    """Windows has no such bits: there, a user's own folders are private."""
    return os.name == "posix" and bool(file.stat().st_mode & 0o077)


def with_journals(path: Path) -> list[Path]:
    return [file for suffix in ("", *JOURNALS) if (file := path.with_name(path.name + suffix)).exists()]


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Never creates or changes the database."""
    if not path.is_file():
        raise CopyError(f"There is no database at {path}.")
    with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
        yield connection


def damage(path: Path) -> str | None:
    """Why a file is not a whole database of ours."""
    try:
        with reading(path) as connection:
            connection.execute("SELECT id, guild_id, body FROM campaigns LIMIT 1")
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if verdict == "ok" else str(verdict)


def campaign_ids(path: Path) -> list[int] | None:
    """None if the database is gone, or cannot be read."""
    try:
        with reading(path) as connection:
            return [row[0] for row in connection.execute("SELECT id FROM campaigns ORDER BY id")]
    except (sqlite3.Error, CopyError):
        return None


def back_up(database: Path, file: Path) -> None:
    """One moment of the database, however busy it is. The file appears whole or not at all."""
    if file.exists() and (file.is_dir() or any(map(file.samefile, with_journals(database))) or damage(file)):
        raise CopyError(f"{file} is there already, and is not an earlier backup. Name a new file.")
    draft = file.with_name(f".{file.name}.part")
    with reading(database) as connection:
        draft.unlink(missing_ok=True)
        make_private(draft)
        try:
            connection.execute("VACUUM INTO ?", (str(draft),))
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def name_for(database: Path, kind: str, now: datetime) -> Path:
    return folder_of(database) / f"{kind}-{now.astimezone(UTC):{_STAMP}}.sqlite3"


def kept(database: Path, kind: str) -> dict[datetime, Path]:
    """The automatic backups of one kind, oldest first. Any other file in their folder is the host's own."""
    files = sorted(folder_of(database).glob(f"{kind}-????-??-??-??????.sqlite3"))
    return {datetime.strptime(f"{file.stem}Z", f"{kind}-{_STAMP}%z"): file for file in files}


def rotate(database: Path, now: datetime, keep: int) -> Path | None:
    """Make the day's backup if it is due, and only then drop the oldest. It never takes the disk's last room."""
    daily, made = kept(database, DAILY), None
    if keep and not any(abs(now - moment) < timedelta(days=1) for moment in daily):
        if shutil.disk_usage(database.parent).free < 2 * database.stat().st_size:
            raise CopyError(errno.ENOSPC, f"There is too little room for a backup in {folder_of(database)}")
        back_up(database, made := name_for(database, DAILY, now))
    surplus = list(kept(database, DAILY).values())[:-keep] if keep else []
    others = (each for kind in (BEFORE_UPGRADE, BEFORE_RESTORE) for each in kept(database, kind).items())
    for old in (*surplus, *(file for moment, file in others if now - moment > OTHERS_KEPT_FOR)):
        for file in with_journals(old):
            file.unlink()
    return made


def swap_in(replacement: Path, database: Path, now: datetime) -> Path | None:
    """Returns where the database that was there has gone. Until the last step it is still in its place."""
    aside = name_for(database, BEFORE_RESTORE, now) if database.exists() else None
    if aside and not damage(database):
        back_up(database, aside)
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    elif aside:
        make_private(aside)
        for file in with_journals(database):
            shutil.copy(file, aside.with_name(aside.name + file.name.removeprefix(database.name)))
    for journal in set(with_journals(database)) - {database}:
        journal.unlink()
    replacement.replace(database)
    return aside
