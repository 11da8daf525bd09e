"""What is stored about time: a campaign's pace, a seat's deadline, and a user's hours. Field names are file format."""

from datetime import datetime, time, timedelta
from enum import StrEnum

from engine.core.model import Frozen, Model


class Pace(Frozen):
    """A length for each decision, or a local hour. With neither there are no deadlines."""

    length: timedelta | None = None
    hour: time | None = None
    zone: str = "UTC"
    days_off: tuple[int, ...] = ()
    """Monday is 0."""

    @property
    def has_deadlines(self) -> bool:
        return self.length is not None or self.hour is not None


class Policy(StrEnum):
    """What is done for a seat that has missed its deadline, and has no draft to send."""

    CARETAKER = "caretaker"
    HOLD = "hold"
    WAIT = "wait"


class Timekeeping(Frozen):
    pace: Pace = Pace(length=timedelta(hours=48))
    grace: timedelta = timedelta(hours=24)
    policy: Policy = Policy.CARETAKER


class Deadline(Model):
    prompt: int
    """It holds only while this is its seat's prompt."""
    at: datetime | None
    """None in a campaign with no pace, which still reminds once."""
    remind_at: datetime | None
    grace_ends: datetime | None = None
    """Set when the warning is given."""
    stopped_at: datetime | None = None
    extended: timedelta = timedelta()
    """By the seat itself."""


class Absence(Frozen):
    since: datetime
    until: datetime
    deputy: int | None = None
    lent: tuple[str, ...] = ()
    """The seats that the deputy plays."""


class QuietHours(Frozen):
    start: time
    end: time


class Notify(StrEnum):
    DM = "dm"
    MENTION = "mention"
    NEITHER = "neither"


class Preferences(Frozen):
    notify: Notify = Notify.DM
    zone: str | None = None
    quiet: QuietHours | None = None

    @property
    def zone_or_utc(self) -> str:
        return self.zone or "UTC"
