"""Where fleets lie, and which of them can meet."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.core.prose import counted, listed
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.navy import numbers
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Theatre
from engine.games.america_in_arms.view import View


class Berth(NamedTuple):
    """A sea zone, a port, or the blockade box that lies between a port and the sea."""

    station: Literal["port", "sea", "blockade"]
    place: str

    @property
    def box(self) -> "Berth":
        return Berth("blockade", self.place)

    @property
    def port(self) -> "Berth":
        return Berth("port", self.place)

    def name(self, board: Board) -> str:
        return board.name(self.place) if self.station == "sea" else board.areas[self.place].city

    def where(self, board: Board) -> str:
        """Such as `on Lake Erie` or `off Boston`."""
        at_sea = "on" if self.station == "sea" and board.zones[self.place].lake else "in"
        preposition = {"sea": at_sea, "port": "at", "blockade": "off"}[self.station]
        return f"{preposition} {self.name(board)}"


def berth_of(fleet: Fleet) -> Berth:
    """Of a fleet that is not crossing."""
    assert fleet.station != "crossing"
    assert fleet.place
    return Berth(fleet.station, fleet.place)


def lies_at(fleet: Fleet, berth: Berth) -> bool:
    return (fleet.station, fleet.place) == berth


def is_afloat(fleet: Fleet) -> bool:
    """On the map, and more than an empty counter."""
    return fleet.station != "crossing" and fleet.ships > 0


def lake_of(view: View, fleet: Fleet) -> str | None:
    return view.board.fleets[fleet.id].lake


def theatre_of(view: View, fleet: Fleet) -> Theatre:
    station, place = berth_of(fleet)
    return view.board.zones[place].theatre if station == "sea" else view.board.areas[place].theatre


def full_points(view: View, fleet: Fleet) -> int:
    sailing = numbers.sailing(view.board)
    return sailing.points // sailing.american_divisor if theatre_of(view, fleet) == "america" else sailing.points


def points_of(view: View, fleet: Fleet) -> int:
    """Its movement points this month."""
    if fleet.id in view.navy.arrived:
        return numbers.crossings(view.board).arrival_points[theatre_of(view, fleet)]
    return full_points(view, fleet)


def zone_off(view: View, fleet: Fleet, berth: Berth) -> str | None:
    """The zone through which a fleet reaches or leaves a berth. None if the berth is on other waters."""
    return _zone_off(view.board, lake_of(view, fleet), berth)


@lru_cache(maxsize=4096)
def _zone_off(board: Board, lake: str | None, berth: Berth) -> str | None:
    zones = (berth.place,) if berth.station == "sea" else board.areas[berth.place].port_on
    return next((zone for zone in zones if (zone if board.zones[zone].lake else None) == lake), None)


def is_frozen_in(view: View, fleet: Fleet) -> bool:
    zone = zone_off(view, fleet, berth_of(fleet))
    return zone is None or view.is_iced(zone)


def can_sail(view: View, fleet: Fleet) -> bool:
    return is_afloat(fleet) and not is_frozen_in(view, fleet)


def is_friendly(view: View, fleet: Fleet, port: str) -> bool:
    return view.city_holder(port) is view.power_of(fleet.nation)


def is_hostile(view: View, fleet: Fleet, port: str) -> bool:
    holder = view.city_holder(port)
    return holder is not None and view.at_war(fleet.nation, holder)


def force_at(view: View, power: Power, berth: Berth, lake: str | None) -> list[Fleet]:
    """A power's fleets that fight as one. A port may serve two lakes, whose fleets never meet."""
    here = (fleet for fleet in view.fleets.values() if fleet.ships and lies_at(fleet, berth))
    return [fleet for fleet in here if view.power_of(fleet.nation) is power and lake_of(view, fleet) == lake]


def enemies_at(view: View, fleet: Fleet, berth: Berth) -> list[Fleet]:
    here = (other for other in view.fleets.values() if other.ships and lies_at(other, berth))
    lake = lake_of(view, fleet)
    return [other for other in here if lake_of(view, other) == lake and view.at_war(fleet.nation, other.nation)]


def ships_in(fleets: Iterable[Fleet]) -> int:
    return sum(fleet.ships for fleet in fleets)


def vessels(view: View, fleet: Fleet, count: int) -> str:
    """So many of whatever this fleet is made of."""
    return counted(count, "bateau", "bateaux") if lake_of(view, fleet) else counted(count, "ship")


def named(view: View, fleets: Iterable[Fleet]) -> str:
    return listed(view.board.name(fleet.id) for fleet in fleets)


def with_strength(view: View, fleets: Sequence[Fleet]) -> str:
    return f"{named(view, fleets)} ({vessels(view, fleets[0], ships_in(fleets))})"


def doing(view: View, fleets: Sequence[Fleet], singular: str, plural: str) -> str:
    """The fleets as the subject of a verb."""
    return f"{named(view, fleets)} {singular if len(fleets) == 1 else plural}"


def move(state: State, fleets: Iterable[Fleet], berth: Berth) -> None:
    """An invasion depot lasts only while its fleet keeps the sea."""
    for fleet in fleets:
        state.update_fleet(fleet.id, station=berth.station, place=berth.place, crossing=None)
        if berth.station == "port":
            lift_depot(state, fleet)


def lift_depot(state: State, fleet: Fleet) -> None:
    state.depots = [depot for depot in state.depots if depot.fleet != fleet.id]


def note(state: State, **changes: object) -> None:
    state.navy = state.navy.model_copy(update=changes)


def spend(state: State, fleets: Iterable[Fleet]) -> None:
    note(state, spent=(*state.navy.spent, *(fleet.id for fleet in fleets)))
