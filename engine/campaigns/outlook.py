"""What the service hands out. Each of these holds one viewer's knowledge and nothing more."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from engine.campaigns.library import GAMES
from engine.core.audience import Viewer
from engine.core.desk import Desk
from engine.core.events import Event
from engine.core.game import AnyGame, Overview, Seat
from engine.core.names import Choice
from engine.core.position import Result
from engine.core.scenario import Scenario
from engine.core.scene import Scene
from engine.store.records import ChannelFault, GuildRecord, Message, Person, Report, Ruling, Status, Table, UserRecord
from engine.store.seats import Alteration
from engine.store.times import Absence, Deadline, Timekeeping

__all__ = [
    "Alteration",
    "Briefing",
    "Card",
    "Deadline",
    "GuildRecord",
    "Holder",
    "Message",
    "Outlook",
    "Person",
    "Report",
    "Ruling",
    "Stamp",
    "Status",
    "UserRecord",
]


@dataclass(frozen=True)
class Holder:
    seat: Seat
    users: tuple[int, ...]
    computer: bool
    invited: tuple[int, ...]
    claimants: tuple[int, ...]
    is_awaited: bool
    deadline: Deadline | None
    misses: int

    @property
    def is_vacant(self) -> bool:
        return not self.users and not self.computer


@dataclass(frozen=True)
class Card:
    """The public facts of a campaign, apart from its board."""

    id: int
    name: str
    guild_id: int
    channel_id: int
    game: AnyGame
    scenario: Scenario
    options: tuple[str, ...]
    status: Status
    referees: tuple[int, ...]
    holders: dict[str, Holder]
    names: dict[int, str]
    sighted: tuple[int, ...]
    paused: bool
    timekeeping: Timekeeping
    recess_until: datetime | None
    absences: dict[int, Absence]
    is_asleep: bool
    channel_fault: ChannelFault | None
    tables: dict[str, Table]
    at_table: str | None
    final_at: datetime | None
    result_report: int | None
    """The report that gave the result, while that is provisional."""
    undone_reports: frozenset[int]
    void_rolls: frozenset[int]
    chain_end: str
    reports: int
    lobby_message_id: int | None

    @property
    def seats(self) -> list[Seat]:
        return [holder.seat for holder in self.holders.values()]

    @property
    def venue_id(self) -> int:
        """Where turns are reported just now."""
        thread_id = self.tables[self.at_table].thread_id if self.at_table else None
        return thread_id or self.channel_id

    @property
    def games(self) -> list[AnyGame]:
        """Whose rules the campaign has used, with the one in play first."""
        in_play = [self.tables[self.at_table].game] if self.at_table else []
        ids = (*in_play, self.game.id, *(table.game for table in self.tables.values()))
        return [GAMES[game] for game in dict.fromkeys(ids)]

    def held_by(self, user_id: int | None) -> list[Holder]:
        return [holder for holder in self.holders.values() if user_id in holder.users]

    def seat_of(self, user_id: int) -> Seat | None:
        """The first, if they have several."""
        return next((holder.seat for holder in self.held_by(user_id)), None)


@dataclass(frozen=True)
class Outlook:
    """One position, as one viewer knows it."""

    card: Card
    game: AnyGame
    """The campaign's own or, during a battle on the table, the table's."""
    viewer: Viewer
    view: Any
    awaited: tuple[str, ...]
    task: str
    result: Result | None
    status: str

    @property
    def overview(self) -> Overview:
        return self.game.overview(self.view)

    @property
    def places(self) -> Sequence[Choice]:
        return self.game.places(self.view)

    def scene(self, desk: Desk[Any] | None = None) -> Scene:
        """Of a game's several, the one that matters most now."""
        return self._declassified(self.game.scene(self.view, self.status, desk))

    def scenes(self, desk: Desk[Any] | None = None) -> list[Scene]:
        return list(map(self._declassified, self.game.scenes(self.view, self.status, desk)))

    def _declassified(self, scene: Scene) -> Scene:
        fog_lifted = self.card.status is Status.FINISHED and self.viewer.sees_all
        return scene.model_copy(update={"secret_of": None}) if fog_lifted else scene


@dataclass(frozen=True)
class Stamp:
    """The moment for which a button was made. Without `edits`, it outlives changes to the draft."""

    prompt: int
    edits: int | None = None


@dataclass(frozen=True)
class Briefing:
    """All that a seat needs in order to act."""

    outlook: Outlook
    desk: Desk[Any]
    stamp: Stamp
    reader: int | None
    """None for a referee who looks on."""
    queued: bool
    is_first: bool
    alterations: tuple[Alteration, ...]
    news: tuple[Event, ...] = ()
    messages: tuple[Message, ...] = ()
    """Unread words from the referee and from other seats."""
    recent: tuple[Report, ...] = ()
    """The latest turns, for someone who comes to the seat in mid-campaign."""

    @property
    def card(self) -> Card:
        return self.outlook.card

    @property
    def game(self) -> AnyGame:
        return self.outlook.game

    @property
    def holder(self) -> Holder:
        return self.card.holders[self.desk.seat]

    @property
    def is_awaited(self) -> bool:
        return self.desk.seat in self.outlook.awaited

    @property
    def can_send(self) -> bool:
        return self.is_awaited and not self.card.paused

    @property
    def has_news(self) -> bool:
        return bool(self.news or self.messages)
