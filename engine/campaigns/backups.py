"""Backing the database up, and going back to a backup."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engine.campaigns import petitions, turns
from engine.campaigns.change import Change
from engine.campaigns.clock import outage
from engine.campaigns.clock.wording import moment
from engine.campaigns.requests import DeniedError, StaleError
from engine.campaigns.service import Clock, NewerDatabaseError, Service, exclusive
from engine.core.chance import Entropy
from engine.store import copies
from engine.store.copies import back_up, rotate
from engine.store.letters import LobbyLetter
from engine.store.records import Status

__all__ = ["Restored", "back_up", "refuse_if_lost", "restore", "rotate"]

RULE = "restore"
PROMPT_LEAP = 100_000
"""More than a campaign can have used since any backup, so that no button from the lost time comes to life."""
ID_LEAP = 1000
"""Likewise for campaigns, when the database that is being replaced cannot say how far it had got."""
PARCELS_A_SECOND = 100
"""More than Discord takes. It drops a post as a repeat if its parcel has the id of one from the lost time."""


@dataclass(frozen=True)
class Restored:
    told: int
    """How many campaigns were open."""
    lost: tuple[int, ...]
    """The campaigns that were opened after the backup."""
    set_aside: Path | None


async def restore(backup: Path, database: Path, clock: Clock, entropy: Entropy) -> Restored:
    """The backup is made ready beside the database and takes its place in one step, so a failure changes nothing."""
    with exclusive(database):
        if fault := await asyncio.to_thread(copies.damage, backup):
            raise DeniedError(f"{backup} is not a whole backup ({fault}). Nothing was changed; try an older one.")
        draft = database.with_name(f"{database.stem}.restoring")
        try:
            await asyncio.to_thread(_discard, draft)
            await asyncio.to_thread(back_up, backup, draft)
            known = await asyncio.to_thread(copies.campaign_ids, database)
            told, kept = await _make_ready(draft, clock, entropy, known)
            set_aside = await asyncio.to_thread(copies.swap_in, draft, database, clock())
        except NewerDatabaseError:
            raise DeniedError(f"{backup} is from a newer Sealed Orders. Upgrade first; nothing was changed.") from None
        finally:
            await asyncio.to_thread(_discard, draft)
    return Restored(told, tuple(each for each in known or () if each > max(kept, default=0)), set_aside)


async def refuse_if_lost(service: Service, campaign_id: int, posted_at: datetime) -> None:
    """Reports and appeals are numbered again after a restore, so a button from the lost time could answer another."""
    record = await service.reader.campaign(campaign_id)
    if record and any(start < posted_at < end for start, end in record.lost_times):
        raise StaleError("That button is from the time that was lost when the bot was restored, so it did nothing.")


async def _make_ready(path: Path, clock: Clock, entropy: Entropy, known: list[int] | None) -> tuple[int, list[int]]:
    service = await Service.open(path, clock, entropy, back_up_first=False)
    try:
        last_up = await service.reader.heartbeat()
        await outage.beat(service)
        kept, running = await service.reader.campaign_ids(), await service.reader.campaign_ids(only_open=True)
        async with service.database.transaction() as writer:
            await writer.skip_ids("campaigns", max(kept, default=0) + ID_LEAP if known is None else max([0, *known]))
            await writer.skip_ids("outbox", int(clock().timestamp() * PARCELS_A_SECOND))
            for record in filter(None, [await writer.campaign(each) for each in running]):
                async with service.changing_within(writer, await service.unopened(record, writer)) as change:
                    await _tell(change, last_up)
    finally:
        await service.close()
    return len(running), kept


async def _tell(change: Change, last_up: datetime | None) -> None:
    """The old chain's coming links may have been published since. The salt renews the secret rolls too."""
    record, when = change.record, f" of about {moment(last_up)}" if last_up else ""
    record.lost_times += [(last_up, change.now)] if last_up else []
    change.announce(
        RULE,
        f"The host has restored the bot from a backup{when}. This campaign is back where it stood at report "
        f"{record.reports}. Any later report above is void, so look at your draft and give lost orders again."
        if record.status is not Status.LOBBY
        else f"The host has restored the bot from a backup{when}. Check the seats in this lobby.",
    )
    async with change.dealing() as dealer:
        dealer.commit_chain()
        dealer.salt(f"restore {change.entropy(16).hex()}")
    while record.petitions:  # One that has been refused since must not now pass by silence.
        petitions.announce_lapse(change, record.petitions.pop())
    record.prompts += PROMPT_LEAP
    for seat, held in record.seats.items():
        change.renew_prompt(seat)
        held.unqueue()
    await change.report("notice", alerts=list(record.seats))
    await change.post(LobbyLetter())
    for seat, held in record.seats.items():
        if held.asked is not None:
            await turns.summon(change, seat)


def _discard(path: Path) -> None:
    for file in copies.with_journals(path):
        file.unlink()
