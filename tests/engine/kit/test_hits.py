from hypothesis import given
from hypothesis import strategies as st

from engine.kit.hits import Allocation, strongest_first


def test_the_strongest_takes_hits_until_it_has_an_equal():
    assert strongest_first({"a": 4, "b": 2}, 2) == Allocation({"a": 2})


def test_the_owner_places_what_does_not_divide_among_equals():
    assert strongest_first({"a": 4, "b": 3, "c": 1}, 2) == Allocation({"a": 1}, ("a", "b"), 1)
    assert strongest_first({"a": 4, "b": 3, "c": 1}, 3) == Allocation({"a": 2, "b": 1})


@given(st.lists(st.integers(1, 4), max_size=6), st.integers(0, 26))
def test_sharing_hits_at_once_is_the_same_as_one_at_a_time(strengths, hits):
    expected = list(strengths)
    for _ in range(min(hits, sum(strengths))):
        expected[expected.index(max(expected))] -= 1
    units = {str(number): strength for number, strength in enumerate(strengths)}
    allocation = strongest_first(units, hits)
    chosen = allocation.tied[: allocation.spare]
    left = [strength - allocation.forced.get(unit, 0) - (unit in chosen) for unit, strength in units.items()]
    assert sorted(left) == sorted(expected)
