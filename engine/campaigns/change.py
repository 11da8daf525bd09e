"""One transaction on one campaign."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from engine.campaigns import table_battles
from engine.campaigns.campaign import Campaign
from engine.campaigns.clock import deadlines
from engine.core.audience import EVERYONE, SPECTATOR, only
from engine.core.chance import Entropy
from engine.core.entries import Committed, Published
from engine.core.events import Event, Style
from engine.core.ledger import Dealer
from engine.core.position import Position
from engine.store.letters import AppealLetter, Letter, LobbyLetter, NewsLetter, ReportLetter
from engine.store.records import CampaignRecord, Message, Report, ReportKind, Revision, Submission, Table
from engine.store.writer import Writer


@dataclass
class Change:
    writer: Writer
    campaign: Campaign
    now: datetime
    entropy: Entropy
    _events: list[Event] = field(default_factory=list)
    _link: str | None = None
    _status: object = None

    def __post_init__(self) -> None:
        self._status = _shown_in_status(self.record)

    @property
    def record(self) -> CampaignRecord:
        return self.campaign.record

    @property
    def has_untold_events(self) -> bool:
        return bool(self._events)

    def announce(self, rule: str, text: str, style: Style = "line") -> None:
        """Add a public line to the next report."""
        self.add_events([Event(audience=EVERYONE, rule=rule, text=text, style=style)])

    def confide(self, seat: str, rule: str, text: str) -> None:
        """Add a line for one seat to the next report."""
        self.add_events([Event(audience=only(seat), rule=rule, text=text)])

    def add_events(self, events: Sequence[Event]) -> None:
        self._events += events

    async def post(self, letter: Letter) -> None:
        await self.writer.post(self.record.id, letter)

    async def refresh_status(self) -> None:
        """Set the clocks right, and have the status post brought up to date if anything that it shows has changed."""
        deadlines.reconcile(self.record, self.now)
        if (shown := _shown_in_status(self.record)) != self._status:
            self._status = shown
            await self.post(LobbyLetter())

    async def write_message(
        self, seat: str, text: str, report: int | None = None, readers: Sequence[int] = (), sender: str | None = None
    ) -> None:
        """Pass private words to a seat, from the referee or a `sender`; or from the seat to its `readers`."""
        record, from_seat = self.record, bool(readers)
        record.messages += 1
        message = Message(
            number=record.messages,
            at=self.now,
            seat=seat,
            text=text,
            from_seat=from_seat,
            report=report,
            readers=tuple(readers),
            sender=sender,
            after_report=record.reports,
        )
        await self.writer.add_message(record.id, message)
        for referee in readers:
            await self.post(AppealLetter(number=message.number, referee=referee))
        if not from_seat:
            await self.post(NewsLetter(seat=seat))

    @asynccontextmanager
    async def dealing(self, turn: int | None = None) -> AsyncIterator[Dealer]:
        """The campaign's dice. With a turn, rolls from that turn on keep the faces that their keys already have."""
        earlier = [] if turn is None else await self.writer.rolls_from(self.record.id, turn)
        sealed = await self.writer.seals(self.record.id, without=self.record.ledger.opened)
        dealer = Dealer(self.record.ledger, self.entropy, earlier, sealed)
        yield dealer
        dealer.finish()
        await self.writer.add_dice(self.record.id, dealer)
        self.record.ledger = dealer.ledger
        for entry in dealer.entries:
            if isinstance(entry.content, Published):
                self._link = entry.content.link
            elif isinstance(entry.content, Committed):
                self.announce("dice", f"Later dice come from a new chain, which ends in `{entry.content.chain_end}`.")

    async def revise(self, position: Position[Any, Any], submission: Submission) -> None:
        """Append a revision, and put it in play. The next report is the one that tells of it."""
        record = self.record
        record.revisions += 1
        self.put_in_play(position)
        revision = Revision(
            number=record.revisions,
            parent=record.head,
            at=self.now,
            report=record.reports + 1,
            date=position.game.overview(position.view(SPECTATOR)).date,
            status=position.status,
            rules_revision=len(self.campaign.game.rule_changes),
            submission=submission,
            table=record.at_table,
        )
        await self.writer.add_revision(record.id, revision, position.save())
        record.head = revision.number

    def put_in_play(self, position: Position[Any, Any]) -> None:
        """Between the map and a table, or from one table to another, no draft or button carries over."""
        record, staging = self.record, table_battles.staging_of(position)
        self.campaign.loaded, key = position, staging.key if staging else None
        if key == record.at_table:
            return
        for seat, held in record.seats.items():
            own = held.shelved_drafts if record.at_table else held.drafts
            held.drafts, held.shelved_drafts = ({}, own) if staging else (own, {})
            held.asked, held.alterations = None, []
            self.renew_prompt(seat)
        if staging:
            record.tables.setdefault(staging.key, Table(title=staging.scenario.title, game=staging.game))
        record.at_table = key

    def renew_prompt(self, seat: str) -> None:
        """Make every button that the seat has been given stale."""
        self.record.prompts += 1
        held = self.record.seats[seat]
        held.prompt = self.record.prompts
        held.last_edit = None

    async def report(self, kind: ReportKind, alerts: Sequence[str] = ()) -> int:
        """Close the lines so far into a numbered report, and post it to the channel."""
        record = self.record
        record.reports += 1
        report = Report(
            number=record.reports,
            at=self.now,
            revision=record.head,
            kind=kind,
            events=tuple(self._events),
            ledger_head=record.ledger.head,
            link=self._link,
            alerts=tuple(alerts),
            table=record.at_table if kind == "turn" else None,
        )
        self._events, self._link = [], None
        await self.writer.add_report(record.id, report)
        await self.post(ReportLetter(number=report.number))
        return report.number


def _shown_in_status(record: CampaignRecord) -> object:
    of_campaign = ("status", "head", "channel_id", "referees", "sighted", "paused", "timekeeping", "recess_until")
    shown = record.model_dump(include={*of_campaign, "absences", "channel_fault", "options", "tables"})
    seats = [held.model_dump(include={"users", "computer", "invited"}) for held in record.seats.values()]
    clocks = [held.deadline.model_dump(exclude={"remind_at"}) for held in record.seats.values() if held.deadline]
    return shown, seats, clocks
