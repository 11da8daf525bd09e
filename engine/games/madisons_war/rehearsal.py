"""A side's move, played out on a copy of the table.

Checks, read-backs, ghosts and the move itself all come from the same rehearsal, so what a player is shown is what
happens.
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError
from engine.games.madisons_war.course import SPENT
from engine.games.madisons_war.manoeuvres import ARRIVED
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.state import General, Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note, inches
from engine.kit import plane
from engine.kit.plane import Point

RESERVE = "reserve-move"


@dataclass(frozen=True)
class Outcome:
    """What one order did with one unit or general."""

    piece: str
    rule: str
    text: str
    """Fit for the public: it says what was done, and nothing of what was meant."""
    path: tuple[Point, ...] = ()
    """Empty if nothing was done."""
    cut_short: Note | None = None
    aside: str = ""
    """For its own side alone."""


@dataclass(frozen=True)
class Rehearsal:
    start: View
    view: View
    in_reserve: bool
    marches: dict[str, March]
    goals: dict[str, Point]
    targets: dict[str, str | None]
    ordered: frozenset[str] = frozenset()
    """The units and generals that have been told where to be."""
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def begin(cls, view: View, in_reserve: bool) -> Self:
        """A draft may be written during the turn before, whose effort then counts for nothing."""
        rested = {unit.id: unit.before_moving() for unit in view.army(view.side) if unit.stirred}
        view = replace(view, units=view.units | rested)
        return cls(view, view, in_reserve, {}, view.plans[view.side].goals if in_reserve else {}, {})

    def progress(self, unit: Unit) -> March:
        """How the unit's move stands, to be looked at and not changed. Command is judged as the move begins."""
        return self.marches.get(unit.id) or self.start.remembering(
            ("march", unit.id), lambda: March.begin(self.start, self.start.units[unit.id], self.in_reserve)
        )

    def march(self, unit: Unit) -> March:
        return self.progress(unit).resumed(self.view)

    def after(self, march: March, rule: str, goal: Point | None = None) -> Self:
        """With a goal that it has not reached, the unit can be told to `continue`."""
        unit = march.unit
        to_go = plane.distance(unit.centre, goal) if goal else 0
        goals = {each: point for each, point in self.goals.items() if each != unit.id}
        unfinished = {unit.id: goal} if goal and to_go > ARRIVED and march.cut_short else {}
        outcome = _outcome(march, rule, f"{inches(to_go)} still to go." if unfinished else "")
        return replace(
            self,
            view=self.view.having(unit),
            marches=self.marches | {unit.id: march},
            goals=goals | unfinished,
            ordered=self.ordered | {unit.id},
            outcomes=(*self.outcomes, outcome),
        )

    def after_riding(self, general: General, deed: str) -> Self:
        view = replace(self.view, generals=self.view.generals | {general.id: general})
        path = self.view.post(self.view.generals[general.id]), view.post(general)
        outcome = Outcome(general.id, "generals", f"{general.name}: {deed}.", path)
        return replace(self, view=view, ordered=self.ordered | {general.id}, outcomes=(*self.outcomes, outcome))


class Command(Order[View]):
    """An order of a side's move."""

    MOVES: ClassVar[int] = 0
    LEFTOVERS: ClassVar[int] = 1
    FIRE: ClassVar[int] = 2

    def vet(self, rehearsal: Rehearsal) -> None:
        """Raise `RefusalError` unless this is legal after what has been rehearsed."""

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        return rehearsal

    def check(self, desk: Desk[View]) -> None:
        self.vet(rehearse(desk))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("\n".join(f"{outcome.text} {outcome.aside}".strip() for outcome in self.outcomes(desk)))

    def outcomes(self, desk: Desk[View]) -> tuple[Outcome, ...]:
        before = desk.before(self)
        return rehearse(replace(before, draft=(*before.draft, self))).outcomes[len(rehearse(before).outcomes) :]


def rehearse(desk: Desk[View], rank: int = Command.FIRE) -> Rehearsal:
    """The legal lines of a draft, as far as those of a rank."""
    kinds = desk.decision.orders
    lines = tuple(order for order in desk.draft if order.syntax.rank <= rank and isinstance(order, kinds))
    return rehearsed(desk.view, desk.decision.rule == RESERVE, lines)


def rehearsed(view: View, in_reserve: bool, lines: tuple[Order[Any], ...]) -> Rehearsal:
    def work() -> Rehearsal:
        if not lines:
            return Rehearsal.begin(view, in_reserve)
        before, last = rehearsed(view, in_reserve, lines[:-1]), lines[-1]
        if not isinstance(last, Command):
            return before
        try:
            last.vet(before)
        except RefusalError:
            return before
        return last.perform(before)

    return view.remembering(("rehearsal", in_reserve, lines), work)


def _outcome(march: March, rule: str, aside: str) -> Outcome:
    unit, stop = march.unit, march.cut_short
    remarks = "; ".join(note.text for note in march.notes if note.text)
    notes = f" ({remarks})" if remarks else ""
    where = f", to {march.view.square(unit)}" if march.path[0] != march.path[-1] else ""
    deeds = f"{', '.join(march.deeds)}{notes}{where}" if march.deeds else "no move"
    is_plain = stop == SPENT and march.deeds
    why = f"; {stop.text}" if stop and not is_plain else ""
    aside = aside or ("That is its whole move." if is_plain else "")
    aside = aside or ("" if march.deeds or stop else "It already stands as ordered.")
    rules = [note.rule for note in (*march.notes, stop) if note and note.rule != SPENT.rule]
    path = tuple(march.path) if march.deeds else ()
    return Outcome(unit.id, rules[-1] if rules else rule, f"{unit.name}: {deeds}{why}.", path, stop, aside)
