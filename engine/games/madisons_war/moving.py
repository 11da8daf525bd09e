"""A side's move, which is its one submission in most turns, and the reserve move at the turn's end."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.madisons_war import command, standing
from engine.games.madisons_war.charges import OfferAnswer
from engine.games.madisons_war.discipline import chosen_shot
from engine.games.madisons_war.orders.addressing import is_in_reserve
from engine.games.madisons_war.orders.charging import Charge, openings
from engine.games.madisons_war.orders.continuing import Continue, unfinished
from engine.games.madisons_war.orders.deploying import Deploy
from engine.games.madisons_war.orders.drill import AboutFace, Advance, FallBack, Form, Retire, Sidestep, Wheel
from engine.games.madisons_war.orders.firing import Fire, HoldFire
from engine.games.madisons_war.orders.generals import Join
from engine.games.madisons_war.orders.gunnery import Limber, OpenGap, Unlimber
from engine.games.madisons_war.orders.holding import Hold, Pass
from engine.games.madisons_war.orders.intentions import Engage, Face, MoveTo
from engine.games.madisons_war.rehearsal import RESERVE, Rehearsal, rehearse
from engine.games.madisons_war.shots import Shot
from engine.games.madisons_war.state import General, Plans, State, Track, Trail, Unit
from engine.games.madisons_war.view import View, survey
from engine.games.madisons_war.wording import inches
from engine.kit.sides import Side

DRILL = (Advance, Wheel, Face, Form, FallBack, Retire, Sidestep, AboutFace, Unlimber, Limber, Deploy, OpenGap)


class Move(Decision[State, View]):
    name = "move"
    rule = "your-move"
    task = "to move"
    orders = (MoveTo, Engage, Charge, *DRILL, Fire, HoldFire, Join, Hold, Continue, Pass)

    def prompt(self, view: View) -> str:
        sequence = "first, and fire second" if view.first_mover is view.side else "second, and fire first"
        last = " This is the last turn." if view.turn >= view.board.battle.turns else ""
        return (
            f"You move {sequence}.{last} Name a unit or a brigade, and then its order. "
            f"The rest hold their ground, and all fire by your standing orders.{openings(view)}"
        )

    def remarks(self, desk: Desk[View]) -> list[str]:
        rehearsal = rehearse(desk)
        shots = (
            f"{shot.aim.firer.name} at {shot.aim.target.name} ({inches(shot.aim.range)}, {shot.expected:.1f} hits)"
            for shot in foreseen_shots(desk)
            if shot.aim.firer.id not in rehearsal.targets
        )
        view = with_generals_on_station(rehearsal)
        fighting = (unit for unit in view.army(view.side) if not unit.is_routed)
        strays = (unit.name for unit in fighting if not command.is_in_command(view, unit))
        remarks = (
            ("As the enemy stands, your standing orders would fire {}.", shots),
            ("Add `continue`, or {} will stop short of where you sent them.", _waiting(rehearsal)),
            ("{} will be out of command next turn.", strays),
        )
        return [text.format(names) for text, items in remarks if (names := listed(items))]

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Pass()]

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        rehearsal, side = rehearse(desk), desk.view.side
        play.state.trail = Trail()
        play.tell(EVERYONE, self.rule, f"Turn {play.turn}: the {side.adjective} move", style="heading")
        _carry_out(play, desk, rehearsal)
        if not any(outcome.path for outcome in rehearsal.outcomes):
            play.tell(EVERYONE, self.rule, "Every unit holds its ground.")
        play.then(OfferAnswer())


def reserves(view: View, side: Side) -> list[Unit]:
    return [unit for unit in view.army(side) if not unit.is_routed and is_in_reserve(view, unit)]


class OfferReserve(Step[State]):
    name = "offer-reserve"

    side: Side

    def run(self, play: Play[State]) -> None:
        if reserves(survey(play), self.side):
            play.then(ReserveMove(seats=(self.side,)))


class ReserveMove(Decision[State, View]):
    name = "reserve-move"
    rule = RESERVE
    task = "to move the reserves"
    orders = (MoveTo, Engage, *DRILL, Hold, Continue, Pass)

    def prompt(self, view: View) -> str:
        names, distance = listed(unit.name for unit in reserves(view, view.side)), view.board.movement.reserve_distance
        return f"{names} may move again, but no nearer the enemy than {inches(distance)}. Or `pass`."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.RESERVES)
        if policy == ASK:
            return None
        onward = rehearse(desk.holding([Continue()])).outcomes if policy.id == "continue" else ()
        if any(outcome.path for outcome in onward):
            return StandingAnswer([Continue()], standing.RESERVES.cite(policy))
        return StandingAnswer([Pass()], None)

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Pass()]

    def reopened(self) -> Step[State]:
        return OfferReserve(side=Side(self.seats[0]))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        rehearsal = rehearse(desk)
        if any(outcome.path for outcome in rehearsal.outcomes):
            play.tell(EVERYONE, self.rule, f"{desk.view.side.adjective} reserves", style="heading", discloses=True)
            _carry_out(play, desk, rehearsal)
        else:
            play.state.plans[desk.view.side] = Plans(goals=rehearsal.goals)


def foreseen_shots(desk: Desk[View]) -> list[Shot]:
    """The fire that would follow a drafted move, if the enemy stayed where it is."""
    rehearsal = rehearse(desk)
    view = rehearsal.view
    return [shot for unit in view.army(view.side) if (shot := chosen_shot(desk, view, unit, rehearsal.targets))]


def with_generals_on_station(rehearsal: Rehearsal) -> View:
    view = rehearsal.view
    for general in view.staff(view.side):
        if general.id not in rehearsal.ordered and not general.attached and _is_free_to_ride(rehearsal, general):
            view = replace(view, generals=view.generals | {general.id: command.on_station(view, general)})
    return view


def _is_free_to_ride(rehearsal: Rehearsal, general: General) -> bool:
    """He follows a reserve move only if he is far from the enemy himself, and was not told where to be."""
    view = rehearsal.start
    if not rehearsal.in_reserve:
        return True
    distances = (enemy.stand.distance_to(general.at) for enemy in view.army(general.side.enemy))
    is_far = all(distance >= view.board.movement.reserve_distance for distance in distances)
    return is_far and general.id not in view.plans[general.side].posted


def _waiting(rehearsal: Rehearsal) -> list[str]:
    return [unit.name for unit, _ in unfinished(rehearsal)]


def _carry_out(play: Play[State], desk: Desk[View], rehearsal: Rehearsal) -> None:
    """`continue` shows goals that were secret, and nothing else in a move does."""
    state, side, view = play.state, desk.view.side, with_generals_on_station(rehearsal)
    state.units |= {unit_id: march.unit for unit_id, march in rehearsal.marches.items()}
    state.generals, state.gaps, state.charges = dict(view.generals), list(view.gaps), list(view.charges)
    posted = tuple(general for general in view.generals if general in rehearsal.ordered)
    state.plans[side] = Plans(goals=rehearsal.goals, targets=rehearsal.targets, posted=posted)
    chargers = {charge.attacker for charge in view.charges}
    moved = {outcome.piece for outcome in rehearsal.outcomes if outcome.path}
    for outcome in rehearsal.outcomes:
        if outcome.path or not (rehearsal.in_reserve or outcome.piece in moved):
            play.tell(EVERYONE, outcome.rule, outcome.text, discloses=bool(desk.drafted(Continue)))
        if outcome.path:
            kind: Literal["move", "charge"] = "charge" if outcome.piece in chargers else "move"
            state.trail.tracks.append(Track(piece=outcome.piece, side=side, path=outcome.path, kind=kind))
