"""Shares out the room among tags."""

from collections.abc import Sequence
from typing import NamedTuple

from render.table.patch import Patch
from render.table.room import Room, Seat, Size

NO_ROOM = 1000
"""The cost of a tag that has no seat."""
POOR_SEAT = 40
SECOND_THOUGHTS = 2


class Request(NamedTuple):
    subject: Patch
    size: Size


class Seating(NamedTuple):
    """The room that is left, and a seat or none for each request."""

    room: Room
    seats: list[Seat | None]

    @property
    def costs(self) -> list[float]:
        return [seat.cost if seat else NO_ROOM for seat in self.seats]


def best_seating(requests: Sequence[Request], bare: Room, limit: float) -> Seating | None:
    """First come, first served; then again, with those that fared badly at the head of the queue.

    There is none unless every cost can be kept below `limit`.
    """
    queue, tries = list(range(len(requests))), []
    seats: list[Seat | None] = [None] * len(requests)
    for _ in range(1 + SECOND_THOUGHTS):
        room, seats = bare.copy(), [seat if seat and seat.cost <= POOR_SEAT else None for seat in seats]
        for index in queue:
            if not (seat := seats[index]) or not room.still_has(seat):
                seat = seats[index] = room.beside(*requests[index], min(limit, NO_ROOM))
            if seat:
                room.claim(seat)
            elif limit <= NO_ROOM and not bare.beside(*requests[index], limit):
                return None
        tries.append(Seating(room, seats))
        is_content = [cost <= POOR_SEAT for cost in tries[-1].costs]
        queue, before = sorted(queue, key=is_content.__getitem__), queue
        if queue == before:
            break
    fit = (seating for seating in tries if all(cost < limit for cost in seating.costs))
    return min(fit, key=lambda seating: sum(cost**2 for cost in seating.costs), default=None)
