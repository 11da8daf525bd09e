"""Positions and dice that the tests of this chapter share. An unscripted die shows 1, which rounds a fraction up."""

from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.battles.engagement import Engage
from tests.engine.games.america_in_arms.table import BRITAIN, US

ROUND_DOWN = [100]


def rest():
    """Something to wait at when the fighting is over."""
    return LandTurn(seats=(US,), power=US)


def meet(table, area="Montreal", *, us=None, british=None):
    """Two corps in one area, by default of 5 infantry each, whose commanders will be asked for their tactics."""
    table.corps("us-corps", area, **us or {"us_infantry": 5})
    table.corps("british-1", area, **british or {"british_infantry": 5})
    for seat in (US, BRITAIN):
        table.set_standing(seat, "tactic", "ask")
        table.set_standing(seat, "stand", "always")


def engage(table, area="Montreal", attacker=US, *, by=("Vermont",)):
    approaches = tuple(map(table.place_id, by))
    return table.run(Engage(area=table.place_id(area), attacker=attacker, approaches=approaches), rest())


def chits(table, us="assault", british="counterattack"):
    table.order(US, f"tactic {us}")
    return table.order(BRITAIN, british)


def usually(table, us, british, rule="battle-rounds"):
    """The face of every die that a side rolls in the rounds, its d100s too."""
    table.dice.usual |= {(rule, US): us, (rule, BRITAIN): british}


def rounds(report):
    return [line for line in report.public.splitlines() if line.startswith("Round")]


def fire(line):
    """The attacker's dice in a round, and the defender's."""
    return line.split("Dice: ")[1].split("; ")


def where(table, corps):
    return table.state.corps[corps].area
