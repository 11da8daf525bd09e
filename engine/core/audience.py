"""Who is looking, and who may know. Both speak of seats, never of users, so a substitute inherits the history."""

from engine.core.model import Frozen


class Viewer(Frozen):
    """The public, one seat, or a neutral referee who sees everything."""

    seat: str | None = None
    sees_all: bool = False

    def knows(self, seat: str) -> bool:
        """Whether this viewer may know that seat's secrets."""
        return self.sees_all or self.seat == seat


SPECTATOR = Viewer()
UMPIRE = Viewer(sees_all=True)


class Audience(Frozen):
    """Everyone, or the named seats alone."""

    seats: tuple[str, ...] | None

    @property
    def is_public(self) -> bool:
        return self.seats is None

    def includes(self, viewer: Viewer) -> bool:
        return self.seats is None or viewer.sees_all or viewer.seat in self.seats


EVERYONE = Audience(seats=None)


def only(*seats: str) -> Audience:
    return Audience(seats=seats)
