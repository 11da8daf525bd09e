"""A force is one power's pieces in one place: how many of each kind, and each general by his id."""

from collections.abc import Mapping

from engine.core.prose import listed
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import SHIPS, Kind, Power

Force = dict[str, int]
"""No count is zero. A force is never changed, only replaced, so views and plans can share it."""

Stacks = dict[Power, Force]
"""Everyone's forces in one place. Troops in a sea zone are aboard their power's transports there."""


def plus(*forces: Force) -> Force:
    total: Force = {}
    for force in forces:
        for piece, count in force.items():
            total[piece] = total.get(piece, 0) + count
    return {piece: count for piece, count in total.items() if count}


def minus(force: Force, taken: Force) -> Force:
    return {piece: left for piece, count in force.items() if (left := count - taken.get(piece, 0)) > 0}


def common(force: Force, other: Force) -> Force:
    return {piece: min(count, other[piece]) for piece, count in force.items() if piece in other}


def size(force: Force) -> int:
    return sum(force.values())


def troops(force: Force) -> Force:
    return {piece: count for piece, count in force.items() if piece not in SHIPS}


def ships(force: Force) -> Force:
    return {piece: count for piece, count in force.items() if piece in SHIPS}


def first(force: Force, count: int) -> Force:
    """So many pieces, from the top of the force."""
    taken: Force = {}
    for piece, present in force.items():
        if (share := min(present, count)) > 0:
            taken[piece], count = share, count - share
    return taken


def by_cost(board: Board, force: Force, dearest: bool = False) -> Force:
    return {
        piece: force[piece]
        for piece in sorted(force, key=lambda piece: (board.pieces[piece].cost, piece), reverse=dearest)
    }


def with_force(forces: Mapping[str, Stacks], place: str, power: Power, force: Force) -> dict[str, Stacks]:
    """A board's forces with one replaced. No empty force or place is kept."""
    there = {**forces.get(place, {}), power: force}
    changed = {**forces, place: {each: there[each] for each in Power if there.get(each)}}
    if not changed[place]:
        del changed[place]
    return changed


def piece_name(board: Board, piece: str, count: int, adjective: str = "") -> str:
    """`3 infantry`, `3 French infantry` or `Howe`."""
    if piece in board.generals:
        return board.generals[piece].name
    return " ".join(filter(None, (str(count), adjective, Kind(piece).noun(count))))


def described(board: Board, force: Force, adjective: str = "") -> str:
    """`3 British infantry, 2 cannon and Howe`."""
    pieces = enumerate(piece for piece in board.pieces if piece in force)
    return listed(piece_name(board, piece, force[piece], "" if index else adjective) for index, piece in pieces)


def described_stacks(board: Board, stacks: Stacks) -> str:
    return ", with ".join(described(board, force, power.adjective) for power, force in stacks.items() if force)
