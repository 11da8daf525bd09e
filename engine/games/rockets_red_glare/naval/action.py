"""A naval battle, round by round."""

from dataclasses import replace
from typing import NamedTuple

from engine.core.audience import EVERYONE
from engine.core.dice import Roll
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import scoring, wording
from engine.games.rockets_red_glare.naval import gunnery, wrecks
from engine.games.rockets_red_glare.naval.choices import FightOrBreakOff, NameTarget, is_over
from engine.games.rockets_red_glare.naval.gunnery import CRUISER, Combatant
from engine.games.rockets_red_glare.state import Action, Ledger, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side


def begin(play: Play[State], action: Action) -> None:
    """Whatever step waits next finds the action still in the state, and clears it."""
    play.state.action = action
    play.state.trail.battles.append(action.place)
    play.then(NavalRound())


class NavalRound(Step[State]):
    name = "naval-round"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        assert view.action
        if not is_over(view):
            sides = view.action.mover, view.action.mover.enemy
            play.then(
                *(NameTarget(seats=(side,)) for side in sides),
                Broadsides(),
                *(FightOrBreakOff(seats=(side,)) for side in sides),
                self,
            )


class Broadsides(Step[State]):
    """Both sides fire before either is hurt."""

    name = "broadsides"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        action = view.action
        assert action
        if is_over(view):
            return
        play.state.action = replace(action, rounds=action.rounds + 1, targets=())
        shots = [_fire(play, view, action, side) for side in (action.mover, action.mover.enemy)]
        guns = " to ".join(wording.number(gunnery.guns(gunnery.engaged(view, shot.side))) for shot in shots)
        text = f"Round {action.rounds + 1}, guns {guns}: {'; '.join(_told(view, shot) for shot in shots)}."
        rolls, names_targets = (shot.roll for shot in shots), any(shot.had_choice for shot in shots)
        play.tell(EVERYONE, "naval-battle", text, *rolls, style="detail", discloses=names_targets)
        for shot in shots:
            _suffer(play, view, shot)


class Shot(NamedTuple):
    side: Side
    target: Combatant
    roll: Roll
    odds: int
    grade: int
    had_choice: bool
    """Of target."""

    @property
    def total(self) -> int:
        return self.roll.faces[0] + self.odds + self.grade


def _fire(play: Play[State], view: View, action: Action, side: Side) -> Shot:
    tables, own, enemy = view.tables, gunnery.engaged(view, side), gunnery.engaged(view, side.enemy)
    target = next((each for each in enemy if each.id in action.targets), gunnery.largest(enemy))
    odds = tables.rung(gunnery.guns(own), gunnery.guns(enemy)).modifier
    roll = play.roll("naval-battle", side, 1, action.place)
    return Shot(side, target, roll, odds, gunnery.grade_bonus(tables, own, enemy), len(enemy) > 1)


def _told(view: View, shot: Shot) -> str:
    """Such as: the US `4` -1 +1 class misses."""
    sums = f" {shot.odds:+}" * bool(shot.odds) + f" {shot.grade:+} class" * bool(shot.grade)
    rules, target = view.tables.gunnery, shot.target
    is_only_damage = shot.total < rules.sink_on and not target.damaged
    effect = "misses" if shot.total < rules.damage_on else "damages" if is_only_damage else "hits"
    named = f" {target.name}" if shot.had_choice else " her" * (effect == "damages")
    return f"{wording.subject(shot.side)} {shot.roll}{sums} {effect}{named}"


def _suffer(play: Play[State], view: View, shot: Shot) -> None:
    target, name = shot.target, _opening(shot.target)
    if shot.total >= view.tables.gunnery.sink_on:
        _lose(play, view, target, "naval-battle", "is sunk")
    elif shot.total < view.tables.gunnery.damage_on:
        return
    elif not target.damaged:
        _damage(play.state, target.id)
        if target.id != CRUISER:  # The round's own line is enough for a ship that is gone once the battle is over.
            play.tell(EVERYONE, "naval-battle", f"{name} is damaged.")
    elif "struck-colours" in view.options:
        _lose(play, view, target, "struck-colours", "strikes her colours")
    else:
        play.tell(EVERYONE, "naval-battle", f"{name} is already damaged, and is not affected.", style="detail")


def _opening(ship: Combatant) -> str:
    """Its name at the start of a sentence."""
    return ship.name[0].upper() + ship.name[1:]


def _damage(state: State, name: str) -> None:
    assert state.action
    if name == CRUISER:
        state.action = replace(state.action, cruiser_hits=1)
    elif state.action.cruiser:
        state.ships[name] = replace(state.ships[name], damaged=True)
    else:
        state.vessels[name] = replace(state.vessels[name], damaged=True)


def _lose(play: Play[State], view: View, target: Combatant, rule: str, fate: str) -> None:
    state = play.state
    assert state.action
    if target.id != CRUISER:
        (wrecks.lose_ship if state.action.cruiser else wrecks.lose_vessel)(play, target.id, rule, fate)
        return
    state.action, points = replace(state.action, cruiser_hits=2), gunnery.worth(view.tables, target)
    scoring.credit(state, Side.US, Ledger.OCEAN, "ships sunk or taken", points)
    play.tell(EVERYONE, rule, f"{_opening(target)} {fate}. The US scores {points}.")
