"""Keeps each chart's base map on disk, so that it is drawn once and takes little memory."""

import hashlib
import logging
import mmap
import os
import subprocess
import sys
import threading
import time
import uuid
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import PIL
from cachetools import LRUCache, cached
from PIL import Image

from engine.core.scene import AnyChart
from render import raw
from render.geography import GEOGRAPHY
from render.memory import MEGABYTE, weight

PACKAGE = Path(__file__).parent
PATIENCE_SECONDS = 180
BUDGET = 24 * MEGABYTE
"""Of files that stay mapped into memory. Mapping one again takes a few milliseconds."""
UNUSED_SECONDS = 60 * 24 * 3600

log = logging.getLogger(__name__)


class DrawingError(Exception):
    """The process that draws a base map failed."""


class BaseCache:
    """Threads share one drawing. Processes do not: at worst both draw, and each swaps in the same whole file."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._fetch = cached(LRUCache(BUDGET, weight), condition=threading.Condition())(self._read_or_draw)
        self._drawing = threading.Lock()
        self._whole: set[Path] = set()

    def base(self, chart: AnyChart) -> Image.Image:
        """Blocks until the base is ready. The image is shared, and read-only."""
        return self._fetch(chart)

    def is_ready(self, chart: AnyChart) -> bool:
        """Whether `base` has given it before, and so will be quick."""
        return self._file(chart) in self._whole

    def _file(self, chart: AnyChart) -> Path:
        return self._folder / f"base-{hashlib.sha256(_drawing_version() + _content(chart)).hexdigest()[:24]}.raw"

    def _read_or_draw(self, chart: AnyChart) -> Image.Image:
        file = self._file(chart)
        if image := self._mapped(file):
            return image
        with self._drawing:  # One at a time, as each takes much memory.
            drawn = _drawn(chart.model_dump_json().encode())
        _store(file, drawn)
        return self._mapped(file) or raw.unpacked(drawn)

    def _mapped(self, file: Path) -> Image.Image | None:
        """None if the file is missing or damaged. It is read through only once."""
        try:
            with file.open("rb") as opened:
                content = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError):
            return None
        if file not in self._whole and not raw.is_whole(content):
            return None
        self._whole.add(file)
        with suppress(OSError):
            os.utime(file)
        return raw.unpacked(content)


@lru_cache(maxsize=32)
def _content(chart: AnyChart) -> bytes:
    return hashlib.sha256(chart.model_dump_json().encode()).digest()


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


def _store(file: Path, content: bytes) -> None:
    """Those that have long gone unused, as after an upgrade, make way."""
    draft = file.with_suffix(f".{uuid.uuid4().hex}.part")
    for other in file.parent.glob("base-*"):
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > UNUSED_SECONDS:
                other.unlink()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(file)
    except OSError as error:
        log.warning("Cannot keep the map in %s, so it will have to be drawn again: %s", file.parent, error)
        with suppress(OSError):
            draft.unlink()
