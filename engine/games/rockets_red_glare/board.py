"""The three maps, as a scenario gives them.

An id says where something is on any of them. A strategic hex goes by its number, as in `1306`. An operational place,
a lake and a sea box go by a word, as in `detroit`, `lake-erie` and `atlantic`.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from engine.core.names import Choice, Fit, matches, words
from engine.core.scenario import Scenario, ScenarioError
from engine.games.rockets_red_glare.gazetteer import (
    BoxSearch,
    Lake,
    Lane,
    Link,
    Place,
    SeaBox,
    Search,
    Stretch,
    Terrain,
    Town,
)
from engine.kit import hexes
from engine.kit.calendar import Seasons
from engine.kit.graph import Graph

__all__ = ["Board", "Lake", "Lane", "Place", "SeaBox", "Search", "Terrain", "Town", "read_board"]


@dataclass(frozen=True, eq=False)
class Board:
    """The maps, which play never changes. All of it is public."""

    scenario: Scenario
    terrain: dict[str, Terrain]
    """Of every strategic hex."""
    regions: dict[str, str]
    """By strategic hex, a name such as "Spanish Florida", for those that have one."""
    towns: dict[str, Town]
    """By hex."""
    places: dict[str, Place]
    lakes: dict[str, Lake]
    links: dict[str, dict[str, int]]
    """For each place, its neighbours and the cost of the march to each."""
    boxes: dict[str, SeaBox]
    sea_lanes: Graph
    """Between boxes. `exits` joins them to the strategic map."""
    box_searches: tuple[BoxSearch, ...]

    @cached_property
    def calendar(self) -> Seasons:
        return self.scenario.section("calendar", Seasons)

    @cached_property
    def sea(self) -> frozenset[str]:
        return self._hexes_of(Terrain.SEA)

    @cached_property
    def land(self) -> frozenset[str]:
        """The hexes that troops may enter, the Creek Nation among them."""
        return self._hexes_of(Terrain.LAND) | self.creek_nation

    @cached_property
    def creek_nation(self) -> frozenset[str]:
        return self._hexes_of(Terrain.CREEK)

    @cached_property
    def coast(self) -> frozenset[str]:
        return frozenset(number for number in self.land if not self.sea.isdisjoint(hexes.neighbours(number)))

    @cached_property
    def ports(self) -> tuple[str, ...]:
        """The strategic map's."""
        return tuple(town.hex for town in self.towns.values() if town.port)

    @cached_property
    def exits(self) -> dict[str, tuple[str, ...]]:
        """For each box that joins the strategic map, the sea hexes that lead to it."""
        corner = max(self.terrain)
        edges = {"east": hexes.block(f"{corner[:2]}01", corner), "south": hexes.block(f"01{corner[2:]}", corner)}
        return {
            box.id: tuple(number for number in edges[box.edge] if number in self.sea)
            for box in self.boxes.values()
            if box.edge
        }

    def shore(self, lake: str) -> list[str]:
        return [place.id for place in self.places.values() if place.lake == lake]

    def search(self, box: str, turn_of_stay: int = 1) -> Search | None:
        """None where there is no search: in a port, and on first entering the Pacific."""
        begun = [each for each in self.box_searches if each.box == box and each.from_turn <= turn_of_stay]
        return max(begun, key=lambda each: each.from_turn, default=None)

    def name(self, where: str) -> str:
        """A strategic hex without a town goes by its number."""
        return self.choices[where].label

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """By id, everywhere that an order can name: by its name, its hex number or another spelling."""
        named = [
            *(Choice(number, number, _typed(number)) for number in self.terrain),
            *(Choice(town.hex, town.name, (*_typed(town.hex), *town.spellings)) for town in self.towns.values()),
            *(Choice(place.id, place.name, (*_typed(place.hex), *place.spellings)) for place in self.places.values()),
            *(Choice(lake.id, lake.name, lake.spellings) for lake in self.lakes.values()),
            *(Choice(box.id, box.name, box.spellings) for box in self.boxes.values()),
        ]
        return {choice.id: choice for choice in named}

    def find(self, text: str) -> list[str]:
        """The ids that fit a name or a number best."""
        return [choice.id for choice in matches(words(text), list(self.choices.values()), Fit.TYPO)[1]]

    def _hexes_of(self, terrain: Terrain) -> frozenset[str]:
        return frozenset(number for number, kind in self.terrain.items() if kind is terrain)


def _typed(number: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((number, number.lstrip("0"), f"hex {number}")))


@lru_cache(maxsize=32)
def read_board(scenario: Scenario) -> Board:
    stretches = {
        number: row for row in scenario.rows("hexes.csv", Stretch) for number in hexes.block(row.first, row.last)
    }
    places = {place.id: place for place in scenario.rows("places.csv", Place)}
    boxes = {box.id: box for box in scenario.rows("sea-boxes.csv", SeaBox)}
    lanes = [(lane.start, lane.end) for lane in scenario.rows("sea-lanes.csv", Lane)]
    _check_known("sea-lanes.csv", {box for lane in lanes for box in lane} - set(boxes), "sea-boxes.csv")
    board = Board(
        scenario=scenario,
        terrain={number: row.terrain for number, row in sorted(stretches.items())},
        regions={number: row.region for number, row in stretches.items() if row.region},
        towns={town.hex: town for town in scenario.rows("towns.csv", Town)},
        places=places,
        lakes={lake.id: lake for lake in scenario.rows("lakes.csv", Lake)},
        links=_links(scenario, places),
        boxes=boxes,
        sea_lanes=Graph(boxes, lanes),
        box_searches=scenario.rows("box-searches.csv", BoxSearch),
    )
    _check(board)
    return board


def _links(scenario: Scenario, places: dict[str, Place]) -> dict[str, dict[str, int]]:
    links: dict[str, dict[str, int]] = {place: {} for place in places}
    for link in scenario.rows("links.csv", Link):
        _check_known("links.csv", {link.start, link.end} - set(places), "places.csv")
        links[link.start][link.end] = links[link.end][link.start] = link.cost
    return links


def _check(board: Board) -> None:
    towns, places = board.towns.values(), board.places.values()
    _check_known("towns.csv", {town.transfer for town in towns if town.transfer} - set(board.places), "places.csv")
    _check_known("places.csv", {place.lake for place in places if place.lake} - set(board.lakes), "lakes.csv")
    _check_known("box-searches.csv", {each.box for each in board.box_searches} - set(board.boxes), "sea-boxes.csv")
    for town in towns:
        if town.hex not in (board.coast if town.port else board.land):
            needed = "land beside the sea" if town.port else "land"
            raise ScenarioError(
                f"towns.csv puts {town.name} in {town.hex}. Choose a hex that hexes.csv makes {needed}."
            )


def _check_known(file: str, unknown: set[str], listing: str) -> None:
    if unknown:
        raise ScenarioError(f"{file} names {', '.join(sorted(unknown))}. Use an id from {listing}, or add it there.")
