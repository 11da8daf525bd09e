"""Choosing a turn: the naval action and the group move that gain most together."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.core.chance import Chance
from engine.core.orders import Order
from engine.games.modified_1812.army_orders import RetreatRule
from engine.games.modified_1812.computer.evaluation import Evaluation
from engine.games.modified_1812.computer.fleet import NavalAction, naval_actions
from engine.games.modified_1812.computer.forecast import endings, odds_of
from engine.games.modified_1812.computer.manoeuvres import Manoeuvre, extensions, ships_needed
from engine.games.modified_1812.computer.outlook import look_ahead
from engine.games.modified_1812.computer.situation import Situation, size_up
from engine.games.modified_1812.replacements import Pass
from engine.games.modified_1812.view import View

WHIM = 0.15
"""Each gain is misjudged by up to this share. That varies the play, yet never makes a loss look like a gain."""
EFFORT = 0.05
"""What a column must gain to be worth sending, so that blocks do not drift to and fro."""
LEAST_ODDS = 0.55
LEAST_ODDS_AT_THE_END = 0.15
"""No attack is considered at a worse chance than this."""

MOST_COLUMNS = 3
MANOEUVRES_TO_SPLIT = 2
"""How many of the best manoeuvres are tried with a further column."""


class Rated(NamedTuple):
    manoeuvre: Manoeuvre
    gain: float


STAY = Rated((), 0.0)


def plan_turn(
    view: View, chance: Chance, cautious: bool = False, judge: type[Evaluation] = Evaluation
) -> list[Order[View]]:
    """`judge` puts a worth on each situation. A `cautious` plan starts no battle and enters no enemy town."""
    evaluation, situation = judge(look_ahead(view)), size_up(view)
    actions = naval_actions(evaluation.outlook, evaluation.dangers(situation))
    if cautious:
        actions = [action for action in actions if not _seeks_battle(view, action)]
    berths = {lake: max(action.berths(view, lake) for action in actions) for lake in view.board.lakes}
    moves = _misjudged(view, _Search(evaluation, situation, berths).run(), chance)
    if cautious:
        moves = [rated for rated in moves if _stays_at_home(view, rated.manoeuvre)]
    turns = [(action, _best_move(view, action, moves)) for action in actions]
    action, move = max(turns, key=lambda turn: turn[0].gain * _whim(chance) + turn[1].gain)
    orders = [*action.orders, *(column.order() for column in move.manoeuvre), *_last_stands(view, move.manoeuvre)]
    return orders or [Pass()]


class _Search:
    """Rates every single column, and then adds columns to the most promising."""

    def __init__(self, evaluation: Evaluation, situation: Situation, berths: Mapping[str, int]) -> None:
        self.evaluation, self.outlook, self.situation, self.berths = evaluation, evaluation.outlook, situation, berths
        self.present_worth = evaluation.worth(situation)
        self.least_odds = LEAST_ODDS_AT_THE_END if self.outlook.view.is_last_turn else LEAST_ODDS

    def run(self) -> list[Rated]:
        """The manoeuvres that are better than staying put."""
        latest = [rated for town in self.situation.stacks[self.outlook.side] for rated in self._extend(town, ())]
        found = list(latest)
        for _ in range(MOST_COLUMNS - 1):
            best = sorted(filter(self._leaves_blocks, latest), key=lambda rated: -rated.gain)[:MANOEUVRES_TO_SPLIT]
            latest = [
                wider
                for manoeuvre, gain in best
                for wider in self._extend(manoeuvre[0].move.origin, manoeuvre)
                if wider.gain > gain
            ]
            found += latest
        return [rated for rated in found if rated.gain > 0]

    def _extend(self, town: str, manoeuvre: Manoeuvre) -> list[Rated]:
        return [
            Rated(wider, self._gain(wider))
            for wider in extensions(self.outlook.view, town, manoeuvre, self.berths)
            if odds_of(self.outlook, self.situation, wider[-1]).chance >= self.least_odds
        ]

    def _gain(self, manoeuvre: Manoeuvre) -> float:
        possible = endings(self.outlook, self.situation, manoeuvre)
        expected = sum(ending.chance * self.evaluation.worth(ending.situation) for ending in possible)
        return expected - self.present_worth - EFFORT * len(manoeuvre)

    def _leaves_blocks(self, rated: Rated) -> bool:
        stack = self.situation.at(self.outlook.side, rated.manoeuvre[0].move.origin)
        return sum(len(column.blocks) for column in rated.manoeuvre) < stack.blocks


def _seeks_battle(view: View, action: NavalAction) -> bool:
    return any(ships and view.squadron(view.side.enemy, lake).ready for lake, ships in action.afloat.items())


def _stays_at_home(view: View, manoeuvre: Manoeuvre) -> bool:
    towns = (town for column in manoeuvre for town in column.move.route if town in view.board.towns)
    return all(view.holder(town) is view.side and not view.count(view.side.enemy, town) for town in towns)


def _misjudged(view: View, moves: Iterable[Rated], chance: Chance) -> list[Rated]:
    """The whim is for a destination, so the computer varies where it goes but always goes there the best way."""
    whims = {town: _whim(chance) for town in view.board.towns}
    return [Rated(manoeuvre, gain * whims[manoeuvre[0].move.destination]) for manoeuvre, gain in moves]


def _best_move(view: View, action: NavalAction, moves: Iterable[Rated]) -> Rated:
    """A crossing needs its ships on the lake, and happens only if they win any battle for it."""
    best = STAY
    for manoeuvre, gain in moves:
        lake = next((column.move.lake for column in manoeuvre if column.move.lake), None)
        if lake and ships_needed(manoeuvre, lake) > action.berths(view, lake):
            continue
        expected = gain * action.chance if lake in action.afloat else gain
        if expected > best.gain:
            best = Rated(manoeuvre, expected)
    return best


def _last_stands(view: View, manoeuvre: Manoeuvre) -> list[Order[View]]:
    """In the war's last month there is nothing to save the troops for, but the enemy's answer if it has one."""
    policy = "never" if view.second is view.side else "stubborn"
    targets = (column.move.destination for column in manoeuvre) if view.is_last_turn else ()
    return [RetreatRule(town=town, policy=policy) for town in targets if view.count(view.side.enemy, town)]


def _whim(chance: Chance) -> float:
    return 1 + WHIM * (2 * chance.random() - 1)
