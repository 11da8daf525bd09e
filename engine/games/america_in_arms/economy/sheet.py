"""A seat's treasury and build queue, in words."""

from engine.games.america_in_arms.view import View


def sheet(view: View) -> list[str]:
    return []
