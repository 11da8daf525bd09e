"""A power's turn."""

from engine.games.america_in_arms.decisions import Pass, PowerDecision


class LandTurn(PowerDecision):
    name = "land-turn"
    rule = "sequence"
    task = "to move"
    orders = (Pass,)
