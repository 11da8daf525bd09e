import pytest

from engine.games.america_in_arms.politics.phase import SetUpPolitics
from tests.engine.games.america_in_arms.politics.cabinet import Cabinet


@pytest.fixture
def table(witness):
    """June 1812, with nobody at war."""
    table = Cabinet(witness)
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"


@pytest.fixture
def table_1805(table):
    """Britain fights France and Spain, and the US has no player."""
    table.lay_out("1805", ("france", "spain"))
    table.run(SetUpPolitics())
    return table


@pytest.fixture
def four_seats(table):
    """1805 with every power seated, so that no peace ends the game."""
    table.lay_out("1805", ("france", "spain", "us-player"))
    table.run(SetUpPolitics())
    return table
