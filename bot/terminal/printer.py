"""Screens in a terminal: text through Rich, and maps as files."""

import asyncio
import re
from pathlib import Path

from rich.console import Console
from rich.markdown import Markdown

from bot.screens.screen import Screen
from bot.screens.text import NO_WIDTH
from render import Renderer

_FOR_DISCORD = re.compile(rf", <t:\d+:f>| in <#\d+>|{NO_WIDTH}")


class Printer:
    def __init__(self, console: Console, renderer: Renderer, folder: Path) -> None:
        self._console = console
        self._renderer = renderer
        self._folder = folder
        self._drawn = _last_number(folder)

    async def show(self, screen: Screen) -> None:
        text = _FOR_DISCORD.sub("", screen.text)
        self._console.rule(screen.title, align="left", style="dim")
        print_markdown(self._console, text + ("\n\nType `yes` to confirm." if screen.confirmation else ""))
        for wanted in screen.maps:
            self._drawn += 1
            whose = (wanted.scene.secret_of or "public").lower().replace(" ", "-")
            path = self._folder / f"{self._drawn:03}-{whose}{'-close' if wanted.around else ''}.jpg"
            await asyncio.to_thread(_save, path, (await self._renderer.draw(wanted.scene, wanted.around)).data)
            self._console.print(f"Map: {path}", style="dim", markup=False, soft_wrap=True)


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
