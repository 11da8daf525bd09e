"""Lengths, hours, zones, dates and paces, as people type them."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from engine.campaigns.choosing import choose
from engine.campaigns.clock.wording import WEEKDAYS, length_in_words
from engine.campaigns.requests import DeniedError
from engine.core.names import Choice, Fit, matches, words
from engine.core.prose import listed
from engine.store.times import Pace, Policy, QuietHours

SHORTEST = timedelta(hours=1)
LONGEST = timedelta(days=30)
LONGEST_QUIET = timedelta(hours=14)

_UNITS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(days=1), "w": timedelta(weeks=1)}
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10}
_SPAN = rf"([0-9]{{1,4}}(?:\.[0-9]{{1,2}})? ?|(?:{'|'.join(_NUMBERS)}) )(min(?:ute)?|h(?:ou)?r|day|week|[mhdw])s?"
_LENGTH = rf"(?:{_SPAN}(?![a-z])(?: and |, ?| )?)+"
_HOUR = r"noon|midnight|[0-9]{1,2}(?:[:.][0-9]{2})? ?[ap]\.?m\.?|[0-9]{1,2}(?:[:.][0-9]{2})?"
_DAY = r"\b(weekend|mon|tue|wed|thu|fri|sat|sun)(?:s|sday|nesday|r|rs|rsday|urday|day)?s?\b"
_DAYS = rf"(?:{_DAY}(?: and |, ?| ?& ?| )?)+"
_DAYS_OFF = re.compile(rf"\b(?:(?:except|but not|not|no|skip|skipping|excluding)(?: on| at)? {_DAYS}|{_DAYS}off\b)")
_FILLER = re.compile(r"\b(?:(?:a|per|each|every) (?:decision|turn|move)|every day at|daily|every|at|by|in|time)\b|,")
_NO_PACE = ("none", "off", "no", "never", "no deadline", "no deadlines")
_ZONE_NAMES = {
    "UTC": ("GMT", "Z"),
    "Europe/London": ("UK", "BST"),
    "Europe/Paris": ("CET", "CEST"),
    "America/New_York": ("ET", "EST", "EDT", "Eastern"),
    "America/Chicago": ("CT", "CST", "CDT", "Central"),
    "America/Denver": ("MT", "MST", "MDT", "Mountain"),
    "America/Los_Angeles": ("PT", "PST", "PDT", "Pacific"),
    "Australia/Sydney": ("AEST", "AEDT"),
}
"""People say EST all year round, so an abbreviation means the zone whose clocks change."""


def read_length(text: str, what: str = "That", longest: timedelta = LONGEST) -> timedelta:
    length = _length(_tidy(text))
    if length is None:
        raise DeniedError("I cannot read that length of time. Write it like `12h`, `2 days` or `1 week`.")
    if not SHORTEST <= length <= longest:
        raise DeniedError(f"{what} must be from {length_in_words(SHORTEST)} to {length_in_words(longest)}.")
    return length


def read_pace(text: str) -> Pace:
    if _tidy(text) in _NO_PACE:
        return Pace()
    rest, days_off = _without_days_off(_tidy(text))
    rest = _tidy(_FILLER.sub(" ", rest))
    if found := re.match(_LENGTH, rest):
        zone = rest[found.end() :]
        return Pace(length=read_length(found[0], "A pace"), zone=read_zone(zone or "UTC"), days_off=days_off)
    if found := re.fullmatch(rf"({_HOUR})(?: ([a-z].*))?", rest):
        if not found[2]:
            raise DeniedError(
                "A length needs its unit, as in `20h`, and an hour its zone, as in `20:00 Europe/London`."
            )
        return Pace(hour=_hour(found[1]), zone=read_zone(found[2]), days_off=days_off)
    raise DeniedError(
        "I cannot read that pace. Write it like `48h`, `2 days`, `20:00 Europe/London`, "
        "`8pm New York except weekends` or `none`."
    )


def read_policy(text: str) -> Policy:
    choices = [Choice(policy, policy, ("computer",) if policy is Policy.CARETAKER else ()) for policy in Policy]
    return Policy(choose(text, choices, "a policy").id)


def read_zone(text: str) -> str:
    """By its full name, its city, or a usual abbreviation. An offset is refused, as it would miss clock changes."""
    fit, found = matches(words(text), zones(), Fit.TYPO)
    if fit is Fit.EXACT and len(found) == 1 and not re.search(r"[0-9]", text):
        return found[0].id
    guess = f"Did you mean {listed((f'`{zone.id}`' for zone in found[:3]), 'or')}? " if found else ""
    raise DeniedError(f"I do not know that time zone. {guess}Name it by its main city, as in `Europe/London`.")


def read_quiet_hours(text: str) -> tuple[QuietHours | None, str]:
    """The hours, and whatever followed them as their zone."""
    if _tidy(text) in _NO_PACE:
        return None, ""
    found = re.fullmatch(rf"(?:from )?({_HOUR}) ?(?:[-–—]|to|until) ?({_HOUR})(?:,? ([a-z].*))?", _tidy(text))
    if not found:
        raise DeniedError("I cannot read those hours. Write them like `22:00-08:00`, `10pm to 7am` or `none`.")
    quiet = QuietHours(start=_hour(found[1]), end=_hour(found[2]))
    start, end = (timedelta(hours=hour.hour, minutes=hour.minute) for hour in (quiet.start, quiet.end))
    if not timedelta() < (end - start) % timedelta(days=1) <= LONGEST_QUIET:
        raise DeniedError(
            f"Quiet hours can last up to {length_in_words(LONGEST_QUIET)}. Write them like `22:00-08:00`."
        )
    return quiet, found[3] or ""


def read_until(text: str, now: datetime, zone: str) -> datetime:
    """A length from now, or a date, which lasts to its end in that zone unless an hour is given."""
    typed = re.sub(r"^(?:(?:until|till|for|next|the) )+", "", _tidy(text))
    length = _length(typed)
    until = now + length if length else _date(typed, now.astimezone(ZoneInfo(zone))).astimezone(UTC)
    if not now < until <= now + LONGEST + timedelta(days=0 if length else 1):
        raise DeniedError(f"Give a time within the next {length_in_words(LONGEST)}. You can ask for more later.")
    return until


@cache
def zones() -> tuple[Choice, ...]:
    continents = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
    names = sorted(name for name in available_timezones() if name.partition("/")[0] in continents)
    return tuple(Choice(name, name, (name.rpartition("/")[2], *_ZONE_NAMES.get(name, ()))) for name in ("UTC", *names))


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())[:200]


def _length(text: str) -> timedelta | None:
    if not re.fullmatch(_LENGTH, text):
        return None
    spans = re.findall(_SPAN, text)
    return sum((_UNITS[unit[0]] * float(_NUMBERS.get(count.strip(), count)) for count, unit in spans), timedelta())


def _hour(text: str) -> time:
    digits = re.findall(r"[0-9]+", {"noon": "12", "midnight": "0"}.get(text, text))
    hour, minute = int(digits[0]), int(digits[1]) if digits[1:] else 0
    half = re.search(r"([ap])\.?m", text)
    if minute > 59 or not (1 <= hour <= 12 if half else hour <= 24):
        raise DeniedError("That is no time of day. Write it like `20:00` or `8pm`.")
    return time(hour % 12 + 12 * (half[1] == "p") if half else hour % 24, minute)


def _without_days_off(text: str) -> tuple[str, tuple[int, ...]]:
    text = re.sub(r"\b(?:on )?weekdays(?: only)?\b", "except weekends", text)
    named = {day for clause in _DAYS_OFF.finditer(text) for day in re.findall(_DAY, clause[0])}
    named |= {"sat", "sun"} if "weekend" in named else set()
    days_off = tuple(number for number, day in enumerate(WEEKDAYS) if day[:3].lower() in named)
    if len(days_off) == len(WEEKDAYS):
        raise DeniedError("Every day would be a day off. For a campaign with no deadlines, the pace is `none`.")
    return _DAYS_OFF.sub(" ", text), days_off


def _date(text: str, now: datetime) -> datetime:
    """Digits alone are refused unless the year comes first, since `5/1` is January to some and May to others."""
    unclear = DeniedError("I cannot read that date. Write it like `5 January`, `Monday`, `2031-01-05` or `10 days`.")
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if text in ("today", "tonight", "tomorrow"):
        return midnight + timedelta(days=1 + (text == "tomorrow"), minutes=-1)
    if not re.search(rf"{_DAY}|[0-9].*[a-z]{{3}}|[a-z]{{3}}.*[0-9]|^[0-9]{{4}}-[0-9]+-[0-9]", text):
        raise unclear
    has_hour = re.search(r"[0-9](?::[0-9]| ?[ap]m)", text)
    is_weekday = re.fullmatch(_DAY, text)
    default = (midnight if has_hour else midnight.replace(hour=23, minute=59)) + timedelta(days=bool(is_weekday))
    try:
        meant = parser.parse(text, default=default.replace(tzinfo=None), tzinfos=_no_other_zone)
        if meant.date() < now.date() and not re.search(r"[0-9]{4}", text):
            meant = meant.replace(year=meant.year + 1)
    except (ValueError, OverflowError):
        raise unclear from None
    if abs(meant.year - now.year) > 1:
        raise unclear
    return meant.replace(tzinfo=now.tzinfo)


def _no_other_zone(name: str | None, offset: int | None) -> None:
    if name or offset is not None:
        raise ValueError(name)
