"""Reading a campaign's clocks."""

from datetime import UTC, datetime

from engine.campaigns.worker import ReminderLetter


def january(day, hour=0, minute=0):
    return datetime(2030, 1, day, hour, minute, tzinfo=UTC)


async def holder(match, seat="us"):
    return (await match.card()).holders[seat]


async def due(match, seat="us"):
    return (await holder(match, seat)).deadline.at


def reminders(club):
    """Who was reminded, and whether as overdue."""
    letters = (parcel.letter for parcel in club.courier.delivered)
    return [(letter.user, letter.overdue) for letter in letters if isinstance(letter, ReminderLetter)]


async def miss(club, times=1):
    """Let the usual deadline pass, and then its grace."""
    for _ in range(times):
        await club.wait(hours=48)
        await club.wait(hours=24)
