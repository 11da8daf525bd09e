import pytest

from tests.engine.games.modified_1812.table import Table1812


@pytest.fixture
def table(witness):
    table = Table1812(witness)
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"
