"""Tells Discord the slash commands, but only when they have changed: it allows 200 creations a day."""

import asyncio
import hashlib
import json
import logging
from pathlib import Path
from typing import Any

from discord import app_commands

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree[Any], database: Path) -> None:
    """A file beside the database says what was last sent, and to which application. Deleting it forces a sync."""
    note = database.with_name(f"{database.name}.commands")
    commands = json.dumps([command.to_dict(tree) for command in tree.get_commands()], sort_keys=True)
    fingerprint = f"{tree.client.application_id} {hashlib.sha256(commands.encode()).hexdigest()}\n".encode()
    if await asyncio.to_thread(_read, note) != fingerprint:
        # A crash just after the sync must not leave a note that vouches for the commands before it.
        await asyncio.to_thread(_write, note, b"")
        await tree.sync()
        await asyncio.to_thread(_write, note, fingerprint)


def _read(note: Path) -> bytes | None:
    try:
        return note.read_bytes()
    except OSError:
        return None


def _write(note: Path, fingerprint: bytes) -> None:
    try:
        note.write_bytes(fingerprint)
    except OSError as error:
        log.warning("Cannot write %s, so the commands will be sent again at the next start: %s", note, error)
