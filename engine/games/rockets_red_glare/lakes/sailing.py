"""Carrying out a side's moves on the lakes: interception, battle, and putting troops ashore."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import StandingOrder
from engine.core.steps import Step
from engine.games.rockets_red_glare import standing, wording
from engine.games.rockets_red_glare.lakes import harbours, transports
from engine.games.rockets_red_glare.naval import action, gunnery
from engine.games.rockets_red_glare.naval.choices import comparison
from engine.games.rockets_red_glare.naval.gunnery import Fleet
from engine.games.rockets_red_glare.questions import Answer, NoChoice, Question
from engine.games.rockets_red_glare.state import Action, State, Underway
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


class NextSailing(Step[State]):
    """All the vessels that are bound for one place sail in company."""

    name = "next-sailing"

    side: Side

    def run(self, play: Play[State]) -> None:
        state, side = play.state, self.side
        if not (waiting := state.plans[side].sailings):
            return
        goal, lake = waiting[0].route[-1], waiting[0].route[1]
        state.replan(side, sailings=tuple(each for each in waiting if each.route[-1] != goal))
        flotilla = [name for each in waiting if each.route[-1] == goal for name in transports.put_out(play, side, each)]
        play.then(self)
        if flotilla:
            state.underway = Underway(tuple(flotilla), (lake, goal))
            play.then(Intercept(seats=(side.enemy,)), Landfall(side=side))


def _fleets(view: View, side: Side) -> tuple[Fleet, Fleet]:
    """A side's vessels on the open lake, and the enemy's that are passing."""
    assert view.underway
    watching = view.vessels_at(side, view.underway.route[0])
    return gunnery.vessels(view, watching), gunnery.vessels(view, view.underway.ships)


class Engage(Answer):
    syntax = Syntax[View]("intercept", "Force a battle", "interception", aliases=("attack", "engage", "fight"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Force a battle.")


class LetPass(Answer):
    syntax = Syntax[View]("let pass", "Let them pass", "interception", aliases=("pass", "decline"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Let them pass.")


class Intercept(Question):
    name = "intercept"
    rule = "interception"
    task = "to intercept or not"
    orders = (Engage, LetPass, NoChoice)

    def prompt(self, view: View) -> str:
        assert view.underway
        return (
            f"The enemy is crossing {wording.places(view, view.underway.route, 'to')}. "
            f"{comparison(view, *_fleets(view, self.side))} Will you `intercept`, or `let pass`?"
        )

    def answers(self, view: View) -> Sequence[Order[View]]:
        """A flotilla that comes out to hold the lake brings on the battle itself."""
        assert view.underway
        if not all(_fleets(view, self.side)):
            return []
        return [Engage()] if view.underway.route[-1] in view.board.lakes else [Engage(), LetPass()]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.INTERCEPT

    def place(self, view: View) -> str | None:
        return view.underway.route[0] if view.underway else None

    def preferred(self, view: View, policy: str) -> Order[View]:
        is_favourable = gunnery.edge(view.tables, *_fleets(view, self.side)) >= 0
        return Engage() if policy == "always" or (policy == "favourable" and is_favourable) else LetPass()

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        assert view.underway
        lake, mover = view.underway.route[0], self.side.enemy
        if isinstance(answer, LetPass):
            play.tell(EVERYONE, self.rule, f"The {self.side.adjective} vessels let them pass.", discloses=True)
        elif isinstance(answer, Engage):
            sides = view.vessels_at(mover, lake), view.vessels_at(self.side, lake)
            text = f"Battle on {view.name(lake)}: {' against '.join(wording.warships(view, each) for each in sides)}."
            play.tell(EVERYONE, self.rule, text, spotlight=lake, discloses=True)
            action.begin(play, Action(lake, mover, (*sides[0], *sides[1])))


class Landfall(Step[State]):
    """The flotilla goes on if it was let pass, or has cleared the lake. Otherwise it goes back."""

    name = "landfall"

    side: Side

    def run(self, play: Play[State]) -> None:
        view, state, side = survey(play), play.state, self.side
        assert view.underway
        (lake, goal), fought = view.underway.route, view.action
        state.action = state.underway = None
        if fought and fought.withdrawn is side.enemy:
            _retire(play, view, side.enemy, lake)
        elif fought and view.vessels_at(side.enemy, lake):
            _retire(play, view, side, lake)
            return
        if goal != lake:
            transports.put_in(play, side, [name for name in view.underway.ships if name in view.vessels], goal)


def _retire(play: Play[State], view: View, side: Side, lake: str) -> None:
    """Each to its last port. A vessel whose side has no port left stays out."""
    harbour = {name: harbours.refuge(view, side, view.vessels[name].port) for name in view.vessels_at(side, lake)}
    for port in filter(None, dict.fromkeys(harbour.values())):
        bound = [name for name in harbour if harbour[name] == port]
        text = f"{wording.warships(view, bound)} {wording.verb(len(bound), 'retires')} to {view.name(port)}."
        play.tell(EVERYONE, "interception", text)
        play.state.trail.tracks.append(Track(side=side, route=(lake, port), kind="retreat"))
        transports.put_in(play, side, bound, port)
