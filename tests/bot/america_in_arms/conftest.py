import pytest

from tests.bot.america_in_arms.turns import GAME, pass_until


@pytest.fixture
async def war(club):
    """June 1812, with Bob to sail for Britain, and Rex as the neutral referee."""
    club.rex = club.add_person("Rex")
    await club.begin(referee=club.rex, game=GAME)
    await club.alice.type("suggest; send")
    await pass_until(club, "The US naval turn")
    return club
