"""Where a battle on the table is reported."""

from engine.campaigns.service import Service
from engine.store.records import IN_PLACE

__all__ = ["IN_PLACE", "note"]


async def note(service: Service, campaign_id: int, table: str, thread_id: int) -> None:
    async with service.changing(campaign_id) as change:
        change.record.tables[table].thread_id = thread_id
