"""The rally phase. Nothing in it is worth a day's wait, so generals choose for themselves whom to rally."""

from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.madisons_war import morale
from engine.games.madisons_war.letters import Rating
from engine.games.madisons_war.state import General, Nerve, State, Unit
from engine.games.madisons_war.tables import DIE
from engine.games.madisons_war.view import View, survey


class Rally(Step[State]):
    name = "rally"

    def run(self, play: Play[State]) -> None:
        state = play.state
        newly_routed = [unit.id for unit in state.units.values() if unit.is_routed and unit.stirred]
        for unit in list(state.units.values()):
            is_rested = unit.is_shaken and not unit.stirred
            state.put(replace(unit.afresh(), nerve=Nerve.STEADY) if is_rested else unit.afresh())
            if is_rested:
                play.tell(EVERYONE, "rally", f"{unit.name} stood still for a whole turn, and is in good order again.")
        tried: list[str] = []
        for general in state.generals.values():
            if neediest := _neediest(survey(play), general, tried):
                tried.append(neediest.id)
                _attempt(play, general, neediest)
        for unit_id in [unit.id for unit in state.units.values() if unit.is_routed]:
            if unit_id in tried or unit_id not in newly_routed:
                _run_on(play, unit_id)


def _run_on(play: Play[State], unit_id: str) -> None:
    """Only the turn in which it broke leaves a router stirred, and that gives a general one move to catch it."""
    morale.rout(play, unit_id, "ran on")
    if unit := play.state.units.get(unit_id):
        play.state.put(replace(unit, stirred=False))


def _neediest(view: View, general: General, tried: list[str]) -> Unit | None:
    """Routers before the shaken, and then the strongest."""
    post, reach = view.post(general), view.board.command.rally_reach
    wavering = (unit for unit in view.army(general.side) if unit.nerve is not Nerve.STEADY and unit.id not in tried)
    near = (unit for unit in wavering if unit.stand.distance_to(post) <= reach)
    return max(near, key=lambda unit: (unit.is_routed, unit.figures), default=None)


def _attempt(play: Play[State], general: General, unit: Unit) -> None:
    view = survey(play)
    needs = Rating(view.troops(unit).morale, view.board.morale.rally_letter)
    roll = play.roll("rally", unit.side, 1, unit.id, sides=DIE)
    outcome = "It would not listen."
    if needs.successes(roll):
        outcome = "It halted and turned, still shaken." if unit.is_routed else "It is in good order again."
        play.state.put(_halted(view, unit) if unit.is_routed else replace(unit, nerve=Nerve.STEADY))
    play.tell(EVERYONE, "rally", f"{general.name} tried to rally {unit.name} ({needs}): {roll}. {outcome}", roll)


def _halted(view: View, unit: Unit) -> Unit:
    stand = unit.stand.pivoted(180) if view.faces_home(unit) else unit.stand
    return replace(unit, nerve=Nerve.SHAKEN, stirred=True, stand=stand)
