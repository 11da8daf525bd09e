"""A campaign as an animation, made as large and as full as an upload limit allows."""

from collections.abc import Callable, Iterator, Sequence

from PIL import Image, ImageOps

from engine.core.prose import counted
from engine.core.scene import AnyChart, Scene
from render.gif import Gif, shared_palette
from render.palette import NIGHT
from render.picture import Picture, compose, fitted_alt

BUDGET = 9 * 2**20
WIDTHS = (1280, 960, 640)
"""Below the last of these the counters cannot be read, so frames are dropped instead."""
LAST_RESORT_WIDTHS = (480, 320, 160, 80, 20)
PALETTE_SAMPLES = 4
FRAMES_TO_JUDGE_BY = 12

SLOWEST_FRAME_MS, FASTEST_FRAME_MS = 1000, 250
RUNNING_TIME_MS = 60_000
HOLD_MS = 5000

Bases = Callable[[AnyChart], Image.Image]


def replay(scenes: Sequence[Scene], bases: Bases, budget: int) -> Picture:
    if not scenes:
        raise ValueError("a replay needs at least one scene")
    for width, frames in _cuts(len(scenes)):
        shown = spread(scenes, frames)
        if data := _filmed(shown, bases, width, budget):
            return Picture(data, fitted_alt(_in_words(shown)), "gif")
    raise ValueError(f"no replay fits in {budget} bytes")


def spread(scenes: Sequence[Scene], most: int) -> list[Scene]:
    """At even steps, from the first to the last."""
    if len(scenes) <= most:
        return list(scenes)
    return [scenes[round(step * (len(scenes) - 1) / (most - 1))] for step in range(most)]


def _cuts(frames: int) -> Iterator[tuple[int, int]]:
    """A width and a number of frames to try, best first."""
    yield from ((width, frames) for width in WIDTHS)
    while frames > 2:
        frames = max(2, frames * 2 // 3)
        yield WIDTHS[-1], frames
    yield from ((width, frames) for width in LAST_RESORT_WIDTHS)


def _filmed(scenes: Sequence[Scene], bases: Bases, width: int, budget: int) -> bytes | None:
    """None as soon as it is plain that the film will not fit."""
    first = _whole_map(scenes[0], bases)
    size = width, round(first.height * width / first.width)
    gif = Gif(shared_palette([_shrunk(_whole_map(scene, bases), size) for scene in _samples(scenes)]))
    pace = max(FASTEST_FRAME_MS, min(SLOWEST_FRAME_MS, RUNNING_TIME_MS // len(scenes)))
    sizes: list[int] = []
    for scene in scenes:
        gif.add(_shrunk(_whole_map(scene, bases), size), HOLD_MS if len(sizes) == len(scenes) - 1 else pace)
        sizes.append(gif.size)
        if _forecast(sizes, len(scenes)) > budget:
            return None
    return gif.finished()


def _samples(scenes: Sequence[Scene]) -> list[Scene]:
    """The scenes that choose the palette. Each chart has colours of its own, so none is left out."""
    samples = spread(scenes, PALETTE_SAMPLES)
    kinds = {(type(scene.chart), scene.name): scene for scene in scenes}
    seen = {(type(sample.chart), sample.name) for sample in samples}
    return [*samples, *(scene for kind, scene in kinds.items() if kind not in seen)]


def _forecast(sizes: Sequence[int], frames: int) -> float:
    """The final size, from the size after each frame so far. The first is no guide, as it alone is stored whole."""
    if len(sizes) < FRAMES_TO_JUDGE_BY:
        return sizes[-1]
    return sizes[-1] + (sizes[-1] - sizes[0]) / (len(sizes) - 1) * (frames - len(sizes))


def _whole_map(scene: Scene, bases: Bases) -> Image.Image:
    """The fog has lifted, so there is no secret to warn of. Without warning and tray, a chart has one height."""
    return compose(scene.model_copy(update={"secret_of": None}), bases(scene.chart), (), with_tray=False)


def _shrunk(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A chart of another shape than the first, such as the table of one battle, is fitted in between dark bars."""
    if round(image.height * size[0] / image.width) != size[1]:
        return ImageOps.pad(image, size, Image.Resampling.HAMMING, NIGHT)
    return image.resize(size, Image.Resampling.HAMMING, reducing_gap=1)


def _in_words(scenes: Sequence[Scene]) -> str:
    first, last = scenes[0], scenes[-1]
    span = f"of {last.date}" if first.date == last.date else f"from {first.date} to {last.date}"
    return f"{last.title}: a replay in {counted(len(scenes), 'map')}, {span}. The last shows: {last.description}"
