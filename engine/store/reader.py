"""Every query."""

import json
import zlib
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TypeVar

import aiosqlite
from pydantic import BaseModel
from pydantic_core import from_json

from engine.core.dice import Roll
from engine.core.entries import Entry, Opened, Rolled
from engine.core.position import Saved
from engine.core.scenario import Scenario
from engine.store.letters import Parcel
from engine.store.records import CampaignRecord, GuildRecord, Message, Report, Revision, Shelved, UserRecord

Record = TypeVar("Record", bound=BaseModel)


class Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def campaign(self, campaign_id: int) -> CampaignRecord | None:
        return await self._one(CampaignRecord, "SELECT body FROM campaigns WHERE id = ?", campaign_id)

    async def campaign_in(self, channel_id: int) -> CampaignRecord | None:
        """The open campaign of a channel or a battle's thread or, with none, its latest."""
        query = (
            "SELECT body FROM campaigns WHERE channel_id = ?1 OR thread_id = ?1 ORDER BY is_open DESC, id DESC LIMIT 1"
        )
        return await self._one(CampaignRecord, query, channel_id)

    async def campaigns_of_guild(self, guild_id: int) -> list[CampaignRecord]:
        query = "SELECT body FROM campaigns WHERE guild_id = ? ORDER BY is_open DESC, id DESC"
        return await self._all(CampaignRecord, query, guild_id)

    async def open_campaigns_in(self, guild_id: int) -> int:
        query = "SELECT count(*) FROM campaigns WHERE guild_id = ? AND is_open"
        ((count,),) = await self._connection.execute_fetchall(query, (guild_id,))
        return int(count)

    async def campaigns_of_user(self, user_id: int) -> list[CampaignRecord]:
        query = """SELECT body FROM campaigns JOIN members ON campaign_id = id
                   WHERE user_id = ? ORDER BY is_open DESC, id DESC"""
        return await self._all(CampaignRecord, query, user_id)

    async def campaigns_naming(self, user_id: int) -> list[CampaignRecord]:
        """And perhaps others, whose records hold the same digits."""
        return await self._all(CampaignRecord, "SELECT body FROM campaigns WHERE instr(body, ?)", str(user_id))

    async def campaign_ids(self, only_open: bool = False) -> list[int]:
        query = "SELECT id FROM campaigns WHERE is_open OR NOT ? ORDER BY id"
        return [row[0] for row in await self._connection.execute_fetchall(query, (only_open,))]

    async def outbox_state(self, attempts: int) -> tuple[int, list[int]]:
        """How many letters wait, and the campaigns with one that has been tried so often."""
        query = "SELECT campaign_id, count(*), max(attempts) FROM outbox GROUP BY campaign_id"
        rows = await self._connection.execute_fetchall(query)
        return sum(row[1] for row in rows), [row[0] for row in rows if row[2] >= attempts]

    async def schema_version(self) -> int:
        ((version,),) = await self._connection.execute_fetchall("PRAGMA user_version")
        return int(version)

    async def campaigns_due(self, now: datetime) -> list[int]:
        """Those with a letter to deliver, or other work of their own."""
        query = "SELECT id FROM campaigns WHERE due_at <= ? UNION SELECT campaign_id FROM outbox WHERE due_at <= ?"
        return [row[0] for row in await self._connection.execute_fetchall(query, [now.timestamp()] * 2)]

    async def campaigns_with_alarms(self) -> list[int]:
        rows = await self._connection.execute_fetchall("SELECT id FROM campaigns WHERE due_at IS NOT NULL")
        return [row[0] for row in rows]

    async def heartbeat(self) -> datetime | None:
        rows = await self._connection.execute_fetchall("SELECT at FROM heartbeat")
        return next((datetime.fromtimestamp(row[0], UTC) for row in rows), None)

    async def has_request(self, request_id: str) -> bool:
        return bool(await self._connection.execute_fetchall("SELECT 1 FROM requests WHERE id = ?", (request_id,)))

    async def campaign_of_request(self, request_id: str) -> int | None:
        rows = await self._connection.execute_fetchall("SELECT campaign_id FROM requests WHERE id = ?", (request_id,))
        return next((row[0] for row in rows), None)

    async def scenario(self, digest: str) -> Scenario:
        (scenario,) = await self._all(Scenario, "SELECT body FROM scenarios WHERE digest = ?", digest)
        return scenario

    async def shelf(self, guild_id: int) -> list[Shelved]:
        return await self._all(Shelved, "SELECT body FROM shelf WHERE guild_id = ? ORDER BY key", guild_id)

    async def shelved_scenario(self, guild_id: int, key: str) -> Scenario | None:
        return await self._one(Scenario, "SELECT scenario FROM shelf WHERE guild_id = ? AND key = ?", guild_id, key)

    async def shelved_archive(self, guild_id: int, key: str) -> bytes | None:
        query = "SELECT archive FROM shelf WHERE guild_id = ? AND key = ?"
        return next((row[0] for row in await self._connection.execute_fetchall(query, (guild_id, key))), None)

    async def position(self, campaign_id: int, revision: int) -> Saved:
        query = "SELECT position FROM revisions WHERE campaign_id = ? AND number = ?"
        ((packed,),) = await self._connection.execute_fetchall(query, (campaign_id, revision))
        return _unpacked(packed)

    async def in_play(self, campaign_id: int, revision: int | None) -> tuple[CampaignRecord, Saved | None] | None:
        """A record and its position, at the head unless told, in one trip to the connection's thread."""
        query = """SELECT campaigns.body, position FROM campaigns LEFT JOIN revisions
                   ON campaign_id = id AND number = coalesce(?, json_extract(campaigns.body, '$.head')) WHERE id = ?"""
        for body, packed in await self._connection.execute_fetchall(query, (revision, campaign_id)):
            return CampaignRecord.model_validate_json(body), _unpacked(packed) if packed else None
        return None

    async def revisions(self, campaign_id: int) -> list[Revision]:
        return await self._all(
            Revision, "SELECT body FROM revisions WHERE campaign_id = ? ORDER BY number", campaign_id
        )

    async def reports(self, campaign_id: int, first: int, last: int) -> list[Report]:
        query = "SELECT body FROM reports WHERE campaign_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return await self._all(Report, query, campaign_id, first, last)

    async def messages(self, campaign_id: int, after: int = 0) -> list[Message]:
        query = "SELECT body FROM messages WHERE campaign_id = ? AND number > ? ORDER BY number"
        return await self._all(Message, query, campaign_id, after)

    async def ledger(self, campaign_id: int) -> list[Entry]:
        return await self._all(Entry, "SELECT body FROM ledger WHERE campaign_id = ? ORDER BY id", campaign_id)

    async def secret_rolls(self, campaign_id: int) -> list[Rolled]:
        return await self._all(Rolled, "SELECT body FROM secret_rolls WHERE campaign_id = ? ORDER BY id", campaign_id)

    async def rolls_from(self, campaign_id: int, turn: int) -> list[Roll]:
        """Public and secret rolls of this turn or a later one. A key holds its turn, so no others can come up again."""
        where = "WHERE campaign_id = ? AND turn >= ? ORDER BY id"
        public = await self._all(Entry, f"SELECT body FROM ledger {where}", campaign_id, turn)
        secret = await self._all(Rolled, f"SELECT body FROM secret_rolls {where}", campaign_id, turn)
        return [line.roll for line in (*(entry.content for entry in public), *secret) if isinstance(line, Rolled)]

    async def seals(self, campaign_id: int, without: Sequence[int] = ()) -> list[Opened]:
        query = """SELECT body FROM seals WHERE campaign_id = ? AND number NOT IN (SELECT value FROM json_each(?))
                   ORDER BY number"""
        return await self._all(Opened, query, campaign_id, json.dumps(without))

    async def outbox(self, campaign_id: int) -> list[Parcel]:
        query = """SELECT json_object('id', id, 'campaign_id', campaign_id, 'letter', json(letter),
                                      'attempts', attempts, 'faults', faults, 'due_at', due_at)
                   FROM outbox WHERE campaign_id = ? ORDER BY id"""
        return await self._all(Parcel, query, campaign_id)

    async def user(self, user_id: int) -> UserRecord:
        return await self._one(UserRecord, "SELECT body FROM users WHERE id = ?", user_id) or UserRecord(id=user_id)

    async def guild(self, guild_id: int) -> GuildRecord:
        return await self._one(GuildRecord, "SELECT body FROM guilds WHERE id = ?", guild_id) or GuildRecord(
            id=guild_id
        )

    async def slip(self, slip_id: str) -> str | None:
        rows = await self._connection.execute_fetchall("SELECT text FROM slips WHERE id = ?", (slip_id,))
        return next((row[0] for row in rows), None)

    async def _all(self, model: type[Record], query: str, *parameters: object) -> list[Record]:
        return [model.model_validate_json(row[0]) for row in await self._connection.execute_fetchall(query, parameters)]

    async def _one(self, model: type[Record], query: str, *parameters: object) -> Record | None:
        return next(iter(await self._all(model, query, *parameters)), None)


def _unpacked(position: bytes) -> Saved:
    saved: Saved = from_json(zlib.decompress(position))
    return saved
