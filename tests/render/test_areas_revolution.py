"""Area maps of many small regions, tried on the chart of American Revolution."""

from itertools import product

import pytest
from PIL import Image, ImageStat

from engine.campaigns.library import built_in_scenarios
from engine.core.area_map import Token, Track
from engine.core.scene import Arrow, Mark
from engine.games.american_revolution import seaboard
from engine.games.american_revolution.board import read_board
from engine.games.american_revolution.chart import chart
from render.areas.arms import ARMS
from render.areas.atlas import atlas_of, box_of
from render.areas.frontiers import frontiers
from render.areas.marks import marks
from render.areas.moves import moves
from render.areas.muster import muster
from render.areas.outlines import WILDS, shows
from render.areas.overlay import area_overlay
from render.areas.tokens import cutout
from render.areas.tracks import track
from render.geometry import Box, Point
from render.layout import BORDER
from render.palette import EMBER, GOLD
from render.picture import compose
from render.title_strip import HEIGHT, RULE
from tests.render import scenes
from tests.render.measures import SHORTEST_BORDER, overlaps, pixels_shared

BOARD = read_board(built_in_scenarios("american-revolution")["two-players"])
CHART = chart(BOARD)
ATLAS = atlas_of(CHART)
BLANK = Image.new("RGB", CHART.panels[0].room[2:], "white")
BOXES = set(BOARD.homes.values())
LEAST_BLOCK = 39
"""In pixels. A block of this size has digits as large as a name's letters."""


def scene(**changes):
    return scenes.scene(**{"chart": CHART, "control": {}, "scores": {}} | changes)


def force(place, faction="america", leaders=(), **units):
    units = units or {"infantry": 6, "militia": 4}
    strength = sum(units.values()) + len(leaders)
    return Token(place=place, faction=faction, kind="force", strength=strength, units=units.items(), leaders=leaders)


def allies(place):
    grand = {"infantry": 14, "militia": 12, "cannon": 3, "dragoon": 2}
    return [force(place, leaders=("Washington", "Greene"), **grand), force(place, "france"), force(place, "spain")]


def pixels(sprite):
    return sprite.image.convert("L").tobytes()


def test_what_touches_on_the_map_is_exactly_what_is_adjacent_in_the_rules():
    links = [(link.start, link.end) for link in (*BOARD.borders, *BOARD.lanes)]
    coasts = [(territory.id, territory.coast) for territory in BOARD.territories.values() if territory.coast]
    adjacent = {frozenset(pair) for pair in (*links, *coasts) if BOXES.isdisjoint(pair)}
    touching = {pair: lines for pair, lines in frontiers(CHART.outlines).items() if pair.isdisjoint(WILDS)}
    assert set(touching) == adjacent
    assert [pair for pair, lines in touching.items() if pixels_shared(ATLAS, lines) < SHORTEST_BORDER] == []


def test_a_lane_leads_from_each_box_to_its_neighbour():
    cards = {box: box_of(ATLAS.plots[box].region.field).grown(3) for box in BOXES}

    def place_at(spot):
        in_boxes = [box for box, card in cards.items() if card.covers(Point(*spot))]
        return (in_boxes or [zone for zone in BOARD.zones if shows(ATLAS, zone, Point(*spot))])[0]

    drawn = {frozenset(map(place_at, ATLAS.plots[box].region.lane)) for box in BOXES}
    assert drawn == {frozenset((lane.start, lane.end)) for lane in BOARD.lanes if BOXES & {lane.start, lane.end}}


def test_no_name_marker_room_or_card_covers_another_or_leaves_the_sheet():
    boxes = [box for plot in ATLAS.plots.values() for box in plot.boxes]
    tracks = seaboard.CITIES_BURNED, seaboard.COUNTRY_BURNED, seaboard.CITIES_TAKEN, seaboard.BLOCKADE
    boxes += map(box_of, (CHART.key.room, *tracks))
    assert overlaps(boxes) == []
    assert all(map(ATLAS.frame.grown(-BORDER).holds, boxes))


def test_every_stack_and_marker_stands_in_its_own_region_or_is_tied_to_it():
    def is_at_home(place, point):
        return any(shows(ATLAS, place, point + Point.polar(8, bearing)) for bearing in range(0, 360, 90))

    plots = {place: plot for place, plot in ATLAS.plots.items() if place not in BOXES}
    assert [place for place, plot in plots.items() if not is_at_home(place, plot.heart)] == []
    assert [place for place, plot in plots.items() if plot.marker and not is_at_home(place, plot.marker.centre)] == []


def test_a_lone_army_of_every_arm_and_a_general_is_shown_in_full_anywhere():
    units = {"infantry": 8, "mercenary": 5, "cannon": 2, "dragoon": 2}
    parties = muster([force(place, "britain", ("Cornwallis",), **units) for place in ATLAS.plots], ATLAS)
    assert [party.plot.region.id for party in parties if party.piled] == []


def test_three_allies_keep_legible_totals_anywhere():
    for party in muster([token for place in ATLAS.plots for token in allies(place)], ATLAS):
        assert all(map(party.room.grown(0.5).holds, party.boxes))
        assert overlaps(party.boxes) == []
        assert min(box.height for box in party.boxes) >= LEAST_BLOCK, party.plot.region.id


def test_all_five_powers_and_franklin_keep_to_any_room():
    tokens = [force(place, faction.id) for place, faction in product(ATLAS.plots, CHART.factions)]
    tokens += [Token(place=place, faction="america", kind="envoy", note="Franklin") for place in ATLAS.plots]
    for party in muster(tokens, ATLAS):
        assert len(party.boxes) == 6
        assert all(map(party.room.grown(0.5).holds, party.boxes))


def test_what_is_abridged_is_spread_out_whole_in_the_tray():
    tokens = allies("east-jersey")
    (spread,) = area_overlay(scene(tokens=tokens), CHART, ()).spreads
    whole = [cutout(CHART.faction(token.faction), token) for token in tokens]
    assert [sprite for sprite, _ in spread.pieces] == [each.sprite for each in whole]
    assert spread.row_height > max(each.height for each in whole)


def test_each_arm_has_its_own_sign():
    assert len({pixels(cutout(CHART.factions[0], force("", **{arm: 3})).sprite) for arm in ARMS}) == len(ARMS)


def test_the_five_factions_differ_by_more_than_colour():
    alike = [faction.model_copy(update={"colour": "red"}) for faction in CHART.factions]
    assert len({pixels(cutout(faction, force("")).sprite) for faction in alike}) == 5


def test_a_burning_darkens_its_own_territory_alone():
    def lightness(picture, place):
        patch = Box.around(ATLAS.plots[place].field.centre + Point(0, HEIGHT + RULE), 30, 30)
        return ImageStat.Stat(picture.crop(patch).convert("L")).mean[0]

    picture = compose(scene(marks=[Mark(place="camden", kind="burned")]), BLANK, ())
    assert lightness(picture, "camden") < 140
    assert lightness(picture, "hillsborough") == 255


def test_a_track_fills_for_what_is_done_and_gilds_what_is_planned():
    shown = Track(name="Burned", count=2, planned=1, thresholds=[(5, "Ruin")])
    sprite = track(shown, None, Box(0, 0, 540, 124))
    squares = [sprite.image.getpixel(tuple(Point(30 + 100 * index, 75) - sprite.corner))[:3] for index in range(4)]
    assert squares[:3] == [EMBER, EMBER, GOLD]
    assert squares[3] not in (EMBER, GOLD)


@pytest.fixture(scope="module")
def taken():
    """An army in every place."""
    parties = muster([force(place) for place in ATLAS.plots], ATLAS)
    return [box for party in parties for box in (*party.boxes, party.plot.label, party.plot.marker) if box]


def test_on_a_full_board_the_head_of_a_march_over_any_border_shows(taken):
    paths = [path for link in BOARD.borders for path in ((link.start, link.end), (link.end, link.start))]
    _, heads = moves([Arrow(faction="britain", path=path) for path in paths], ATLAS, taken)
    assert [path for path, head in zip(paths, heads, strict=True) if any(b.covers(head.centre) for b in taken)] == []


def test_on_a_full_board_the_mark_of_a_battle_shows_in_any_region_without_a_marker(taken):
    for place in (place for place, plot in ATLAS.plots.items() if not plot.marker and place not in BOXES):
        _, (badge,) = marks([Mark(place=place, kind="battle")], ATLAS, taken)
        sign = Box(*badge.image.getchannel("A").point(lambda level: level > 128).getbbox()).centre + badge.corner
        assert not any(box.covers(sign) for box in taken), place


def test_a_close_up_of_any_region_holds_its_rooms_and_its_ground():
    for place, plot in ATLAS.plots.items():
        view = area_overlay(scene(), CHART, [place]).view
        assert all(map(view.holds, plot.boxes))
        assert view.covers(plot.heart)
        assert view.width < 1000


def test_a_close_up_leaves_no_army_adrift_without_its_name():
    offshore = [place for place in BOARD.territories if ATLAS.plots[place].region.heart]
    tokens = [force(place) for place in offshore]
    army, counts = cutout(CHART.faction("america"), tokens[0]).sprite.image, []
    for place in "west-jersey", "new-york", "connecticut":
        view, sprites, _ = area_overlay(scene(tokens=tokens), CHART, [place])
        named = [each for each in offshore if view.grown(-BORDER).holds(ATLAS.plots[each].label)]
        assert sum(sprite.image is army for sprite in sprites) == len(named)
        counts.append(len(named))
    assert 0 < max(counts) < len(offshore)
