"""What each roll is worth to the side that makes it."""

from engine.core.dice import Roll, Worth
from engine.games.modified_1812.board import Board

HITS = "hits in battle"


def worth(board: Board, roll: Roll) -> Worth | None:
    faces = range(1, roll.sides + 1)

    def successes(measure: str, needed: int) -> Worth:
        return Worth(measure, tuple(int(face >= needed) for face in faces))

    match roll.rule:
        case "land-battle" | "native-fire" | "town-militia":
            return successes(HITS, board.combat.hit_on)
        case "pursuit" | "native-pursuit":
            return successes(HITS, board.combat.pursuit_hit_on)
        case "naval-battle":
            return successes(HITS, board.navy.hit_on)
        case "ship-escape":
            return successes("ships escaped", board.navy.escape_on)
        case "force-march":
            return Worth("forced marches survived", tuple(int(face < board.movement.attrition_on) for face in faces))
        case "initiative":
            return Worth("initiative pips", tuple(faces))
    return None
