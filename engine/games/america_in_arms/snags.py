"""What the referee's edits can leave on the board that no step would know how to play on from."""

from collections.abc import Iterator, Sequence

from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.powers import POWERS
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View


def snags(view: View, stack: Sequence[Step[State]]) -> Iterator[str]:
    yield from _shared_cities(view)
    yield from _garrisons_without_depots(view)
    yield from _foreign_passengers(view)
    yield from _deposed_commanders(view, stack)


def _shared_cities(view: View) -> Iterator[str]:
    for area in view.board.areas.values():
        inside = {view.power_of(corps.nation) for corps in view.corps_in(area.id) if corps.in_city}
        inside |= {each.power for each in view.garrisons_in(area.id) if each.post == "city"}
        if len(inside) > 1:
            powers = listed(power.named for power in POWERS if power in inside)
            yield f"{area.city} would hold troops of {powers}. Set its `garrison`, or `move` a corps out of the city."


def _garrisons_without_depots(view: View) -> Iterator[str]:
    depots = {(depot.power, depot.area) for depot in view.depots}
    for garrison in view.garrisons:
        if garrison.post == "depot" and (garrison.power, garrison.area) not in depots:
            area = view.board.name(garrison.area)
            yield f"{garrison.power.label} would garrison a depot that it lacks in {area}. Give it a `depot` there."


def _foreign_passengers(view: View) -> Iterator[str]:
    for fleet in view.fleets.values():
        cargo = {view.power_of(corps.nation) for corps in view.corps_aboard(fleet.id)}
        cargo |= {depot.power for depot in view.depots if depot.fleet == fleet.id}
        if cargo - {view.power_of(fleet.nation)}:
            yield f"{view.board.name(fleet.id)} would carry another power's corps or depot. Put that ashore."


def _deposed_commanders(view: View, stack: Sequence[Step[State]]) -> Iterator[str]:
    """Who is being asked is public."""
    waiting = (step.reopened() for step in stack if isinstance(step, PowerDecision))
    for step in waiting:
        if isinstance(step, PowerDecision) and step.seats != (view.commander(step.power),):
            yield f"Orders are awaited for {step.power.named}. Change who controls it once they are in."
