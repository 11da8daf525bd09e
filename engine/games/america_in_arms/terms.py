"""The things that orders can name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.prose import listed
from engine.games.america_in_arms.board import NATIVE_BOX, Board
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.tables import Named
from engine.games.america_in_arms.view import View

BOX = Choice(NATIVE_BOX, "Native state's box", ("box", "holding box", "Native state", "Indian state"))
POWER_TERMS = (
    Choice(Nation.US, "US", ("United States", "USA", "America", "American")),
    Choice(Nation.BRITAIN, "Britain", ("British", "Great Britain", "GB")),
    Choice(Nation.FRANCE, "France", ("French",)),
    Choice(Nation.SPAIN, "Spain", ("Spanish",)),
)


@lru_cache(maxsize=32)
def places_on(board: Board) -> dict[str, Choice]:
    """An area also goes by the name of its city."""
    areas = {area.id: Choice(area.id, area.name, (area.city, *area.spellings)) for area in board.areas.values()}
    return areas | {zone.id: _term(zone) for zone in board.zones.values()}


def areas(desk: Desk[View]) -> list[Choice]:
    return [places_on(desk.view.board)[area] for area in desk.view.board.areas]


def zones(desk: Desk[View]) -> list[Choice]:
    return [places_on(desk.view.board)[zone] for zone in desk.view.board.zones]


def places(desk: Desk[View]) -> list[Choice]:
    return list(places_on(desk.view.board).values())


def own_corps(desk: Desk[View]) -> list[Choice]:
    """The acting power's counters, on the map or not."""
    view, power = desk.view, acting_power(desk)
    return corps_terms(view, [each for each in view.board.corps.values() if view.power_of(each.nation) is power])


def corps_terms(view: View, counters: Sequence[Named]) -> list[Choice]:
    """A corps also goes by the names of its leaders, and a lone one by `corps` or `army`."""
    bare = ("corps", "army") if len(counters) == 1 else ()
    return [Choice(each.id, each.name, (*each.spellings, *bare, *_leader_names(view, each.id))) for each in counters]


def own_fleets(desk: Desk[View]) -> list[Choice]:
    view, power = desk.view, acting_power(desk)
    return [_term(each) for each in view.board.fleets.values() if view.power_of(each.nation) is power]


def own_leaders(desk: Desk[View]) -> list[Choice]:
    return [_term(each) for each in desk.view.board.leaders.values() if each.power is acting_power(desk)]


def own_factors(desk: Desk[View]) -> list[Choice]:
    """A bare `infantry` means the power's own, and Canada's must be named."""
    view, power = desk.view, acting_power(desk)
    own = [each for each in view.board.factors.values() if view.power_of(each.nation) is power]
    rivalled = {each.arm for each in own if each.nation is power}
    return [
        Choice(each.id, each.name, (each.arm,) if each.nation is power or each.arm not in rivalled else ())
        for each in own
    ]


def powers(_: Desk[View]) -> Sequence[Choice]:
    return POWER_TERMS


def choice(view: View, thing: str, note: str = "") -> Choice:
    """For a menu: an area, a zone, a corps, a fleet or a leader."""
    return Choice(thing, BOX.label if thing == NATIVE_BOX else view.board.name(thing), note=note)


def names(view: View, things: Iterable[str], joiner: str = "and") -> str:
    return listed(map(view.board.name, things), joiner)


def _leader_names(view: View, corps: str) -> list[str]:
    leaders = (view.board.name(leader.id) for leader in view.leaders.values() if leader.corps == corps)
    return [spelling for name in leaders for spelling in (name, f"{name}'s corps", f"{name}'s army")]


def _term(named: Named) -> Choice:
    return Choice(named.id, named.name, named.spellings)
