"""The forces with which a scenario starts."""

from pydantic import NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.pieces import Corps, Depot, Fleet, Leader, Post, Troops
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View

US_MILITIA = "us-militia"
US_INFANTRY = "us-infantry"
MILITIA_POSTS: tuple[Post, ...] = ("city", "country")


class Force(Frozen):
    area: str
    holder: str
    """A corps, a fleet, or else the post of a garrison."""
    item: str
    count: PositiveInt


class Start(Frozen):
    rule: str
    money: dict[Nation, NonNegativeInt]
    depots: tuple[str, ...]
    """Areas, each with a depot of its owner's."""
    leaders: tuple[tuple[str, str], ...]
    """Each with the corps that he leads."""


class USForces(Frozen):
    money: NonNegativeInt
    militia_a_post: PositiveInt
    deployed: dict[str, PositiveInt]
    """What its player places freely."""
    delayed_infantry: PositiveInt
    delayed_ships: PositiveInt
    ships_delay: NonNegativeInt
    """How many reinforcement phases of the first war the delayed ships miss."""
    suggested_area: str
    suggested_port: str


def start(board: Board) -> Start:
    return board.section("set-up", Start)


def us_forces(board: Board) -> USForces:
    return board.section("us-forces", USForces)


def lay_out(state: State, view: View) -> None:
    """Everything but the free deployment of the US."""
    board = view.board
    for force in board.rows("forces.csv", Force):
        add_force(state, view, force)
    for area in (area for area in board.areas if view.owner(area) is Power.US):
        for post in MILITIA_POSTS:
            add_force(
                state, view, Force(area=area, holder=post, item=US_MILITIA, count=us_forces(board).militia_a_post)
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

    return sum(each.count for each in board.rows("forces.csv", Force) if each.item == item and owner(each) is nation)
