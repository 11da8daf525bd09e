"""One store for all that has been drawn, so that memory is bounded however many games and maps are in play."""

import dataclasses
import threading
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached
from PIL import Image

from render.sprite import Sprite

MEGABYTE = 10**6
BUDGET = 66 * MEGABYTE
OVERHEAD = 2000
"""Bytes for an entry's key and its other objects."""

Given = ParamSpec("Given")
Drawn = TypeVar("Drawn")


def weight(held: object) -> int:
    """The bytes of every image in it. Pillow takes four for a pixel of more than one band."""
    if isinstance(held, Sprite):
        held = held.image
    if isinstance(held, Image.Image):
        return held.width * held.height * (4 if len(held.mode) > 1 else 1)
    if dataclasses.is_dataclass(held):
        return sum(weight(getattr(held, field.name)) for field in dataclasses.fields(held))
    if isinstance(held, Mapping):
        return sum(map(weight, held.values()))
    return sum(map(weight, held)) if isinstance(held, tuple | list) else 0


_KEPT: LRUCache[Hashable, object] = LRUCache(BUDGET, lambda held: OVERHEAD + weight(held))
_LOCK = threading.Lock()


def _key(*given: Hashable, **named: Hashable) -> Hashable:
    """A frozen set works out its hash only once, and that of a long curve is slow."""
    return frozenset([(*given, *named.items())])


def remembered(draw: Callable[Given, Drawn]) -> Callable[Given, Drawn]:
    """Like `lru_cache`, for a function whose result holds images."""
    return cached(_KEPT, partial(_key, draw), _LOCK)(draw)
