"""A naval battle, round by round."""

from dataclasses import replace

from engine.core.audience import EVERYONE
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
        for target, total in shots:
            _suffer(play, view, target, total)


def _fire(play: Play[State], view: View, action: Action, side: Side) -> tuple[Combatant, int]:
    tables, own, enemy = view.tables, gunnery.engaged(view, side), gunnery.engaged(view, side.enemy)
    target = next((each for each in enemy if each.id in action.targets), gunnery.largest(enemy))
    roll = play.roll("naval-battle", side, 1, action.place)
    odds, bonus = tables.rung(gunnery.guns(own), gunnery.guns(enemy)), gunnery.grade_bonus(tables, own, enemy)
    total = roll.faces[0] + odds.modifier + bonus
    guns = " to ".join(wording.number(gunnery.guns(fleet)) for fleet in (own, enemy))
    sums = f"{roll} {odds.modifier:+} for guns of {guns}" + (f", {bonus:+} for class" if bonus else "")
    effect = "a miss" if total < tables.gunnery.damage_on else "a hit"
    text = f"Round {action.rounds + 1}: {wording.subject(side)} fires at {target.name}, {sums} = {total}, {effect}."
    play.tell(EVERYONE, "naval-battle", text, roll, style="detail")
    return target, total


def _suffer(play: Play[State], view: View, target: Combatant, total: int) -> None:
    name = _opening(target)
    if total >= view.tables.gunnery.sink_on:
        _lose(play, view, target, "naval-battle", "is sunk")
    elif total < view.tables.gunnery.damage_on:
        return
    elif not target.damaged:
        _damage(play.state, target.id)
        text = f"{name} is damaged, and fights on with half her guns."
        play.tell(EVERYONE, "naval-battle", text, style="detail" if target.id == CRUISER else "line")
    elif "struck-colours" in view.options:
        _lose(play, view, target, "struck-colours", "is hit again and strikes her colours")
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
