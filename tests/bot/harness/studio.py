"""Stands in for the renderer, and remembers which scene each picture came from."""

import hashlib
import io
from functools import cache

from PIL import Image

from bot.screens.screen import Map
from render import Picture, Renderer


class Studio:
    """Its pictures are a pixel with the scene's digest after it, unless `is_real` is set."""

    def __init__(self, map_cache):
        self.is_real = False
        self.before_drawing = lambda: None
        self.maps = {}
        """By the bytes of their pictures."""
        self.endings = []
        """What the score charts and the replays were made from."""
        self._renderer = Renderer(map_cache)

    def patient(self):
        return self

    async def prepare(self, chart):
        if self.is_real:
            await self._renderer.prepare(chart)

    async def draw(self, scene, around=()):
        self.before_drawing()
        picture = await self._renderer.draw(scene, around) if self.is_real else _sketch(scene, around)
        self.maps[picture.data] = Map(scene, tuple(around))
        return picture

    async def score_chart(self, history):
        self.endings.append(history)
        return await self._renderer.score_chart(history) if self.is_real else Picture(_pixel(), "The score")

    async def replay(self, scenes):
        self.endings.append(scenes)
        return await self._renderer.replay(scenes) if self.is_real else Picture(_pixel(), "The replay", "gif")

    def close(self):
        """It outlives each bot, until `shut`."""

    def shut(self):
        self._renderer.close()


def _sketch(scene, around):
    digest = hashlib.sha256(f"{scene.model_dump_json(exclude={'chart'})}{around}".encode()).digest()
    return Picture(_pixel() + digest, scene.description[:1024])


@cache
def _pixel():
    jpeg = io.BytesIO()
    Image.new("RGB", (1, 1)).save(jpeg, "JPEG")
    return jpeg.getvalue()
