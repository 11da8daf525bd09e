"""Fitting a sheet to positions anywhere in the geography, or to a group's own picture."""

import pytest

from engine.core.backdrop import Backdrop
from engine.core.scene import Margins
from render.backdrop import Mounting
from render.geometry import Point
from render.projection import FittedProjection, PanelProjection


@pytest.mark.parametrize(
    ("latitude", "longitude", "land"),
    [(43, -78, "land"), (52.9, -78, "world"), (50, 4, "world"), (0, 30, "world"), (-34, -58, "world")],
)
def test_north_is_up_and_east_is_right_in_either_hemisphere(latitude: float, longitude: float, land: str) -> None:
    south_west, north_east = (latitude - 1, longitude - 2), (latitude + 1, longitude + 2)
    fitted = FittedProjection([south_west, north_east], Margins())
    low, high = fitted(*south_west), fitted(*north_east)
    assert (low.x, high.x) == pytest.approx((150, 1770))
    assert low.y > high.y > 0
    assert fitted.land == land
    assert abs(PanelProjection(fitted.panel("main"))(*north_east) - high) < 1


def test_a_picture_fills_the_width_unless_it_is_too_tall() -> None:
    wide, tall = (Mounting(Backdrop(size=size, jpeg="")) for size in ((480, 400), (2000, 5200)))
    assert (wide.size, wide(480, 200)) == ((1920, 1600), Point(1920, 800))
    assert (tall.size, tall(0, 5200)) == ((1920, 2600), Point(460, 2600))
