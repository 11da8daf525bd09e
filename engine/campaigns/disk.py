"""Telling a full or failing disk, which passes, from a fault of our own."""

import errno
import sqlite3

FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
"""A quota or a limit on a file's size shows as an I/O error."""

ADVICE = "The database cannot be written. Free some room on its disk; the bot then carries on by itself."


def has_failed(error: BaseException) -> bool:
    """The low byte of an extended result code is its kind."""
    if isinstance(error, OSError):
        return error.errno == errno.ENOSPC
    return isinstance(error, sqlite3.Error) and getattr(error, "sqlite_errorcode", 0) & 0xFF in FAILURES
