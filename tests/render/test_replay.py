import io
from contextlib import closing
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from render import Renderer, replay
from render.base_cache import BaseCache
from render.gif import Gif, shared_palette
from render.picture import compose
from tests.render.scenes import FRONTIER, crowded, scene


def frames(data):
    return [
        (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    ]


def error(image, other):
    return max(ImageStat.Stat(ImageChops.difference(image, other)).mean)


@pytest.fixture
def noise(monkeypatch):
    """Stands in for the map with frames that are quick to draw and hard to compress. Each is as grey as its date."""
    monkeypatch.setattr(replay, "WIDTHS", (120, 80))
    monkeypatch.setattr(replay, "LAST_RESORT_WIDTHS", (40, 10))
    monkeypatch.setattr(replay, "_whole_map", lambda each, _: speckled(int(each.date)))
    return [scene(date=str(grey)) for grey in (32, *range(80, 167, 3), 220)]


def speckled(grey):
    speckles = Image.frombytes("L", (120, 90), Random(grey).randbytes(120 * 90))
    return speckles.point(lambda value: grey - 32 + value // 4).convert("RGB")


def likest(scenes, frame):
    return min(scenes, key=lambda each: error(frame, speckled(int(each.date)).resize(frame.size)))


async def test_a_replay_shows_each_whole_map_without_tray_or_warning_and_holds_on_the_last(map_cache):
    scenes = [scene(), crowded(5, 1).model_copy(update={"secret_of": "Referee", "date": "May 1813"})]
    with closing(Renderer(map_cache)) as renderer:
        picture = await renderer.replay(scenes)
    (first, pace), (last, hold) = frames(picture.data)
    base = BaseCache(map_cache).base(FRONTIER)
    public = compose(scenes[1].model_copy(update={"secret_of": None}), base, (), with_tray=False)
    assert error(first, compose(scenes[0], base, ()).resize(first.size)) < 5
    assert error(last, public.resize(last.size)) < 5 < error(first, last)
    assert (picture.extension, first.width, pace, hold) == ("gif", 1280, 1000, 5000)
    assert picture.alt.startswith("Modified 1812: a replay in 2 maps, from July 1812 to May 1813.")


@pytest.mark.parametrize(
    ("budget", "width", "whole"), [(10**6, 120, True), (120_000, 80, True), (30_000, 80, False), (2500, 40, False)]
)
def test_a_replay_shrinks_and_then_drops_frames_but_never_the_first_or_last(noise, budget, width, whole):
    data = replay.replay(noise, None, budget).data
    shown = [frame for frame, _ in frames(data)]
    assert len(data) <= budget
    assert (shown[0].width, len(shown) == len(noise)) == (width, whole)
    assert [likest(noise, shown[0]), likest(noise, shown[-1])] == [noise[0], noise[-1]]


def test_one_scene_is_enough(noise):
    assert [duration for _, duration in frames(replay.replay(noise[:1], None, 10**6).data)] == [replay.HOLD_MS]


def test_an_impossible_replay_is_refused(noise):
    with pytest.raises(ValueError, match="at least one scene"):
        replay.replay([], None, 10**6)
    with pytest.raises(ValueError, match="100 bytes"):
        replay.replay(noise, None, 100)


def test_a_gif_stores_only_what_changes_and_loses_nothing():
    still = Image.new("RGB", (400, 300), "white")
    moved = still.copy()
    moved.paste("black", (300, 200, 310, 210))
    film, sizes = [still, moved, moved, still], []
    gif = Gif(shared_palette(film))
    for frame in film:
        gif.add(frame, 100)
        sizes.append(gif.size)
    assert [frame.tobytes() for frame, _ in frames(gif.finished())] == [frame.tobytes() for frame in film]
    assert sizes[-1] == len(gif.finished()) < sizes[0] + 200
