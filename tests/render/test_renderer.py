import asyncio
import io
import os
import threading

import pytest
from PIL import Image

from engine.core.scene import Arrow
from render import Renderer, base_cache
from render.base_cache import BaseCache, DrawingError
from render.raw import packed
from tests.render.scenes import BARE, FRONTIER, crowded, face_down, scene


@pytest.fixture
def renderer(map_cache):
    renderer = Renderer(map_cache)
    yield renderer
    renderer.close()


@pytest.fixture
def drawings(monkeypatch):
    """Stands in for the slow subprocess, and lists the charts that it was asked for."""
    asked = []
    monkeypatch.setattr(base_cache, "_drawn", lambda chart: asked.append(chart) or packed(Image.linear_gradient("L")))
    return asked


async def test_the_most_crowded_map_is_a_jpeg_of_under_a_megabyte(renderer):
    picture = await renderer.draw(crowded(1, 1))
    image = Image.open(io.BytesIO(picture.data))
    assert (image.format, image.width, picture.alt) == ("JPEG", 1920, "All is quiet.")
    assert len(picture.data) < 2**20


async def test_pictures_drawn_at_once_match_those_drawn_in_turn(renderer, map_cache):
    scenes = [scene(status=f"Turn {count}", stacks=[face_down("york", "britain", count)]) for count in range(1, 9)]
    together = await asyncio.gather(*(renderer.draw(each, ["york"]) for each in scenes))
    other = Renderer(map_cache)
    assert together == [await other.draw(each, ["york"]) for each in scenes]
    assert len({picture.data for picture in together}) == len(scenes)
    other.close()


async def test_a_picture_is_reused_only_for_the_same_scene_and_view(renderer):
    public = await renderer.draw(scene())
    assert await renderer.draw(scene()) is public
    assert (await renderer.draw(scene(secret_of="us"))).data != public.data
    assert (await renderer.draw(scene(), ["york"])).data != public.data


async def test_a_map_that_somebody_waits_for_gets_ahead_of_those_that_nobody_does(renderer):
    await renderer.prepare(FRONTIER)
    patient = renderer.patient()
    letters = [asyncio.create_task(patient.draw(scene(status=f"Turn {turn}"), ["york"])) for turn in range(12)]
    await asyncio.sleep(0)
    await renderer.draw(scene(), ["york"])
    assert not letters[-2].done()
    await asyncio.gather(*letters)


async def test_a_base_that_is_being_drawn_holds_up_no_other_map(renderer, monkeypatch):
    await renderer.prepare(FRONTIER)
    release = threading.Event()
    monkeypatch.setattr(base_cache, "_drawn", lambda _: release.wait() / 0)
    slow = scene(chart=BARE.model_copy(update={"title": "Slow"}), control={})
    waiting = asyncio.gather(*(renderer.draw(slow) for _ in range(40)), return_exceptions=True)
    try:
        await asyncio.sleep(0)
        assert (await asyncio.wait_for(renderer.draw(scene(), ["york"]), 60)).data
        assert not waiting.done()
    finally:
        release.set()
    assert {type(each) for each in await waiting} == {ZeroDivisionError}


async def test_a_chart_with_no_layout_is_drawn_from_any_working_directory(tmp_path, monkeypatch):
    (tmp_path / "render.py").write_text("raise SystemExit('the wrong render')")
    monkeypatch.chdir(tmp_path)
    renderer = Renderer(tmp_path / "new" / "folder")
    await renderer.prepare(BARE)
    assert len(list((tmp_path / "new" / "folder").iterdir())) == 1
    raid = scene(chart=BARE, control={}, arrows=[Arrow(faction="us", path=("detroit", "sandwich"))])
    assert Image.open(io.BytesIO((await renderer.draw(raid, ["detroit"])).data)).width >= 800
    renderer.close()


async def test_a_base_is_drawn_once_for_all_threads_and_later_runs(tmp_path, drawings):
    cache = BaseCache(tmp_path)
    await asyncio.gather(*(asyncio.to_thread(cache.base, BARE) for _ in range(4)))
    BaseCache(tmp_path).base(BARE)
    assert len(drawings) == 1


def test_another_chart_or_other_drawing_code_has_another_base(tmp_path, drawings, monkeypatch):
    BaseCache(tmp_path).base(BARE)
    BaseCache(tmp_path).base(FRONTIER)
    monkeypatch.setattr(base_cache, "_drawing_version", lambda: b"newer")
    BaseCache(tmp_path).base(BARE)
    assert len(drawings) == 3


@pytest.mark.parametrize(
    "damage",
    [lambda raw: b"", lambda raw: raw[: len(raw) // 2], lambda raw: raw[:80] + bytes([raw[80] ^ 1]) + raw[81:]],
    ids=["emptied", "cut short", "one bit flipped"],
)
def test_a_damaged_file_is_drawn_again(tmp_path, drawings, damage):
    BaseCache(tmp_path).base(BARE)
    (file,) = tmp_path.iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    BaseCache(tmp_path).base(BARE)
    assert (len(drawings), file.read_bytes()) == (2, sound)


def test_a_base_that_nobody_has_used_for_months_makes_way_for_a_new_one(tmp_path, drawings):
    BaseCache(tmp_path).base(BARE)
    for name in "base-old.raw", "not ours.txt":
        (tmp_path / name).touch()
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    BaseCache(tmp_path).base(BARE)
    BaseCache(tmp_path).base(FRONTIER)
    assert sorted(file.suffix for file in tmp_path.iterdir()) == [".raw", ".raw", ".txt"]
    assert not (tmp_path / "base-old.raw").exists()


def test_a_folder_that_cannot_be_written_costs_only_a_warning(tmp_path, drawings, caplog):
    (tmp_path / "a file").touch()
    assert BaseCache(tmp_path / "a file" / "maps").base(BARE).size == (256, 256)
    assert "Cannot keep the map" in caplog.text


def test_a_failed_drawing_says_why_and_leaves_no_file(tmp_path):
    astray = BARE.model_copy(update={"places": (BARE.places[0].model_copy(update={"kind": "atlantis"}),)})
    with pytest.raises(DrawingError, match="atlantis"):
        BaseCache(tmp_path).base(astray)
    assert list(tmp_path.iterdir()) == []
