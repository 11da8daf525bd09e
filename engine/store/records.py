"""What is stored. Field names are file format: add fields with defaults, and never rename one."""

import hashlib
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from engine.core.dice import Roll
from engine.core.edits import REFEREE
from engine.core.events import Event
from engine.core.ledger import Ledger
from engine.core.model import Frozen, Model
from engine.core.orders import SavedOrder
from engine.core.standing import Standing
from engine.store.seats import SeatRecord
from engine.store.times import Absence, Preferences, Timekeeping

IN_PLACE = 0

Cause = Literal["gone", "locked", "forbidden"]
ReportKind = Literal["turn", "notice", "open-seat", "invitation", "draw-offer", "petition", "finale"]


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    PROVISIONAL = "provisional"
    """There is a result, but the fog has not lifted and a rollback is still possible."""
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_open(self) -> bool:
        return self not in (Status.FINISHED, Status.CANCELLED)


class DrawOffer(Model):
    report: int
    accepted: list[str]


class Person(Frozen):
    id: int
    name: str


class Ruling(Frozen):
    """What a referee asks for. The lines are read afresh each time, against the position of that moment."""

    text: str = ""
    reason: str = ""
    appoint: Person | None = None
    dismiss: int | None = None
    player: Person | None = None
    """Whom a line that assigns or reserves a seat means."""


class Petition(Model):
    """What waits for the seats' consent: a ruling, a seat, an agreed pause, or else the all-seeing view."""

    report: int = 0
    asker: Person
    ruling: Ruling | None = None
    seat: str | None = None
    salt: str = ""
    recess_until: datetime | None = None
    revision: int | None = None
    """For a ruling on the board, the dice or the result: the position that it was meant for."""
    consented: list[str] = []
    passes_at: datetime | None = None
    """None if silence never allows it."""
    holds_result_until: datetime | None = None


class Setback(Frozen):
    """The computer player has failed at the position in play."""

    failures: int
    retry_at: datetime


class Verdict(Model):
    """A result that is not final yet."""

    report: int
    final_at: datetime
    accepted: list[str] = []


class ChannelFault(Frozen):
    """Why the bot cannot post in a campaign's channel."""

    cause: Cause
    first_report: int
    """The first that may not have been posted."""


class Table(Model):
    """A battle that has been laid out to be fought as another game."""

    title: str
    game: str
    thread_id: int | None = None
    """Where it is reported: None until that is settled, and `IN_PLACE` if it can have no thread."""


class CampaignRecord(Model):
    """All of a campaign that never rolls back."""

    id: int = 0
    guild_id: int
    channel_id: int
    name: str
    game: str
    scenario: str
    options: list[str]
    status: Status = Status.LOBBY
    referees: list[int]
    seats: dict[str, SeatRecord]
    names: dict[int, str] = {}
    """What members are called. A phone often shows a mention inside an embed as a bare number."""
    acting: dict[int, str] = {}
    """For a user with several seats, the one that their words are for."""
    ledger: Ledger
    head: int | None = None
    """The revision that is in play."""
    revisions: int = 0
    reports: int = 0
    prompts: int = 0
    rules_revision: int = 0
    messages: int = 0
    sighted: list[int] = []
    """The neutral referees, who may see everything and need nobody's consent."""
    have_seen_all: list[int] = []
    alias_key: str = ""
    """Ties a forgotten user's alias to their id, should they come back. It is destroyed when the campaign ends."""
    founder: int | None = None
    """The one referee whom the players knew of when they sat down, and so trust with the secrets unasked."""
    paused: bool = False
    timekeeping: Timekeeping = Timekeeping()
    recess_until: datetime | None = None
    """The end of an agreed pause, which stops the clock and nothing else."""
    absences: dict[int, Absence] = {}
    time_away: dict[int, timedelta] = {}
    """How long each user's absences have stopped the clock."""
    tables: dict[str, Table] = {}
    at_table: str | None = None
    """Which of them is in play."""
    undone_reports: list[int] = []
    lost_times: list[tuple[datetime, datetime]] = []
    """From each backup that was restored until its restoring."""
    draw_offer: DrawOffer | None = None
    petitions: list[Petition] = []
    verdict: Verdict | None = None
    setback: Setback | None = None
    lobby_message_id: int | None = None
    """The lobby, which goes on as the status post."""
    channel_fault: ChannelFault | None = None
    due_at: datetime | None = None
    """When the campaign next has work to do by itself."""

    @property
    def players(self) -> set[int]:
        return {user for seat in self.seats.values() for user in seat.users}

    @property
    def members(self) -> set[int]:
        return {*self.referees, *self.players}

    @property
    def followers(self) -> set[int]:
        """Everyone who has it in their own list of campaigns."""
        return self.members | {user for seat in self.seats.values() for user in seat.claimants}

    @property
    def is_asleep(self) -> bool:
        """Everyone has left, so nothing moves until somebody takes a seat."""
        return self.status is Status.RUNNING and not self.players

    @property
    def latest_thread_id(self) -> int | None:
        tables = [*self.tables.values(), *([self.tables[self.at_table]] if self.at_table else [])]
        return next((table.thread_id for table in reversed(tables) if table.thread_id), None)

    def has_played(self, user_id: int) -> bool:
        return any(self.has_held(user_id, seat) for seat in self.seats)

    def has_held(self, user_id: int, seat: str) -> bool:
        return not {user_id, self.alias_of(user_id)}.isdisjoint(self.seats[seat].former_users)

    def has_seen_all(self, user_id: int) -> bool:
        return not {user_id, self.alias_of(user_id)}.isdisjoint(self.have_seen_all)

    def alias_of(self, user_id: int) -> int:
        """What stands for a user who has been forgotten. It is negative, and so nobody's id."""
        return -1 - int.from_bytes(hashlib.sha256(f"{self.alias_key} {user_id}".encode()).digest()[:6])

    def seats_of(self, user_id: int | None) -> list[str]:
        return [name for name, seat in self.seats.items() if user_id in seat.users]

    def seat_of(self, user_id: int | None) -> str | None:
        own = self.seats_of(user_id)
        acting = self.acting.get(user_id or 0)
        return acting if acting in own else next(iter(own), None)

    def is_deputy(self, user_id: int, seat: str) -> bool:
        return any(absence.deputy == user_id and seat in absence.lent for absence in self.absences.values())

    def has_lent(self, user_id: int, seat: str) -> bool:
        return user_id in self.absences and seat in self.absences[user_id].lent


class Submission(Frozen):
    """The input that made a revision: enough to apply it again."""

    kind: Literal["start", "orders", "edits", "rewind", "result", "crossing"]
    seat: str | None = None
    decision: str | None = None
    orders: tuple[SavedOrder, ...] = ()
    """A seat's orders, or a referee's edits."""
    lines: tuple[str, ...] = ()
    """The same as they would be typed."""
    imposed: bool = False
    """Made by a ruling or at a deadline, and so not for its seat to take back."""
    standing: dict[str, Standing] = {}


class Revision(Frozen):
    number: int
    parent: int | None
    at: datetime
    report: int
    date: str
    status: str
    rules_revision: int
    submission: Submission
    table: str | None = None
    """The battle on the table, if its position is that."""


class Report(Frozen):
    """One post to the channel, and the private events that went with it."""

    number: int
    at: datetime
    revision: int | None
    kind: ReportKind
    events: tuple[Event, ...]
    ledger_head: str
    link: str | None = None
    """The link of the dice chain that this report publishes."""
    alerts: tuple[str, ...] = ()
    """Seats whose players are mentioned."""
    table: str | None = None
    """The battle on the table whose turn it tells of."""

    @property
    def ruling(self) -> tuple[Event, ...]:
        """The events that tell of a referee's act."""
        return tuple(event for event in self.events if event.rule == REFEREE)

    @property
    def public_rolls(self) -> tuple[Roll, ...]:
        return tuple(roll for event in self.events for roll in event.rolls if not roll.secret)


class Message(Frozen):
    """Private words between a seat and the referees, or another seat. No report or export ever shows them."""

    number: int
    at: datetime
    seat: str
    text: str
    from_seat: bool
    report: int | None = None
    readers: tuple[int, ...] = ()
    """The referees to whom a seat's message went."""
    sender: str | None = None
    """For a dispatch, the seat that sent it."""
    after_report: int = 0
    """Where it stands in the log."""


class UserRecord(Model):
    id: int
    dm_channel_id: int | None = None
    dms_closed_at: datetime | None = None
    told_dms_closed: bool = False
    selected_campaign: int | None = None
    selected_at: datetime | None = None
    preferences: Preferences = Preferences()


class GuildRecord(Model):
    """Who may create campaigns in a server, and where. Empty means anyone, anywhere."""

    id: int
    creator_role_id: int | None = None
    channel_ids: list[int] = []


class Shelved(Frozen):
    """One of a server's own scenarios, without its files."""

    key: str
    game: str
    title: str
    owner: int
    owner_name: str
    secret: bool
    """Its set-up is hidden from all but its owner."""

    def is_open_to(self, user_id: int) -> bool:
        return user_id == self.owner or not self.secret
