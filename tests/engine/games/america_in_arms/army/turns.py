"""Ways into a land turn."""

from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.navy.turn import NavalTurn


def run(table, step):
    """The game then rests on a decision that is no land turn."""
    table.position.stack.clear()
    return table.run(step, NavalTurn(seats=("britain",), power="britain"))


def begin(table, power):
    run(table, LandTurn(seats=(power.value,), power=power))


def play(table, power, *lines):
    begin(table, power)
    return table.order(power, *lines)


def refusal(table, power, *lines):
    begin(table, power)
    return table.refusal(power, *lines)


def read_back(table, power, *lines):
    begin(table, power)
    return table.read_back(power, *lines)
