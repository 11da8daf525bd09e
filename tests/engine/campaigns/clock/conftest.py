import pytest

from engine.campaigns.founding import read_timekeeping


@pytest.fixture
def settings():
    """Parametrize it for another pace, grace or policy."""
    return {}


@pytest.fixture
async def war(club, settings):
    """It is Tuesday 1 January 2030, at midnight UTC, and Ann is to move."""
    match = await club.at_war(clock=read_timekeeping(**settings))
    await club.settle()
    club.courier.delivered.clear()
    return match
