"""The three maps, as a scenario gives them.

An id says where something is on any of them. A strategic hex goes by its number, as in `1306`. An operational place,
a lake and a sea box go by a word, as in `detroit`, `lake-erie` and `atlantic`.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf

from engine.core.contents import Section
from engine.core.names import Choice, Fit, matches, words
from engine.core.scenario import Scenario
from engine.games.rockets_red_glare import gazetteer
from engine.games.rockets_red_glare.gazetteer import BoxSearch, Lake, Place, SeaBox, Search, Terrain, Town
from engine.kit import hexes
from engine.kit.calendar import Seasons
from engine.kit.graph import Graph
from engine.kit.sides import Side

__all__ = ["CALENDAR", "Board", "Lake", "Place", "SeaBox", "Search", "Terrain", "Town", "read_board"]

CALENDAR = Section("calendar", Seasons)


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
        return CALENDAR.read(self.scenario)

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
    def first_holders(self) -> dict[str, Side]:
        """Of each town, Creek hex and operational place."""
        return {
            **dict.fromkeys(self.towns, Side.US),
            **dict.fromkeys(sorted(self.creek_nation), Side.BRITAIN),
            **{place.id: place.held_by or place.home for place in self.places.values()},
        }

    @cached_property
    def corner(self) -> str:
        """The strategic map's last column and last row, as a hex number."""
        return max(self.terrain, default="0101")[:2] + max((number[2:] for number in self.terrain), default="01")

    @cached_property
    def exits(self) -> dict[str, tuple[str, ...]]:
        """For each box that joins the strategic map, the sea hexes that lead to it."""
        corner = self.corner
        edges = {"east": hexes.block(f"{corner[:2]}01", corner), "south": hexes.block(f"01{corner[2:]}", corner)}
        return {
            box.id: tuple(number for number in edges[box.edge] if number in self.sea)
            for box in self.boxes.values()
            if box.edge
        }

    def shore(self, lake: str) -> list[str]:
        return [place.id for place in self.places.values() if place.lake == lake]

    def roads(self, dearest: float = inf) -> Graph:
        """The links that cost no more than this, and one from each lake to each of its ports."""
        links = ((start, end) for start, ends in self.links.items() for end in ends if ends[end] <= dearest)
        lanes = ((place.id, place.lake) for place in self.places.values() if place.lake)
        return Graph([*self.places, *self.lakes], [*(link for link in links if link[0] < link[1]), *lanes])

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


def _typed(number: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys((number, number.lstrip("0"), f"hex {number}"))) if number else ()


@lru_cache(maxsize=32)
def read_board(scenario: Scenario) -> Board:
    stretches = {number: row for row in gazetteer.HEXES.rows(scenario) for number in row.numbers}
    places = {place.id: place for place in gazetteer.PLACES.rows(scenario)}
    links: dict[str, dict[str, int]] = {place: {} for place in places}
    for link in gazetteer.LINKS.rows(scenario):
        links[link.start][link.end] = links[link.end][link.start] = link.cost
    boxes = {box.id: box for box in gazetteer.BOXES.rows(scenario)}
    return Board(
        scenario=scenario,
        terrain={number: row.terrain for number, row in sorted(stretches.items())},
        regions={number: row.region for number, row in stretches.items() if row.region},
        towns={town.hex: town for town in gazetteer.TOWNS.rows(scenario)},
        places=places,
        lakes={lake.id: lake for lake in gazetteer.LAKES.rows(scenario)},
        links=links,
        boxes=boxes,
        sea_lanes=Graph(boxes, ((lane.start, lane.end) for lane in gazetteer.LANES.rows(scenario))),
        box_searches=gazetteer.SEARCHES.rows(scenario),
    )
