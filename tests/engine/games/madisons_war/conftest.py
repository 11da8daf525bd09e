import pytest

from tests.engine.games.madisons_war.table import Field


@pytest.fixture
def table(witness):
    table = Field(witness)
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"
