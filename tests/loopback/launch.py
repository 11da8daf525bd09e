"""`python -P launch.py PORT serve` is `sealed-orders serve`, with Discord at that port of 127.0.0.1.

It needs only the installed package, and may be copied anywhere. With LOOPBACK_HURRY set, the bot's pauses between
attempts last a moment and not seconds, and it beats its heart at every tick. With LOOPBACK_BLANK_MAPS set, each
map is the same small picture, which costs nothing to draw. LOOPBACK_LAGS names a file, in which it notes the
seconds by which its event loop was late for each of a hundred appointments a second.
"""

import asyncio
import io
import os
import signal
import sys
from datetime import timedelta
from pathlib import Path

HOST = "127.0.0.1"
APPOINTMENT_SECONDS = 0.01


def main(port, arguments):
    sys.addaudithook(lambda event, details: keep_to_loopback(port, event, details))
    # As in a terminal. A test run that was started in the background hands down an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    point_at(port)
    if os.environ.get("LOOPBACK_HURRY"):
        hurry()
    if os.environ.get("LOOPBACK_BLANK_MAPS"):
        blank_maps()
    if file := os.environ.get("LOOPBACK_LAGS"):
        note_lags(Path(file))
    from bot.cli import app

    app(arguments, prog_name="sealed-orders")


def point_at(port):
    """Webhooks share the API's base. The addresses for resuming and for attachments come from the server."""
    from discord import Asset
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    Route.BASE = f"http://{HOST}:{port}"
    Asset.BASE = f"http://{HOST}:{port}/assets"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/socket")


def keep_to_loopback(port, event, details):
    """Should discord.py learn another address, it is refused before any look-up or connection."""
    if event == "socket.getaddrinfo":
        is_allowed = details[0] == HOST
    elif event == "socket.connect":
        # On Windows, asyncio's own socket pair is a connection to a port of its choosing.
        is_allowed = details[1][0] == HOST and (details[1][1] == port or sys.platform == "win32")
    else:
        return
    if not is_allowed:
        raise PermissionError(f"Only {HOST}:{port} may be reached.")


def hurry():
    from discord.backoff import ExponentialBackoff

    from bot.chat import client, gateway, station
    from engine.campaigns import worker
    from engine.campaigns.clock import outage

    ExponentialBackoff.delay = lambda _: 0.1
    client.Moderator._catch_up.change_interval(seconds=0.2)
    gateway.FIRST_PAUSE = 0.05
    station.RETRY_PAUSES = tuple(pause / 20 for pause in station.RETRY_PAUSES)
    worker.FIRST_DELAY, worker.LONGEST_DELAY = timedelta(seconds=0.05), timedelta(seconds=1)
    outage.BEAT_EVERY = timedelta(0)


def blank_maps():
    from PIL import Image

    from render import Picture, Renderer

    file = io.BytesIO()
    Image.new("RGB", (8, 8)).save(file, "PNG")

    async def draw(*_):
        return Picture(data=file.getvalue(), extension="png", alt="A blank map")

    Renderer.draw = draw


def note_lags(file):
    """From the log-in until the shutdown. An appointment that is missed altogether counts too."""
    from bot.chat.client import Moderator

    lags, set_up, close = [], Moderator.setup_hook, Moderator.close

    def attend(loop, due):
        while due <= (now := loop.time()):
            lags.append(now - due)
            due += APPOINTMENT_SECONDS
        loop.call_at(due, attend, loop, due)

    async def set_up_and_watch(bot):
        await set_up(bot)
        attend(loop := asyncio.get_running_loop(), loop.time())

    def note_and_close(bot):
        file.write_text("\n".join(map(str, lags)))
        return close(bot)

    Moderator.setup_hook, Moderator.close = set_up_and_watch, note_and_close


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
