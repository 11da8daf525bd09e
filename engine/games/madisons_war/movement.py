"""One unit's move, measured along the table. Whatever is asked of it, it goes as far as it legally can."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from engine.core.table_top import INCH
from engine.games.madisons_war import command
from engine.games.madisons_war.footing import Footing, Lookout
from engine.games.madisons_war.going import HALTING, TOUCH, Going, Surroundings, obstruction, stop_at
from engine.games.madisons_war.state import HALF_MOVE, WHOLE_MOVE, Unit
from engine.games.madisons_war.tables import Formation, Pace
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note, inches
from engine.kit import plane
from engine.kit.plane import Point, Rectangle

STRIDE = INCH // 2
"""The table is examined this often along a move, and to the hundredth of an inch wherever the going changes."""

FAR = 100 * INCH
"""Further than any move."""

SPENT = Note("movement", "its move is spent")
Pivot = Literal["left", "right", "centre"]


def pace_of(view: View, unit: Unit) -> Pace:
    key = unit.weapon if unit.is_gun else "skirmishers" if unit.formation is Formation.SKIRMISH else unit.arm
    return view.board.paces[key]


def rate(view: View, unit: Unit) -> int:
    """A whole move in the open, in its present formation."""
    pace = pace_of(view, unit)
    return pace.column if unit.is_in_column else pace.line


class Course(NamedTuple):
    """A line or a wheel, in steps of a hundredth of an inch or of a degree."""

    steps: int
    stand_at: Callable[[int], Rectangle]
    length_at: Callable[[int], int]


class Effort(NamedTuple):
    spent: int
    on_road: bool
    """It has been in column on a road for all of its move."""
    passable: frozenset[Feature]
    """What it began the move touching, and has not yet left behind."""


@dataclass
class March:
    view: View
    unit: Unit
    effort: Effort
    in_command: bool = True
    in_reserve: bool = False
    quarry: str | None = None
    """The enemy that it is charging."""
    halted: Note | None = None
    """What has ended its move for this turn."""
    # The rest tells of the order in hand alone.
    deeds: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    path: list[Point] = field(default_factory=list)
    cut_short: Note | None = None

    @classmethod
    def begin(cls, view: View, unit: Unit, in_reserve: bool = False) -> "March":
        """A reserve move belongs to the same turn, so it crosses nothing that the unit has only come up to."""
        margin, reached = (0, ()) if in_reserve else (TOUCH, unit.reached)
        features = view.board.features(HALTING)
        touched = frozenset(each for each in features if each.id in reached or each.meets(unit.stand, margin))
        on_road = unit.is_in_column and Surroundings(view, unit).going(unit.stand).on_road
        return cls(view, unit, Effort(0, on_road, touched), command.is_in_command(view, unit), in_reserve)

    def resumed(self, view: View) -> "March":
        """A copy that is ready for another order."""
        return replace(self, view=view, deeds=[], notes=[], path=[self.unit.centre], cut_short=None)

    @property
    def has_half_left(self) -> bool:
        return self.effort.spent <= HALF_MOVE

    @property
    def left(self) -> int:
        """How far it could still go straight ahead, over good ground."""
        effort = 0 if self.halted else max(self._allowance(self.effort.on_road) - self.effort.spent, 0)
        return effort * rate(self.view, self.unit) // (WHOLE_MOVE * (1 if self.in_command else 2))

    def operate(self, deed: str, unit: Unit) -> None:
        """Spend half a move on something that leaves the unit like this."""
        self.effort = self.effort._replace(spent=self.effort.spent + HALF_MOVE, on_road=False)
        self.unit = replace(unit, spent=self.effort.spent, stirred=True)
        self.deeds.append(deed)

    def about_face(self) -> bool:
        if not self.pay_to_turn_away():
            return False
        self._stand(self.unit.stand.pivoted(180))
        self.deeds.append("about face")
        return True

    def pay_to_turn_away(self) -> bool:
        price = 0 if self.unit.is_unformed else self.view.board.movement.about_face
        if self.left < price:
            self.cut_short = self.halted or SPENT
            return False
        self.effort = self.effort._replace(spent=self.effort.spent + self._cost(price))
        if price:
            self.notes.append(Note("retiring", f"turning its back costs {inches(price)}"))
        return True

    def turn_freely(self, facing: int) -> None:
        """For unformed troops, which need only the room. They do not turn into what they have stopped at."""
        turned = replace(self.unit, stand=self.unit.stand.placed(self.unit.centre, facing))
        across = Surroundings(self.view, turned).going(turned.stand).across
        if turned != self.unit and self.effort.passable.issuperset(across) and not obstruction(self.view, turned):
            self._stand(turned.stand)

    def wheel(self, degrees: int, pivot: Pivot) -> int:
        """To the right, or to the left if negative. The outer end is measured, and goes backwards at half rate."""
        stand, sign = self.unit.stand, 1 if degrees > 0 else -1
        end = {"left": -1, "centre": 0, "right": 1}[pivot]
        span = max(stand.width, stand.depth)
        radius = 0 if self.unit.is_unformed and not end else span if end else span // 2
        course = Course(
            abs(degrees),
            lambda step: stand.pivoted(sign * step, abs(end) * (stand.depth // 2), end * (stand.width // 2)),
            lambda step: plane.arc(radius, step),
        )
        stride = max(STRIDE * 180 // plane.arc(span if end else span // 2, 180), 1)
        passable = self.effort.passable
        if done := self._follow(course, stride, 2 if end == -sign else 1, stand.spun(about_a_corner=bool(end))):
            self.effort = self.effort._replace(passable=passable)  # swinging clear of a fence is not crossing it
            self.deeds.append(f"wheel {'right' if sign > 0 else 'left'} {done}°")
        return done

    def go(self, deed: str, heading: int, length: int) -> int:
        """Without turning. Formed troops go any way but straight ahead at half rate."""
        stand, crabwise = self.unit.stand, heading % 360 != self.unit.stand.facing and not self.unit.is_unformed
        most = min(length, max(self.left // (2 if crabwise else 1), 1))
        course = Course(most, lambda step: stand.placed(plane.offset(stand.centre, heading, step)), lambda step: step)
        done = self._follow(course, STRIDE, 2 if crabwise else 1, stand.swept(heading, most))
        if done < length and (not self.cut_short or self.cut_short == SPENT):
            self.cut_short = None if done and length == FAR else SPENT
        if done:
            self.deeds.append(f"{deed} {inches(done)}")
            self.unit = self.unit if self.halted else replace(self.unit, reached=())
            if crabwise:
                self.notes.insert(0, Note("retiring", "half rate"))
        return done

    def _follow(self, course: Course, stride: int, drag: int, area: Rectangle) -> int:
        """Stride along, closing in on each change of footing by halves. Returns the steps taken."""
        if self.halted:
            self.cut_short = self.halted
            return 0
        lookout = Lookout(self.view, self.unit, area, is_charging=bool(self.quarry), in_reserve=self.in_reserve)
        stride = course.steps if lookout.sees_nothing else stride
        here, effort, done, change, stop = lookout.footing(self.unit.stand), self.effort, 0, 0, None
        rest = done, effort
        while done < course.steps and not stop:
            step = done + max((change - done) // 2, 1) if change > done else min(done + stride, course.steps)
            there = lookout.footing(course.stand_at(step))
            after = self._after(effort, here, there, (course.length_at(step) - course.length_at(done)) * drag)
            refusal = self._refusal(there, after)
            if (refusal or there != here) and step > done + 1:
                change = step
            elif not (stop := refusal):
                here, effort, done = there, after, step
                rest = rest if here.passing else (done, effort)
                self._remark(here.going, effort)
        if rest[0] < done and here.passing:
            stop = Note("movement", f"stops short of {here.passing.name}, with no room beyond")
        return self._come_to_rest(course, *rest, stop)

    def _come_to_rest(self, course: Course, done: int, effort: Effort, stop: Note | None) -> int:
        if stop and course.length_at(done) < TOUCH // 2:  # too little to be worth a rest or a line of the report
            done, effort = 0, self.effort
        self.effort, self.cut_short = effort, stop
        if done:
            self._stand(course.stand_at(done))
        if stop and stop.rule in ("fences-and-streams", "woods-edge"):
            touched = (each.id for each in self.view.board.features(HALTING) if each.meets(self.unit.stand, TOUCH))
            self.halted, self.unit = stop, replace(self.unit, reached=tuple(touched))
        return done

    def _after(self, effort: Effort, here: Footing, there: Footing, length: int) -> Effort:
        left_behind = [feature for feature in here.going.across if feature not in there.going.across]
        return Effort(
            effort.spent + self._cost(length * (2 if there.going.slowed else 1)),
            effort.on_road and there.going.on_road,
            effort.passable.difference(left_behind) if left_behind else effort.passable,
        )

    def _refusal(self, there: Footing, after: Effort) -> Note | None:
        fresh = (stop_at(feature) for feature in there.going.across if feature not in after.passable)
        return there.going.barred or next(fresh, SPENT if after.spent > self._allowance(after.on_road) else None)

    def _remark(self, going: Going, effort: Effort) -> None:
        by_road = Note("roads", "by road") if effort.spent > WHOLE_MOVE else None
        alone = None if self.in_command else Note("command", "half rate out of command")
        self.notes += [note for note in (going.slowed, by_road, alone) if note and note not in self.notes]

    def _allowance(self, on_road: bool) -> int:
        pace = pace_of(self.view, self.unit)
        return WHOLE_MOVE * (pace.column + pace.road) // pace.column if on_road else WHOLE_MOVE

    def _cost(self, length: int) -> int:
        return -(-length * WHOLE_MOVE * (1 if self.in_command else 2) // rate(self.view, self.unit))

    def _stand(self, stand: Rectangle) -> None:
        self.unit = replace(self.unit, stand=stand, spent=self.effort.spent, stirred=True)
        self.path.append(stand.centre)
