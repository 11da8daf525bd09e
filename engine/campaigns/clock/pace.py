"""Calendar arithmetic. Lengths are real time and hours are wall-clock time, so a clock change moves neither."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from engine.store.times import Pace, Preferences

DAY = timedelta(days=1)
LEAST_NOTICE = timedelta(hours=1)
"""No deadline that is set or moved falls sooner than this."""
LEAST_NOTICE_OF_AN_HOUR = timedelta(hours=12)
"""A fixed hour that is nearer than this is passed over for the next."""


def deadline_from(pace: Pace, now: datetime) -> datetime | None:
    if pace.length:
        return after(pace, now, pace.length)
    return on_the_hour(pace, now + LEAST_NOTICE_OF_AN_HOUR) if pace.hour is not None else None


def after(pace: Pace, start: datetime, length: timedelta) -> datetime:
    """The moment when so much time has run. None runs on a day off."""
    while True:
        today = _day_of(start, pace.zone)
        midnight = _moment(today + DAY, time(), pace.zone)
        if today.weekday() not in pace.days_off:
            if start + length <= midnight:
                return start + length
            length -= midnight - start
        start = midnight


def between(pace: Pace, start: datetime, end: datetime) -> timedelta:
    """How much time runs from one moment until a later one."""
    length = timedelta()
    while start < end:
        today = _day_of(start, pace.zone)
        midnight = _moment(today + DAY, time(), pace.zone)
        if today.weekday() not in pace.days_off:
            length += min(end, midnight) - start
        start = midnight
    return length


def on_the_hour(pace: Pace, earliest: datetime) -> datetime:
    """The first moment from then on at which a deadline may fall."""
    hour = earliest.astimezone(ZoneInfo(pace.zone)).time() if pace.hour is None else pace.hour
    return max(earliest, _next(earliest, hour, pace.zone, pace.days_off))


def end_of_quiet(preferences: Preferences, now: datetime) -> datetime:
    """When a user may next be disturbed: now, unless these are their quiet hours."""
    if preferences.quiet is None:
        return now
    start, end = (
        _next(now, hour, preferences.zone_or_utc) for hour in (preferences.quiet.start, preferences.quiet.end)
    )
    return end if end < start or start == now else now


def _next(earliest: datetime, hour: time, zone: str, days_off: tuple[int, ...] = ()) -> datetime:
    days = (_day_of(earliest, zone) + DAY * ahead for ahead in count())
    moments = (_moment(day, hour, zone) for day in days if day.weekday() not in days_off)
    return next(moment for moment in moments if moment >= earliest)


def _day_of(moment: datetime, zone: str) -> date:
    return moment.astimezone(ZoneInfo(zone)).date()


def _moment(day: date, hour: time, zone: str) -> datetime:
    """An hour that a clock change skips counts as the one after; of an hour that it repeats, the first is meant."""
    return datetime.combine(day, hour, ZoneInfo(zone)).astimezone(UTC)
