"""The five powers, the two camps, and the kinds of unit."""

from enum import StrEnum


class Camp(StrEnum):
    """Each is named for the power that leads it."""

    BRITISH = "britain"
    AMERICAN = "america"

    @property
    def enemy(self) -> "Camp":
        return Camp.AMERICAN if self is Camp.BRITISH else Camp.BRITISH

    @property
    def leader(self) -> "Power":
        return Power(self)


class Power(StrEnum):
    """In the order of play. A seat has the id of the first power that it runs."""

    BRITAIN = "britain"
    AMERICA = "america"
    FRANCE = "france"
    NATIVE = "native"
    SPAIN = "spain"

    @property
    def label(self) -> str:
        return "the Native nations" if self is Power.NATIVE else self.value.capitalize()

    @property
    def subject(self) -> str:
        """The label, to begin a sentence."""
        return self.label[0].upper() + self.label[1:]

    @property
    def adjective(self) -> str:
        return ADJECTIVES[self][0]

    def does(self, verb: str) -> str:
        """`Britain collects`, but `The Native nations collect`."""
        return f"{self.subject} {verb}{'' if self is Power.NATIVE else 's'}"


ADJECTIVES = {
    Power.BRITAIN: ("British",),
    Power.AMERICA: ("American",),
    Power.FRANCE: ("French",),
    Power.NATIVE: ("Native", "Indian"),
    Power.SPAIN: ("Spanish",),
}
SPELLINGS = {
    Power.BRITAIN: ("British", "Great Britain", "England", "GB", "UK"),
    Power.AMERICA: ("American", "Americans", "US", "USA", "United States"),
    Power.FRANCE: ("French",),
    Power.NATIVE: ("Native", "Natives", "Indian", "Indians"),
    Power.SPAIN: ("Spanish",),
}
FIXED_CAMPS = {
    Power.BRITAIN: Camp.BRITISH,
    Power.AMERICA: Camp.AMERICAN,
    Power.FRANCE: Camp.AMERICAN,
    Power.SPAIN: Camp.AMERICAN,
}
"""The Native nations find their camp in play."""


class Kind(StrEnum):
    """In the order in which a force is listed."""

    INFANTRY = "infantry"
    MILITIA = "militia"
    HESSIAN = "hessian"
    CANNON = "cannon"
    DRAGOON = "dragoon"
    CAVALRY = "cavalry"
    SHIP = "ship"
    TRANSPORT = "transport"
    GENERAL = "general"

    def noun(self, count: int = 2) -> str:
        singular = "Hessian" if self is Kind.HESSIAN else self.value
        return singular if count == 1 or self in _NO_PLURAL else f"{singular}s"


_NO_PLURAL = (Kind.INFANTRY, Kind.MILITIA, Kind.CANNON, Kind.CAVALRY)
SHIPS = (Kind.SHIP, Kind.TRANSPORT)

WASHINGTON, LAFAYETTE = "washington", "lafayette"
