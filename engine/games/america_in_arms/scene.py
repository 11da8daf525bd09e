"""A view as a picture."""

from engine.core.desk import Desk
from engine.core.scene import Scene
from engine.games.america_in_arms.view import View


def scene(view: View, status: str, desk: Desk[View] | None) -> Scene:
    raise NotImplementedError
