import logging
from random import Random

import pytest

from bot.chat import client
from tests.bot.harness.club import Club
from tests.bot.harness.studio import Studio
from tests.bot.harness.wire import Wire

SETTLE_SECONDS = 120


@pytest.fixture
def seed():
    """Parametrize it for other dice."""
    return 1


@pytest.fixture
def wire(monkeypatch):
    return Wire(monkeypatch)


@pytest.fixture
def studio(monkeypatch, map_cache):
    studio = Studio(map_cache)
    monkeypatch.setattr(client, "Renderer", lambda _: studio)
    yield studio
    studio.shut()


@pytest.fixture
def new_bot(tmp_path, map_cache, seed, wire, studio):
    entropy = Random(seed).randbytes
    return lambda: client.Moderator(tmp_path / "club.sqlite3", map_cache, entropy)


@pytest.fixture
def simcord_bot(new_bot):
    return new_bot()


@pytest.fixture
async def club(simcord_env, wire, studio, new_bot):
    simcord_env.settle_timeout = SETTLE_SECONDS
    club = Club(simcord_env, wire, studio, new_bot)
    logging.getLogger().addHandler(club.errors)
    yield club
    await club.bot.release()
    logging.getLogger().removeHandler(club.errors)
    club.check()
