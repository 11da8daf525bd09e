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
def database(tmp_path):
    return tmp_path / "club.sqlite3"


@pytest.fixture
def new_bot(database, map_cache, seed, wire, studio):
    entropy = Random(seed).randbytes
    return lambda: client.Moderator(database, map_cache, entropy)


@pytest.fixture
def simcord_bot(new_bot):
    return new_bot()


@pytest.fixture
async def club(simcord_env, wire, studio, new_bot, database):
    simcord_env.settle_timeout = SETTLE_SECONDS
    club = Club(simcord_env, wire, studio, new_bot, database)
    logging.getLogger().addHandler(club.errors)
    yield club
    await club.bot.release()
    logging.getLogger().removeHandler(club.errors)
    club.check()


@pytest.fixture
async def front(club):
    """The short scenario in its first turn, with the blocks where tests expect them, and Bob to move for Britain."""
    await club.begin(scenario="1812")
    await take_up_positions(club)
    return club


@pytest.fixture
async def refereed(club):
    """The same front, with Rex as its neutral referee, and Ada, who manages the server."""
    club.rex, club.ada = club.add_person("Rex"), club.add_admin()
    await club.begin(referee=club.rex, scenario="1812")
    await take_up_positions(club)
    return club


async def take_up_positions(club):
    for player, place in ((club.alice, "second"), (club.bob, "first")):
        await player.type(f"standing initiative {place}")
    await club.alice.type(
        "place A, B, C at Detroit; place D at Plattsburgh; place E at Buffalo; place F at Sackett's Harbor; "
        "place G at Erie; place H at Utica; place J at Pittsburgh; place K at Albany; place L at Burlington; "
        "place M at Sandusky; send"
    )
    await club.bob.type(
        "place A, B, C, D at Kingston; place E at Fort George; place F at Ile aux Noix; place G at Amherstburg; "
        "place H at York; place J at Montreal; place K at Quebec; send"
    )
    assert await club.awaited() == [club.bob]
