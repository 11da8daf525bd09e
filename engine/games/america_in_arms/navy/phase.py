"""The naval phase, and what the end of a month does to fleets."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.navy import crossing, ice, interception, leaders, transport, waters
from engine.games.america_in_arms.navy.flight import FleeLostPorts
from engine.games.america_in_arms.navy.precedence import SettleNavalOrder
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import survey


class NavalPhase(Step[State]):
    name = "naval-phase"

    def run(self, play: Play[State]) -> None:
        waters.note(play.state, spent=())
        arrivals = crossing.bring_in_fleets(play)
        leaders.bring_in_leaders(play)
        view = survey(play)
        entered = dict.fromkeys((view.power_of(fleet.nation), waters.berth_of(fleet).place) for fleet in arrivals)
        watches = (watch for power, zone in entered for watch in interception.watches(view, power, zone))
        play.then(*watches, FleeLostPorts(), SettleNavalOrder())


class EndOfMonthAtSea(Step[State]):
    name = "end-of-month-at-sea"

    def run(self, play: Play[State]) -> None:
        waters.note(play.state, arrived=(), spent=())
        ice.lay_up(play)
        transport.lose_large_corps_at_sea(play)
        if transport.put_ashore_in_port(play):
            play.then(TidySieges())
