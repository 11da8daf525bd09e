"""The computer player. It sees a desk and nothing else, and also writes the orders that are suggested to people."""

from engine.games.america_in_arms.computer.player import caretake, choose

__all__ = ["caretake", "choose"]
