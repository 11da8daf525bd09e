from math import atan2, degrees, dist

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.kit import plane

points = st.tuples(st.integers(-2000, 2000), st.integers(-2000, 2000))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def test_halves_round_away_from_zero():
    assert [plane.rounded(halves, 2) for halves in (-3, -1, 1, 3)] == [-2, -1, 1, 2]


def test_bearings_run_clockwise_from_north_and_y_runs_south():
    assert [plane.offset((0, 0), heading, 10) for heading in (0, 90, 180, 270)] == [
        (0, -10),
        (10, 0),
        (0, 10),
        (-10, 0),
    ]
    assert (plane.turn(350, 10), plane.turn(10, 350)) == (20, -20)


@seeded
@given(points, points)
def test_distances_and_bearings_are_the_nearest_whole_ones(start, end):
    exact = degrees(atan2(end[0] - start[0], start[1] - end[1]))
    assert abs(plane.distance(start, end) - dist(start, end)) <= 0.5
    assert abs((plane.bearing(start, end) - exact + 180) % 360 - 180) <= 0.51


def test_an_outline_encloses_its_own_edge_and_not_its_bays():
    corners = [(0, 0), (30, 0), (30, 30), (20, 30), (20, 10), (10, 10), (10, 30), (0, 30)]
    outline = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    assert [plane.encloses(outline, point) for point in ((5, 10), (15, 10), (15, 11), (31, 0))] == [
        True,
        True,
        False,
        False,
    ]
    assert plane.crossings((-5, 20), (15, 20), outline) == [(10, 20), (0, 20)]
