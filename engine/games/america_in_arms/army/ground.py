"""Who stands where, and where they can go. All of it follows from public facts."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.prose import counted, listed
from engine.games.america_in_arms.army import numbers
from engine.games.america_in_arms.board import NATIVE_BOX, Board
from engine.games.america_in_arms.pieces import Corps, Fleet, Troops, Warband
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View


@dataclass(frozen=True)
class FieldForce:
    """What stands in an area, outside its city."""

    corps: tuple[Corps, ...]
    garrisons: Troops
    warbands: tuple[Warband, ...]
    partisans: int

    def __bool__(self) -> bool:
        return bool(self.corps or self.garrisons or self.warbands or self.partisans)

    @property
    def can_attack(self) -> bool:
        """Garrisons only defend."""
        return bool(self.corps or self.warbands or self.partisans)

    def describe(self, board: Board) -> str:
        parts = [f"the {board.name(corps.id)}" for corps in self.corps]
        parts += [self.garrisons.describe(board)] if self.garrisons else []
        parts += [describe_warbands(self.warbands)] if self.warbands else []
        parts += [counted(self.partisans, "partisan")] if self.partisans else []
        return listed(parts)


def describe_warbands(warbands: Sequence[Warband]) -> str:
    ordinary = sum(not warband.tecumseh for warband in warbands)
    tecumseh = ["Tecumseh's warband"] if ordinary < len(warbands) else []
    return listed([*tecumseh, counted(ordinary, "warband")] if ordinary else tecumseh)


def field_force(view: View, area: str, *powers: Power) -> FieldForce:
    posts = (each for each in view.garrisons_in(area) if each.post != "city" and each.power in powers)
    return FieldForce(
        corps=tuple(each for each in view.corps_in(area) if not each.in_city and view.power_of(each.nation) in powers),
        garrisons=Troops.together(each.troops for each in posts),
        warbands=tuple(each for each in view.warbands if each.place == area and view.power_of(each.nation) in powers),
        partisans=view.partisans.get(area, 0) if Power.US in powers else 0,
    )


def enemies_in_field(view: View, power: Power, area: str) -> FieldForce:
    return field_force(view, area, *view.enemies(power))


def enemy_holds_city(view: View, power: Power, area: str) -> bool:
    occupant = view.occupant(area)
    return occupant is not None and view.at_war(power, occupant)


def is_besieged(view: View, power: Power, area: str) -> bool:
    return area in view.sieges and view.occupant(area) is power


def is_shut_in(view: View, corps: Corps) -> bool:
    return corps.in_city and corps.area in view.sieges


def free_corps(view: View, power: Power, area: str) -> list[Corps]:
    """A power's unbesieged corps in an area."""
    return [each for each in view.corps_in(area) if view.power_of(each.nation) is power and not is_shut_in(view, each)]


def may_enter(view: View, power: Power, area: str) -> bool:
    """Its own land, or an enemy's, or that of a neutral minor on which it has declared war."""
    owner = view.owner(area)
    if owner is None:
        return view.politics.is_invading(power, view.board.areas[area].province)
    return owner is power or view.at_war(power, owner)


def room_for_partisans(view: View, area: str) -> int:
    """How many more may rise. None do outside the provinces that the US began with and still owns."""
    if view.owner(area) is not Power.US or not is_us_homeland(view.board, area):
        return 0
    return max(numbers.partisans(view.board).most_in_an_area - view.partisans.get(area, 0), 0)


def marches_from(view: View, power: Power, area: str) -> list[str]:
    return [neighbour for neighbour in view.board.borders.neighbours(area) if may_enter(view, power, neighbour)]


def shores(view: View, fleet: Fleet) -> list[str]:
    """The areas that a fleet lies off, or the port that it is in."""
    if fleet.station == "sea":
        return [area.id for area in view.board.areas.values() if fleet.place in area.coast]
    return [fleet.place] if fleet.place else []


def waters_of(view: View, fleet: Fleet) -> str | None:
    """The zone in which a fleet is at sea or on blockade."""
    if fleet.station == "blockade" and fleet.place:
        return view.board.fleets[fleet.id].lake or view.board.ocean_off(fleet.place)
    return fleet.place if fleet.station == "sea" else None


def reach(view: View, corps: Corps) -> list[str]:
    """The areas that a corps can march to or land in this month."""
    power = view.power_of(corps.nation)
    if corps.id in view.army.marched or is_shut_in(view, corps):
        return []
    if corps.area:
        return marches_from(view, power, corps.area)
    return [area for area in shores(view, view.fleets[str(corps.aboard)]) if may_enter(view, power, area)]


def in_native_range(board: Board, area: str) -> bool:
    return any(board.areas[each].native for each in (area, *board.borders.neighbours(area)))


def warband_reach(view: View, warband: Warband) -> list[str]:
    board, power = view.board, view.power_of(warband.nation)
    if warband.place == NATIVE_BOX:
        return [area.id for area in board.areas.values() if area.native_exit and may_enter(view, power, area.id)]
    areas = [area for area in marches_from(view, power, warband.place) if in_native_range(board, area)]
    goes_home = warband.nation is Nation.NATIVE_STATE and board.areas[warband.place].native_exit
    return [*areas, NATIVE_BOX] if goes_home else areas


def is_us_homeland(board: Board, area: str) -> bool:
    return board.provinces[board.areas[area].province].homeland is Nation.US


def partisan_reach(view: View, area: str) -> list[str]:
    return [each for each in marches_from(view, Power.US, area) if is_us_homeland(view.board, each)]
