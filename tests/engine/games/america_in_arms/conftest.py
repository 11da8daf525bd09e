import pytest

from tests.engine.games.america_in_arms.table import TableAmerica


@pytest.fixture
def table(witness):
    table = TableAmerica(witness)
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"
