"""The computer player, and its cautious stand-in for an absent one. Both work from a desk alone."""

from collections.abc import Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.games.madisons_war.charges import AnswerCharge, StandAndFire
from engine.games.madisons_war.computer import turn
from engine.games.madisons_war.initiative import ChooseOrder, FireFirst
from engine.games.madisons_war.moving import Move, ReserveMove
from engine.games.madisons_war.view import View
from engine.games.madisons_war.volleys import OpenFire, Volleys


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    if isinstance(desk.decision, Move | ReserveMove):
        return turn.best_move(desk, chance)
    return caretake(desk)


def caretake(desk: Desk[View]) -> Sequence[Order[View]]:
    match desk.decision:
        case Move():
            return turn.cautious_move(desk)
        case ChooseOrder():
            return [FireFirst()]
        case AnswerCharge():
            return [StandAndFire()]
        case Volleys():
            return [OpenFire()]
        case _:
            return desk.decision.idle_answer()
