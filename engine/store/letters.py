"""What waits in the outbox. A letter says what to tell and to which audience; its words are made on delivery."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.model import Frozen


class LobbyLetter(Frozen):
    """Post the lobby, or bring it up to date."""

    kind: Literal["lobby"] = "lobby"


class ReportLetter(Frozen):
    kind: Literal["report"] = "report"
    number: int


class TurnLetter(Frozen):
    """Tell a seat that it is awaited, if by then it still is."""

    kind: Literal["turn"] = "turn"
    seat: str
    prompt: int


class NewsLetter(Frozen):
    """Send a seat its unread news without waiting for its turn."""

    kind: Literal["news"] = "news"
    seat: str


class AppealLetter(Frozen):
    kind: Literal["appeal"] = "appeal"
    number: int
    referee: int


Letter = Annotated[LobbyLetter | ReportLetter | TurnLetter | NewsLetter | AppealLetter, Field(discriminator="kind")]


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
        """A seat, a referee, or None for the channel. Letters to one destination arrive in order."""
        if isinstance(self.letter, AppealLetter):
            return str(self.letter.referee)
        return self.letter.seat if isinstance(self.letter, TurnLetter | NewsLetter) else None
