"""A ruling that has been read and checked, from its referee's view."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from engine.campaigns.history import History
from engine.campaigns.referee import acts, settling
from engine.core.audience import UMPIRE, Viewer
from engine.core.orders import Order
from engine.core.position import Position
from engine.store.records import CampaignRecord, Report, Revision, Ruling

Kind = TypeVar("Kind")


@dataclass
class Plan:
    ruling: Ruling
    viewer: Viewer
    lines: list[acts.Act]
    history: History
    start: Position[Any, Any]
    """Where the edits begin: the position in play, or the one rolled back to."""
    edited: Position[Any, Any]
    target: Revision | None = None
    undone: list[Revision] = field(default_factory=list)
    """What a rollback leaves behind, oldest first."""
    undone_reports: list[Report] = field(default_factory=list)
    edits_made: list[Order[Any]] = field(default_factory=list)
    read_backs: list[str] = field(default_factory=list)
    settlement: settling.Settlement | None = None
    reveals: bool = False
    """It would show its referee something hidden from them."""

    def all_of(self, kind: type[Kind]) -> list[Kind]:
        return [act for act in self.lines if isinstance(act, kind)]

    @property
    def rollback(self) -> acts.Rollback | None:
        return next(iter(self.all_of(acts.Rollback)), None)

    @property
    def pause(self) -> acts.Pause | None:
        return next(iter(self.all_of(acts.Pause)), None)

    @property
    def declared(self) -> acts.Declare | None:
        return next(iter(self.all_of(acts.Declare)), None)

    @property
    def corrects(self) -> bool:
        return self.rollback is not None and not self.rollback.reopen

    @property
    def whispers(self) -> list[tuple[str, str]]:
        """Each seat that is whispered to, with the words."""
        return [(say.seat, say.text) for say in self.all_of(acts.Say) if say.seat]

    @property
    def ordered(self) -> dict[str, list[str]]:
        given = self.all_of(acts.GiveOrder)
        return {order.seat: [each.line for each in given if each.seat == order.seat] for order in given}

    @property
    def only_speaks(self) -> bool:
        """Words alone change nothing, so they need no reason."""
        return self.is_harmless and not self.all_of(acts.Extend)

    @property
    def is_harmless(self) -> bool:
        """Words and more time need nobody's consent."""
        moves_referees = self.ruling.appoint or self.ruling.dismiss
        return not moves_referees and all(isinstance(act, acts.Say | acts.Extend) for act in self.lines)

    @property
    def answers_a_decision(self) -> bool:
        return bool(self.ordered or self.all_of(acts.Force))

    @property
    def suits_one_moment(self) -> bool:
        """At another position, it would not do what its preview showed."""
        return not all(isinstance(act, acts.OFF_THE_BOARD) for act in self.lines)

    def passes_on_sight(self, record: CampaignRecord) -> bool:
        """Only a neutral referee can make another, and never out of someone who has played."""
        newcomer = self.ruling.appoint
        return newcomer is not None and self.viewer.sees_all and not record.has_played(newcomer.id)


def sight_of(record: CampaignRecord, user_id: int) -> Viewer:
    """The view from which a referee rules."""
    return UMPIRE if user_id in record.sighted else Viewer(seat=record.seat_of(user_id))
