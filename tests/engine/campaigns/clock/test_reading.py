from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaigns.clock.reading import read_length, read_pace, read_quiet_hours, read_until, read_zone
from engine.campaigns.clock.wording import pace_in_words
from engine.campaigns.requests import DeniedError

SATURDAY = datetime(2030, 12, 28, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("48h", "48 hours a decision"),
        (" 2 Days ", "48 hours a decision"),
        ("two days per turn", "48 hours a decision"),
        ("1.5 days", "36 hours a decision"),
        ("1d 12h", "36 hours a decision"),
        ("90 minutes", "1 hour 30 minutes a decision"),
        ("a week", "7 days a decision"),
        ("3 days except weekends", "3 days a decision, not counting Saturdays and Sundays (UTC)"),
        ("48h, Sundays off, Berlin", "48 hours a decision, not counting Sundays (Europe/Berlin)"),
        ("20:00 Europe/London", "orders by 20:00 Europe/London"),
        ("daily at 8.30 p.m. london time", "orders by 20:30 Europe/London"),
        ("8pm New York except weekends", "orders by 20:00 America/New_York, except on Saturdays and Sundays"),
        ("12am EST on weekdays", "orders by 00:00 America/New_York, except on Saturdays and Sundays"),
        ("noon utc not on tues and Thursdays", "orders by 12:00 UTC, except on Tuesdays and Thursdays"),
        ("9 Montevideo", "orders by 09:00 America/Montevideo"),
        ("7pm são paulo", "orders by 19:00 America/Sao_Paulo"),
        ("18:00 Monaco, no Mondays", "orders by 18:00 Europe/Monaco, except on Mondays"),
        ("None", "no deadlines"),
    ],
)
def test_a_pace_is_read_as_it_is_said(typed, meant):
    assert pace_in_words(read_pace(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("48", "needs its unit"),
        ("20:00", "its zone"),
        ("10 minutes", "from 1 hour to 30 days"),
        ("6 weeks", "from 1 hour to 30 days"),
        ("25:00 London", "no time of day"),
        ("13pm London", "no time of day"),
        ("20:00 Londn", "Did you mean `Europe/London`"),
        ("20:00 UTC+2", "main city"),
        ("48h except birthdays", "do not know that time zone"),
        ("48h except mon tue wed thu fri weekends", "Every day would be a day off"),
        ("soon", "cannot read that pace"),
    ],
)
def test_a_pace_that_is_unclear_is_never_guessed_at(typed, advice):
    with pytest.raises(DeniedError, match=advice):
        read_pace(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("until 5 January", "2031-01-05 22:59"),
        ("Jan 5th", "2031-01-05 22:59"),
        ("2031-01-05", "2031-01-05 22:59"),
        ("5 jan 6pm", "2031-01-05 17:00"),
        ("Monday", "2030-12-30 22:59"),
        ("next saturday", "2031-01-04 22:59"),
        ("tomorrow", "2030-12-29 22:59"),
        ("for 10 days", "2031-01-07 15:00"),
    ],
)
def test_a_date_lasts_to_its_end_in_the_users_zone(typed, meant):
    assert f"{read_until(typed, SATURDAY, 'Europe/Paris'):%Y-%m-%d %H:%M}" == meant


@pytest.mark.parametrize(
    "typed",
    [
        "5/1",
        "05.01.2031",
        "12",
        "March",
        "31 February",
        "5 jan 6pm EST",
        "2030-12-01",
        "3 March",
        "31 days",
        "",
        "later",
    ],
)
def test_a_date_that_is_unclear_past_or_far_off_is_refused(typed):
    with pytest.raises(DeniedError, match=r"cannot read that date|within the next 30 days"):
        read_until(typed, SATURDAY, "UTC")


def test_quiet_hours_may_carry_their_zone_and_cannot_fill_the_day():
    quiet, zone = read_quiet_hours("10pm to 7:30am Chicago")
    assert (quiet.start, quiet.end, read_zone(zone)) == (time(22), time(7, 30), "America/Chicago")
    assert read_quiet_hours("off") == (None, "")
    for hours in ("08:00-08:00", "08:00-23:00"):
        with pytest.raises(DeniedError, match="up to 14 hours"):
            read_quiet_hours(hours)


PIECES = st.sampled_from([*"0159:.-/ ", "h", "pm", "days", "jan", "mon", "except ", "UTC", "9999", "²", "off", "a "])


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(PIECES, max_size=9).map("".join) | st.text(max_size=20))
def test_any_text_gives_a_value_within_the_limits_or_a_refusal(text):
    with suppress(DeniedError):
        assert timedelta(hours=1) <= read_length(text) <= timedelta(days=30)
    with suppress(DeniedError):
        assert SATURDAY < read_until(text, SATURDAY, "Asia/Tokyo") < SATURDAY + timedelta(days=32)
    for read in (read_pace, read_quiet_hours):
        with suppress(DeniedError):
            read(text)
