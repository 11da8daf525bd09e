"""Mr Madison's War behind the game protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter

from engine.core.audience import SPECTATOR, Viewer
from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.dice import Roll, Worth
from engine.core.engagement import Aftermath, Battlefield, Engagement
from engine.core.game import Game, Overview
from engine.core.names import Choice
from engine.core.odds import Odds
from engine.core.orders import Order
from engine.core.position import Position
from engine.core.scenario import Fault, Scenario
from engine.core.scene import Scene
from engine.core.standing import StandingOrder
from engine.core.steps import Decision, Step
from engine.games.madisons_war import (
    briefing,
    charges,
    computer,
    edits,
    initiative,
    luck,
    melee,
    morale,
    moving,
    odds,
    rally,
    scene,
    sequence,
    snags,
    soundness,
    staging,
    standing,
    tables,
    terms,
    victory,
    volleys,
)
from engine.games.madisons_war.board import read_board
from engine.games.madisons_war.computer import blunt
from engine.games.madisons_war.state import State, drawn_up
from engine.games.madisons_war.view import View, view_of
from engine.kit.sides import SEATS


class MadisonsWar(Game[State, View], Battlefield):
    id = "madisons-war"
    title = "Mr Madison's War"
    seats = SEATS
    default_scenario = "chippawa"
    files = tables.FILES
    sections = tables.SECTIONS
    state_type = TypeAdapter(State)
    steps = (
        *(sequence.SetUp, sequence.NewTurn, sequence.Phases),
        *(initiative.RollInitiative, initiative.ChooseOrder, rally.Rally),
        *(moving.Move, charges.OfferAnswer, charges.AnswerCharge),
        *(volleys.OfferFire, volleys.Volleys, melee.Melees, morale.MoraleTests),
        *(moving.OfferReserve, moving.ReserveMove, victory.EndTurn),
    )
    edits = edits.EDITS
    strategies = blunt.STRATEGIES

    def faults(self, scenario: Scenario) -> Iterable[Fault]:
        return soundness.faults(scenario)

    def set_up(self, scenario: Scenario, options: Collection[str]) -> tuple[State, Step[State]]:
        board = read_board(scenario)
        return drawn_up(board, board.units.values()), sequence.SetUp()

    def view(self, scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
        return view_of(read_board(scenario), state, turn, viewer)

    def next_decision(self, view: View, seat: str) -> Decision[State, View]:
        return moving.Move(seats=(seat,))

    def standing_orders(self, view: View) -> Sequence[StandingOrder]:
        return standing.ALL

    def places(self, view: View) -> Sequence[Choice]:
        return terms.places(view)

    def goal(self, view: View) -> str:
        return briefing.goal(view)

    def overview(self, view: View) -> Overview:
        return briefing.overview(view)

    def forces(self, view: View) -> Sequence[str]:
        return briefing.forces(view)

    def scene(self, view: View, status: str, desk: Desk[View] | None = None) -> Scene:
        return scene.scene(view, status, desk)

    def choose(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.choose(desk, chance)

    def caretake(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.caretake(desk)

    def odds(self, desk: Desk[View]) -> Sequence[Odds]:
        return odds.odds(desk)

    def facts(self, view: View) -> Mapping[str, str]:
        return briefing.facts(view)

    def snags(self, position: Position[State, View]) -> Iterable[str]:
        faults = snags.misplacements(position.view(SPECTATOR))
        return [f"{fault} Use `place` or `position` to find it room." for fault in faults]

    def worth(self, scenario: Scenario, roll: Roll) -> Worth | None:
        return luck.worth(roll)

    def stage(self, model: Scenario, engagement: Engagement) -> Scenario:
        return staging.stage(model, engagement)

    def aftermath(self, position: Position[Any, Any], engagement: Engagement) -> Aftermath:
        return staging.aftermath(position, engagement)
