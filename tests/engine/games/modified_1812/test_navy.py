import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


@pytest.mark.rule("modified-1812", "shipbuilding")
def test_a_ship_takes_two_actions_to_build(table):
    assert "Lay one down first" in table.refusal(US, "launch at Erie").text
    table.order(US, "build at Erie")
    assert table.ships(US) == {"Erie": (0, 1)}
    table.order(BRITAIN, "pass")
    assert "no ready ship" in table.refusal(US, "sail to Lake Erie").text
    table.order(US, "launch at Erie")
    assert table.ships(US) == {"Erie": (1, 0)}


@pytest.mark.rule("modified-1812", "shipbuilding")
@pytest.mark.parametrize("town", ["Buffalo", "Erie", "Kingston"])
def test_ships_are_laid_down_only_at_a_home_base_that_is_still_held(table, town):
    table.place(BRITAIN, "Erie", pips=[1])
    table.place(US, "Kingston", pips=[1])
    assert "Sackett's Harbor or Plattsburgh." in table.refusal(US, f"build at {town}").text


@pytest.mark.rule("modified-1812", "shipbuilding")
def test_the_seventh_ship_is_the_last_though_others_were_lost(table):
    table.state.armies[US].ships_built = 6
    table.order(US, "build at Erie")
    table.order(BRITAIN, "pass")
    assert "all 7 of your ships" in table.refusal(US, "build at Erie").text


@pytest.mark.rule("modified-1812", "shipbuilding")
def test_one_ship_is_repaired_at_a_time_in_any_port(table):
    table.place_ships(US, "Buffalo", unready=2)
    table.order(US, "repair at Buffalo")
    assert table.ships(US) == {"Buffalo": (1, 1)}


@pytest.mark.rule("modified-1812", "sailing")
@pytest.mark.parametrize(
    ("lines", "ready"),
    [
        (["sail to Lake Erie"], {"Lake Erie": 4}),
        (["sail 1 ship from Erie"], {"Erie": 1, "Buffalo": 1, "Lake Erie": 2}),
        (["sail to Detroit"], {"Erie": 2, "Buffalo": 1, "Detroit": 1}),
        (["sail from Erie", "sail to Buffalo"], {"Buffalo": 2, "Lake Erie": 2}),
    ],
)
def test_one_action_moves_any_ships_of_one_lake(table, lines, ready):
    for place, ships in {"Erie": 2, "Buffalo": 1, "Lake Erie": 1}.items():
        table.place_ships(US, place, ships)
    table.order(US, *lines)
    assert table.ships(US) == {place: (ships, 0) for place, ships in ready.items()}


@pytest.mark.rule("modified-1812", "sailing")
@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["sail from Erie to Buffalo"], "From Erie they can sail to Lake Erie."),
        (["sail from Erie to Lake Ontario"], "From Erie they can sail to Lake Erie."),
        (["sail to Port Dover"], "between your ports and open water"),
        (["sail to Albany"], "Name a lake"),
        (["sail 3 ships from Erie"], "only 2 ships"),
        (["sail 1 ship to Lake Erie"], "Say which port"),
        (["sail from Erie", "sail 2 ships to Detroit"], "only 1 ship"),
    ],
)
def test_a_ship_goes_once_between_a_friendly_port_and_its_lake(table, lines, reason):
    for place, ships in {"Erie": 2, "Buffalo": 1, "Lake Erie": 1}.items():
        table.place_ships(US, place, ships)
    assert reason in table.refusal(US, *lines).text
