"""Keeps a second process off a database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


class DatabaseInUseError(OSError):
    """Another process has the database. The text is for the host."""


@contextmanager
def exclusive(database_path: Path) -> Iterator[None]:
    """Two bots would each post every report, and a restore would pull the file from under a running one.

    The operating system holds the lock and drops it with its process, so a crash leaves nothing to clear away.
    """
    path = database_path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f"{path.name}.lock"), mode=0o600)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise DatabaseInUseError(
            f"Another Sealed Orders is using {database_path}. Stop that one first; nothing was changed."
        ) from None
    try:
        yield
    finally:
        lock.release()
