"""`demo`: the real bot in a simulated Discord, served to the browser on loopback.

simcord's page is made for inspecting a test. `_fit_for_play` holds every use of its private names, which is why
simcord's version is pinned exactly.
"""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import discord
import simcord
from aiohttp import web
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES

from bot.chat.client import Moderator
from engine.campaigns.founding import Venue
from engine.campaigns.library import built_in_scenarios
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.scenarios import shelf
from engine.campaigns.scenarios.loader import Loaded
from engine.core.chance import Entropy
from engine.core.game import AnyGame
from engine.core.scenario import Scenario

SETTLE_SECONDS = 120
TOPIC = "A simulated Discord with the real bot. Click a map to enlarge it."
WELCOME = """\
**Welcome! This is a simulated Discord, with the real bot in it.** You play {side} against the computer.
1. Press **Suggest…** above for a ready-made plan, then **Send**.
2. Read the reports, then press **My turn** and give orders with the buttons, or with `/order`.

Click a map to enlarge it. Your goal is in the briefing above, and `/help` tells the rest. \
Set **Viewing as** to Onlooker to see what stays secret."""
UNHEARD = "The bot reads no channel, so that your orders stay secret. Type `/order` first, or press **Type orders**."
STYLE = """
#messages-toggle, #messages-sidebar, #refresh, #capture-open, #inspector-toggle, #view-action-output { display: none; }
.embed-card { width: min(600px, calc(100% - 88px)); }
.embed-card .embed-description > * + .markdown-paragraph { margin-top: 1em; }
/* A map's room is kept while it loads, or the channel would jump whenever a menu opened. */
.embed-media .media-lightbox-trigger { position: relative; width: 100%; aspect-ratio: 6 / 5; max-height: 460px; }
img.embed-image { position: absolute; inset: 0; height: 100%; max-height: none; }
.channel-message.message-surface:not(:last-child)::after {
  content: "More below ↓"; display: block; position: sticky; bottom: 6px; width: fit-content; margin: 6px auto;
  padding: 2px 14px; border-radius: 12px; background: #1e1f22; font-size: 13px; pointer-events: none;
}
/* On a wide screen the map goes beside its text, so that a whole turn and its buttons show at once. */
@media (min-width: 1100px) {
  .embed-card:has(.embed-description):has(.embed-media) {
    display: grid; grid-template-columns: 1fr 1fr; column-gap: 20px; width: min(1200px, calc(100% - 96px));
  }
  .embed-media { margin: 0; align-self: end; }
  .embed-media .media-lightbox-trigger { max-height: clamp(300px, 100vh - 410px, 460px); }
}
@media (max-width: 760px) {
  .preview-shell { --toolbar-height: 68px; }
  .message-header { min-height: 44px; }
  .embed-card, .message-content, .message-components { width: calc(100% - 24px); margin-left: 12px; }
}
"""


@asynccontextmanager
async def demo(
    loaded: Loaded,
    side: str,
    map_cache: Path,
    port: int | None = None,
    entropy: Entropy = secrets.token_bytes,
) -> AsyncIterator[Preview]:
    """A campaign that has just begun, between the visitor and the computer. It is thrown away afterwards."""
    game, scenario = loaded.game, loaded.scenario
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        bot = Moderator(Path(folder) / "demo.sqlite3", map_cache, entropy)
        stack.push_async_callback(lambda: asyncio.shield(bot.release()))
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=SETTLE_SECONDS, check_errors=False))
        env.backend.bot_user.name = "Sealed Orders"
        # The page shows one channel, so the visitor's DMs count as closed and everything is played there.
        env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
        guild = env.create_guild("Sealed Orders demo")
        channel = guild.create_text_channel("war-room", topic=TOPIC)
        visitor, onlooker, guide = (
            guild.add_member(env.create_user(name)) for name in ("Visitor", "Onlooker", "Guide")
        )
        if scenario not in built_in_scenarios(game.id).values():
            upload, request = shelf.Upload.of(loaded), Request("demo", visitor.id, "Visitor")
            await shelf.shelve(bot.station.service, request, Venue(guild.id, channel.id), upload)
            scenario = upload.scenario
        await _begin(channel, visitor, game, scenario, side)
        await guide.send(channel, WELCOME.format(side=game.seat(side).name))
        _answer_chat(env, channel, visitor, guide)
        preview = env.preview(channel, viewers=[visitor, onlooker], layout="channel", port=port)
        _fit_for_play(preview)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            raise DeniedError(f"The page cannot be served: {error}. Try another --port, or none.") from None
        yield preview


async def _begin(
    channel: simcord.ChannelHandle, visitor: simcord.MemberActor, game: AnyGame, scenario: Scenario, side: str
) -> None:
    await visitor.slash(channel, "campaign new", game=game.id, scenario=scenario.key)
    for seat in game.seats_in(scenario, scenario.default_options):
        await visitor.click(
            channel.history()[0],
            label=f"Play {seat.name}" if seat.id == side else f"Computer plays {seat.name}",
        )
    await visitor.click(channel.history()[0], label="Start")
    await visitor.click(channel.history()[-1], label="My turn")


def _answer_chat(
    env: simcord.Env, channel: simcord.ChannelHandle, visitor: simcord.MemberActor, guide: simcord.MemberActor
) -> None:
    """An order typed as plain chat would otherwise meet with silence."""

    def on_event(event: str, payload: Any) -> None:  # noqa: ANN401
        if event == "MESSAGE_CREATE" and int(payload["author"]["id"]) == visitor.id:
            env.backend.create_message(channel.id, guide.id, UNHEARD)

    env.backend.subscribers.append(on_event)


def _fit_for_play(preview: Any) -> None:  # noqa: ANN401
    serve_file, prepare_asset, publish = preview._server._static, preview._prepare_asset, preview._publish

    async def serve_with_our_style(request: web.Request) -> web.Response:
        response: web.Response = await serve_file(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}{STYLE}"
        return response

    async def serve_map_as_drawn(page_id: str, asset_id: str, **_: object) -> object:
        """simcord would make each a 3 MB PNG in a new process, and refuse the 9th in line and the 42nd kept."""
        return await prepare_asset(page_id, asset_id, download=True)

    def publish_at_first_unread(page: Any, *, reason: str = "action") -> None:  # noqa: ANN401
        if reason in ("initial", "action"):
            unread = _first_unread(preview.channel.history(viewer=page.viewer), page.snapshot.get("timeline", []))
            if unread:
                page.target_id, page.window_end_id = unread.id, None
        publish(page, reason=reason)

    _FIELD_POLICIES["embed_description"]["mentions"] = True  # As on Discord, which shows <#123> as #war-room.
    preview._server._static = serve_with_our_style
    preview._prepare_asset = serve_map_as_drawn
    preview._publish = publish_at_first_unread


def _first_unread(messages: Sequence[discord.Message], shown: Sequence[str]) -> discord.Message | None:
    """Where the page scrolls to: the latest message when it opens, and then the first new report or else reply."""
    unread = [message for message in messages if message.id > int(shown[-1])] if shown else messages[-1:]
    return min(unread, key=lambda message: message.flags.ephemeral, default=None)
