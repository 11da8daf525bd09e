"""What waits in the outbox. A letter says what to tell and to which audience; its words are made on delivery."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.model import Frozen


class LobbyLetter(Frozen):
    """Post the lobby, or bring it up to date. Once play has begun it is the status post."""

    kind: Literal["lobby"] = "lobby"


class ReportLetter(Frozen):
    kind: Literal["report"] = "report"
    number: int


class TurnLetter(Frozen):
    """Brief one of a seat's users, if by then they still hold it and its prompt is still this."""

    kind: Literal["turn"] = "turn"
    seat: str
    prompt: int
    user: int


class ReminderLetter(Frozen):
    """Remind one of a seat's users, if by then the orders are still owed."""

    kind: Literal["reminder"] = "reminder"
    seat: str
    prompt: int
    user: int
    overdue: bool


class NewsLetter(Frozen):
    """Send a seat its unread news without waiting for its turn."""

    kind: Literal["news"] = "news"
    seat: str


class AppealLetter(Frozen):
    kind: Literal["appeal"] = "appeal"
    number: int
    referee: int


class OustedLetter(Frozen):
    """Tell a user that they have lost their seat, and what was done for it, unless another has since taken it."""

    kind: Literal["ousted"] = "ousted"
    seat: str
    user: int
    done: str
    can_return: bool = True
    """False for a deputy or a teammate, whose seat has not opened."""


class FaultLetter(Frozen):
    """Tell a user how to mend the campaign's channel, if by then that is still needed."""

    kind: Literal["fault"] = "fault"
    user: int


Letter = Annotated[
    LobbyLetter | ReportLetter | TurnLetter | ReminderLetter | NewsLetter | AppealLetter | OustedLetter | FaultLetter,
    Field(discriminator="kind"),
]


class Parcel(Frozen):
    """A letter in the outbox."""

    id: int
    campaign_id: int
    letter: Letter
    attempts: int
    due_at: float
    faults: int = 0
    """How many of the attempts failed by an error of ours, and not because the destination was out of reach."""

    @property
    def destination(self) -> str | None:
        """A seat, a user, or None for the channel. Letters to one destination arrive in order.

        A reminder waits out its reader's quiet hours apart, so that it holds up nothing else.
        """
        match self.letter:
            case TurnLetter(seat=seat) | NewsLetter(seat=seat):
                return seat
            case AppealLetter(referee=user) | OustedLetter(user=user) | FaultLetter(user=user):
                return str(user)
            case ReminderLetter(user=user):
                return f"reminders for {user}"
        return None
