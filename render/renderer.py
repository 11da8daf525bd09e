"""Draws scenes off the event loop."""

import asyncio
import copy
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache

from engine.core.scene import AnyChart, Scene, ScoreHistory
from render.base_cache import BaseCache
from render.picture import Picture, take_picture
from render.replay import BUDGET, replay
from render.score_chart import score_chart

PICTURES_KEPT = 8


class Renderer:
    """Use it from one event loop. `cache_dir` holds base maps, which show no secrets and may be deleted at any time."""

    def __init__(self, cache_dir: Path) -> None:
        self._bases = BaseCache(cache_dir)
        # A second thread for maps would cost more memory than it saved time. Replays take seconds, and go apart.
        self._mapper = ThreadPoolExecutor(max_workers=1, thread_name_prefix="maps")
        self._filmer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replays")
        self._fetching: WeakValueDictionary[AnyChart, asyncio.Lock] = WeakValueDictionary()
        self._queue: AbstractAsyncContextManager[object] = nullcontext()
        self._recent: LRUCache[tuple[AnyChart, str, tuple[str, ...]], Picture] = LRUCache(PICTURES_KEPT)

    def patient(self) -> "Renderer":
        """The same renderer, for maps that nobody waits for. They go one at a time, so that others get ahead."""
        patient = copy.copy(self)
        patient._queue = asyncio.Lock()
        return patient

    async def prepare(self, chart: AnyChart) -> None:
        """A new chart's base takes seconds. Meanwhile it holds one thread of its own, however many wait for it."""
        async with self._fetching.setdefault(chart, asyncio.Lock()):
            if not self._bases.is_ready(chart):
                await asyncio.to_thread(self._bases.base, chart)

    async def draw(self, scene: Scene, around: Sequence[str] = ()) -> Picture:
        """The whole map, or a close-up that holds the places whose ids are in `around`."""
        # The key is all that the picture shows, so no viewer can be handed another's.
        key = scene.chart, scene.model_dump_json(exclude={"chart"}), tuple(around)
        if (picture := self._recent.get(key)) is None:
            await self.prepare(scene.chart)
            async with self._queue:
                picture = await asyncio.get_running_loop().run_in_executor(self._mapper, self._draw, scene, around)
            self._recent[key] = picture
        return picture

    async def score_chart(self, history: ScoreHistory) -> Picture:
        return await asyncio.get_running_loop().run_in_executor(self._mapper, score_chart, history)

    async def replay(self, scenes: Sequence[Scene], budget: int = BUDGET) -> Picture:
        """An animated GIF of at most `budget` bytes, which holds on the last scene. It bears no warning of secrecy.

        Raises `ValueError` if there is no scene, or if the budget is too small for any GIF: under about 2 KiB.
        """
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._filmer, replay, tuple(scenes), self._bases.base, budget)

    def close(self) -> None:
        """Returns at once. Pictures that are being drawn are finished, and those that wait are cancelled."""
        for thread in self._mapper, self._filmer:
            thread.shutdown(wait=False, cancel_futures=True)

    def _draw(self, scene: Scene, around: Sequence[str]) -> Picture:
        return take_picture(scene, self._bases.base(scene.chart), around)
