"""Who is asking, and the ways in which the answer can be no."""

from dataclasses import dataclass


@dataclass
class Request:
    """One interaction or message. Its id is recorded with whatever it changes, so a repeat changes nothing."""

    id: str
    user_id: int
    user_name: str
    manages_guild: int | None = None
    """The server that the request came from, if the user has Manage Server there."""
    committed: bool = False
    """Set once a change is on disk, so that a later failure is not reported as having changed nothing."""


class DeniedError(Exception):
    """A request cannot be met, and nothing changed. The text is for the user, and says what to do."""


class StaleError(DeniedError):
    """A button belongs to a moment that has passed."""


class RepeatedError(Exception):
    """The request has been carried out already."""
