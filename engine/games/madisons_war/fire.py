"""Rolling for one shot."""

from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.games.madisons_war import casualties, cover
from engine.games.madisons_war.shots import Shot
from engine.games.madisons_war.state import Alarm, State, Unit, Volley
from engine.games.madisons_war.tables import DIE, Arm
from engine.games.madisons_war.view import survey

ROCKET_BURSTS = 6
"""On this or more, a rocket makes its target test."""


def discharge(play: Play[State], shot: Shot) -> None:
    """Whom a unit fires at follows from secret orders, so each shot is a disclosure."""
    firer, target = shot.aim.firer, shot.aim.target
    play.state.put(replace(firer, has_fired=True, has_volleyed=True))
    hits = _volley(play, shot) if shot.rating else _rocket(play, shot)
    play.state.trail.volleys.append(
        Volley(firer=firer.id, target=target.id, start=firer.stand.front, end=shot.aim.end, hits=hits)
    )
    if hits and not target.has_charged and cover.is_outflanked(target, firer):
        play.state.put(replace(play.state.units[target.id], flanked=True))
    casualties.suffer(play, target.id, hits)


def _volley(play: Play[State], shot: Shot) -> int:
    assert shot.rating
    firer, target = shot.aim.firer, shot.aim.target
    roll = play.roll("fire", firer.side, shot.dice, firer.id, sides=DIE)
    hits = min(shot.rating.successes(roll), target.figures)
    toll = f"{counted(hits, 'hit')}, leaving {target.figures - hits}" if hits else "No hits"
    text = f"{firer.name} fired at {target.name} ({shot.working}): {roll}. {toll}."
    play.tell(EVERYONE, shot.rule, text, roll, discloses=True)
    if firer.arm is Arm.NATIVES and not target.has_met_natives:
        _alarm(play, replace(target, has_met_natives=True), "native-terror")
    return hits


def _rocket(play: Play[State], shot: Shot) -> int:
    battery, target = shot.aim.firer, shot.aim.target
    roll = play.roll("rockets", battery.side, 1, battery.id, sides=DIE)
    (face,) = roll.faces
    friends = (unit for unit in survey(play).army(battery.side) if unit.id != battery.id)
    friend = min(friends, key=lambda unit: unit.stand.gap(battery.stand), default=None)
    startled, outcome = None, "It missed."
    if face >= ROCKET_BURSTS:
        startled, outcome = target, "It struck home, for one casualty." if face == DIE else "It burst close by."
    elif face == 2 and friend:
        startled, outcome = friend, f"It veered into {friend.name}."
    elif face == 1:
        outcome = "It doubled back."
    text = f"{battery.name} fired a rocket at {target.name} ({shot.working}): {roll}. {outcome}"
    play.tell(EVERYONE, "rockets", text, roll, discloses=True)
    if startled:
        _alarm(play, startled, "rockets")
    if face == 1:
        casualties.lose(play, replace(battery, figures=0), "rockets", "was blown up by its own rocket")
    return int(face == DIE)


def _alarm(play: Play[State], unit: Unit, rule: Alarm) -> None:
    play.state.put(replace(unit, alarm=rule))
