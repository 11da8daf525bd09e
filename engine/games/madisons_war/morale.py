"""Morale tests, and what comes of failing one."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.madisons_war import casualties, command, cover, flight
from engine.games.madisons_war.effort import pace_of
from engine.games.madisons_war.letters import LETTERS, Rating, shifts
from engine.games.madisons_war.state import Alarm, Nerve, State, Track, Unit
from engine.games.madisons_war.tables import DIE, Formation
from engine.games.madisons_war.view import View, survey
from engine.games.madisons_war.wording import inches

ALARMS: dict[Alarm, str] = {
    "morale": "for its losses",
    "native-terror": "under its first fire from Natives",
    "rockets": "for the rocket",
}


def letter_for(thresholds: Sequence[int], full: int, figures: int) -> str:
    return LETTERS[sum((full - figures) * 100 >= share * full for share in thresholds)]


def rating(view: View, unit: Unit, lost_melee: bool = False) -> Rating:
    rules = view.board.morale
    start = letter_for(rules.losses, unit.full, unit.figures)
    enemy = next(iter(view.opponents(unit)), None) or view.nearest_enemy(unit)
    if enemy and any(charge.attacker == enemy.id and not charge.answered for charge in view.charges):
        enemy = view.before_charging(enemy)
    cases = shifts(
        rules.shifts,
        (
            ("general", command.is_led(view, unit), "general"),
            ("cover", enemy and cover.shelter(view, unit, enemy), "cover"),
            ("shaken", unit.is_shaken, "shaken"),
            ("lost-melee", lost_melee, "lost the melee"),
            ("flanked", unit.flanked, "hit in flank or rear"),
            ("in-the-open", cover.are_natives_in_the_open(view, unit), "Natives in the open"),
        ),
    )
    return Rating(view.troops(unit).morale, start, cases)


def roll_test(play: Play[State], unit_id: str, rule: str, why: str, lost_melee: bool = False) -> int:
    """Returns by how much the unit failed, which is zero if it passed."""
    view = survey(play)
    unit = view.units[unit_id]
    needs = rating(view, unit, lost_melee)
    roll = play.roll("morale", unit.side, 1, unit.id, sides=DIE)
    margin = max(roll.faces[0] - needs.needed, 0)
    verdict = f"failed by {margin}" if margin else "passed"
    is_exposed = rule in ("morale", "no-return-fire") and cover.are_natives_in_the_open(view, unit)
    text = f"{unit.name} tested morale {why} ({needs}): {roll}, {verdict}."
    play.tell(EVERYONE, "natives-in-the-open" if is_exposed else rule, text, roll, style="detail")
    play.state.put(replace(unit, alarm=None))
    return margin


def take_test(play: Play[State], unit_id: str, rule: str, why: str, lost_melee: bool = False) -> None:
    """With the usual results. A unit that is routing, or has left the table, has no test to take."""
    unit = play.state.units.get(unit_id)
    if not unit or unit.is_routed or not (margin := roll_test(play, unit_id, rule, why, lost_melee)):
        return
    view = survey(play)
    if unit.is_shaken or margin >= view.board.morale.rout_margin:
        rout(play, unit_id, "routed")
    else:
        fall_back(play, unit_id, "shaken", pace_of(view, unit).line, shaken=True)


def answer_alarm(play: Play[State], unit_id: str, before_reply: bool = False) -> None:
    unit = play.state.units.get(unit_id)
    if unit and unit.alarm == "morale" and before_reply:
        take_test(play, unit_id, "no-return-fire", "for its losses, before it can reply")
    elif unit and unit.alarm:
        take_test(play, unit_id, unit.alarm, ALARMS[unit.alarm])


def fall_back(play: Play[State], unit_id: str, rule: str, length: int, shaken: bool) -> None:
    play.state.disengage(unit_id)
    view = survey(play)
    unit = view.units[unit_id]
    went = flight.give_ground(view, replace(unit, nerve=Nerve.SHAKEN) if shaken else unit, length)
    play.state.put(went.unit)
    play.state.trail.tracks.append(
        Track(piece=unit.id, side=unit.side, path=(unit.centre, went.unit.centre), kind="retreat")
    )
    move = f"fell back {inches(went.length)} to {view.square(went.unit)}" if went.length else "had no room to fall back"
    play.tell(EVERYONE, rule, f"{unit.name} {move}, {'shaken' if shaken else 'still facing the enemy'}.")


def rout(play: Play[State], unit_id: str, verb: str) -> None:
    """Run one column move, and unsettle the friends that it passes."""
    play.state.disengage(unit_id)
    view = survey(play)
    unit = replace(view.units[unit_id], nerve=Nerve.ROUTED, alarm=None)
    unit = unit.reshaped(view.board, Formation.LIMBERED) if unit.is_gun else unit
    went = flight.run(view, unit, pace_of(view, unit).column)
    path = unit.centre, went.unit.centre
    play.state.trail.tracks.append(Track(piece=unit.id, side=unit.side, path=path, kind="rout"))
    if went.leaves_table:
        casualties.lose(play, unit, "rout", f"{verb} off the table")
    elif went.is_cornered:
        casualties.lose(play, replace(unit, figures=0), "rout", f"{verb}, found no way out, and surrendered")
    elif casualties.is_spent(play, unit):
        casualties.lose(play, unit, "rout", f"{verb} with too few figures to rally, and dispersed")
    else:
        play.state.put(went.unit)
        play.tell(EVERYONE, "rout", f"{unit.name} {verb} {inches(went.length)} to {view.square(went.unit)}.")
    for friend in _unsettled(view, unit, went.unit):
        take_test(play, friend.id, "rout-contagion", f"as {unit.name} ran past")


def _unsettled(view: View, before: Unit, after: Unit) -> list[Unit]:
    """Those whose own morale is no better than the router's, by letter C."""
    middle, reach = LETTERS.index("C"), view.board.morale.contagion
    return [
        friend
        for friend in view.army(before.side)
        if friend.id != before.id
        and view.troops(friend).morale[middle] <= view.troops(before).morale[middle]
        and flight.passes_within(reach, before, after, friend)
    ]


class MoraleTests(Step[State]):
    """Every unit that owes a test takes it. One that is in contact tests after its melee instead."""

    name = "morale-tests"

    before_reply: bool = False

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for unit_id in [unit.id for unit in view.units.values() if not view.opponents(unit)]:
            answer_alarm(play, unit_id, self.before_reply)
