"""What a picture shows, in terms that know no game: a fixed chart, and one moment drawn over it."""

from typing import Literal

from engine.core.model import Frozen


class Faction(Frozen):
    """How a side looks. The emblem tells sides apart where colour cannot."""

    id: str
    name: str
    colour: Literal["red", "blue"]
    emblem: Literal["crown", "star"]


class Place(Frozen):
    """A town, or a body of water on which counters can stand."""

    id: str
    name: str
    latitude: float
    longitude: float
    kind: Literal["town", "water"] = "town"
    home: str | None = None
    value: int = 0
    port_on: str | None = None
    shipyard: bool = False
    supply_source: bool = False


class Chart(Frozen):
    """The part of a map that never changes during a campaign."""

    title: str
    factions: tuple[Faction, ...]
    places: tuple[Place, ...]
    roads: tuple[tuple[str, str], ...]


class Counter(Frozen):
    """One piece. A `hidden` one is face down and carries nothing else."""

    symbol: Literal["hidden", "infantry", "cavalry", "irregular"]
    strength: int | None = None
    weakened: bool = False
    tag: str = ""


class Stack(Frozen):
    """One side's land pieces in one place. During a battle a place has two."""

    place: str
    faction: str
    counters: tuple[Counter, ...]


class Fleet(Frozen):
    """One side's ships in a port or on open water."""

    place: str
    faction: str
    ready: int
    unready: int = 0


class Arrow(Frozen):
    """A movement through two or more places. A `planned` one is a draft that has not been sent."""

    faction: str
    path: tuple[str, ...]
    kind: Literal["march", "water", "retreat"] = "march"
    planned: bool = False


class Mark(Frozen):
    """Something that has just happened at a place, or that holds there now."""

    place: str
    kind: Literal["battle", "capture", "unsupplied"]


class Scene(Frozen):
    """One viewer's picture of one moment."""

    chart: Chart
    title: str
    date: str
    status: str
    scores: dict[str, int]
    secret_of: str | None
    """Whose secrets the picture holds, so that it can say so; None for the public map."""
    control: dict[str, str]
    """The faction that holds each place. Uncontrolled water is left out."""
    stacks: tuple[Stack, ...] = ()
    fleets: tuple[Fleet, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    description: str
    """The picture in words, for those who cannot see it."""
