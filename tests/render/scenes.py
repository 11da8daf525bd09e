"""Charts and scenes for the renderer's tests."""

from engine.campaigns.library import built_in_scenarios
from engine.core.scene import Chart, Counter, Fleet, Place, Scene, Stack
from engine.games.modified_1812.board import read_board
from engine.games.modified_1812.chart import chart

SCENARIO = built_in_scenarios("modified-1812")["whole-war"]
FRONTIER = chart(read_board(SCENARIO))
TOWNS = [place for place in FRONTIER.places if place.kind == "town"]
LAKES = [place for place in FRONTIER.places if place.kind == "water"]
HOMES = {town.id: town.home for town in TOWNS}

BARE = Chart(
    title="A chart with no layout",
    factions=FRONTIER.factions,
    places=(
        Place(id="detroit", name="Detroit", latitude=42.33, longitude=-83.05, home="us", value=3),
        Place(id="sandwich", name="Sandwich", latitude=42.32, longitude=-83.04, home="britain", value=1),
        Place(id="erie", name="Erie", latitude=42.13, longitude=-80.09, home="us", value=2, port_on="lake"),
        Place(id="lake", name="Lake Erie", latitude=42.15, longitude=-81.25, kind="water"),
    ),
    roads=(("detroit", "sandwich"),),
)


def scene(**changes) -> Scene:
    quiet = {
        "chart": FRONTIER,
        "title": "Modified 1812",
        "date": "July 1812",
        "status": "Waiting for the US",
        "scores": {"us": 0, "britain": 0},
        "secret_of": None,
        "control": HOMES,
        "description": "All is quiet.",
    }
    return Scene(**quiet | changes)


def face_down(place: str, faction: str, count: int) -> Stack:
    return Stack(place=place, faction=faction, counters=(Counter(symbol="hidden"),) * count)


def face_up(place: str, faction: str, count: int) -> Stack:
    counters = (Counter(symbol="infantry", strength=4, tag=chr(ord("A") + index)) for index in range(count))
    return Stack(place=place, faction=faction, counters=tuple(counters))


def crowded(ours: int, theirs: int) -> Scene:
    """More than any legal board: both sides in every town, and the widest fleet in every berth."""
    berths = [(town.id, town.home) for town in TOWNS if town.port_on]
    berths += [(lake.id, side) for lake in LAKES for side in ("us", "britain")]
    return scene(
        stacks=[face_up(town.id, side, count) for town in TOWNS for side, count in (("us", ours), ("britain", theirs))],
        fleets=[Fleet(place=place, faction=side, ready=6, unready=1) for place, side in berths],
    )
