"""One side's turn, given as one set of orders: a naval action, a group move, and a replacement."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer
from engine.games.modified_1812 import movement, navy, standing, terms
from engine.games.modified_1812.army_orders import Cross, March, RetreatRule, moves, retreat_policies
from engine.games.modified_1812.army_phase import ArmyPhase
from engine.games.modified_1812.naval_battle import NavalRound, announce_naval_battle
from engine.games.modified_1812.navy import Build, Launch, Sail
from engine.games.modified_1812.replacements import Pass, Replace, Replacements
from engine.games.modified_1812.state import Intent, State
from engine.games.modified_1812.view import View
from engine.kit.trail import Trail


class PlayerTurn(Decision[State, View]):
    name = "player-turn"
    rule = "player-turn"
    task = "to move"
    orders = (March, Cross, Sail, Build, Launch, RetreatRule, Replace, Pass)

    def prompt(self, view: View) -> str:
        return (
            "Give one naval action (`sail`, `build` or `launch`) and move the blocks of one town (`move` or `cross`). "
            f"Either may be left out.{_what_follows(view)}"
        )

    def remarks(self, desk: Desk[View]) -> list[str]:
        unused = [] if navy.naval_orders(desk) else ["Your naval action is unused."]
        return [*unused, *_army_remarks(desk)]

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Pass()]

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        view, side = desk.view, desk.view.side
        play.state.trail = Trail()
        play.state.armies[side].intent = intent_of(desk)
        play.tell(EVERYONE, self.rule, f"{view.date}: the {side.adjective} turn", style="heading")
        navy.carry_out(play, desk)
        play.then(ArmyPhase(side=side), Replacements(side=side))
        for lake in view.board.lakes:
            if navy.ships_afloat(desk, lake) and view.squadron(side.enemy, lake).ready:
                announce_naval_battle(play, lake, side)
                play.then(NavalRound(lake=lake, attacker=side), Regroup(seats=(side,)))


class Proceed(Order[View]):
    syntax = Syntax[View]("proceed", "Keep the orders you sent", "player-turn", aliases=("continue", "go on"), rank=5)

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def check(self, desk: Desk[View]) -> None:
        if desk.draft:
            raise RefusalError(
                "player-turn", "`proceed` keeps the orders that you sent, so it stands alone. Give it, or new orders."
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("The army keeps the orders that you sent.")


class Regroup(Decision[State, View]):
    """The naval phase comes first, so a player may wait for its battle before committing the army."""

    name = "regroup"
    rule = "player-turn"
    task = "to move the army"
    orders = (Proceed, March, Cross, RetreatRule, Replace, Pass)

    def prompt(self, view: View) -> str:
        sent = "; ".join(
            f"{', '.join(move.tags)} to {terms.names(view, move.route[-1:])}" for move in view.intent.moves
        )
        return f"The naval battle is over. `proceed` with the army's orders ({sent or 'no move'}), or give new ones."

    def remarks(self, desk: Desk[View]) -> list[str]:
        if desk.drafted(Proceed):
            return []
        return ["These orders replace all that you sent for the army.", *_army_remarks(desk)]

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.ARMY)
        if policy == ASK:
            return None
        return StandingAnswer([Proceed()], standing.ARMY.cite(policy) if desk.view.intent.moves else None)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        if not desk.drafted(Proceed):
            play.state.armies[desk.view.side].intent = intent_of(desk)


def _what_follows(view: View) -> str:
    if not view.turn or not view.is_year_end:
        return ""
    if view.second is view.side.enemy:
        return f" {view.second.label} moves after you, and then come winter and scoring."
    return " Winter and scoring follow this month." + (" You have the last word." if view.second else "")


def _army_remarks(desk: Desk[View]) -> list[str]:
    view, planned = desk.view, moves(desk)
    if not planned:
        return ["Your group move is unused."]
    origin = view.board.towns[planned[0].origin]
    if movement.free_blocks(view, origin.id, planned):
        return []
    if origin.side is view.side:
        return [f"{origin.name} is left empty, and will fall to any enemy block that walks in."]
    ships = " Any ships that you leave there must flee." if origin.id in view.ships[view.side] else ""
    return [f"{origin.name} is left empty, and will go back to the enemy.{ships}"]


def intent_of(desk: Desk[View]) -> Intent:
    replacement = next((order.block for order in desk.drafted(Replace)), None)
    return Intent(moves=tuple(moves(desk)), retreat_policies=retreat_policies(desk), replacement=replacement)
