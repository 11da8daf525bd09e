"""Scene in, picture out. Knows no game."""

from render.picture import Picture
from render.renderer import Renderer

__all__ = ["Picture", "Renderer"]
