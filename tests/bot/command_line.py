"""Runs `sealed-orders` where no token, `.env` or database of this machine can reach it."""

import os
import sys
from asyncio import create_subprocess_exec, timeout
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE

import pytest
from typer.testing import CliRunner

from bot.cli import app

ROOT = Path(__file__).parents[2]
GAME = "modified-1812"
PATIENCE_SECONDS = 120
HEED_CTRL_C = "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)"
"""As in a terminal. A test run that was started in the background hands down an ignored SIGINT."""


@pytest.fixture(autouse=True)
def empty_home(monkeypatch, tmp_path, map_cache):
    """A module that imports this runs each of its tests in an empty folder, with none of the machine's settings."""
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "SEALED_ORDERS_")) or name == "FORCE_COLOR":
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEALED_ORDERS_DATABASE", str(tmp_path / "campaigns.sqlite3"))
    monkeypatch.setenv("SEALED_ORDERS_MAP_CACHE", str(map_cache))
    monkeypatch.setenv("COLUMNS", "400")


def run(*arguments, lines=()):
    """An exception that would have reached the user as a traceback fails the test."""
    script = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(app, [str(argument) for argument in arguments], script, catch_exceptions=False)


def output_of(*arguments, lines=()):
    result = run(*arguments, lines=lines)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def refusal_of(*arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    return result.stderr


@asynccontextmanager
async def process(*arguments, main="bot.cli"):
    """The command as a process of its own, for what needs signals. `main` is the module that has its `app`."""
    program = f"{HEED_CTRL_C}; sys.path.insert(0, {str(ROOT)!r}); from {main} import app; app()"
    child = await create_subprocess_exec(
        sys.executable, "-c", program, *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    try:
        async with timeout(PATIENCE_SECONDS):
            yield child
    finally:
        if child.returncode is None:
            child.kill()
        await child.wait()
