"""Faults that the scenarios of several games can have."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any, Protocol

from engine.core.contents import At, Section
from engine.core.names import as_typed
from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.kit.calendar import Calendar
from engine.kit.graph import Graph

MOST_TURNS = 200


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class Link(Protocol):
    @property
    def start(self) -> str: ...

    @property
    def end(self) -> str: ...


def lacking(section: Section[Any], setting: str, given: Container[str], keys: Iterable[str]) -> Iterator[Fault]:
    """For a setting such as `{ us = 7, britain = 7 }`, which needs every key."""
    if missing := [f"`{key}`" for key in keys if key not in given]:
        yield section.fault(setting, f"It has nothing for {listed(missing, 'or')}. Add that.")


def calendar_faults(section: Section[Any], calendar: Calendar) -> Iterator[Fault]:
    if calendar.end.year - calendar.start.year > MOST_TURNS or len(calendar.turns) > MOST_TURNS:
        yield section.fault("end", f"That makes more than {MOST_TURNS} turns. Bring it nearer to `start`.")
    elif not calendar.turns:
        yield section.fault("end", "No turn falls between `start` and this. Make it later.")
    elif (first := calendar.turns[0]).ordinal != calendar.start.ordinal:
        advice = f"The next is {first}: for that, give `{{ year = {first.year}, month = {first.month} }}`."
        yield section.fault("start", f"No turn begins in that month. {advice}")


def clashes(rows: Iterable[tuple[At, Named]]) -> Iterator[Fault]:
    """Among things that one order can name, from one file or several, no two may share an id or a name."""
    ids: dict[str, At] = {}
    names: dict[tuple[str, ...], tuple[At, Named]] = {}
    for at, row in rows:
        other, (there, namesake) = ids.setdefault(row.id, at), names.setdefault(as_typed(row.name), (at, row))
        if other is not at:
            yield at.fault("id", f"{other.file} has the id {row.id} too. Give each its own.", other.cells("id"))
        elif namesake is not row:
            yield at.fault("name", f"An order could not tell it from {namesake.name}. Rename one.", there.cells("name"))


def link_faults(links: Iterable[tuple[At, Link]]) -> Iterator[Fault]:
    seen: dict[frozenset[str], At] = {}
    for at, link in links:
        ends = frozenset((link.start, link.end))
        earlier = seen.setdefault(ends, at)
        cells = *at.cells("from"), *earlier.cells("from", "to")
        if len(ends) == 1:
            yield at.fault("to", "It leads from a place to itself. Correct one end, or remove the row.", cells)
        elif earlier is not at:
            yield at.fault("to", "An earlier row joins the same two, and works both ways. Remove this one.", cells)


def cut_off(graph: Graph, places: Iterable[tuple[At, Named]], advice: str) -> Iterator[Fault]:
    """A fault for each group of places that nothing joins to the largest group. `advice` says how to join them."""
    rows: Mapping[str, tuple[At, Named]] = {row.id: (at, row) for at, row in places}
    groups: list[list[str]] = []
    for place in rows:
        if not any(place in group for group in groups):
            groups.append([each for each in graph.distances([place]) if each in rows])
    for group in sorted(groups, key=len, reverse=True)[1:]:
        names = listed((rows[place][1].name for place in group[:5]), "or")
        yield rows[group[0]][0].fault("name", f"Nothing reaches {names} from the rest of the map. {advice}")
