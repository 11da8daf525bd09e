"""America in Arms behind the game protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from pydantic import TypeAdapter

from engine.core.audience import SPECTATOR, Viewer
from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.dice import Roll, Worth
from engine.core.game import Game, Overview, Seat
from engine.core.names import Choice
from engine.core.odds import Odds
from engine.core.orders import Order
from engine.core.position import Position
from engine.core.scenario import Fault, Scenario, ScenarioError
from engine.core.scene import Scene
from engine.core.standing import StandingOrder
from engine.core.steps import Decision, Step
from engine.games.america_in_arms import (
    advice,
    briefing,
    computer,
    contents,
    edits,
    facts,
    luck,
    scene,
    sequence,
    snags,
    soundness,
    terms,
)
from engine.games.america_in_arms.army import catalogue as army
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.battles import catalogue as battles
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.board import FEWEST_SEATS, read_board
from engine.games.america_in_arms.computer.blunt import STRATEGIES
from engine.games.america_in_arms.economy import catalogue as economy
from engine.games.america_in_arms.economy.sheet import sheet
from engine.games.america_in_arms.navy import catalogue as navy
from engine.games.america_in_arms.navy.flight import FleeLostPorts
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.pieces import Holding
from engine.games.america_in_arms.politics import catalogue as politics
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, view_of


class AmericaInArms(Game[State, View]):
    id = "america-in-arms"
    title = "America in Arms"
    seats = (
        Seat(Power.US.value, "United States", "🔵", ("US", "USA", "America", "Americans")),
        Seat(Power.BRITAIN.value, "Britain", "🔴", ("British", "GB", "UK", "Great Britain", "Canada")),
        Seat(Power.FRANCE.value, "France", "🟢", ("French",)),
        Seat(Power.SPAIN.value, "Spain", "🟡", ("Spanish",)),
    )
    default_scenario = "1812"
    files = contents.FILES
    sections = contents.SECTIONS
    state_type = TypeAdapter(State)
    steps = (*sequence.STEPS, *politics.STEPS, *economy.STEPS, *navy.STEPS, *army.STEPS, *battles.STEPS)
    edits = edits.EDITS
    strategies = STRATEGIES
    after_edits = (TidySieges(), FleeLostPorts())

    def seats_in(self, scenario: Scenario, options: Collection[str]) -> tuple[Seat, ...]:
        return tuple(self.seat(power) for power in read_board(scenario).seated(options))

    def faults(self, scenario: Scenario) -> Iterable[Fault]:
        return soundness.faults(scenario)

    def set_up(self, scenario: Scenario, options: Collection[str]) -> tuple[State, Step[State]]:
        board = read_board(scenario)
        seated = board.seated(options)
        if len(seated) < FEWEST_SEATS:
            raise ScenarioError(f"That leaves only one seat. Switch on one of: {', '.join(board.seats.optional)}.")
        holdings = {each.id: Holding(owner=each.owner, tenure=each.tenure) for each in board.provinces.values()}
        return State(options=sorted(options), seated=seated, holdings=holdings), sequence.SetUp()

    def view(self, scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
        return view_of(read_board(scenario), state, turn, viewer)

    def next_decision(self, view: View, seat: str) -> Decision[State, View]:
        """The seat's own power's land turn, if that comes before its next naval turn."""
        power = Power(seat)
        has_acted = power in view.acted
        land_is_next = (view.phase, has_acted) in (("naval", True), ("land", False)) or not view.fleets_of(power)
        return (LandTurn if land_is_next else NavalTurn)(seats=(seat,), power=power)

    def standing_orders(self, view: View) -> Sequence[StandingOrder]:
        return [
            order for chapter in (politics, economy, navy, army, battles) for order in chapter.standing_orders(view)
        ]

    def places(self, view: View) -> Sequence[Choice]:
        return list(terms.places_on(view.board).values())

    def goal(self, view: View) -> str:
        return briefing.goal(view)

    def overview(self, view: View) -> Overview:
        return briefing.overview(view)

    def forces(self, view: View) -> Sequence[str]:
        return briefing.forces(view)

    def sheet(self, view: View) -> Sequence[str]:
        return sheet(view)

    def scene(self, view: View, status: str, desk: Desk[View] | None = None) -> Scene:
        return scene.scene(view, status, desk)

    def choose(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.choose(desk, chance)

    def caretake(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.caretake(desk, chance)

    def odds(self, desk: Desk[View]) -> Sequence[Odds]:
        return advice.odds(desk)

    def facts(self, view: View) -> Mapping[str, str]:
        return facts.facts(view)

    def snags(self, position: Position[State, View]) -> Iterable[str]:
        return snags.snags(position.view(SPECTATOR), position.stack)

    def worth(self, scenario: Scenario, roll: Roll) -> Worth | None:
        return luck.worth(roll)
