"""Rockets Red Glare behind the game protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from pydantic import TypeAdapter

from engine.core.audience import SPECTATOR, Viewer
from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.dice import Roll, Worth
from engine.core.game import Game, Overview
from engine.core.names import Choice
from engine.core.odds import Odds
from engine.core.orders import Order
from engine.core.position import Position
from engine.core.scenario import Fault, Scenario
from engine.core.scene import Scene
from engine.core.standing import StandingOrder
from engine.core.steps import Decision, Step
from engine.games.rockets_red_glare import (
    arrivals,
    briefing,
    computer,
    edits,
    facts,
    gazetteer,
    luck,
    muster,
    odds,
    roster,
    scene,
    sequence,
    snags,
    soundness,
    standing,
    tables,
)
from engine.games.rockets_red_glare.board import CALENDAR, read_board
from engine.games.rockets_red_glare.chart import advice
from engine.games.rockets_red_glare.computer import blunt
from engine.games.rockets_red_glare.lakes import sailing
from engine.games.rockets_red_glare.land import battle, control, losses, marching, raiding, retreat, supply, turn
from engine.games.rockets_red_glare.naval import action, choices
from engine.games.rockets_red_glare.ocean import passage, phase, turning_back
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View, view_of
from engine.kit.sides import SEATS, SIDES


class RocketsRedGlare(Game[State, View]):
    id = "rockets-red-glare"
    title = scene.TITLE
    seats = SEATS
    default_scenario = "war-of-1812"
    files = (*gazetteer.FILES, *roster.FILES, *tables.FILES, *advice.FILES)
    sections = (CALENDAR, *tables.SECTIONS, advice.MAP)
    state_type = TypeAdapter(State)
    steps = (
        *(sequence.NewTurn, arrivals.Reinforcements, muster.Muster, sequence.EndTurn),
        *(phase.OceanOrders, passage.NextVoyage, passage.Passage, turning_back.PressOnOrTurnBack, phase.Overdue),
        *(action.NavalRound, choices.NameTarget, action.Broadsides, choices.FightOrBreakOff),
        *(turn.LandOrders, supply.SupplyTest, marching.NextMarch, control.SettleControl),
        *(sailing.NextSailing, sailing.Intercept, sailing.Landfall),
        *(raiding.LandRaiders, raiding.PushInland, raiding.Reembark),
        *(battle.NextBattle, losses.ChooseRating, battle.Combat, losses.ChooseLosses, battle.LeaderRisk),
        *(retreat.ChooseRetreat, retreat.FallBack, battle.EndBattle),
    )
    edits = edits.EDITS
    after_edits = (control.SettleControl(),)
    strategies = blunt.STRATEGIES

    def faults(self, scenario: Scenario) -> Iterable[Fault]:
        return soundness.faults(scenario)

    def set_up(self, scenario: Scenario, options: Collection[str]) -> tuple[State, Step[State]]:
        return State(options=sorted(options), control=dict(read_board(scenario).first_holders)), sequence.NewTurn()

    def view(self, scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
        return view_of(scenario, state, turn, viewer)

    def next_decision(self, view: View, seat: str) -> Decision[State, View]:
        return phase.OceanOrders(seats=SIDES) if seat in view.has_marched else turn.LandOrders(seats=(seat,))

    def standing_orders(self, view: View) -> Sequence[StandingOrder]:
        return standing.standing_orders(view)

    def places(self, view: View) -> Sequence[Choice]:
        return list(view.board.choices.values())

    def goal(self, view: View) -> str:
        return briefing.goal(view)

    def overview(self, view: View) -> Overview:
        return briefing.overview(view)

    def forces(self, view: View) -> Sequence[str]:
        return briefing.forces(view)

    def scene(self, view: View, status: str, desk: Desk[View] | None = None) -> Scene:
        return self.scenes(view, status, desk)[0]

    def scenes(self, view: View, status: str, desk: Desk[View] | None = None) -> Sequence[Scene]:
        return scene.scenes(view, status, desk)

    def choose(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.choose(desk, chance)

    def caretake(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.caretake(desk, chance)

    def odds(self, desk: Desk[View]) -> Sequence[Odds]:
        return odds.odds(desk)

    def facts(self, view: View) -> Mapping[str, str]:
        return facts.facts(view)

    def snags(self, position: Position[State, View]) -> Iterable[str]:
        return snags.snags(position.view(SPECTATOR))

    def worth(self, scenario: Scenario, roll: Roll) -> Worth | None:
        return luck.worth(tables.read_tables(scenario, frozenset()), roll)
