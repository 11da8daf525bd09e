"""Places joined by two-way links, as on a point-to-point or area map."""

from collections.abc import Callable, Iterable, Iterator

Route = tuple[str, ...]


class Graph:
    def __init__(self, places: Iterable[str], links: Iterable[tuple[str, str]]) -> None:
        self.links = tuple(links)
        self._neighbours: dict[str, list[str]] = {place: [] for place in places}
        for one, other in self.links:
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)

    def neighbours(self, place: str) -> tuple[str, ...]:
        return tuple(self._neighbours[place])

    def distances(self, starts: Iterable[str], passable: Callable[[str], bool] = lambda _: True) -> dict[str, int]:
        """Links from the nearest start to each place that can be reached through passable places alone."""
        found = {start: 0 for start in starts if passable(start)}
        frontier = list(found)
        for place in frontier:
            for neighbour in self._neighbours[place]:
                if neighbour not in found and passable(neighbour):
                    found[neighbour] = found[place] + 1
                    frontier.append(neighbour)
        return found

    def routes(self, start: str, limit: int, stops: Callable[[str], bool] = lambda _: False) -> Iterator[Route]:
        """Every route of up to `limit` links that never doubles back, shortest first.

        A route may end in a place that `stops` movement, but not pass through it.
        """
        frontier: list[Route] = [(start,)]
        for route in frontier:
            for neighbour in self._neighbours[route[-1]]:
                if neighbour not in route and len(route) <= limit:
                    yield (*route, neighbour)
                    if not stops(neighbour):
                        frontier.append((*route, neighbour))
