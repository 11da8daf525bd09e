"""Carrying out a side's marches."""

from dataclasses import replace
from itertools import pairwise
from math import comb

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import arrivals, wording
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force, Rating
from engine.games.rockets_red_glare.land import control, routes
from engine.games.rockets_red_glare.land.combat import FACES
from engine.games.rockets_red_glare.plans import March
from engine.games.rockets_red_glare.state import Battle, Column, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.graph import Route
from engine.kit.sides import Side
from engine.kit.trail import Track


def is_transfer(view: View, origin: str, destination: str) -> bool:
    return any(
        {town.hex, town.transfer} == {origin, destination} for town in view.board.towns.values() if town.transfer
    )


def doubters(view: View, side: Side, force: Force, origin: str, destination: str) -> Force:
    """The militia that must roll before they take this step."""
    foreign = routes.foreign_soil(view.board)
    is_border = side is Side.US and origin not in foreign and destination in foreign
    return force.rated(Rating.MILITIA) if is_border and "militia-refusal" in view.options else NOBODY


def turnouts(view: View, side: Side, force: Force, route: Route) -> dict[Force, float]:
    """All that may be left of a force once its militia have rolled along a route, with the chance of each."""
    crossings = sum(bool(doubters(view, side, force, *step)) for step in pairwise(route))
    if not crossings:
        return {force: 1}
    militia, going = force.rated(Rating.MILITIA), (1 - view.tables.land.militia_refuse_on / len(FACES)) ** crossings
    chances = {}
    for staying in range(militia.size + 1):
        left = force - militia.worst(staying)
        ways = comb(militia.size, staying)
        chances[left if left.units else NOBODY] = ways * (1 - going) ** staying * going ** (militia.size - staying)
    return chances


def refusers(play: Play[State], view: View, side: Side, force: Force, origin: str, destination: str) -> Force:
    """Those who stay behind. If that is every unit, the leaders stay too.

    Each unit has its own roll, so splitting a force or picking another Creek hex brings no fresh dice.
    """
    if not (militia := doubters(view, side, force, origin, destination)):
        return NOBODY
    border = "creek-nation" if destination in view.board.creek_nation else destination
    rolls = [play.roll("militia-refusal", side, 1, border) for _ in militia.units]
    highest = view.tables.land.militia_refuse_on
    refusing = Force(tuple(unit for unit, roll in zip(militia.units, rolls, strict=True) if roll.faces[0] <= highest))
    outcome = f"{refusing.size} will stay {wording.at(view, origin)}" if refusing else "all will go"
    text = f"Militia at the border, refusing on {highest} or less: {', '.join(map(str, rolls))}, so {outcome}."
    play.tell(EVERYONE, "militia-refusal", text, *rolls)
    return force if refusing.size == force.size else refusing


def enter(play: Play[State], side: Side, place: str, column: Column) -> None:
    """Put troops in a place. They take it if it is empty, and otherwise join the attack on it."""
    state = play.state
    state.add(side, place, column.force)
    if not state.force(side.enemy, place).units:
        if column.force.units:
            control.occupy(play, side, place)
    elif column.force:
        if all(battle.place != place for battle in state.battles):
            state.battles.append(Battle(place, side, ()))
        state.battles = [
            replace(battle, columns=(*battle.columns, column)) if battle.place == place else battle
            for battle in state.battles
        ]
        if column.force.units and control.provokes_creeks(survey(play), side, place):
            arrivals.raise_creeks(play, "creek-rising")


class NextMarch(Step[State]):
    name = "next-march"

    side: Side

    def run(self, play: Play[State]) -> None:
        state, side = play.state, self.side
        if not (waiting := state.plans[side].marches):
            return
        state.replan(side, marches=waiting[1:])
        play.then(self)
        view, route = survey(play), waiting[0].route
        if force := waiting[0].force & state.force(side, route[0]):
            _announce(play, view, side, March(force=force, route=route))
            _walk(play, view, side, March(force=force, route=route))


def _announce(play: Play[State], view: View, side: Side, march: March) -> None:
    origin, *between, destination = march.route
    rule, deed = routes.rule_at(view, origin), "moves"
    if destination == RAID_BOX:
        rule, deed = "raids", "embarks"
    elif is_transfer(view, origin, destination):
        rule, deed = "transfer", "transfers"
    named = [place for place in between if place in view.control]
    via = f", by way of {wording.places(view, named)}" if named else ""
    text = (
        f"{side.label} {deed} {wording.force(view, march.force)} from {view.name(origin)} to {view.name(destination)}"
    )
    play.tell(EVERYONE, rule, f"{text}{via}.", discloses=True)


def _walk(play: Play[State], view: View, side: Side, march: March) -> None:
    """A march stops at the enemy. It is broken off for the Creeks to be placed, and what is left of it then goes on."""
    state, force, walked = play.state, march.force, [march.route[0]]
    for place in march.route[1:]:
        here, waiting = walked[-1], len(play.position.stack)
        force -= refusers(play, view, side, force, here, place)
        is_defended = bool(state.force(side.enemy, place).units)
        if not force or (is_defended and not (force.units or state.force(side, place).units)):
            break
        enter(play, side, place, Column(here, state.take(side, here, force)))
        walked.append(place)
        if is_defended:
            break
        if len(play.position.stack) > waiting and (rest := march.route[len(walked) - 1 :])[1:]:
            state.replan(side, marches=(March(force=force, route=rest), *state.plans[side].marches))
            break
    if walked[1:] and walked[-1] != RAID_BOX and not is_transfer(view, walked[0], walked[-1]):
        state.trail.tracks.append(Track(side=side, route=tuple(walked), kind="march"))
