"""Keeps each chart's base map, in memory and on disk, so that it is drawn once."""

import hashlib
import io
import logging
import subprocess
import sys
import threading
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path

import PIL
from cachetools import LRUCache, cached
from PIL import Image

from engine.core.scene import AnyChart
from render.geography import GEOGRAPHY
from render.memory import MEGABYTE, weight

PACKAGE = Path(__file__).parent
PATIENCE_SECONDS = 180
BUDGET = 104 * MEGABYTE
"""Enough for the maps of all five games."""

log = logging.getLogger(__name__)


class DrawingError(Exception):
    """The process that draws a base map failed."""


class BaseCache:
    """Threads share one drawing. Processes do not: at worst both draw, and each swaps in the same whole file."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept: LRUCache[AnyChart, Image.Image] = LRUCache(BUDGET, weight)
        self._guard = threading.Condition()
        self._fetch = cached(self._kept, lambda chart: chart, condition=self._guard)(self._read_or_draw)
        self._drawing = threading.Lock()

    def base(self, chart: AnyChart) -> Image.Image:
        """Blocks until the base is ready. The image is shared, so copy it before drawing on it."""
        return self._fetch(chart)

    def at_hand(self, chart: AnyChart) -> Image.Image | None:
        with self._guard:
            return self._kept.get(chart)

    def _read_or_draw(self, chart: AnyChart) -> Image.Image:
        content = chart.model_dump_json().encode()
        file = self._folder / f"base-{hashlib.sha256(_drawing_version() + content).hexdigest()[:24]}.png"
        # Pillow reports a bad checksum as a SyntaxError.
        with suppress(OSError, SyntaxError, ValueError):
            return _decoded(file.read_bytes())
        with self._drawing:  # One at a time, as each takes much memory.
            png = _drawn(content)
        _store(file, png)
        return _decoded(png)


@cache
def _drawing_version() -> bytes:
    """Changes whenever the same chart might be drawn differently."""
    sources = [*PACKAGE.rglob("*.py"), *GEOGRAPHY.iterdir()]
    digest = hashlib.sha256(PIL.__version__.encode())
    for source in sorted(sources, key=str):
        digest.update(source.read_bytes())
    return digest.digest()


def _drawn(chart_json: bytes) -> bytes:
    """Starts beside the package, so that no `data` or `render` in the working directory can shadow ours."""
    command = [sys.executable, "-m", "render.base"]
    done = subprocess.run(command, input=chart_json, capture_output=True, cwd=PACKAGE.parent, timeout=PATIENCE_SECONDS)
    if done.returncode:
        raise DrawingError(
            f"Drawing the map ended with code {done.returncode}.\n{done.stderr.decode(errors='replace')}"
        )
    return done.stdout


def _decoded(png: bytes) -> Image.Image:
    Image.open(io.BytesIO(png), formats=["PNG"]).verify()
    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        image.load()
    return image


def _store(file: Path, png: bytes) -> None:
    draft = file.with_suffix(f".{uuid.uuid4().hex}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(png)
        draft.replace(file)
    except OSError as error:
        log.warning("Cannot keep the map in %s, so it will be drawn again at the next start: %s", file.parent, error)
        with suppress(OSError):
            draft.unlink()
