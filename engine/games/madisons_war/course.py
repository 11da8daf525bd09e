"""Following one line or wheel over the table, to find where it must end and what it costs."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.table_top import INCH
from engine.games.madisons_war.effort import Effort, Tariff
from engine.games.madisons_war.footing import Footing, Lookout
from engine.games.madisons_war.going import TOUCH, stop_at
from engine.games.madisons_war.state import WHOLE_MOVE
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.wording import Note
from engine.kit import plane
from engine.kit.rectangle import Rectangle

STRIDE = INCH // 2
"""The table is examined this often along a move, and to the hundredth of an inch wherever the going changes."""

CLEAR_OF = INCH
"""A unit that gets this far from what it began its move touching must stop if it comes to it again."""

SPENT = Note("movement", "its move is spent")
BY_ROAD = Note("roads", "by road")


class Course(NamedTuple):
    """A line or a wheel, in steps of a hundredth of an inch or of a degree."""

    start: Rectangle
    steps: int
    stride: int
    stand_at: Callable[[int], Rectangle]
    length_at: Callable[[int], int]
    area: Rectangle
    """It covers every place that the unit passes."""
    at_half_rate: bool


class Progress(NamedTuple):
    steps: int
    effort: Effort
    stop: Note | None
    notes: list[Note]


def line(stand: Rectangle, heading: int, length: int, *, at_half_rate: bool) -> Course:
    return Course(
        start=stand,
        steps=length,
        stride=STRIDE,
        stand_at=lambda step: stand.placed(plane.offset(stand.centre, heading, step)),
        length_at=lambda step: step,
        area=stand.swept(heading, length),
        at_half_rate=at_half_rate,
    )


def wheel(stand: Rectangle, degrees: int, end: int, *, is_free: bool) -> Course:
    """About the left end (-1), the centre (0) or the right (1). An outer end that swings back goes at half rate."""
    sign, span = 1 if degrees > 0 else -1, max(stand.width, stand.depth)
    radius = span if end else span // 2
    return Course(
        start=stand,
        steps=abs(degrees),
        stride=max(STRIDE * 180 // plane.arc(radius, 180), 1),
        stand_at=lambda step: stand.pivoted(sign * step, abs(end) * (stand.depth // 2), end * (stand.width // 2)),
        length_at=lambda step: 0 if is_free else plane.arc(radius, step),
        area=stand.spun(about_a_corner=bool(end)),
        at_half_rate=end == -sign,
    )


def follow(course: Course, lookout: Lookout, tariff: Tariff, before: Effort) -> Progress:
    """Stride along, closing in on each change of footing by halves."""
    stride, drag = course.steps if lookout.sees_nothing else course.stride, 2 if course.at_half_rate else 1
    here, effort, done, change, stop = lookout.footing(course.start), before, 0, 0, None
    rest, notes = (done, effort), list[Note | None]()
    beside = [feature for feature in before.passable if feature.meets(course.start, CLEAR_OF)]
    while done < course.steps and not stop:
        step = done + max((change - done) // 2, 1) if change > done else min(done + stride, course.steps)
        stand = course.stand_at(step)
        there = lookout.footing(stand)
        length = (course.length_at(step) - course.length_at(done)) * drag
        after = _after(effort, here, there, tariff.cost(length * (2 if there.going.slowed else 1)))
        refusal = _refusal(there, after, tariff)
        if (refusal or there != here) and step > done + 1:
            change = step
        elif not (stop := refusal):
            here, effort, done = there, after, step
            if beside and (cleared := _cleared(beside, here, stand)):
                effort = effort._replace(passable=effort.passable.difference(cleared))
                beside = [each for each in beside if each not in cleared]
            rest = rest if here.passing else (done, effort)
            notes += here.going.slowed, BY_ROAD if effort.spent > WHOLE_MOVE else None
            notes.append(_out_of_command(tariff.percent))
    if rest[0] < done and here.passing:
        stop = Note("movement", f"stops short of {here.passing.name}, with no room beyond")
    if stop and course.length_at(rest[0]) < TOUCH // 2:  # too little to be worth a rest or a line of the report
        rest = 0, before
    return Progress(*rest, stop, list(dict.fromkeys(filter(None, notes))))


def _out_of_command(percent: int) -> Note | None:
    share = "half" if percent == 50 else f"{percent}%"
    return Note("command", f"{share} rate out of command") if percent < 100 else None


def _after(effort: Effort, here: Footing, there: Footing, cost: int) -> Effort:
    passable = effort.passable
    if here.going.across != there.going.across:
        passable = passable.difference(each for each in here.going.across if each not in there.going.across)
    return Effort(effort.spent + cost, effort.on_road and there.going.on_road, passable)


def _cleared(features: list[Feature], here: Footing, stand: Rectangle) -> list[Feature]:
    return [each for each in features if not (each in here.going.across or each.meets(stand, CLEAR_OF))]


def _refusal(there: Footing, after: Effort, tariff: Tariff) -> Note | None:
    if there.going.barred:
        return there.going.barred
    for feature in there.going.across:
        if feature not in after.passable:
            return stop_at(feature)
    return SPENT if after.spent > tariff.allowance(after) else None
