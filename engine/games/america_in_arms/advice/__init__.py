"""The odds of the attacks in a draft, from its writer's desk alone."""

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.games.america_in_arms.advice import land, sea
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.view import View


def odds(desk: Desk[View]) -> list[Odds]:
    if isinstance(desk.decision, LandTurn):
        return list(land.odds(desk))
    return list(sea.odds(desk)) if isinstance(desk.decision, NavalTurn) else []
