from datetime import UTC, datetime, time

import pytest

from engine.campaigns.clock.pace import deadline_from, end_of_quiet
from engine.campaigns.clock.reading import read_pace
from engine.store.times import Preferences, QuietHours


def utc(text):
    return datetime.fromisoformat(f"2030-{text}").replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("pace", "asked", "due"),
    [
        ("48h", "01-01 10:00", "01-03 10:00"),
        pytest.param("48h London", "03-30 10:00", "04-01 10:00", id="a length ignores a clock change"),
        pytest.param("48h except weekends", "01-04 10:00", "01-08 10:00", id="Friday runs to Tuesday"),
        pytest.param("24h except weekends", "01-05 10:00", "01-08 00:00", id="asked on a day off"),
        pytest.param("24h no sundays London", "03-30 12:00", "04-01 11:00", id="a day off of 23 hours"),
        ("20:00 London", "01-01 08:00", "01-01 20:00"),
        pytest.param("20:00 London", "01-01 08:01", "01-02 20:00", id="less than 12 hours away"),
        pytest.param("20:00 London", "01-01 19:55", "01-02 20:00", id="minutes away"),
        pytest.param("20:00 London", "03-30 21:00", "03-31 19:00", id="clocks go forward"),
        pytest.param("20:00 London", "10-26 20:00", "10-27 20:00", id="clocks go back"),
        pytest.param("01:30 London", "03-30 10:00", "03-31 01:30", id="an hour that is skipped"),
        pytest.param("01:30 London", "10-26 10:00", "10-27 00:30", id="an hour that is repeated"),
        pytest.param("midnight Tokyo", "01-01 00:00", "01-01 15:00", id="midnight is an hour"),
        pytest.param("8pm New York except weekends", "01-04 20:00", "01-08 01:00", id="local days off"),
    ],
)
def test_the_deadline(pace, asked, due):
    assert deadline_from(read_pace(pace), utc(asked)) == utc(due)


@pytest.mark.parametrize(
    ("now", "free"),
    [
        ("07-01 20:59", "07-01 20:59"),
        ("07-01 21:00", "07-02 07:00"),
        ("07-02 06:59", "07-02 07:00"),
        ("07-02 07:00",) * 2,
    ],
)
def test_quiet_hours_run_over_midnight_in_the_users_own_zone(now, free):
    preferences = Preferences(zone="Europe/London", quiet=QuietHours(start=time(22), end=time(8)))
    assert end_of_quiet(preferences, utc(now)) == utc(free)
