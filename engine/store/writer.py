"""Every change. A writer exists only inside a transaction, and reads that transaction's own work."""

import json
import zlib
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from engine.core.entries import Rolled
from engine.core.ledger import Dealer
from engine.core.position import Saved
from engine.core.scenario import Scenario
from engine.store.letters import Letter
from engine.store.reader import Reader
from engine.store.records import CampaignRecord, GuildRecord, Message, Report, Revision, Shelved, UserRecord


class Writer(Reader):
    async def add_campaign(self, record: CampaignRecord, scenario: Scenario) -> None:
        """Gives the record its id. The campaign keeps its own copy of the scenario, whatever becomes of the files."""
        await self._run("INSERT OR IGNORE INTO scenarios VALUES (?, ?)", scenario.digest, scenario.model_dump_json())
        query = "INSERT INTO campaigns (guild_id, channel_id, is_open, body) VALUES (?, ?, TRUE, '')"
        cursor = await self._connection.execute(query, (record.guild_id, record.channel_id))
        assert cursor.lastrowid
        record.id = cursor.lastrowid
        await self.save_campaign(record)
        await self.save_members(record)

    async def save_campaign(self, record: CampaignRecord) -> None:
        due_at = record.due_at.timestamp() if record.due_at else None
        query = "UPDATE campaigns SET channel_id = ?, thread_id = ?, is_open = ?, due_at = ?, body = ? WHERE id = ?"
        await self._run(
            query,
            record.channel_id,
            record.latest_thread_id,
            record.status.is_open,
            due_at,
            record.model_dump_json(),
            record.id,
        )

    async def save_members(self, record: CampaignRecord) -> None:
        await self._run("DELETE FROM members WHERE campaign_id = ?", record.id)
        await self._run_each("INSERT INTO members VALUES (?, ?)", ((record.id, user) for user in record.followers))

    async def add_request(self, request_id: str, campaign_id: int | None) -> bool:
        """Whether it is new."""
        query = "INSERT OR IGNORE INTO requests VALUES (?, (SELECT id FROM campaigns WHERE id = ?))"
        return bool((await self._connection.execute(query, (request_id, campaign_id))).rowcount)

    async def add_revision(self, campaign_id: int, revision: Revision, position: Saved) -> None:
        packed = zlib.compress(json.dumps(position, separators=(",", ":")).encode())
        await self._run(
            "INSERT INTO revisions VALUES (?, ?, ?, ?)",
            campaign_id,
            revision.number,
            revision.model_dump_json(),
            packed,
        )

    async def add_report(self, campaign_id: int, report: Report) -> None:
        await self._run("INSERT INTO reports VALUES (?, ?, ?)", campaign_id, report.number, report.model_dump_json())

    async def add_message(self, campaign_id: int, message: Message) -> None:
        await self._run("INSERT INTO messages VALUES (?, ?, ?)", campaign_id, message.number, message.model_dump_json())

    async def add_dice(self, campaign_id: int, dealer: Dealer) -> None:
        turns = (entry.content.roll.turn if isinstance(entry.content, Rolled) else None for entry in dealer.entries)
        await self._run_each(
            "INSERT INTO ledger (campaign_id, turn, body) VALUES (?, ?, ?)",
            ((campaign_id, turn, entry.model_dump_json()) for turn, entry in zip(turns, dealer.entries, strict=True)),
        )
        await self._run_each(
            "INSERT INTO secret_rolls (campaign_id, turn, body) VALUES (?, ?, ?)",
            ((campaign_id, rolled.roll.turn, rolled.model_dump_json()) for rolled in dealer.secret_rolls),
        )
        await self._run_each(
            "INSERT INTO seals VALUES (?, ?, ?)",
            ((campaign_id, seal.number, seal.model_dump_json()) for seal in dealer.unopened),
        )

    async def post(self, campaign_id: int, letter: Letter) -> None:
        await self._run("INSERT INTO outbox (campaign_id, letter) VALUES (?, ?)", campaign_id, letter.model_dump_json())

    async def remove_parcel(self, parcel_id: int) -> None:
        await self._run("DELETE FROM outbox WHERE id = ?", parcel_id)

    async def postpone_parcel(self, parcel_id: int, until: datetime) -> None:
        await self._run(
            "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?", until.timestamp(), parcel_id
        )

    async def note_parcel_fault(self, parcel_id: int) -> None:
        await self._run("UPDATE outbox SET faults = faults + 1 WHERE id = ?", parcel_id)

    async def hold_parcel(self, parcel_id: int, until: datetime) -> None:
        await self._run("UPDATE outbox SET due_at = ? WHERE id = ?", until.timestamp(), parcel_id)

    async def beat(self, now: datetime) -> None:
        await self._run("REPLACE INTO heartbeat VALUES (1, ?)", now.timestamp())

    async def save_user(self, user: UserRecord) -> None:
        await self._run("REPLACE INTO users VALUES (?, ?)", user.id, user.model_dump_json())

    async def save_guild(self, guild: GuildRecord) -> None:
        await self._run("REPLACE INTO guilds VALUES (?, ?)", guild.id, guild.model_dump_json())

    async def shelve(self, guild_id: int, entry: Shelved, scenario: Scenario, archive: bytes) -> None:
        row = guild_id, entry.key, entry.model_dump_json(), scenario.model_dump_json(), archive
        await self._run("REPLACE INTO shelf VALUES (?, ?, ?, ?, ?)", *row)

    async def unshelve(self, guild_id: int, key: str) -> None:
        await self._run("DELETE FROM shelf WHERE guild_id = ? AND key = ?", guild_id, key)

    async def add_slip(self, slip_id: str, text: str, campaign_id: int | None = None) -> None:
        query = "INSERT OR IGNORE INTO slips VALUES (?, ?, (SELECT id FROM campaigns WHERE id = ?))"
        await self._run(query, slip_id, text, campaign_id)

    async def delete_campaign(self, campaign_id: int) -> None:
        """With all that belongs to it, and its scenario unless another campaign has the same."""
        await self._run("DELETE FROM campaigns WHERE id = ?", campaign_id)
        await self._run(
            "DELETE FROM scenarios WHERE digest NOT IN (SELECT json_extract(body, '$.scenario') FROM campaigns)"
        )

    async def forget_in_campaign(self, campaign_id: int, user_id: int, name: str, instead: str) -> None:
        """Outside its record. `name` is as its reports give it."""
        addressee = "coalesce(json_extract(letter, '$.user'), json_extract(letter, '$.referee'))"
        await self._run(f"DELETE FROM outbox WHERE campaign_id = ? AND {addressee} = ?", campaign_id, user_id)
        for message in await self.messages(campaign_id):
            if user_id in message.readers:
                unread = message.model_copy(update={"readers": tuple(set(message.readers) - {user_id})})
                query = "UPDATE messages SET body = ? WHERE campaign_id = ? AND number = ?"
                await self._run(query, unread.model_dump_json(), campaign_id, message.number)
        old, new = (json.dumps(words, ensure_ascii=False)[1:-1] for words in (name, instead))
        await self._run("UPDATE reports SET body = replace(body, ?, ?) WHERE campaign_id = ?", old, new, campaign_id)

    async def forget_user(self, user_id: int, name: str) -> None:
        """Outside campaigns. Their scenarios stay with the servers, except those that nobody else could open."""
        await self._run("DELETE FROM users WHERE id = ?", user_id)
        await self._run("DELETE FROM slips WHERE instr(text, ?)", str(user_id))
        owned = "json_extract(body, '$.owner') = ?1"
        await self._run(f"DELETE FROM shelf WHERE {owned} AND json_extract(body, '$.secret')", user_id)
        disowned = "json_set(body, '$.owner', 0, '$.owner_name', ?2)"
        await self._run(f"UPDATE shelf SET body = {disowned} WHERE {owned}", user_id, name)

    async def skip_ids(self, table: Literal["campaigns", "outbox"], last: int) -> None:
        """No new row gets an id up to this one."""
        await self._run(
            "INSERT INTO sqlite_sequence SELECT ?1, 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = ?1)",
            table,
        )
        await self._run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last, table)

    async def _run(self, statement: str, *parameters: object) -> None:
        await self._connection.execute(statement, parameters)

    async def _run_each(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        if parameters := list(rows):
            await self._connection.executemany(statement, parameters)
