import pytest

from tests.engine.games.rockets_red_glare.table import RocketsTable


@pytest.fixture
def table(witness):
    table = RocketsTable(witness)
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"
