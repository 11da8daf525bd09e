"""What is stored about a seat. Field names are file format: add fields with defaults, and never rename one."""

from datetime import timedelta

from engine.core.model import Frozen, Model
from engine.core.orders import SavedOrder
from engine.core.standing import Standing
from engine.store.times import Deadline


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


class Alteration(Frozen):
    """What one user did to a seat's draft and standing orders, for the rest of its team."""

    user_id: int
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class Bookmark(Frozen):
    """How much of a seat's private post one user has been shown."""

    news: int = 0
    messages: int = 0
    briefed: bool = False
    briefed_table: str | None = None
    """The latest battle on the table that they were introduced to."""

    def is_new_to(self, table: str | None) -> bool:
        """Whether they have yet to be told the goal and the standing orders of that table, or of the campaign."""
        return self.briefed_table != table if table else not self.briefed


class SeatRecord(Model):
    users: list[int] = []
    """Its player, its team, and anyone to whom it is lent."""
    computer: bool = False
    invited: list[int] = []
    """Who may join its team or, while it is open, for whom it is reserved."""
    claimants: list[int] = []
    """Who lost it by missing deadlines, and may have it back until another person takes it."""
    former_users: list[int] = []
    """Everyone who has seen this seat's secrets."""
    standing: Standing = Standing()
    table_standing: Standing = Standing()
    """For the campaign's battles on the table, which are another game."""
    drafts: dict[str, Draft] = {}
    """By the topic of the decision, so that a question in mid-battle leaves the next turn's draft alone."""
    shelved_drafts: dict[str, Draft] = {}
    """The campaign's own, while a battle is on the table."""
    last_edit: LastEdit | None = None
    edits: int = 0
    alterations: list[Alteration] = []
    """The latest, since orders were last sent."""
    asked: int | None = None
    """Which of the game's decisions the seat is awaited for."""
    least_days: int = 0
    """The time that that decision allows, whatever the pace."""
    prompt: int = 0
    """Changes whenever `asked` does and is never reused, so a button can tell that it is stale."""
    bookmarks: dict[int, Bookmark] = {}
    latest_deadline: Deadline | None = None
    misses: int = 0
    """Deadlines missed in a row."""
    extended: timedelta = timedelta()
    """By the seat itself, over the whole campaign."""

    @property
    def is_vacant(self) -> bool:
        return not self.users and not self.computer

    @property
    def deadline(self) -> Deadline | None:
        latest = self.latest_deadline
        return latest if latest and latest.prompt == self.prompt else None

    def bookmark(self, user_id: int | None) -> Bookmark:
        return self.bookmarks.get(user_id or 0, Bookmark())

    def drop_claim(self, user_id: int) -> None:
        self.claimants = [user for user in self.claimants if user != user_id]

    def unqueue(self, *, shelved_too: bool = True) -> bool:
        """Returns whether anything was queued."""
        shelves = (self.drafts, self.shelved_drafts) if shelved_too else (self.drafts,)
        queued = [(drafts, topic) for drafts in shelves for topic in drafts if drafts[topic].queued]
        for drafts, topic in queued:
            drafts[topic] = Draft(orders=drafts[topic].orders)
        return bool(queued)
