"""The land phase, in which France picks its place and the powers take their turns."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.army import numbers
from engine.games.america_in_arms.army.standing import LAND_ORDER, SLOTS
from engine.games.america_in_arms.army.turn import BeginLandTurn, has_land_turn
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class LandPhase(Step[State]):
    name = "land-phase"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if has_land_turn(view, Power.FRANCE) and view.enemies(Power.FRANCE):
            play.then(PickLandOrder(seats=(view.commander(Power.FRANCE),), power=Power.FRANCE))
        else:
            _take_turns(play, _sequence(view, SLOTS[0].id))


def _sequence(view: View, slot: str) -> list[Power]:
    powers = list(numbers.land(view.board).sequence)
    powers.insert([each.id for each in SLOTS].index(slot), Power.FRANCE)
    return powers


def _take_turns(play: Play[State], powers: Sequence[Power]) -> None:
    play.then(*(BeginLandTurn(power=power) for power in powers))


def _slots(_: Desk[View]) -> Sequence[Choice]:
    return SLOTS


class Go(Order[View]):
    syntax = Syntax[View](
        "go", "Pick your place", "land-turn", (Field("slot", "When?", _slots),), aliases=("move",), implied=True
    )

    slot: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Move {self.slot} on land.")


class PickLandOrder(PowerDecision):
    name = "pick-land-order"
    rule = "land-turn"
    task = "to pick a place in the land phase"
    orders = (Go,)
    one_order = True

    def prompt(self, view: View) -> str:
        others = listed(power.named for power in numbers.land(view.board).sequence)
        return f"On land {others} move in that order. Will you `go first`, `second`, `third` or `last`?"

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(LAND_ORDER)
        because = f"{LAND_ORDER.cite(policy)} in {desk.view.date}"
        return None if policy == ASK else StandingAnswer((Go(slot=policy.id),), because)

    def reopened(self) -> Step[State]:
        return LandPhase()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        (choice,) = desk.drafted(Go)
        play.tell(EVERYONE, self.rule, f"France moves {choice.slot} on land.", style="detail", discloses=True)
        _take_turns(play, _sequence(desk.view, choice.slot))
