import pytest

from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, NATIVE, SPAIN, force


@pytest.mark.rule("american-revolution", "players")
def test_the_seats_divide_the_powers(table):
    runners = {
        "two-players": [BRITAIN, AMERICA, AMERICA, None, AMERICA],
        "three-players": [BRITAIN, AMERICA, FRANCE, None, FRANCE],
        "four-players": [BRITAIN, AMERICA, FRANCE, NATIVE, FRANCE],
        "five-players": [BRITAIN, AMERICA, FRANCE, NATIVE, SPAIN],
    }
    for scenario, seats in runners.items():
        table.lay_out(scenario)
        table.start()
        assert [table.view().seat_of(power) for power in (BRITAIN, AMERICA, FRANCE, NATIVE, SPAIN)] == seats
        assert set(table.standing) == set(filter(None, seats))


def test_the_fixed_allies_are_of_one_camp(table):
    assert [seat.id for seat in table.game.seats if table.game.allied(seat.id, AMERICA)] == [AMERICA, FRANCE, SPAIN]


@pytest.mark.rule("american-revolution", "set-up", "forts")
def test_america_places_one_militia_and_britain_moves_first(table):
    table.start()
    assert table.at("Boston", BRITAIN) == force("8 infantry, 2 cannon, gage")
    for place in ("Boston", "Detroit"):
        assert table.refusal(AMERICA, f"place {place}").rule == "set-up"
    table.order(AMERICA, "place 1 militia in Ticonderoga")
    assert table.at("Ticonderoga", AMERICA) == force("1 militia, 4 cannon")
    assert table.asked == ("turn", BRITAIN)
    assert "`land`" in table.prompt(BRITAIN)


@pytest.mark.rule("american-revolution", "allied-forces", "sequence")
def test_the_native_player_places_one_infantry_and_plays_from_turn_2(table):
    table.lay_out("five-players")
    table.start()
    table.order(AMERICA, "place Vermont")
    assert [table.view().deployed(power) for power in (FRANCE, NATIVE, SPAIN)] == [{}, {}, {"florida": {"infantry": 1}}]
    for place in ("Albany", "Detroit", "Vermont", "Florida"):
        assert table.refusal(NATIVE, f"place {place}").rule == "allied-forces"
    table.order(NATIVE, "place Kentucky")
    reports = [table.order(seat, "hold") for seat in (BRITAIN, AMERICA, BRITAIN, AMERICA, NATIVE)]
    assert ["partisans" in report.rules for report in reports] == [False, True, False, False, True]
    assert "Autumn 1775, turn 3 of 32" in reports[-1].public


def test_the_map_is_that_of_the_base_game(table):
    board = table.board
    assert (len(board.cities), len(table.countryside), len(board.settlements), len(board.stations)) == (10, 33, 4, 5)
    assert sum(board.territories[place].value for place in board.colonies) == 55
