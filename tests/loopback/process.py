"""The bot as a process of its own, which no token, `.env` or database of this machine can reach."""

import multiprocessing
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from tests.loopback import launch
from tests.loopback.waiting import until

FOREIGN = ("DISCORD_", "SEALED_ORDERS_", "LOOPBACK_", "PYTHONPATH", "FORCE_COLOR")
PRELOADED = ["bot.cli", "bot.serve", __name__]


class Bot:
    """`async with` starts it, waits until it is connected, and kills it at the end.

    With `python`, that interpreter runs the launcher afresh, with whatever it has installed. Without, the process is
    forked from one that has done the imports and nothing else, which saves most of the cost of a start. That one
    shares memory with its parent, so give `python` to measure memory. `environment` overrides the settings.

    With no `map_cache` its maps are blank. With `hurry` it waits only a moment before it tries anything again,
    and lets people go as fast as they like.
    """

    def __init__(self, discord, folder, map_cache=None, *, python=None, hurry=True, **environment):
        self.folder = Path(folder)
        self.database = self.folder / "campaigns.sqlite3"
        self.environment = {
            "DISCORD_TOKEN": discord.token,
            "SEALED_ORDERS_DATABASE": str(self.database),
            "SEALED_ORDERS_MAP_CACHE": str(map_cache or self.folder / "maps"),
            "SEALED_ORDERS_COMMANDS_A_MINUTE": "0" if hurry else "",
            "SEALED_ORDERS_MAPS_A_MINUTE": "0" if hurry else "",
            "LOOPBACK_HURRY": "yes" if hurry else "",
            **environment,
        }
        self.draws_maps = map_cache is not None
        self._discord = discord
        self._python = python
        self._process = None
        self.folder.mkdir(parents=True, exist_ok=True)

    async def __aenter__(self):
        self.start()
        try:
            await self.connected()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, _, error, __):
        await self.kill()
        if error:
            error.add_note(f"The end of the bot's log:\n{self.log[-4000:]}")

    @property
    def pid(self):
        return self._process.pid

    @property
    def exit_code(self):
        return self._process.poll() if self._python else self._process.exitcode

    @property
    def log(self):
        """All that it has printed and logged, over all its starts."""
        return self._log_file.read_text("utf-8") if self._log_file.exists() else ""

    @property
    def _log_file(self):
        return self.folder / "serve.log"

    def start(self):
        inherited = {name: value for name, value in os.environ.items() if not name.upper().startswith(FOREIGN)}
        environment, port = inherited | self.environment, self._discord.port
        environment["LOOPBACK_BLANK_MAPS"] = "" if self.draws_maps else "yes"
        self._sessions_before = len(self._discord.gateway.identified)
        if self._python:
            command = [self._python, "-P", launch.__file__, str(port), "serve"]
            with self._log_file.open("ab") as log:
                self._process = subprocess.Popen(command, cwd=self.folder, env=environment, stdout=log, stderr=log)
        else:
            environment["PYTHONPATH"] = os.pathsep.join(sys.path)  # For the process that draws a map's base.
            self._process = _context().Process(target=_serve, args=(port, self._log_file, environment))
            self._process.start()

    async def connected(self):
        gateway = self._discord.gateway
        await until(
            lambda: (
                self.exit_code is not None or (len(gateway.identified) > self._sessions_before and gateway.is_connected)
            )
        )
        assert self.exit_code is None, self.log

    async def ended(self):
        await until(lambda: self.exit_code is not None)
        return self.exit_code

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def stop(self, number=signal.SIGTERM):
        self.send_signal(number)
        return await self.ended()

    async def kill(self):
        if self.exit_code is None:
            with suppress(ProcessLookupError):
                self._process.kill()
        await self.ended()

    def query(self, statement, *parameters):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(statement, parameters).fetchall()

    async def delivered(self):
        """Wait until the outbox is empty."""
        await until(lambda: not self.query("SELECT 1 FROM outbox"))


def _context():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    return context


def _serve(port, log_file, environment):
    os.chdir(log_file.parent)
    os.environ.clear()
    os.environ.update(environment)
    with log_file.open("ab") as log:
        for stream in (1, 2):
            os.dup2(log.fileno(), stream)
    launch.main(port, ["serve"])
