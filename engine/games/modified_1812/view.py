"""What one viewer knows. Block counts and ships are public; a block's kind, strength and letter are its owner's."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from engine.core.audience import SPECTATOR, Viewer
from engine.core.play import Play
from engine.games.modified_1812.board import Board, read_board
from engine.games.modified_1812.state import Battle, Block, Intent, Squadron, State
from engine.games.modified_1812.tables import Kind
from engine.kit.calendar import Month
from engine.kit.sides import SIDES, Side
from engine.kit.trail import Trail

NO_SHIPS = Squadron()
NO_INTENT = Intent()


@dataclass(frozen=True, order=True)
class Face:
    """A block as a battle shows it."""

    pips: int
    kind: Kind

    def __str__(self) -> str:
        return str(self.pips) if self.kind is Kind.INFANTRY else f"{self.kind.label} {self.pips}"


@dataclass(frozen=True)
class View:
    board: Board
    turn: int
    viewer: Viewer
    options: frozenset[str]
    counts: dict[Side, Counter[str | None]]
    occupied: frozenset[str]
    awarded: frozenset[str]
    ships: dict[Side, dict[str, Squadron]]
    ships_built: dict[Side, int]
    blocks_lost: dict[Side, int]
    score_adjustments: dict[Side, int]
    native_raised: bool
    second: Side | None
    battle: Battle | None
    faces: dict[Side, tuple[Face, ...]]
    """The blocks in the present battle, strongest first."""
    trail: Trail
    blocks: tuple[Block, ...]
    """Only those that the viewer may know."""
    intent: Intent

    @cached_property
    def side(self) -> Side:
        """The viewer's own side. Only a seat has one."""
        return Side(str(self.viewer.seat))

    @property
    def date(self) -> Month:
        return self.board.calendar.date(self.turn)

    @property
    def is_last_turn(self) -> bool:
        return self.turn == len(self.board.calendar.turns)

    @property
    def is_year_end(self) -> bool:
        """Whether winter follows this month."""
        return not self.board.calendar.turns_left_in_year(self.turn)

    def own(self, town: str | None) -> list[Block]:
        return [block for block in self.blocks if block.town == town and block.side is self.side]

    def block(self, tag: str) -> Block | None:
        return next((block for block in self.blocks if block.tag == tag and block.side is self.side), None)

    def count(self, side: Side, town: str | None) -> int:
        return self.counts[side].get(town, 0)

    def sides_in(self, town: str | None) -> list[Side]:
        return [side for side in SIDES if self.count(side, town)]

    def is_battlefield(self, town: str | None) -> bool:
        """Whether the present land battle is fought there."""
        return self.battle is not None and self.battle.town == town

    def squadron(self, side: Side, place: str) -> Squadron:
        return self.ships[side].get(place, NO_SHIPS)

    def holder(self, town: str) -> Side:
        home = self.board.towns[town].side
        return home.enemy if town in self.occupied else home

    def lake_holder(self, lake: str) -> Side | None:
        """A lake belongs to the side that alone has ships out on it."""
        afloat = [side for side in SIDES if self.squadron(side, lake).ready]
        return afloat[0] if len(afloat) == 1 else None

    def shipping(self, side: Side, lake: str) -> int:
        """How many blocks a side can carry over a lake: none unless it controls it."""
        ships = self.squadron(side, lake).ready if self.lake_holder(lake) is side else 0
        return ships * self.board.navy.blocks_per_ship

    def ports(self, side: Side, lake: str) -> list[str]:
        """A side's ports on a lake: its own base first, then by value."""
        held = (self.board.towns[town] for town in self.board.shore(lake) if self.holder(town) is side)
        return [town.id for town in sorted(held, key=lambda town: (not (town.base and town.side is side), -town.value))]


def view_of(board: Board, state: State, turn: int, viewer: Viewer) -> View:
    armies = state.armies
    known = [armies[side] for side in SIDES if viewer.knows(side)]
    return View(
        board=board,
        turn=turn,
        viewer=viewer,
        options=frozenset(state.options),
        counts={side: _counts(armies[side].blocks) for side in SIDES},
        occupied=frozenset(state.occupied),
        awarded=frozenset(state.awarded),
        ships={side: dict(sorted(armies[side].ships.items())) for side in SIDES},
        ships_built={side: armies[side].ships_built for side in SIDES},
        blocks_lost={side: armies[side].blocks_lost for side in SIDES},
        score_adjustments={side: armies[side].score_adjustment for side in SIDES},
        native_raised=state.native_raised,
        second=state.second,
        battle=state.battle,
        faces={side: _faces(state.blocks_in(side, state.battle.town)) if state.battle else () for side in SIDES},
        trail=state.trail.snapshot(),
        blocks=tuple(block.model_copy() for army in known for block in army.blocks),
        intent=armies[Side(viewer.seat)].intent if viewer.seat else NO_INTENT,
    )


def _counts(blocks: list[Block]) -> Counter[str | None]:
    """Sorted by town: an army lists its blocks as they were drawn, strongest first, and that order is a secret."""
    return Counter(sorted((block.town for block in blocks), key=str))


def _faces(blocks: list[Block]) -> tuple[Face, ...]:
    return tuple(sorted((Face(block.pips, block.kind) for block in blocks), reverse=True))


def survey(play: Play[State]) -> View:
    """The public facts. Steps decide from these whether anyone must be asked, so that asking gives nothing away."""
    return view_of(read_board(play.scenario), play.state, play.turn, SPECTATOR)
