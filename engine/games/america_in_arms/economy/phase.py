"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.economy.forces import Force, add_force, lay_out, us_forces
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import survey


class SetUpForces(Step[State]):
    name = "set-up-forces"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        lay_out(play.state, view)
        us = us_forces(view.board)
        for item, count in us.deployed.items():
            area, holder = (us.suggested_port, "us-fleet-1") if item == "ship" else (us.suggested_area, "us-corps")
            add_force(play.state, view, Force(area=area, holder=holder, item=item, count=count))


class ReinforcementPhase(Step[State]):
    name = "reinforcement-phase"

    def run(self, play: Play[State]) -> None:
        pass


class EconomicPhase(Step[State]):
    name = "economic-phase"

    def run(self, play: Play[State]) -> None:
        pass
