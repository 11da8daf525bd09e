"""One unit's move, measured along the table. Whatever is asked of it, it goes as far as it legally can."""

from dataclasses import dataclass, field, replace
from typing import Literal

from engine.core.table_top import INCH
from engine.games.madisons_war import command, course
from engine.games.madisons_war.course import SPENT, Course
from engine.games.madisons_war.effort import Effort, Tariff, pace_of, percent_of_rate, rate
from engine.games.madisons_war.footing import Lookout
from engine.games.madisons_war.going import HALTING, TOUCH, Surroundings, obstruction
from engine.games.madisons_war.state import WHOLE_MOVE, Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note, inches
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle

FAR = 100 * INCH
"""Further than any move."""

Pivot = Literal["left", "right", "centre"]


@dataclass
class March:
    view: View
    unit: Unit
    effort: Effort
    in_command: bool = True
    in_reserve: bool = False
    quarry: str | None = None
    """The enemy that it is charging."""
    has_turned_away: bool = False
    """It has paid for turning its back in this move."""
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
        margin, reached, spent = (0, (), 0) if in_reserve else (TOUCH, unit.reached, unit.spent)
        features = view.board.features(HALTING)
        touched = frozenset(each for each in features if each.id in reached or each.meets(unit.stand, margin))
        on_road = unit.is_in_column and Surroundings(view, unit).going(unit.stand).on_road
        return cls(view, unit, Effort(spent, on_road, touched), command.is_in_command(view, unit), in_reserve)

    def resumed(self, view: View) -> "March":
        """A copy that is ready for another order."""
        return replace(self, view=view, deeds=[], notes=[], path=[self.unit.centre], cut_short=None)

    @property
    def left(self) -> int:
        """How far it could still go straight ahead, over good ground."""
        return 0 if self.halted else self._tariff.reach(self.effort)

    def has_left(self, percent: int) -> bool:
        return self.effort.spent <= WHOLE_MOVE * (100 - percent) // 100

    def operate(self, deed: str, unit: Unit, percent: int = 50) -> None:
        """Spend part of a move on something that leaves the unit like this."""
        self.effort = self.effort._replace(spent=self.effort.spent + WHOLE_MOVE * percent // 100, on_road=False)
        self.unit = replace(unit, spent=self.effort.spent, stirred=True)
        self.deeds.append(deed)

    def about_face(self) -> bool:
        if not self._pay_to_turn():
            return False
        self._stand(self.unit.stand.pivoted(180))
        self.deeds.append("about face")
        return True

    def pay_to_turn_away(self) -> bool:
        """Retiring is paid for once in a move, and an about face has paid for it."""
        return self.has_turned_away or self._pay_to_turn()

    def _pay_to_turn(self) -> bool:
        price = 0 if self.unit.is_unformed else self.view.board.movement.about_face
        if self.left < price:
            self.cut_short = self.halted or SPENT
            return False
        self.effort = self.effort._replace(spent=self.effort.spent + self._tariff.cost(price))
        self.has_turned_away = True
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
        end, passable = {"left": -1, "centre": 0, "right": 1}[pivot], self.effort.passable
        if done := self._follow(course.wheel(self.unit.stand, degrees, end, is_free=self.unit.is_unformed and not end)):
            self.effort = self.effort._replace(passable=passable)  # swinging clear of a fence is not crossing it
            self.deeds.append(f"wheel {'right' if degrees > 0 else 'left'} {done}°")
        return done

    def go(self, deed: str, heading: int, length: int) -> int:
        """Without turning. Formed troops go any way but straight ahead at half rate."""
        stand, crabwise = self.unit.stand, heading % 360 != self.unit.stand.facing and not self.unit.is_unformed
        if length and not crabwise and self._has_its_back_to_the_enemy() and not self.pay_to_turn_away():
            return 0
        most = min(length, max(self.left // (2 if crabwise else 1), 1))
        done = self._follow(course.line(stand, heading, most, at_half_rate=crabwise))
        if done < length and (not self.cut_short or self.cut_short == SPENT):
            self.cut_short = None if done and length == FAR else SPENT
        if done:
            self.deeds.append(f"{deed} {inches(done)}")
            self.unit = replace(self.unit, reached=()) if self.unit.reached and not self.halted else self.unit
            if crabwise:
                self.notes.insert(0, Note("retiring", "half rate"))
        return done

    def _has_its_back_to_the_enemy(self) -> bool:
        """It faces its own side of the table, with the nearest enemy behind it."""
        unit = self.unit
        if unit.is_unformed or self.quarry or not self.view.faces_home(unit):
            return False
        enemy = self.view.nearest_enemy(unit)
        return enemy is not None and abs(plane.turn(unit.stand.facing, plane.bearing(unit.centre, enemy.centre))) > 135

    @property
    def _tariff(self) -> Tariff:
        view, unit = self.view, self.unit
        return Tariff(rate(view, unit), pace_of(view, unit), percent_of_rate(view, self.in_command))

    def _follow(self, way: Course) -> int:
        """Returns the steps taken."""
        if self.halted:
            self.cut_short = self.halted
            return 0
        lookout = Lookout(self.view, self.unit, way.area, is_charging=bool(self.quarry), in_reserve=self.in_reserve)
        done, self.effort, stop, notes = course.follow(way, lookout, self._tariff, self.effort)
        self.cut_short = stop
        self.notes += [note for note in notes if note not in self.notes]
        if done:
            self._stand(way.stand_at(done))
        if stop and stop.rule in ("fences-and-streams", "woods-edge"):
            touched = (each.id for each in self.view.board.features(HALTING) if each.meets(self.unit.stand, TOUCH))
            self.halted, self.unit = stop, replace(self.unit, reached=tuple(touched))
        return done

    def _stand(self, stand: Rectangle) -> None:
        self.unit = replace(self.unit, stand=stand, spent=self.effort.spent, stirred=True)
        self.path.append(stand.centre)
