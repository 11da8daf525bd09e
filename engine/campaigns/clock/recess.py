"""An agreed pause. It stops every clock, but whoever wants to play on may."""

from datetime import datetime

from engine.campaigns.change import Change
from engine.campaigns.clock.wording import moment

RULE = "more-time"


def set_until(change: Change, end: datetime) -> None:
    if end > change.now:
        change.record.recess_until = end
        change.announce(RULE, f"The clock is stopped until {moment(end)}. Orders can still be sent.")
    elif change.record.recess_until:
        change.record.recess_until = None
        change.announce(RULE, "The agreed pause is over, and the clock runs again.")


async def end_if_due(change: Change) -> None:
    if change.record.recess_until and change.record.recess_until <= change.now:
        set_until(change, change.now)
        await change.report("notice", alerts=change.campaign.position.awaited)
