"""What one viewer knows. The boards are open to all; a side's plans are its own."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, TypeVar, TypeVarTuple

from engine.core.audience import SPECTATOR, Viewer
from engine.core.play import Play
from engine.core.scenario import Scenario
from engine.games.rockets_red_glare.board import Board, read_board
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force
from engine.games.rockets_red_glare.plans import Plan
from engine.games.rockets_red_glare.roster import Piece
from engine.games.rockets_red_glare.state import (
    Action,
    Battle,
    Haul,
    Ledger,
    Marker,
    Ship,
    State,
    Underway,
    Vessel,
    Visit,
)
from engine.games.rockets_red_glare.tables import Tables, read_tables
from engine.kit import hexes
from engine.kit.calendar import Month
from engine.kit.sides import SIDES, Side
from engine.kit.trail import Trail

WINTER = 12

Arguments = TypeVarTuple("Arguments")
Found = TypeVar("Found")


@dataclass(frozen=True)
class View:
    """Its fields mean what the state's do."""

    board: Board
    tables: Tables
    turn: int
    viewer: Viewer
    options: frozenset[str]
    forces: dict[Side, dict[str, Force]]
    control: dict[str, Side]
    ships: dict[str, Ship]
    squadrons: dict[str, str]
    vessels: dict[str, Vessel]
    entered: tuple[str, ...]
    markers: tuple[Marker, ...]
    taken: dict[str, int]
    paid: dict[str, int]
    hauls: tuple[Haul, ...]
    pacific: Visit | None
    scores: dict[Side, dict[Ledger, dict[str, int]]]
    has_sailed: bool
    has_marched: tuple[Side, ...]
    battles: tuple[Battle, ...]
    underway: Underway | None
    action: Action | None
    trail: Trail
    plans: dict[Side, Plan]
    """Only those that the viewer may know."""

    @cached_property
    def side(self) -> Side:
        """The viewer's own side. Only a seat has one."""
        return Side(str(self.viewer.seat))

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """What `remembered` functions have worked out from this view, which never changes."""
        return {}

    @property
    def date(self) -> Month:
        return self.board.calendar.date(self.turn)

    @property
    def is_winter(self) -> bool:
        return self.date.month == WINTER

    @property
    def turns_left(self) -> int:
        """After this one."""
        return len(self.board.calendar.turns) - self.turn

    @property
    def sailing_turn(self) -> int:
        """The turn of the next ocean orders."""
        return self.turn + self.has_sailed

    @property
    def has_creek_war(self) -> bool:
        """Whether the US must subdue the Creek Nation, which a map need not have."""
        return "creek-nation" in self.options and bool(self.board.creek_nation)

    def name(self, place: str) -> str:
        return "the raid box" if place == RAID_BOX else self.board.name(place)

    def plays(self, piece: Piece) -> bool:
        """Whether the campaign's options bring this piece in."""
        return piece.option is None or piece.option in self.options

    def force(self, side: Side, place: str) -> Force:
        return self.forces[side].get(place, NOBODY)

    def has_units(self, side: Side, place: str) -> bool:
        return bool(self.force(side, place).units)

    def holder(self, place: str) -> Side | None:
        """None for the sea, and for open country that nobody can hold."""
        return self.control.get(place)

    def score(self, side: Side) -> int:
        return sum(sum(items.values()) for items in self.scores[side].values())

    def ships_at(self, place: str) -> list[str]:
        return [name for name, ship in self.ships.items() if ship.place == place]

    def vessels_at(self, side: Side, place: str) -> list[str]:
        lying = (name for name, vessel in self.vessels.items() if vessel.place == place)
        return [name for name in lying if self.tables.vessels[name].side is side]

    def squadrons_off(self, number: str) -> list[str]:
        """Those next to a strategic hex."""
        around = hexes.neighbours(number)
        return [letter for letter, station in self.squadrons.items() if station in around]

    def is_haven(self, place: str) -> bool:
        """Whether an American ship that lies there is in port."""
        if box := self.board.boxes.get(place):
            return box.port
        return place in self.board.ports and self.holder(place) is Side.US

    @cached_property
    def blockaded(self) -> tuple[str, ...]:
        return tuple(port for port in self.board.ports if self.is_haven(port) and self.squadrons_off(port))


def remembered(work: Callable[[View, *Arguments], Found]) -> Callable[[View, *Arguments], Found]:
    """For a function of a view and of hashable arguments, whose result nobody changes."""

    @wraps(work)
    def recall(view: View, /, *arguments: *Arguments) -> Found:
        key = work, arguments
        if key not in view.memo:
            view.memo[key] = work(view, *arguments)
        found: Found = view.memo[key]
        return found

    return recall


def view_of(scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
    options = frozenset(state.options)
    return View(
        board=read_board(scenario),
        tables=read_tables(scenario, options),
        turn=turn,
        viewer=viewer,
        options=options,
        forces={side: dict(state.forces[side]) for side in SIDES},
        control=dict(state.control),
        ships=dict(state.ships),
        squadrons=dict(state.squadrons),
        vessels=dict(state.vessels),
        entered=tuple(state.entered),
        markers=tuple(state.markers),
        taken=dict(state.taken),
        paid=dict(state.paid),
        hauls=tuple(state.hauls),
        pacific=state.pacific,
        scores={side: {ledger: dict(items) for ledger, items in state.scores[side].items()} for side in SIDES},
        has_sailed=state.has_sailed,
        has_marched=tuple(state.has_marched),
        battles=tuple(state.battles),
        underway=state.underway,
        action=state.action,
        trail=state.trail.snapshot(),
        plans={side: state.plans[side] for side in SIDES if viewer.knows(side)},
    )


def survey(play: Play[State]) -> View:
    """The public facts, as they stand now."""
    return view_of(play.scenario, play.state, play.turn, SPECTATOR)
