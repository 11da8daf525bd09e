"""Phrases that several reports share."""

from collections.abc import Sequence

from engine.core.prose import counted, listed
from engine.games.modified_1812.board import Board
from engine.games.modified_1812.state import Block, Move, Squadron
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import Face


def hits(number: int) -> str:
    return counted(number, "hit") if number else "no hits"


def casualties(pips: int, blocks: int) -> str:
    """`no losses`, `2 pips lost`, or `2 pips lost, 1 block destroyed`."""
    destroyed = f", {counted(blocks, 'block')} destroyed" if blocks else ""
    return f"{counted(pips, 'pip')} lost{destroyed}" if pips else "no losses"


def fates(blocks: Sequence[Block]) -> str:
    """For their owner, after a loss."""
    return listed(
        f"{block.tag} is down to {block.pips}" if block.pips else f"{block.tag} is destroyed" for block in blocks
    )


def force(faces: Sequence[Face]) -> str:
    """`3 blocks (infantry 4 and 3; dragoons 2)`."""
    pips = {kind: [str(face.pips) for face in faces if face.kind is kind] for kind in Kind}
    kinds = "; ".join(f"{kind.label} {listed(pips[kind])}" for kind in Kind if pips[kind])
    return f"{counted(len(faces), 'block')} ({kinds})"


def ships(squadron: Squadron, whose: str = "") -> list[str]:
    """`2 ships` and `1 unready ship`, leaving out what there is none of."""
    noun = f"{whose} ship".strip()
    counts = ((squadron.ready, noun), (squadron.unready, f"unready {noun}"))
    return [counted(count, words) for count, words in counts if count]


def journey(board: Board, move: Move) -> str:
    """`from Albany by way of Utica to Oswego`."""
    between = listed(map(board.name, move.route[1:-1]))
    way = f" {'across' if move.lake else 'by way of'} {between}" if between else ""
    return f"from {board.name(move.origin)}{way} to {board.name(move.destination)}"
