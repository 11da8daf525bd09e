"""A group with no sound ship left can earn nothing, and may give up its cruise."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import StandingOrder
from engine.games.rockets_red_glare import standing, wording
from engine.games.rockets_red_glare.questions import Answer, NoChoice, Question
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View
from engine.kit.graph import Route


def _shortened(view: View) -> Route | None:
    """On the map a group goes back to the port that it left. In a box it stays where it is."""
    underway = view.underway
    assert underway
    route, sailed = underway.route, underway.route[: underway.reached + 1]
    afloat = [view.ships[name] for name in underway.ships if name in view.ships]
    if not afloat or not all(ship.damaged for ship in afloat) or view.is_haven(route[-1]):
        return None
    if not view.is_haven(route[0]):
        return None
    if sailed[-1] in view.board.boxes:
        return sailed if sailed != route else None
    return (*sailed, *sailed[-2::-1]) if 2 * underway.reached <= view.tables.ocean.speed else None


class PressOn(Answer):
    syntax = Syntax[View]("press on", "Sail on", "cruising", aliases=("continue", "sail on"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Sail on.")


class TurnBack(Answer):
    syntax = Syntax[View]("turn back", "Give up the cruise", "cruising", aliases=("return", "give up"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        route = _shortened(desk.view)
        assert route
        return ReadBack(f"Give up the cruise, and end the move {wording.at(desk.view, route[-1])}.")


class PressOnOrTurnBack(Question):
    name = "press-on-or-turn-back"
    rule = "cruising"
    task = "to press on or turn back"
    orders = (PressOn, TurnBack, NoChoice)

    def prompt(self, view: View) -> str:
        route = _shortened(view)
        assert view.underway
        assert route
        return (
            f"The group bound for {wording.the(view, view.underway.route[-1])} has no sound ship left. "
            f"Will you `press on`, or `turn back` and end the move {wording.at(view, route[-1])}?"
        )

    def answers(self, view: View) -> Sequence[Order[View]]:
        return [PressOn(), TurnBack()] if _shortened(view) else []

    def standing_order(self, view: View) -> StandingOrder:
        return standing.CRIPPLED

    def preferred(self, view: View, policy: str) -> Order[View]:
        return TurnBack() if policy == "turn-back" else PressOn()

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        if isinstance(answer, TurnBack) and view.underway and (route := _shortened(view)):
            play.state.underway = replace(view.underway, route=route)
            play.tell(EVERYONE, self.rule, "With no sound ship left, the cruise is given up.", discloses=True)
