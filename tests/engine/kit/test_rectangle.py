import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.kit import plane
from engine.kit.rectangle import Rectangle

SQUARE = Rectangle(0, 0, 0, 200, 200)

points = st.tuples(st.integers(-2000, 2000), st.integers(-2000, 2000))
headings = st.integers(0, 359)
rectangles = st.builds(
    lambda centre, *rest: Rectangle(*centre, *rest), points, headings, st.integers(50, 1500), st.integers(50, 500)
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("other", "overlaps", "gap"),
    [
        (Rectangle(199, 0, 0, 200, 200), True, 0),
        (Rectangle(200, 0, 0, 200, 200), False, 0),
        (Rectangle(500, 600, 90, 200, 200), False, 500),
        (Rectangle(240, 0, 45, 200, 200), True, 0),
        (Rectangle(200, 200, 45, 200, 200), False, 41),
        (Rectangle(0, 0, 30, 20, 900), True, 0),
    ],
)
def test_rectangles_that_only_touch_do_not_overlap(other, overlaps, gap):
    assert SQUARE.overlaps(other) == other.overlaps(SQUARE) == overlaps
    assert SQUARE.gap(other) == gap


@seeded
@given(rectangles, rectangles, st.integers(0, 2000))
def test_the_quick_test_of_nearness_agrees_with_the_gap(one, other, reach):
    assert one.is_within(reach, other) == (one.gap(other) <= reach)


@seeded
@given(rectangles, headings, st.integers(0, 2000))
def test_the_area_of_a_slide_or_a_turn_covers_it(stand, heading, length):
    slid = stand.placed(plane.offset(stand.centre, heading, length))
    wheeled = stand.pivoted(heading, stand.depth // 2, stand.width // 2)
    for area, later in (
        (stand.swept(heading, length), slid),
        (stand.spun(about_a_corner=False), stand.pivoted(heading)),
        (stand.spun(about_a_corner=True), wheeled),
    ):
        assert {area.distance_to(corner) for corner in (*stand.corners, *later.corners)} == {0}


@pytest.mark.parametrize(
    ("segment", "cuts"),
    [
        (((-300, 99), (300, 99)), True),
        (((-300, 100), (300, 100)), False),
        (((0, 201), (201, 0)), False),
        (((0, 0), (1, 1)), True),
    ],
)
def test_a_segment_cuts_a_rectangle_only_by_entering_it(segment, cuts):
    assert SQUARE.is_cut_by(segment) == cuts
