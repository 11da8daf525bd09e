"""The choices of a naval battle: whom to fire at, and whether to break off."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.events import Style
from engine.core.names import Choice
from engine.core.orders import Field, Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import StandingOrder
from engine.games.rockets_red_glare import standing, terms, wording
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.naval.gunnery import CRUISER, Fleet
from engine.games.rockets_red_glare.questions import Answer, NoChoice, Question
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import SIDES, Side


def is_over(view: View) -> bool:
    action, rules = view.action, view.tables.gunnery
    assert action
    is_spent = action.rounds >= (rules.ocean_rounds if action.cruiser else rules.lake_rounds)
    return is_spent or action.withdrawn is not None or not all(gunnery.engaged(view, side) for side in SIDES)


def comparison(view: View, own: Fleet, enemy: Fleet) -> str:
    """Two fleets and their modifiers, for a prompt."""

    def described(fleet: Fleet, other: Fleet) -> str:
        names = listed(f"{each.name} ({each.guns}{', damaged' * each.damaged})" for each in fleet)
        return f"{names}, firing at {gunnery.modifier(view.tables, fleet, other):+}"

    return f"You have {described(own, enemy)}, against {described(enemy, own)}."


def _fleets(view: View, side: Side) -> tuple[Fleet, Fleet]:
    return gunnery.engaged(view, side), gunnery.engaged(view, side.enemy)


def _warships(desk: Desk[View]) -> Sequence[Choice]:
    return (*terms.ships(desk), *terms.vessels(desk), Choice(CRUISER, CRUISER))


class Target(Answer):
    syntax = Syntax[View](
        "target",
        "Name a target",
        "naval-battle",
        (Field("ship", "Which?", _warships, other_leads=("at",)),),
        aliases=("fire",),
    )

    ship: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        enemy = gunnery.engaged(desk.view, desk.view.side.enemy)
        return ReadBack(f"Fire at {next(each.name for each in enemy if each.id == self.ship)}.")


class NameTarget(Question):
    name = "name-target"
    rule = "naval-battle"
    task = "to name a target"
    orders = (Target, NoChoice)

    def prompt(self, view: View) -> str:
        return f"{comparison(view, *_fleets(view, self.side))} Which will you `target`?"

    def answers(self, view: View) -> Sequence[Order[View]]:
        return [] if is_over(view) else [Target(ship=each.id) for each in gunnery.engaged(view, self.side.enemy)]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.TARGET

    def preferred(self, view: View, policy: str) -> Order[View]:
        return Target(ship=gunnery.aim(policy, gunnery.engaged(view, self.side.enemy)).id)

    def is_news(self, view: View, answer: Order[View]) -> bool:
        return view.action is not None and not view.action.rounds

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        assert view.action
        if isinstance(answer, Target) and len(self.answers(view)) > 1:
            play.state.action = replace(view.action, targets=(*view.action.targets, answer.ship))
            if self.side is view.action.mover and len(gunnery.engaged(view, self.side)) > 1:
                # The enemy has its own target to name. Otherwise the round itself tells of this one.
                text = f"{self.side.label} aims at {wording.warships(view, [answer.ship])}."
                play.tell(EVERYONE, self.rule, text, style="detail", discloses=True)


class FightOn(Answer):
    syntax = Syntax[View]("fight", "Fight on", "breaking-off", aliases=("fight on", "stand", "stay"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Fight on.")


class BreakOff(Answer):
    syntax = Syntax[View]("break off", "Break off", "breaking-off", aliases=("run", "flee", "withdraw", "retreat"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Try to break off, on a roll of {desk.view.tables.gunnery.break_off_on} or more.")


class FightOrBreakOff(Question):
    name = "fight-or-break-off"
    rule = "breaking-off"
    task = "to fight on or break off"
    orders = (FightOn, BreakOff, NoChoice)

    def prompt(self, view: View) -> str:
        assert view.action
        return (
            f"Round {view.action.rounds} {wording.at(view, view.action.place)} is over. "
            f"{comparison(view, *_fleets(view, self.side))} Will you `fight`, or try to `break off`?"
        )

    def answers(self, view: View) -> Sequence[Order[View]]:
        return [] if is_over(view) else [FightOn(), BreakOff()]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.BREAK_OFF

    def place(self, view: View) -> str | None:
        return view.action.place if view.action else None

    def preferred(self, view: View, policy: str) -> Order[View]:
        own, enemy = _fleets(view, self.side)
        return BreakOff() if gunnery.would_break_off(policy, own, gunnery.edge(view.tables, own, enemy)) else FightOn()

    def is_news(self, view: View, answer: Order[View]) -> bool:
        return isinstance(answer, BreakOff) and view.action is not None and self.side not in view.action.fleeing

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        assert view.action
        if not isinstance(answer, BreakOff):
            return
        roll, needed = play.roll(self.rule, self.side, 1, view.action.place), view.tables.gunnery.break_off_on
        is_clear, fleeing = roll.at_least(needed), tuple(sorted({*view.action.fleeing, self.side}))
        play.state.action = replace(view.action, fleeing=fleeing, withdrawn=self.side if is_clear else None)
        style: Style = "line" if is_clear and not view.action.cruiser else "detail"
        text = f"{self.side.label} {'breaks' if is_clear else 'fails to break'} off: {roll}, needing {needed}."
        play.tell(EVERYONE, self.rule, text, roll, style=style, discloses=True)
