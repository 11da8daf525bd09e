"""Modified 1812 behind the game protocol."""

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
from engine.games.modified_1812 import (
    army_phase,
    battle,
    briefing,
    chart,
    computer,
    control,
    edits,
    facts,
    initiative,
    losses,
    luck,
    naval_battle,
    odds,
    placement,
    player_turn,
    replacements,
    retreat,
    scene,
    sequence,
    snags,
    soundness,
    standing,
    tables,
    terms,
    winter,
)
from engine.games.modified_1812.board import read_board
from engine.games.modified_1812.computer import blunt
from engine.games.modified_1812.elsewhere import outcome, venue, waiting
from engine.games.modified_1812.state import Army, Recruit, State
from engine.games.modified_1812.view import View, view_of
from engine.kit.sides import SEATS, Side


class Modified1812(Game[State, View]):
    id = "modified-1812"
    title = "Modified 1812"
    seats = SEATS
    default_scenario = "whole-war"
    files = (*tables.FILES, *chart.FILES)
    sections = (*tables.SECTIONS, chart.MAP)
    state_type = TypeAdapter(State)
    steps = (
        *(sequence.SetUp, sequence.NewMonth),
        *(placement.OfferDeployment, placement.Deploy),
        *(placement.Reinforcements, placement.OfferEntry, placement.Reinforce),
        *(initiative.RollInitiative, initiative.ChooseOrder),
        *(player_turn.PlayerTurn, player_turn.Regroup, army_phase.ArmyPhase),
        *(naval_battle.NavalRound, naval_battle.OfferWithdrawal, naval_battle.FightOrWithdraw),
        *(battle.BeginBattle, battle.BattleRound, battle.Volley, battle.EndBattle, losses.TakeHits, losses.BreakTie),
        *(venue.OfferTable, venue.ChooseVenue, waiting.Adjourn, waiting.AwaitOutcome),
        *(outcome.ByDice, outcome.TakeOutcome),
        *(retreat.OfferRetreat, retreat.StandOrRetreat, retreat.FallBack),
        *(control.SettleControl, control.ShipsEscape, control.EscapeBattle),
        *(replacements.Replacements, replacements.OfferReplacement, replacements.ChooseReplacement),
        replacements.EndPlayerTurn,
        *(winter.Winter, winter.OfferQuarters, winter.WinterQuarters, winter.Scoring),
    )
    edits = edits.EDITS
    after_edits = (control.SettleControl(),)
    strategies = blunt.STRATEGIES

    def faults(self, scenario: Scenario) -> Iterable[Fault]:
        return soundness.faults(scenario)

    def set_up(self, scenario: Scenario, options: Collection[str]) -> tuple[State, Step[State]]:
        board = read_board(scenario)
        armies = {side: Army(pool=[]) for side in Side}
        for supply in board.blocks:
            armies[supply.side].pool += [Recruit(kind=supply.kind, pips=supply.pips)] * supply.count
        return State(options=sorted(options), armies=armies), sequence.SetUp()

    def view(self, scenario: Scenario, state: State, turn: int, viewer: Viewer) -> View:
        return view_of(read_board(scenario), state, turn, viewer)

    def next_decision(self, view: View, seat: str) -> Decision[State, View]:
        deploying = not view.turn and view.own(None)
        return placement.Deploy(seats=(seat,)) if deploying else player_turn.PlayerTurn(seats=(seat,))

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

    def scene(self, view: View, status: str, desk: Desk[View] | None = None) -> Scene:
        return scene.scene(view, chart.heading(view.board), status, desk)

    def choose(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.choose(desk, chance)

    def caretake(self, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
        return computer.caretake(desk, chance)

    def odds(self, desk: Desk[View]) -> Sequence[Odds]:
        return odds.of_draft(desk)

    def facts(self, view: View) -> Mapping[str, str]:
        return facts.facts(view)

    def snags(self, position: Position[State, View]) -> Iterable[str]:
        return snags.snags(position.view(SPECTATOR), position.stack)

    def worth(self, scenario: Scenario, roll: Roll) -> Worth | None:
        return luck.worth(read_board(scenario), roll)
