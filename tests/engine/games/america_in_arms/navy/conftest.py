import pytest

from tests.engine.games.america_in_arms.navy.table import NavalTable


@pytest.fixture
def table(witness):
    table = NavalTable(witness)
    table.war()
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"
