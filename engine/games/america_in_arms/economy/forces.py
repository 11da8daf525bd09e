"""The forces with which a scenario starts."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from engine.core.cells import refers_to
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, items_of, kind_of
from engine.games.america_in_arms.pieces import Corps, Depot, Fleet, Leader, Post, Troops
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import AreaId, Arm, Count, Gold, Months, Size, one_of
from engine.games.america_in_arms.view import View

MILITIA_POSTS: tuple[Post, ...] = ("city", "country")


class Force(Frozen):
    area: AreaId
    holder: Annotated[str, refers_to("corps.csv", "fleets.csv", also=MILITIA_POSTS)]
    """A corps, a fleet, or else the post of a garrison."""
    item: Annotated[str, refers_to("factors.csv", also=(SHIP, BATEAU))]
    count: Size


class Start(Frozen):
    rule: Literal["setup-1812", "setup-1805"]
    money: dict[Annotated[Nation, one_of(Power.BRITAIN, Power.FRANCE, Power.SPAIN, Nation.CANADA)], Gold]
    depots: tuple[AreaId, ...]
    """Areas, each with a depot of its owner's."""
    leaders: tuple[tuple[Annotated[str, refers_to("leaders.csv")], Annotated[str, refers_to("corps.csv")]], ...]
    """Each with the corps that he leads."""


class USForces(Frozen):
    money: Gold
    militia_a_post: Annotated[int, Field(ge=1, le=5)]
    deployed: dict[Literal[Arm, "ship"], Count]
    """What its player places freely."""
    delayed_infantry: Count
    delayed_ships: Count
    ships_delay: Months
    """How many reinforcement phases of the first war the delayed ships miss."""
    suggested_area: AreaId | None = None
    suggested_port: AreaId | None = None


FORCES = CsvFile("forces.csv", Force, most=400, optional=True, secret=True)
START = Section("set-up", Start)
US_FORCES = Section("us-forces", USForces)


def start(board: Board) -> Start:
    return board.section(START)


def us_forces(board: Board) -> USForces:
    return board.section(US_FORCES)


def deployed(board: Board) -> Counter[str]:
    """What the US places freely, by item."""
    counts = us_forces(board).deployed.items()
    items = {kind_of(board, item): item for item in items_of(board, Nation.US)}
    return Counter({items[kind]: count for kind, count in counts if count})


def spare_corps(board: Board) -> list[str]:
    """Those of the US that the list of forces leaves off the map. The first takes the troops that are deployed."""
    return _unlisted(board, (each.id for each in board.corps.values() if each.nation is Nation.US))


def spare_fleets(board: Board) -> list[str]:
    """Likewise, its ocean fleets."""
    return _unlisted(board, (each.id for each in board.fleets.values() if each.nation is Nation.US and not each.lake))


def _unlisted(board: Board, counters: Iterable[str]) -> list[str]:
    holders = {force.holder for force in board.rows(FORCES)}
    return [counter for counter in counters if counter not in holders]


def lay_out(state: State, view: View) -> None:
    """Everything but the free deployment of the US."""
    board = view.board
    for force in board.rows(FORCES):
        add_force(state, view, force)
    for area in (area for area in board.areas if view.owner(area) is Power.US):
        for post in MILITIA_POSTS:
            add_force(
                state, view, Force(area=area, holder=post, item=board.us_militia, count=us_forces(board).militia_a_post)
            )
    for nation, money in (start(board).money | {Nation.US: us_forces(board).money}).items():
        state.update_accounts(nation, money=money)
    state.depots += [Depot(power=owner, area=area) for area in start(board).depots if (owner := view.owner(area))]
    for leader, corps in start(board).leaders:
        state.leaders[leader] = Leader(id=leader, theatre=board.leaders[leader].theatre, corps=corps)


def add_force(state: State, view: View, force: Force) -> None:
    """A corps or fleet that is not on the map appears in the force's area."""
    board, holder, troops = view.board, force.holder, Troops.of({force.item: force.count})
    if holder in board.fleets:
        empty = Fleet(id=holder, nation=board.fleets[holder].nation, ships=0, station="port", place=force.area)
        state.update_fleet(holder, ships=state.fleets.setdefault(holder, empty).ships + force.count)
    elif holder in board.corps:
        state.corps.setdefault(holder, Corps(id=holder, nation=board.corps[holder].nation, area=force.area))
        state.set_contents(holder, state.contents.get(holder, Troops()) + troops)
    else:
        power = view.power_of(board.factors[force.item].nation)
        post: Post = "country" if holder == "country" else "city"
        state.set_garrison(power, force.area, post, state.garrison(power, force.area, post) + troops)


def starting_strength(board: Board, nation: Nation, item: str) -> int:
    """By the scenario's list of forces."""

    def owner(force: Force) -> Nation:
        return (board.factors.get(force.item) or board.fleets[force.holder]).nation

    return sum(each.count for each in board.rows(FORCES) if each.item == item and owner(each) is nation)
