import pytest

from engine.campaigns.library import GAMES
from tests.engine.campaigns.club import ANN, Club
from tests.engine.core.auction import HOUSES, SCENARIO, Auction, Bidding


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path / "campaigns.db") as club:
        yield club


@pytest.fixture
async def lobby(club):
    return await club.lobby()


@pytest.fixture
async def war(club):
    return await club.at_war()


@pytest.fixture
async def duel(club):
    """The same war, but Ann is its referee as well as a player."""
    return await club.at_war(referee=ANN)


@pytest.fixture
async def fair(club, monkeypatch):
    """Users 1 to 5 at a toy game of two rounds, in which all five bid at once and in secret."""
    game = Auction()
    monkeypatch.setattr(Bidding, "standing_answer", lambda decision, desk: None)
    monkeypatch.setitem(GAMES, game.id, game)
    return await club.started(*range(1, len(HOUSES) + 1), game=game, scenario=SCENARIO)
