"""What has just happened on a board, kept in the state so that a report's map can draw it. All of it is public."""

from typing import Literal

from engine.core.model import Frozen, Model


class Track(Frozen):
    side: str
    route: tuple[str, ...]
    kind: Literal["march", "water", "retreat"]


class Trail(Model):
    tracks: list[Track] = []
    battles: list[str] = []
    captures: list[str] = []

    def snapshot(self) -> "Trail":
        """A copy for a view."""
        return Trail(tracks=self.tracks, battles=self.battles, captures=self.captures)
