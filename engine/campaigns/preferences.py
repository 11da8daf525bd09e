"""How and when a user wants to be called, in all their campaigns."""

from engine.campaigns.addresses import editing
from engine.campaigns.clock.reading import read_quiet_hours, read_zone
from engine.campaigns.requests import DeniedError
from engine.campaigns.service import Service
from engine.store.times import Notify, Preferences

__all__ = ["Notify", "Preferences", "of", "revise"]


async def of(service: Service, user_id: int) -> Preferences:
    return (await service.reader.user(user_id)).preferences


async def revise(
    service: Service, user_id: int, notify: Notify | None = None, quiet: str = "", zone: str = ""
) -> Preferences:
    """Whatever is left out stays as it was. Choosing DMs has them tried again, even if they were closed."""
    async with editing(service, user_id) as record:
        old = record.preferences
        hours, zone_of_hours = read_quiet_hours(quiet) if quiet.strip() else (old.quiet, "")
        zone = zone.strip() or zone_of_hours
        if hours and not (zone or old.zone):
            raise DeniedError("Quiet hours need your time zone, as in `22:00-08:00 Europe/London`.")
        record.preferences = Preferences(
            notify=notify or old.notify, zone=read_zone(zone) if zone else old.zone, quiet=hours
        )
        if notify is Notify.DM:
            record.dms_closed_at = None
        return record.preferences
