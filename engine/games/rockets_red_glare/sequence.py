"""The order of a turn, and the end of the war."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.position import Result
from engine.core.steps import Step
from engine.games.rockets_red_glare import scoring
from engine.games.rockets_red_glare.arrivals import Reinforcements
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.land.supply import SupplyTest
from engine.games.rockets_red_glare.land.turn import LandOrders
from engine.games.rockets_red_glare.ocean.phase import OceanOrders
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import survey
from engine.kit.sides import SIDES, Side


class NewTurn(Step[State]):
    name = "new-turn"

    def run(self, play: Play[State]) -> None:
        play.begin_turn()
        play.state.has_sailed, play.state.has_marched = False, []
        view = survey(play)
        play.tell(
            EVERYONE, "calendar", f"{view.date}, turn {view.turn} of {view.turn + view.turns_left}", style="heading"
        )
        if view.is_winter:
            harbours.lay_up(play)
        land = (step for side in SIDES for step in (SupplyTest(side=side), LandOrders(seats=(side,))))
        play.then(Reinforcements(), OceanOrders(seats=SIDES), *land, EndTurn())


class EndTurn(Step[State]):
    name = "end-turn"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for entry in scoring.each_turn(view):
            scoring.enter(play, entry)
        if view.turns_left:
            play.then(NewTurn())
            return
        for entry in scoring.at_the_end(view):
            scoring.enter(play, entry)
        us, britain = map(survey(play).score, SIDES)
        winner = Side.US if us > britain else Side.BRITAIN
        margin = (
            f"by {max(us, britain)} points to {min(us, britain)}" if us != britain else f"the tie, at {us} points each"
        )
        play.end("victory", Result(winners=(winner,), reason=f"The war is over. {winner.label} wins {margin}."))
