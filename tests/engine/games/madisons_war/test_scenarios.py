import pytest

from engine.campaigns.library import built_in_scenarios
from engine.games.madisons_war import command
from tests.engine.games.madisons_war.table import GAME


@pytest.mark.parametrize("key", built_in_scenarios(GAME))
def test_every_unit_starts_in_command(table, key):
    table.lay_out(key)
    view = table.view()
    assert [unit.name for unit in view.units.values() if not command.is_in_command(view, unit)] == []
