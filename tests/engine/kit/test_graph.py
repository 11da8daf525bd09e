from engine.kit.graph import Graph

SQUARE_WITH_A_TAIL = Graph("abcdez", ["ab", "bc", "cd", "da", "ce"])


def test_links_run_both_ways():
    assert SQUARE_WITH_A_TAIL.neighbours("a") == ("b", "d")
    assert SQUARE_WITH_A_TAIL.neighbours("z") == ()


def test_distances_count_from_the_nearest_start_and_leave_out_what_cannot_be_reached():
    assert SQUARE_WITH_A_TAIL.distances("a") == {"a": 0, "b": 1, "d": 1, "c": 2, "e": 3}
    assert SQUARE_WITH_A_TAIL.distances("ae")["c"] == 1


def test_distances_neither_cross_nor_start_from_an_impassable_place():
    assert SQUARE_WITH_A_TAIL.distances("a", lambda place: place != "c") == {"a": 0, "b": 1, "d": 1}
    assert SQUARE_WITH_A_TAIL.distances("a", lambda place: place != "a") == {}


def test_routes_come_shortest_first_and_never_double_back():
    assert ["".join(route) for route in SQUARE_WITH_A_TAIL.routes("a", 2)] == ["ab", "ad", "abc", "adc"]
    assert list(SQUARE_WITH_A_TAIL.routes("a", 0)) == []


def test_a_route_may_leave_or_end_in_a_stop_but_not_pass_one():
    routes = SQUARE_WITH_A_TAIL.routes("a", 2, stops=lambda place: place in "ab")
    assert ["".join(route) for route in routes] == ["ab", "ad", "adc"]
