"""A power's turn."""

from engine.games.america_in_arms.decisions import Pass, PowerDecision


class NavalTurn(PowerDecision):
    name = "naval-turn"
    rule = "sequence"
    task = "to move"
    orders = (Pass,)
