"""The command line, with discord.py pointed at the loopback port in LOOPBACK_DISCORD_PORT. For child processes only."""

import os

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.cli import app

__all__ = ["app"]

ADDRESS = f"127.0.0.1:{int(os.environ['LOOPBACK_DISCORD_PORT'])}"
Route.BASE = f"http://{ADDRESS}"
DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{ADDRESS}/")
