"""American Revolution behind the game protocol."""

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
from engine.core.scenario import Fault, Scenario
from engine.core.scene import Scene
from engine.core.standing import StandingOrder
from engine.core.steps import Decision, Step
from engine.games.american_revolution import (
    battle,
    blockade,
    briefing,
    building,
    burning,
    chart,
    computer,
    control,
    edits,
    facts,
    franklin,
    losses,
    luck,
    movement,
    odds,
    partisans,
    placement,
    purchases,
    scene,
    sequence,
    soundness,
    standing,
    tables,
    terms,
    turn,
    victory,
    withdrawal,
)
from engine.games.american_revolution.board import read_board
from engine.games.american_revolution.computer import blunt
from engine.games.american_revolution.powers import FIXED_CAMPS, SPELLINGS, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, view_of

EMBLEMS = {Power.BRITAIN: "🔴", Power.AMERICA: "🔵", Power.FRANCE: "🟢", Power.NATIVE: "🟤", Power.SPAIN: "🟡"}
"""In the colours of the map."""


def _seat(power: Power) -> Seat:
    camp = FIXED_CAMPS.get(power)
    name = power.label.removeprefix("the ")
    return Seat(power.value, name, EMBLEMS[power], SPELLINGS[power], camp.value if camp else None)


class AmericanRevolution(Game[State, View]):
    id = "american-revolution"
    title = "American Revolution"
    seats = tuple(map(_seat, Power))
    default_scenario = "two-players"
    files = (*tables.FILES, chart.LAYOUT)
    sections = (*tables.SECTIONS, chart.MAP)
    state_type = TypeAdapter(State)
    steps = (
        *(sequence.SetUp, placement.OfferPlacement, placement.Placement, sequence.NewTurn, sequence.SeatTurn),
        *(blockade.CheckBlockade, franklin.OfferPassage, franklin.Passage),
        *(turn.OfferTurn, turn.Turn, movement.PowerTurn),
        *(battle.BeginBattle, battle.BattleRound, battle.EndBattle, losses.TakeHits, losses.ChooseLosses),
        *(withdrawal.OfferWithdrawal, withdrawal.FightOrWithdraw, burning.HessiansBurn),
        *(building.Collect, purchases.ReviseBuilds, building.Build),
        *(partisans.Partisans, control.Settle, victory.VictoryCheck),
    )
    edits = edits.EDITS
    after_edits = (control.Settle(),)
    strategies = blunt.STRATEGIES

    def seats_in(self, scenario: Scenario, options: Collection[str]) -> tuple[Seat, ...]:
        return tuple(self.seat(seat) for seat in read_board(scenario).seats)

    def share_result(self, view: View, one: str, other: str) -> bool:
        return view.camp(Power(one)) is view.camp(Power(other))

    def is_in_play(self, view: View, seat: str) -> bool:
        return any(map(view.takes_turns, view.commands(seat)))

    def faults(self, scenario: Scenario) -> Iterable[Fault]:
        return soundness.faults(scenario)

    def set_up(self, scenario: Scenario, options: Collection[str]) -> tuple[State, Step[State]]:
        return sequence.empty_state(read_board(scenario)), sequence.SetUp()

    def view(self, scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
        return view_of(read_board(scenario), state, turn, viewer)

    def next_decision(self, view: View, seat: str) -> Decision[State, View]:
        return turn.Turn.of(view, seat)

    def standing_orders(self, view: View) -> Sequence[StandingOrder]:
        return standing.standing_orders(view)

    def places(self, view: View) -> Sequence[Choice]:
        return list(terms.places_on(view.board).values())

    def goal(self, view: View) -> str:
        return briefing.goal(view)

    def overview(self, view: View) -> Overview:
        return briefing.overview(view)

    def forces(self, view: View) -> Sequence[str]:
        return briefing.forces(view)

    def sheet(self, view: View) -> Sequence[str]:
        return briefing.sheet(view)

    def scene(self, view: View, status: str, desk: Desk[View] | None = None) -> Scene:
        return scene.scene(view, status, desk)

    def choose(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.choose(desk, chance)

    def caretake(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.choose(desk, chance, cautious=True)

    def odds(self, desk: Desk[View]) -> Sequence[Odds]:
        return odds.odds(desk)

    def facts(self, view: View) -> Mapping[str, str]:
        return facts.facts(view)

    def snags(self, position: Position[State, View]) -> Iterable[str]:
        return facts.snags(position.view(SPECTATOR))

    def worth(self, scenario: Scenario, roll: Roll) -> Worth | None:
        return luck.worth(read_board(scenario), roll)
