import pytest

from tests.engine.games.american_revolution.table import RevolutionTable


@pytest.fixture
def table(witness):
    table = RevolutionTable(witness)
    yield table
    assert table.dice.unused == {}, "some scripted dice were never rolled"
