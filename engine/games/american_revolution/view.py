"""What one viewer knows. The board and the treasuries are open; orders that wait, and the generals' piles, are not."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from engine.core.audience import SPECTATOR, Viewer
from engine.core.play import Play
from engine.games.american_revolution.board import Board, read_board
from engine.games.american_revolution.forces import Force, Stacks
from engine.games.american_revolution.powers import FIXED_CAMPS, Camp, Power
from engine.games.american_revolution.state import Alliance, Battle, Intent, Politics, State, Tracks
from engine.games.american_revolution.tables import Country
from engine.kit.calendar import Month
from engine.kit.trail import Trail

OWNERS = {
    Country.COLONIES: Power.AMERICA,
    Country.CANADA: Power.BRITAIN,
    Country.NATIVE: Power.NATIVE,
    Country.FLORIDA: Power.SPAIN,
}


@dataclass(frozen=True)
class View:
    board: Board
    turn: int
    viewer: Viewer
    forces: dict[str, Stacks]
    treasuries: dict[Power, int]
    politics: Politics
    tracks: Tracks
    footholds: tuple[str, ...]
    battle: Battle | None
    trail: Trail
    """The latest seat's turn. The side of a track is a power."""
    intents: dict[Power, Intent]
    """Sent orders that wait, for the powers that the viewer may know. A map draws their legs as planned arrows."""
    piles: dict[Power, tuple[str, ...]]
    """Empty for all but a neutral referee."""
    memo: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    """Routes and plans that have been worked out from this view."""

    @property
    def date(self) -> Month:
        return self.board.calendar.date(self.turn)

    @property
    def turns_left(self) -> int:
        """After this one."""
        return len(self.board.calendar.turns) - self.turn

    @property
    def france_is_in(self) -> bool:
        return self.politics.alliance is not Alliance.NEUTRAL

    @property
    def has_british_in_colonies(self) -> bool:
        return any(self.force(place, Power.BRITAIN) for place in self.board.colonies)

    def stacks(self, place: str) -> Stacks:
        return self.forces.get(place, {})

    def force(self, place: str, power: Power) -> Force:
        return self.forces.get(place, {}).get(power, {})

    def deployed(self, power: Power) -> dict[str, Force]:
        """A power's forces by place, in the order of the map."""
        return {place: force for place in self.board.places if (force := self.force(place, power))}

    def camp(self, power: Power) -> Camp | None:
        return FIXED_CAMPS.get(power) or self.politics.native_camp

    def of_camp(self, place: str, camp: Camp) -> Stacks:
        return {power: force for power, force in self.stacks(place).items() if self.camp(power) is camp}

    def enemies(self, place: str, power: Power) -> Stacks:
        """Those whom the power would have to fight there. Nobody fights off the map."""
        camp = self.camp(power)
        if camp is None or place not in self.forces or self.board.is_off_map(place):
            return {}
        return self.of_camp(place, camp.enemy)

    def owner(self, territory: str) -> Power:
        return OWNERS[self.board.territories[territory].country]

    def holder(self, territory: str) -> Power:
        """A territory is its owner's unless an enemy of the owner stands in it."""
        return self._holders[territory]

    def held_by(self, camp: Camp | None) -> tuple[str, ...]:
        return tuple(place for place, holder in self._holders.items() if self.camp(holder) is camp)

    def uncontested(self, power: Power) -> tuple[str, ...]:
        """What the power's camp holds with no enemy there."""
        return tuple(place for place in self.held_by(self.camp(power)) if not self.enemies(place, power))

    def is_occupied(self, territory: str) -> bool:
        return self._holders[territory] is not self.owner(territory)

    def value(self, territory: str) -> int:
        return 0 if territory in self.tracks.burned else self.board.territories[territory].value

    @cached_property
    def cities_taken(self) -> tuple[str, ...]:
        """The American cities that count for Britain."""
        return tuple(city for city in self.board.cities if self.is_occupied(city) or city in self.tracks.burned)

    def post(self, general: str) -> tuple[str, Power] | None:
        """Where a general is, and under which flag."""
        found = (
            (place, power) for place, stacks in self.forces.items() for power in stacks if general in stacks[power]
        )
        return next(found, None)

    def seat_of(self, power: Power) -> Power | None:
        return seat_of(self.board, self.politics, power)

    def takes_turns(self, power: Power) -> bool:
        if power in self.politics.beaten:
            return False
        if power is Power.NATIVE:
            has_player = self.board.seating.native is not None
            return self.turn >= self.board.natives.first_turn if has_player else self.camp(power) is not None
        return power in (Power.BRITAIN, Power.AMERICA) or self.politics.alliance is Alliance.FIGHTING

    def commands(self, seat: str) -> tuple[Power, ...]:
        """The powers for which a seat gives orders. One that has no turn yet can draft for its own."""
        playing = (power for power in Power if self.seat_of(power) == seat and self.takes_turns(power))
        return tuple(playing) or (Power(seat),)

    @cached_property
    def _holders(self) -> dict[str, Power]:
        holders = {territory.id: OWNERS[territory.country] for territory in self.board.territories.values()}
        for place in self.forces.keys() & holders.keys():
            holders[place] = next(iter(self.enemies(place, holders[place])), holders[place])
        return holders


def seat_of(board: Board, politics: Politics, power: Power) -> Power | None:
    """With no player of their own, the Native nations are run by the leader of the camp that they join."""
    seat: Power | None = getattr(board.seating, power)
    return seat or (politics.native_camp.leader if politics.native_camp else None)


def view_of(board: Board, state: State, turn: int, viewer: Viewer) -> View:
    known = (power for power in state.intents if viewer.knows(seat_of(board, state.politics, power) or power))
    return View(
        board=board,
        turn=turn,
        viewer=viewer,
        forces=state.forces,
        treasuries=dict(state.treasuries),
        politics=state.politics,
        tracks=state.tracks,
        footholds=state.footholds,
        battle=state.battle,
        trail=state.trail.snapshot(),
        intents={power: state.intents[power] for power in known},
        piles={power: tuple(pile) for power, pile in state.piles.items()} if viewer.sees_all else {},
    )


def survey(play: Play[State]) -> View:
    """The public facts. Steps decide from these whether anyone must be asked."""
    return view_of(read_board(play.scenario), play.state, play.turn, SPECTATOR)
