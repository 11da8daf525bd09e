import pytest

from engine.kit.areas import MOST_ADDED, Outlined, added_links, nearest, outlines_fit
from engine.kit.positions import Positioned


def at(latitude, longitude):
    return Positioned(latitude=latitude, longitude=longitude)


DRAWN = [
    Outlined(place="kent", drawn_at="51.2 0.7", drawn_with="sussex | channel"),
    Outlined(place="sussex", drawn_at="50.9 -0.3"),
    Outlined(place="channel", drawn_at="50.2 0"),
    Outlined(place="reserve"),
]
REGIONS = {"kent": at(51.2, 0.7), "sussex": at(50.9, -0.3), "channel": at(50.2, 0), "reserve": Positioned()}
LINKS = [("sussex", "kent"), ("kent", "channel")]


@pytest.mark.parametrize(
    ("changes", "fits"),
    [
        ({}, True),
        ({"kent": at(51.23, 0.7)}, True),
        ({"essex": at(51.8, 0.6)}, True),
        ({"kent": at(52, 0.7)}, False),
        ({"kent": Positioned(x=10, y=10)}, False),
        ({"reserve": None}, False),
        ({"malta": at(35.9, 14.4)}, False),
        ({f"shire-{number}": at(52, number) for number in range(MOST_ADDED + 1)}, False),
    ],
)
def test_outlines_bear_a_few_additions_nearby_but_no_move_or_removal(changes, fits):
    regions = {region: position for region, position in (REGIONS | changes).items() if position}
    assert outlines_fit(DRAWN, regions, LINKS) is fits


def test_outlines_bear_a_new_link_but_not_the_loss_of_one():
    assert outlines_fit(DRAWN, REGIONS, [*LINKS, ("sussex", "channel")])
    assert not outlines_fit(DRAWN, REGIONS, LINKS[:1])


def test_outlines_are_dropped_if_their_record_is_missing_or_has_a_gap():
    assert not outlines_fit([], REGIONS, LINKS)
    assert not outlines_fit([row for row in DRAWN if row.place != "sussex"], REGIONS, LINKS)


def test_only_the_links_that_the_outlines_lack_are_added():
    links = [*LINKS, ("sussex", "channel"), ("channel", "sussex")]
    assert added_links(DRAWN, links) == (("channel", "sussex"),)
    assert added_links([], links) == (("channel", "kent"), ("channel", "sussex"), ("kent", "sussex"))


def test_an_added_region_goes_with_the_nearest_of_ours():
    assert nearest(DRAWN, at(51.8, 0.6)) == "kent"
    assert nearest(DRAWN, Positioned()) is None
