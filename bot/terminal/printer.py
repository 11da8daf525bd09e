"""Screens in a terminal: text through Rich, and maps as files."""

import asyncio
import re
from datetime import UTC, datetime
from pathlib import Path

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from bot.screens.drawing import draw
from bot.screens.screen import Do, Drawing, Map, ScoreChart, Screen
from bot.screens.text import NO_WIDTH, paragraphs
from render import Renderer

_FOR_DISCORD = re.compile(rf", <t:\d+:f>| \(<t:\d+:R>\)| in <#\d+>|{NO_WIDTH}")
_TIMESTAMP = re.compile(r"<t:(\d+):f>")


class Printer:
    def __init__(self, console: Console, renderer: Renderer, folder: Path) -> None:
        self._console = console
        self._renderer = renderer
        self._folder = folder
        self._drawn = _last_number(folder)

    async def show(self, screen: Screen) -> None:
        text = _TIMESTAMP.sub(
            lambda found: f"{datetime.fromtimestamp(int(found[1]), UTC):%d %b %Y %H:%M} UTC",
            _FOR_DISCORD.sub("", screen.text),
        )
        self._console.rule(Text(screen.title), align="left", style="dim")
        print_markdown(self._console, paragraphs(text, _how_to_press(screen)))
        for wanted in screen.maps:
            self._drawn += 1
            picture = await draw(self._renderer, wanted)
            await self._keep("Map", f"{self._drawn:03}-{_subject(wanted)}.{picture.extension}", picture.data)
        for file in screen.files:
            await self._keep("File", file.name, file.data)

    async def _keep(self, what: str, name: str, data: bytes) -> None:
        await asyncio.to_thread(_save, self._folder / name, data)
        self._console.print(f"{what}: {self._folder / name}", style="dim", markup=False, soft_wrap=True)


def print_markdown(console: Console, text: str) -> None:
    """Discord keeps single line breaks, which Markdown proper does only after two spaces."""
    console.print(Markdown(text.replace("\n", "  \n")))


def _last_number(folder: Path) -> int:
    """Numbering carries on from an earlier sitting, whose maps are kept."""
    numbers = (path.name.partition("-")[0] for path in folder.glob("*-*.jpg"))
    return max((int(number) for number in numbers if number.isdecimal()), default=0)


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _how_to_press(screen: Screen) -> str | None:
    if screen.confirmation:
        return "Type `yes` to confirm, or `no`."
    return "Type `accept` to make it final." if any(control.do is Do.ACCEPT for control in screen.controls) else None


def _subject(wanted: Drawing) -> str:
    if not isinstance(wanted, Map):
        return "score" if isinstance(wanted, ScoreChart) else "replay"
    parts = (wanted.scene.secret_of or "public", wanted.scene.name, "close" if wanted.around else "")
    return "-".join(filter(None, parts)).lower().replace(" ", "-")
