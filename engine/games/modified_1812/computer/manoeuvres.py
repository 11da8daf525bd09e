"""The group moves that are worth a thought. All of them are legal, given the ships."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.core.orders import Order
from engine.games.modified_1812 import movement
from engine.games.modified_1812.army_orders import Cross, March
from engine.games.modified_1812.state import Block, Move
from engine.games.modified_1812.view import View


@dataclass(frozen=True)
class Column:
    """Blocks that go the same way."""

    blocks: tuple[Block, ...]
    move: Move

    def order(self) -> Order[View]:
        move = self.move
        if move.lake:
            return Cross(origin=move.origin, blocks=move.tags, destination=move.destination)
        return March(origin=move.origin, blocks=move.tags, destination=move.destination, via=move.route[1:-1])


Manoeuvre = tuple[Column, ...]
"""One turn's group move: the columns that leave one town."""


def ships_needed(manoeuvre: Manoeuvre, lake: str) -> int:
    return sum(len(column.blocks) for column in manoeuvre if column.move.lake == lake)


def extensions(view: View, town: str, manoeuvre: Manoeuvre, berths: Mapping[str, int]) -> Iterator[Manoeuvre]:
    """The manoeuvre with one more column from the town, bound for somewhere new."""
    earlier = [column.move for column in manoeuvre]
    free = sorted(movement.free_blocks(view, town, earlier), key=lambda block: -block.pips)
    lake = view.board.towns[town].lake
    columns = [column for party in _parties(view, free) for column in _marches(view, town, party)]
    if lake and (room := berths[lake] - ships_needed(manoeuvre, lake)) > 0:
        columns += [column for party in _parties(view, free, room) for column in _crossings(view, town, lake, party)]
    taken = {move.destination for move in earlier}
    return ((*manoeuvre, column) for column in columns if column.move.destination not in taken)


def _parties(view: View, blocks: Sequence[Block], most: int | None = None) -> list[tuple[Block, ...]]:
    """Out of blocks listed strongest first: all, all but a garrison, half, the weakest alone, and the fastest."""
    if not blocks:
        return []
    safe = view.board.movement.safe
    fastest = max(reversed(blocks), key=lambda block: safe[block.kind])
    parties = (blocks, blocks[:-1], blocks[: len(blocks) // 2], blocks[-1:], [fastest])
    distinct = {tuple(block.tag for block in party[:most]): tuple(party[:most]) for party in parties if party}
    return list(distinct.values())


def _marches(view: View, town: str, party: tuple[Block, ...]) -> Iterator[Column]:
    """The shortest road to each town in reach, unless a forced march could destroy a block."""
    reached = set()
    for route in movement.routes(view, town, party):
        if route[-1] not in reached:
            reached.add(route[-1])
            move = Move(tags=tuple(block.tag for block in party), route=route)
            if not any(block.pips == 1 and movement.is_forced(view.board, block, move) for block in party):
                yield Column(party, move)


def _crossings(view: View, town: str, lake: str, party: tuple[Block, ...]) -> Iterator[Column]:
    """To each port that is not as easily reached by road."""
    tags, next_door = tuple(block.tag for block in party), view.board.roads.neighbours(town)
    for port in view.board.shore(lake):
        if port != town and port not in next_door:
            yield Column(party, Move(tags=tags, route=(town, lake, port), lake=lake))
