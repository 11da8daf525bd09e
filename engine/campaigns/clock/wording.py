"""Times in words."""

from datetime import UTC, datetime, timedelta

from engine.core.prose import counted, listed
from engine.store.times import Pace, Policy, Timekeeping

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MOMENT_FORMAT = "`%Y-%m-%d %H:%M UTC`"
"""Whoever shows an event may turn this into its reader's own time."""
POLICIES = {
    Policy.CARETAKER: "a cautious caretaker gives the orders",
    Policy.HOLD: "the seat holds",
    Policy.WAIT: "play waits",
}


def moment(at: datetime) -> str:
    return at.astimezone(UTC).strftime(MOMENT_FORMAT)


def length_in_words(length: timedelta) -> str:
    """Up to two days are counted in hours."""
    hours, minutes = divmod(round(length / timedelta(minutes=1)), 60)
    days, hours = divmod(hours, 24) if hours > 48 else (0, hours)
    parts = ((days, "day"), (hours, "hour"), (minutes, "minute"))
    return " ".join(counted(number, unit) for number, unit in parts if number) or "no time"


def pace_in_words(pace: Pace) -> str:
    days_off = listed(f"{WEEKDAYS[day]}s" for day in pace.days_off)
    if pace.hour is not None:
        return f"orders by {pace.hour:%H:%M} {pace.zone}" + (f", except on {days_off}" if days_off else "")
    if pace.length:
        uncounted = f", not counting {days_off} ({pace.zone})" if days_off else ""
        return f"{length_in_words(pace.length)} a decision{uncounted}"
    return "no deadlines"


def timekeeping_in_words(timekeeping: Timekeeping) -> str:
    pace = f"Pace: {pace_in_words(timekeeping.pace)}."
    if not timekeeping.pace.has_deadlines:
        return pace
    return (
        f"{pace} After a warning and {length_in_words(timekeeping.grace)} of grace, a saved draft is sent; "
        f"with none, {POLICIES[timekeeping.policy]}."
    )
