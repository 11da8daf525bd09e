"""A group's own picture of its map."""

from pydantic import Field

from engine.core.model import Frozen


class Backdrop(Frozen):
    size: tuple[int, int]
    """Of the picture as it was given. Positions on it are in those pixels, from its top left corner."""
    jpeg: str = Field(repr=False)
    """In base 64, and shrunk if it was larger than any map is drawn."""
