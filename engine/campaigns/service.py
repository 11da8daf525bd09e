"""Loads campaigns, and commits changes to them. The modules beside this one say what the changes are."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from pathlib import Path
from random import Random

from cachetools import LRUCache

from engine.campaigns import table_battles, timers
from engine.campaigns.campaign import Campaign
from engine.campaigns.change import Change
from engine.campaigns.history import History
from engine.campaigns.requests import DeniedError, RepeatedError, Request
from engine.core.chance import Chance, Entropy
from engine.core.position import NewerSaveError
from engine.core.scenario import Scenario
from engine.store.database import Database, NewerDatabaseError
from engine.store.lock import DatabaseInUseError, exclusive
from engine.store.reader import Reader
from engine.store.records import CampaignRecord
from engine.store.writer import Writer

__all__ = ["Clock", "DatabaseInUseError", "NewerDatabaseError", "Service", "exclusive"]

Clock = Callable[[], datetime]

SCENARIOS_KEPT = 32


class Service:
    """Holds no game in memory: every request starts from what is on disk."""

    def __init__(self, database: Database, clock: Clock, entropy: Entropy) -> None:
        self.database = database
        self.clock = clock
        self.entropy = entropy
        self.on_commit: Callable[[int], None] = lambda campaign_id: None
        self._scenarios: LRUCache[str, Scenario] = LRUCache(SCENARIOS_KEPT)

    @classmethod
    async def open(cls, path: Path, clock: Clock, entropy: Entropy, *, back_up_first: bool = True) -> "Service":
        """A database from an older version is migrated, after a backup unless that is waived."""
        return cls(await Database.open(path, clock() if back_up_first else None), clock, entropy)

    async def close(self) -> None:
        await self.database.close()

    @property
    def reader(self) -> Reader:
        return self.database.reader

    def chance(self) -> Chance:
        """A fresh stream for the computer player, from which nothing about the dice can be learnt."""
        return Random(self.entropy(16))

    async def load(self, campaign_id: int, revision: int | None = None, reader: Reader | None = None) -> Campaign:
        """A campaign at the revision in play, or at an earlier one."""
        reader = reader or self.reader
        found = await reader.in_play(campaign_id, revision or None)
        if found is None:
            raise DeniedError("There is no such campaign. `/campaign list` shows the ones that there are.")
        record, saved = found
        campaign = await self.unopened(record, reader)
        if saved:
            try:
                campaign.loaded = table_battles.opened(campaign.game, campaign.scenario, saved)
            except NewerSaveError as error:
                raise DeniedError(f"{error} Please tell whoever hosts the bot.") from None
        return campaign

    async def load_at_report(self, campaign_id: int, report: int | None) -> Campaign:
        campaign = await self.load(campaign_id)
        if report is None:
            return campaign
        history = await History.of(self.reader, campaign.record)
        return await self.load(campaign_id, history.at_report(report, campaign.record.reports).number)

    async def unopened(self, record: CampaignRecord, reader: Reader | None = None) -> Campaign:
        """A campaign without its board, which is all that a list or a lobby needs."""
        if (scenario := self._scenarios.get(record.scenario)) is None:
            scenario = self._scenarios[record.scenario] = await (reader or self.reader).scenario(record.scenario)
        return Campaign(record, scenario)

    @asynccontextmanager
    async def changing(self, campaign_id: int, request: Request | None = None) -> AsyncIterator[Change]:
        """One transaction. When the block ends its work is on disk; if it raises, nothing has changed."""
        async with self.answering(request, campaign_id) as writer:
            campaign = await self.load(campaign_id, reader=writer)
            async with self.changing_within(writer, campaign, request) as change:
                yield change
        self.on_commit(campaign_id)

    @asynccontextmanager
    async def changing_all(self, request: Request) -> AsyncIterator[list[Change]]:
        """One transaction on all the open campaigns of a user."""
        async with self.answering(request) as writer, AsyncExitStack() as stack:
            records = [record for record in await writer.campaigns_of_user(request.user_id) if record.status.is_open]
            campaigns = [await self.load(record.id, reader=writer) for record in records]
            yield [await stack.enter_async_context(self.changing_within(writer, each, request)) for each in campaigns]
        for record in records:
            self.on_commit(record.id)

    @asynccontextmanager
    async def answering(self, request: Request | None, campaign_id: int | None = None) -> AsyncIterator[Writer]:
        """A transaction that records its request, and refuses a repeat."""
        async with self.database.transaction() as writer:
            if request and not await writer.add_request(request.id, campaign_id):
                raise RepeatedError
            yield writer
        if request:
            request.committed = True

    @asynccontextmanager
    async def changing_within(
        self, writer: Writer, campaign: Campaign, request: Request | None = None
    ) -> AsyncIterator[Change]:
        """One campaign's part of a transaction. It ends by setting its clocks and its status post right."""
        record, followers = campaign.record, campaign.record.followers
        change = Change(writer, campaign, self.clock(), self.entropy)
        yield change
        if request and request.user_id in record.members:
            record.names[request.user_id] = request.user_name
        await change.refresh_status()
        if not record.status.is_open:
            record.alias_key = ""
        record.due_at = timers.next_due(record, change.now)
        await writer.save_campaign(record)
        if record.followers != followers:
            await writer.save_members(record)
