"""`scenario export` and `scenario check`."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from bot.examiner import Examiner
from engine.campaigns.library import GAMES
from engine.campaigns.requests import DeniedError
from engine.campaigns.scenarios import bundle


def write_export(files: bundle.Files, folder: Path) -> None:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise DeniedError(f"{folder} is in use already, and I would not overwrite your work. Name a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def check(path: Path, maps: Path) -> Iterator[str]:
    """What to tell the referee. Raises `ScenarioError`."""
    examined = asyncio.run(Examiner().examine(bundle.from_path(path)))
    upload = examined.upload
    yield f"“{upload.scenario.title}” is a sound scenario of {GAMES[upload.game_id].title}."
    yield from (f"  {outcome}" for outcome in examined.outcomes)
    yield from (f"Passed over: {note}" for note in examined.notes)
    maps.mkdir(parents=True, exist_ok=True)
    for name, picture in examined.maps.items():
        file = maps / "-".join(filter(None, (upload.scenario.key, name.lower())))
        file.with_suffix(f".{picture.extension}").write_bytes(picture.data)
        yield f"Its first turn, as the channel would see it: {file}.{picture.extension}"
