"""Advances a game until a person must decide."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from engine.core.audience import EVERYONE, only
from engine.core.desk import Desk
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.game import Game
from engine.core.orders import Order, RefusalError, View
from engine.core.play import Play
from engine.core.position import Position
from engine.core.scenario import Scenario
from engine.core.standing import Standing
from engine.core.steps import State

StandingBySeat = Mapping[str, Standing]


@dataclass(frozen=True)
class Resolution(Generic[State, View]):
    position: Position[State, View]
    events: list[Event]


def begin(
    game: Game[State, View], scenario: Scenario, options: Collection[str], standing: StandingBySeat, dice: Dice
) -> Resolution[State, View]:
    state, first_step = game.set_up(scenario, options)
    return advance(Position(game, scenario, state, [first_step]), standing, dice)


def advance(position: Position[State, View], standing: StandingBySeat, dice: Dice) -> Resolution[State, View]:
    """Run whatever needs no orders. Like `submit`, this leaves the position that it was given untouched."""
    return _run(Play(position.copy(), dice), standing)


def submit(
    position: Position[State, View], seat: str, orders: Sequence[Order[View]], standing: StandingBySeat, dice: Dice
) -> Resolution[State, View]:
    """Apply a seat's answer. It is checked first, from that seat's view alone: a refusal rolls no die."""
    if seat not in position.awaited:
        raise RefusalError("orders", "It is not your turn.")
    desk = position.desk(seat, standing[seat]).holding(orders)
    if obstacle := desk.obstacle():
        raise obstacle
    play = Play(position.copy(), dice)
    _record(play, desk)
    return _run(play, standing)


def _run(play: Play[State], standing: StandingBySeat) -> Resolution[State, View]:
    position = play.position
    while position.progress.result is None:
        decision = position.decision
        if decision is None:
            position.stack.pop().run(play)
            continue
        for seat in position.awaited:
            _consult_standing_orders(play, position.desk(seat, standing[seat]))
        if position.awaited:
            break
        answers, position.progress.answers = position.progress.answers, {}
        desks = [
            position.desk(seat, standing[seat]).holding(map(decision.load_order, answers[seat]))
            for seat in decision.seats
        ]
        position.stack.pop()
        position.progress.decisions += 1
        decision.resolve(play, desks)
    return Resolution(position, play.events)


def _consult_standing_orders(play: Play[State], desk: Desk[View]) -> None:
    answer = desk.decision.standing_answer(desk)
    if answer is None:
        return
    desk = desk.holding(answer.orders)
    if obstacle := desk.obstacle():
        raise AssertionError(f"a standing order answered {desk.decision.name} illegally, under {obstacle.rule}")
    if answer.because:
        outcome = " ".join(order.read_back(desk).text for order in desk.draft)
        play.tell(only(desk.seat), desk.decision.rule, f"{answer.because}: {outcome}")
    _record(play, desk)


def _record(play: Play[State], desk: Desk[View]) -> None:
    decision = desk.decision
    play.position.progress.answers[desk.seat] = [order.saved() for order in desk.draft]
    if decision.sealed or len(decision.seats) > 1:
        seal = play.dice.seal(desk.seat, "\n".join(map(desk.write, desk.draft)))
        name = play.position.game.seat(desk.seat).name
        play.tell(EVERYONE, decision.rule, f"{name}: sealed orders are in ({seal}).")
