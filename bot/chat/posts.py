"""A screen as Discord messages, however long it is."""

import io
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.chat.controls import lay_out
from bot.screens.drawing import draw
from bot.screens.screen import Attachment, Screen, Tone
from bot.screens.text import clipped, label, paragraphs, plain
from engine.campaigns import faults
from engine.campaigns.service import Service
from render import Picture, Renderer

log = logging.getLogger(__name__)

LONGEST_TEXT = 4000
COLOURS = {Tone.PLAIN: 0x805630, Tone.CALL: 0xD9A93F, Tone.DONE: 0x3F8F5B, Tone.WARNING: 0xC8552B}


@dataclass
class Post:
    """One message."""

    content: str | None = None
    embeds: list[discord.Embed] = field(default_factory=list)
    pictures: dict[str, Picture] = field(default_factory=dict)
    attachments: Sequence[Attachment] = ()
    view: discord.ui.View | None = None
    mentions: tuple[int, ...] = ()

    def to_send(self) -> dict[str, Any]:
        return {**self._common(), "files": self._files(), **({"view": self.view} if self.view else {})}

    def to_edit(self) -> dict[str, Any]:
        return {**self._common(), "attachments": self._files(), "view": self.view}

    def _common(self) -> dict[str, Any]:
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(user) for user in self.mentions]
        return {"content": self.content, "embeds": self.embeds, "allowed_mentions": allowed}

    def _files(self) -> list[discord.File]:
        return [
            *(discord.File(io.BytesIO(each.data), name, description=each.alt) for name, each in self.pictures.items()),
            *(discord.File(io.BytesIO(each.data), each.name) for each in self.attachments),
        ]


async def compose(service: Service, renderer: Renderer, screen: Screen) -> list[Post]:
    """The text runs over as many messages as it needs. The maps and the controls go with the last."""
    pictures, lost = await _draw(renderer, screen)
    view, bare = await _controls(service, screen)
    text = paragraphs(
        screen.text,
        "The map could not be drawn. Try `/map`." if lost else None,
        "The buttons could not be made. Try `/order`." if bare else None,
    )
    posts = [Post(embeds=[_embed(screen, page)]) for page in pages(text)]
    if not posts:
        posts = [Post(embeds=[_embed(screen, None)] if screen.title or pictures else [])]
    first, last = posts[0], posts[-1]
    first.content, first.mentions = _alert(screen, named=bool(first.embeds)), tuple(screen.mentions)
    if first.embeds:
        first.embeds[0].title = clipped(plain(screen.title), 256) or None
    if last.embeds and screen.footer:
        last.embeds[0].set_footer(text=screen.footer)
    for number, picture in enumerate(pictures):
        name = f"map-{number + 1}.{picture.extension}"
        last.pictures[name] = picture
        if number:
            last.embeds.append(discord.Embed(colour=COLOURS[screen.tone]))
        last.embeds[-1].set_image(url=f"attachment://{name}")
    last.view, last.attachments = view, screen.files
    return posts


def pages(text: str, longest: int = LONGEST_TEXT) -> Iterator[str]:
    """Break at a paragraph if one ends in the page's second half, else at a line, else at a word."""
    while len(text := text.strip()) > longest:
        breaks = (text.rfind("\n\n", longest // 2, longest), text.rfind("\n", 0, longest), text.rfind(" ", 0, longest))
        end = next((position for position in breaks if position > 0), longest)
        yield text[:end]
        text = text[end:]
    if text:
        yield text


async def _draw(renderer: Renderer, screen: Screen) -> tuple[list[Picture], bool]:
    """A map that fails must not keep back the words that go with it, nor the pictures before it."""
    pictures = []
    try:
        for wanted in screen.maps:
            pictures.append(await draw(renderer, wanted))
    except Exception as error:
        log.error("A map could not be drawn\n%s", faults.describe(error))
    return pictures, len(pictures) < len(screen.maps)


async def _controls(service: Service, screen: Screen) -> tuple[discord.ui.View | None, bool]:
    """Nor must the buttons, some of which need the storage."""
    try:
        return await lay_out(service, screen) if screen.controls or screen.confirmation else None, False
    except Exception as error:
        log.error("A screen's controls could not be made\n%s", faults.describe(error))
        return None, True


def _embed(screen: Screen, text: str | None) -> discord.Embed:
    embed = discord.Embed(description=text, colour=COLOURS[screen.tone])
    return embed.set_author(name=label(screen.card)) if screen.card else embed


def _alert(screen: Screen, named: bool) -> str | None:
    campaign = plain(f"({label(screen.card)})") if screen.card and not named else ""
    return " ".join(filter(None, (*(f"<@{user}>" for user in screen.mentions), screen.alert, campaign))) or None
