"""What each roll is worth to the side that makes it."""

from engine.core.dice import Roll, Worth
from engine.games.american_revolution.board import Board


def worth(board: Board, roll: Roll) -> Worth | None:
    faces = range(1, roll.sides + 1)
    match roll.rule:
        case "battle" | "naval-battle":
            return Worth("pips in battle, where a 1 counts most", tuple(reversed(faces)))
        case "pirates":
            return Worth("ships seized", tuple(int(face >= board.navy.pirate_on) for face in faces))
        case "bribes":
            return Worth("bribes taken", tuple(int(face >= board.natives.bribe_on) for face in faces))
        case "partisans":
            return Worth("partisan pips", tuple(faces))
    return None
