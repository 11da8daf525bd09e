"""Objectives, broken armies, and who has won."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.position import Result
from engine.core.steps import Step
from engine.games.madisons_war.state import State, Unit
from engine.games.madisons_war.tables import Objective
from engine.games.madisons_war.view import View, survey
from engine.kit.sides import Side


def score(view: View, side: Side) -> int:
    return sum(each.value for each in view.board.objectives.values() if view.holders.get(each.id) is side)


def is_in_ring(unit: Unit, objective: Objective) -> bool:
    """Guns and routers neither take ground nor dispute it."""
    is_able = not unit.is_routed and not unit.is_gun
    return is_able and unit.stand.distance_to((objective.x, objective.y)) <= objective.radius


def claimants(view: View, objective: Objective) -> set[Side]:
    return {unit.side for unit in view.units.values() if is_in_ring(unit, objective)}


def gone(view: View, side: Side) -> int:
    """Units that are routing or out of the battle."""
    return sum(unit.is_routed for unit in view.army(side)) + sum(unit.side is side for unit in view.lost.values())


def breaking_point(view: View, side: Side) -> int:
    units = sum(unit.side is side for unit in view.roster().values())
    return -(-units * view.board.command.army_breaks_at // 100)


def casualties(view: View, side: Side) -> int:
    return sum(unit.full - unit.figures for unit in view.roster().values() if unit.side is side)


def leader(view: View) -> Side | None:
    """By objectives, and then by fewer figures lost."""
    marks = {side: (score(view, side), -casualties(view, side)) for side in Side}
    return None if marks[Side.US] == marks[Side.BRITAIN] else max(Side, key=marks.__getitem__)


class EndTurn(Step[State]):
    name = "end-turn"

    def run(self, play: Play[State]) -> None:
        _change_hands(play)
        view = survey(play)
        broken = [side for side in Side if gone(view, side) >= breaking_point(view, side)]
        if len(broken) == 1:
            (loser,) = broken
            reason = f"The {loser.adjective} army breaks, with {gone(view, loser)} of its units routed or lost"
            play.end("army-break", Result(winners=(loser.enemy,), reason=f"{reason}. {loser.enemy.label} wins"))
        elif broken or view.turn >= view.board.battle.turns:
            play.end("objectives", _on_points(view, "Both armies break" if broken else "The last turn is over"))


def _change_hands(play: Play[State]) -> None:
    view = survey(play)
    for objective in view.board.objectives.values():
        present = claimants(view, objective)
        if len(present) == 1 and (taker := present.pop()) is not view.holders.get(objective.id):
            play.state.holders[objective.id] = taker
            play.tell(EVERYONE, "objectives", f"{taker.label} has taken {objective.name}.")


def _on_points(view: View, why: str) -> Result:
    winner = leader(view)
    if winner is None:
        return Result(winners=(), reason=f"{why}. With objectives and losses even, it is a draw")
    ours, theirs = score(view, winner), score(view, winner.enemy)
    margin = f"on objectives, {ours} to {theirs}" if ours > theirs else "with objectives even, on fewer losses"
    return Result(winners=(winner,), reason=f"{why}. {winner.label} wins {margin}")
