"""Land units and their leaders. Units of one kind are all alike, so a force only counts them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

RAID_BOX = "raid-box"
"""The Amphibious Raid Forces Box, which holds British troops as a place does."""


class Rating(StrEnum):
    """Best first."""

    VETERAN = "A"
    REGULAR = "B"
    NATIVE = "I"
    MILITIA = "C"


class Unit(StrEnum):
    """Best first. Tennessee units differ from the others only in that Jackson joins them."""

    VETERAN = "A"
    REGULAR = "B"
    TENNESSEE_REGULAR = "TB"
    NATIVE = "I"
    MILITIA = "C"
    TENNESSEE_MILITIA = "TC"

    @cached_property
    def rating(self) -> Rating:
        return Rating(self[-1])

    @property
    def is_tennessee(self) -> bool:
        return self.startswith("T")


_PRECEDENCE = {unit: index for index, unit in enumerate(Unit)}


@dataclass(frozen=True)
class Force:
    """Adds, subtracts and intersects as a bag does. It is false when it holds nobody."""

    units: tuple[Unit, ...] = ()
    """Best first."""
    leaders: tuple[str, ...] = ()

    @classmethod
    def of(cls, units: Iterable[Unit] = (), leaders: Iterable[str] = ()) -> "Force":
        return cls(tuple(sorted(units, key=_PRECEDENCE.__getitem__)), tuple(sorted(set(leaders))))

    def __bool__(self) -> bool:
        return bool(self.units or self.leaders)

    def __add__(self, other: "Force") -> "Force":
        if not (self and other):
            return self or other
        return Force.of(self.units + other.units, self.leaders + other.leaders)

    def __sub__(self, other: "Force") -> "Force":
        if not other:
            return self
        units = list(self.units)
        for unit in other.units:
            if unit in units:
                units.remove(unit)
        return Force(tuple(units), tuple(leader for leader in self.leaders if leader not in other.leaders))

    def __and__(self, other: "Force") -> "Force":
        return self - (self - other)

    @property
    def size(self) -> int:
        """In units. Leaders do not count."""
        return len(self.units)

    @property
    def ratings(self) -> Counter[Rating]:
        """Best first."""
        return Counter(unit.rating for unit in self.units)

    def rated(self, rating: Rating, most: int | None = None) -> "Force":
        return Force(tuple(unit for unit in self.units if unit.rating is rating)[:most])

    def best(self, count: int) -> "Force":
        return Force(self.units[:count])

    def worst(self, count: int) -> "Force":
        return Force(self.units[max(self.size - count, 0) :])

    @property
    def staff(self) -> "Force":
        """The leaders alone."""
        return Force(leaders=self.leaders)


NOBODY = Force()
