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
from engine.core.steps import Decision, StandingAnswer, StandingMix, State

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
            _consult_standing_orders(play, position.desk(seat, standing.get(seat, Standing())), seat in standing)
        if position.awaited:
            break
        _resolve(play, decision, standing)
    return Resolution(position, play.events)


def _resolve(play: Play[State], decision: Decision[State, View], standing: StandingBySeat) -> None:
    position, progress = play.position, play.position.progress
    answers, seals = progress.answers, progress.seals
    progress.answers, progress.seals = {}, {}
    desks = [
        position.desk(seat, standing.get(seat, Standing())).holding(map(decision.load_order, answers[seat]))
        for seat in decision.seats
    ]
    if decision.opened:
        for seat in filter(seals.__contains__, decision.seats):
            play.dice.open(seals[seat])
    position.stack.pop()
    progress.decisions += 1
    decision.resolve(play, desks)


def _consult_standing_orders(play: Play[State], desk: Desk[View], is_seated: bool) -> None:
    """A side that nobody plays is never waited for: what its default standing orders leave open, it leaves undone."""
    decision, rolls = desk.decision, []
    answer = decision.standing_answer(desk)
    if isinstance(answer, StandingMix):
        rolls = [play.roll(decision.rule, desk.seat, 1, sides=answer.total, secret=True)]
        answer = answer.drawn(rolls[0].faces[0])
    if answer is None and is_seated:
        return
    answer = answer or StandingAnswer(decision.idle_answer(), None)
    desk = desk.holding(answer.orders)
    if obstacle := desk.obstacle():
        raise AssertionError(f"a standing order answered {decision.name} illegally, under {obstacle.rule}")
    if answer.because:
        outcome = " ".join(order.read_back(desk).text for order in desk.draft)
        play.tell(only(desk.seat), decision.rule, f"{answer.because}: {outcome}", *rolls)
    _record(play, desk, is_seated)


def _record(play: Play[State], desk: Desk[View], is_seated: bool = True) -> None:
    decision, progress = desk.decision, play.position.progress
    progress.answers[desk.seat] = [order.saved() for order in desk.draft]
    if is_seated and (decision.sealed or len(decision.seats) > 1):
        seal = play.dice.seal(desk.seat, "\n".join(map(desk.write, desk.draft)))
        progress.seals[desk.seat] = seal.number
        name = play.position.game.seat(desk.seat).name
        play.tell(EVERYONE, decision.rule, f"{name}: sealed orders are in ({seal}).")
