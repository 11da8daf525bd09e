"""What is stored. Field names are file format: add fields with defaults, and never rename one."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

from engine.core.dice import Roll
from engine.core.edits import REFEREE
from engine.core.events import Event
from engine.core.ledger import Ledger
from engine.core.model import Frozen, Model
from engine.core.orders import SavedOrder
from engine.core.standing import Standing

ReportKind = Literal["turn", "notice", "open-seat", "draw-offer", "petition", "finale"]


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


class Draft(Frozen):
    orders: tuple[SavedOrder, ...] = ()
    queued: bool = False
    """Its owner asked for it to be sent when its turn comes."""


class LastEdit(Frozen):
    """How to take back the latest change to a draft, for `undo` and for an edited message."""

    request: str
    before: Draft
    """Where an edit of that message starts from."""
    undo_to: Draft | None = None
    """The draft before its latest change. A message that is wholly refused leaves this as it was."""


class SeatRecord(Model):
    user_id: int | None = None
    computer: bool = False
    former_users: list[int] = []
    """Everyone who has seen this seat's secrets."""
    standing: Standing = Standing()
    drafts: dict[str, Draft] = {}
    """By the topic of the decision, so that a question in mid-battle leaves the next turn's draft alone."""
    last_edit: LastEdit | None = None
    edits: int = 0
    asked: int | None = None
    """Which of the game's decisions the seat is awaited for."""
    prompt: int = 0
    """Changes whenever `asked` does and is never reused, so a button can tell that it is stale."""
    news_read: int = 0
    messages_read: int = 0
    briefed: bool = False

    def unqueue(self) -> None:
        self.drafts = {name: Draft(orders=draft.orders) for name, draft in self.drafts.items()}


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


class Petition(Model):
    """Something that waits for the consent of the seats: a ruling, a seat, or else the all-seeing view."""

    report: int = 0
    asker: Person
    ruling: Ruling | None = None
    seat: str | None = None
    salt: str = ""
    revision: int | None = None
    """For a ruling on the board, the dice or the result: the position that it was meant for."""
    consented: list[str] = []
    passes_at: datetime | None = None
    """None if it would reveal secrets, which silence never allows."""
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
    founder: int | None = None
    """The one referee whom the players knew of when they sat down, and so trust with the secrets unasked."""
    paused: bool = False
    undone_reports: list[int] = []
    draw_offer: DrawOffer | None = None
    petitions: list[Petition] = []
    verdict: Verdict | None = None
    setback: Setback | None = None
    lobby_message_id: int | None = None
    due_at: datetime | None = None
    """When the campaign next has work to do by itself."""

    @property
    def members(self) -> set[int]:
        return {*self.referees, *(seat.user_id for seat in self.seats.values() if seat.user_id)}

    def has_played(self, user_id: int) -> bool:
        return any(user_id in seat.former_users for seat in self.seats.values())

    def seat_of(self, user_id: int | None) -> str | None:
        return next((name for name, seat in self.seats.items() if user_id and seat.user_id == user_id), None)


class Submission(Frozen):
    """The input that made a revision: enough to apply it again."""

    kind: Literal["start", "orders", "edits", "rewind", "result"]
    seat: str | None = None
    decision: str | None = None
    orders: tuple[SavedOrder, ...] = ()
    """A seat's orders, or a referee's edits."""
    lines: tuple[str, ...] = ()
    """The same as they would be typed."""
    by_referee: bool = False
    """Given, forced or applied again by a ruling, and so not for its seat to take back."""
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

    @property
    def ruling(self) -> tuple[Event, ...]:
        """The events that tell of a referee's act."""
        return tuple(event for event in self.events if event.rule == REFEREE)

    @property
    def public_rolls(self) -> tuple[Roll, ...]:
        return tuple(roll for event in self.events for roll in event.rolls if not roll.secret)


class Message(Frozen):
    """Private words between a seat and the referees. No report, export or lifting of the fog shows them."""

    number: int
    at: datetime
    seat: str
    text: str
    from_seat: bool
    report: int | None = None
    readers: tuple[int, ...] = ()
    """The referees to whom a seat's message went."""


class UserRecord(Model):
    id: int
    dm_channel_id: int | None = None
    dms_closed_at: datetime | None = None
    told_dms_closed: bool = False
    selected_campaign: int | None = None
    selected_at: datetime | None = None


class GuildRecord(Model):
    """Who may create campaigns in a server, and where. Empty means anyone, anywhere."""

    id: int
    creator_role_id: int | None = None
    channel_ids: list[int] = []
