import pytest


@pytest.fixture
def table(table):
    """The US and Britain are at war."""
    table.war()
    return table
