"""`python -m tests.installed wheel` or `git`: installs the project as a host would, and uses it away from the checkout.

Each game is simulated with its maps, a scenario is exported and checked, and the bot serves a turn to a Discord on
loopback. Only what is committed is installed.
"""

import asyncio
import io
import json
import os
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from engine.campaigns.library import GAMES
from tests.loopback import Bot, LoopbackDiscord, open_campaign, until
from tests.loopback.process import FOREIGN

ROOT = Path(__file__).parents[1]
QUIET_PIP = ("--quiet", "--disable-pip-version-check")


class Installation:
    def __init__(self, folder):
        self.folder = folder
        self.scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.environment = {name: value for name, value in os.environ.items() if not name.upper().startswith(FOREIGN)}
        self.environment["SEALED_ORDERS_MAP_CACHE"] = str(folder / "maps")
        venv.create(folder / "venv", with_pip=True)

    def run(self, program, *arguments):
        command = [self.scripts / program, *arguments]
        return subprocess.run(command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, check=True).stdout

    def install(self, how):
        source = f"git+{ROOT.as_uri()}"
        if how == "wheel":
            self.run("pip", "wheel", *QUIET_PIP, "--no-deps", "--wheel-dir", "wheels", source)
            (source,) = self.folder.glob("wheels/*.whl")
        self.run("pip", "install", *QUIET_PIP, source)
        where = self.run("python", "-c", "import bot, data, engine, render; print(bot.__file__, data.__file__)")
        assert str(ROOT) not in where.decode()

    def simulate(self, game):
        figures = json.loads(self.run("sealed-orders", "simulate", game, "--json", "--out", game))
        maps = list((self.folder / game).glob("*.jpg"))
        assert figures["finished"] == 1
        assert len(maps) > figures["mean_turns"] - 1
        assert all(Image.open(file).width > 1000 for file in maps)
        self.run("sealed-orders", "verify", f"{game}/export.json")
        return f"{game}: a game of {figures['mean_turns']:g} turns, with {len(maps)} maps"

    def check_scenario(self):
        self.run("sealed-orders", "scenario", "export", "madisons-war", "ours")
        return self.run("sealed-orders", "scenario", "check", "ours", "--out", "ours-map").decode().splitlines()[0]

    async def serve(self):
        bot_folder, python = self.folder / "host", str(self.scripts / "python")
        async with LoopbackDiscord() as discord, Bot(discord, bot_folder, self.folder / "maps", python=python) as bot:
            person, channel = discord.add_person("Ann"), discord.add_channel()
            await open_campaign(channel, [person], game="modified-1812")
            await until(lambda: person.calls)
            assert (await person.type("suggest; send")).title == "Orders sent"
            await until(lambda: len(person.calls) > 1)
            assert Image.open(io.BytesIO(channel.reports[-1].uploads[0].data)).width > 1000
            assert await bot.stop() == 0
            assert not discord.breaches
        return f"serve: {len(channel.reports)} reports posted, with maps"


def main(how):
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        installation = Installation(Path(folder))
        installation.install(how)
        for line in (*pool.map(installation.simulate, GAMES), installation.check_scenario()):
            sys.stdout.write(f"{line}\n")
        sys.stdout.write(f"{asyncio.run(installation.serve())}\n")


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"]):
        sys.exit(__doc__)
    main(sys.argv[1])
