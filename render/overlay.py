"""What each kind of map hands over to be pasted together."""

from typing import NamedTuple

from render.geometry import Box
from render.sprite import Sprite
from render.tray import Spread


class Overlay(NamedTuple):
    view: Box
    """The part of the map that is shown."""
    sprites: list[Sprite]
    """From the bottom up."""
    spreads: list[Spread]
