"""The pieces that a view shows, as the map draws them."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, get_args

from engine.core.area_map import Token
from engine.games.america_in_arms.layout import LEADERS_BOX
from engine.games.america_in_arms.pieces import Corps, Crossing, Fleet, Leader, Troops
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.tables import CorpsCounter, FleetCounter
from engine.games.america_in_arms.values import Arm
from engine.games.america_in_arms.view import View

NOUNS = ("corps", "army", "fleet", "squadron", "flotilla", "of", "the")
LONGEST_TAG = 8
ALLIES: dict[Nation, Literal["leaf", "feather"]] = {Nation.CANADA: "leaf", Nation.NATIVE_STATE: "feather"}
POSTS: dict[str, Literal["port", "blockade"]] = {"port": "port", "blockade": "blockade"}


def tokens(view: View) -> Iterator[Token]:
    """Whatever a fleet carries follows it."""
    yield from (_corps(view, corps, corps.area) for corps in view.corps.values() if corps.area)
    for fleet in view.fleets.values():
        yield from _convoy(view, fleet)
    yield from _garrisons(view)
    yield from _depots(view)
    yield from _warbands(view)
    for area, count in view.partisans.items():
        if count:
            yield Token(place=area, faction=Nation.US, kind="partisans", strength=count)
    yield from (_leader(view, leader) for leader in view.leaders.values() if leader.corps not in view.corps)


def _corps(view: View, corps: Corps, place: str) -> Token:
    troops = view.contents.get(corps.id)
    leaders = [view.board.name(leader.id) for leader in view.leaders.values() if leader.corps == corps.id]
    led_by = leaders[0] + (f" +{len(leaders) - 1}" if len(leaders) > 1 else "") if leaders else ""
    where = _aboard(view.board.fleets[corps.aboard]) if corps.aboard else "in city" if corps.in_city else ""
    return Token(
        place=place,
        faction=view.power_of(corps.nation),
        kind="army",
        strength=None if troops is None else troops.size,
        parts=_arms(view, troops) if troops else (),
        tag=_tag(view.board.corps[corps.id]),
        note=" ".join(filter(None, (led_by, where))),
        ally=ALLIES.get(corps.nation),
    )


def _arms(view: View, troops: Troops) -> tuple[str, ...]:
    """As in `4i`, `2m` and `1c`."""
    counts = {arm: troops.of_arm(view.board, arm).size for arm in get_args(Arm)}
    return tuple(f"{count}{arm[0]}" for arm, count in counts.items() if count)


def _convoy(view: View, fleet: Fleet) -> Iterator[Token]:
    place = fleet.crossing.direction if fleet.crossing else fleet.place
    if place is None:
        return
    power, post, tag = view.power_of(fleet.nation), POSTS.get(fleet.station), _tag(view.board.fleets[fleet.id])
    note = f"· {_arrival(view, fleet.crossing)}" if fleet.crossing else ""
    if fleet.crossing and fleet.id in view.destinations:
        note += f", {view.board.name(view.destinations[fleet.id])}"
    convoy = [Token(place=place, faction=power, kind="fleet", strength=fleet.ships, tag=tag, note=note)]
    convoy += [_corps(view, corps, place) for corps in view.corps_aboard(fleet.id)]
    depots = (depot for depot in view.depots if depot.fleet == fleet.id)
    convoy += [
        Token(place=place, faction=depot.power, kind="depot", note=_aboard(view.board.fleets[fleet.id]))
        for depot in depots
    ]
    yield from (token.model_copy(update={"post": post or "field"}) for token in convoy)


def _garrisons(view: View) -> Iterator[Token]:
    """A depot's garrison is shown on the depot."""
    for garrison in view.garrisons:
        if garrison.post != "depot":
            nations = {view.board.factors[factor].nation for factor in garrison.troops.factors}
            yield Token(
                place=garrison.area,
                faction=garrison.power,
                kind="garrison" if garrison.post == "city" else "militia",
                strength=garrison.troops.size,
                ally="leaf" if nations == {Nation.CANADA} else None,
            )


def _depots(view: View) -> Iterator[Token]:
    for depot in view.depots:
        if depot.area:
            guards = view.garrison(depot.power, depot.area, "depot").size
            yield Token(place=depot.area, faction=depot.power, kind="depot", strength=guards)


def _warbands(view: View) -> Iterator[Token]:
    for band, count in Counter(view.warbands).items():
        yield Token(
            place=band.place,
            faction=view.power_of(band.nation),
            kind="warband",
            strength=count,
            note="Tecumseh" if band.tecumseh else "",
            ally=ALLIES.get(band.nation),
        )


def _leader(view: View, leader: Leader) -> Token:
    """One who waits in Europe stands at his power's port."""
    counter, place, note = view.board.leaders[leader.id], LEADERS_BOX, ""
    if leader.crossing:
        place, note = leader.crossing.direction, f"· {_arrival(view, leader.crossing)}"
    elif leader.theatre == "europe":
        ports = (area.id for area in view.board.areas.values() if area.theatre == "europe")
        place = next((port for port in ports if view.owner(port) is counter.power), place)
    return Token(place=place, faction=counter.power, kind="leader", tag=counter.name, note=note)


def _arrival(view: View, crossing: Crossing) -> str:
    return str(view.board.calendar.month_of(crossing.arrives))[:3]


def _aboard(fleet: FleetCounter) -> str:
    return f"on {tag}" if (tag := _tag(fleet)) else "aboard"


def _tag(counter: CorpsCounter | FleetCounter) -> str:
    """Its name less the nation and the noun: `II` of "British II corps", and `Erie` of "US Erie fleet"."""
    plain = {counter.nation.adjective.lower(), *NOUNS}
    tag = " ".join(word for word in counter.name.split() if word.lower() not in plain)
    is_phrase = len(tag) > LONGEST_TAG and " " in tag
    return "".join(word[0] for word in tag.split()) if is_phrase else tag[:LONGEST_TAG]
