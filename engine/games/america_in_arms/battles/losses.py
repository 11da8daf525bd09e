"""Which factors a side loses in a round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import PositiveInt

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.standing import ASK
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.battles import casualties, forces, record, standing, tables, wording
from engine.games.america_in_arms.battles.affairs import PARTISAN, TECUMSEH, WARBAND, Role, Side
from engine.games.america_in_arms.board import Board, read_board
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

IRREGULAR_TERMS = (
    Choice(WARBAND, "warband", ("warbands", "Native", "Natives", "Indian", "Indians", "Native warband")),
    Choice(TECUMSEH, "Tecumseh", ("Tecumseh's warband",)),
    Choice(PARTISAN, "partisan", ("partisans", "guerilla", "guerillas")),
)


@dataclass(frozen=True)
class Toll:
    """What the rules take, and how many more the owner picks from a pool."""

    forced: Counter[str]
    pool: Counter[str]
    free: int


def toll_on(board: Board, side: Side, count: int) -> Toll:
    """A breaking side gives up a cavalry factor. Shaken militia have run, and are the last to be lost."""
    units = Counter(side.force.units)
    cavalry = casualties.lined_up(board, forces.of_arm(board, units, "cavalry"))
    forced = Counter(cavalry[:1] if side.broken and count else ())
    pool, free = units - forced, min(count, units.total()) - forced.total()
    if side.morale_lost >= tables.tenths(tables.numbers(board).militia_flee_at):
        militia = forces.of_arm(board, pool, "militia")
        others = pool - militia
        if others.total() >= free:
            return Toll(forced, others, free)
        return Toll(forced + others, militia, free - others.total())
    return Toll(forced, pool, free)


def _toll(desk: Desk[View]) -> Toll:
    """What is still to be picked after the draft."""
    assert isinstance(desk.decision, ChooseLosses)
    whole, picked = desk.decision.toll(desk.view), _picked(desk)
    return Toll(whole.forced + picked, whole.pool - picked, whole.free - picked.total())


def _picked(desk: Desk[View]) -> Counter[str]:
    return sum((Counter({order.unit: order.count}) for order in desk.drafted(Lose)), Counter())


def _units(desk: Desk[View]) -> list[Choice]:
    return [*terms.own_factors(desk), *IRREGULAR_TERMS]


def _offer_units(desk: Desk[View], _: Values) -> Offer:
    toll = _toll(desk)
    return Offer([term for term in _units(desk) if toll.free and toll.pool[term.id]])


def _offer_counts(desk: Desk[View], values: Values) -> Offer:
    toll = _toll(desk)
    most = min(toll.free, toll.pool[values["unit"][0]])
    return Offer([Choice(str(count), str(count)) for count in range(1, most + 1)])


class Lose(Order[View]):
    syntax = Syntax[View](
        "lose",
        "Take losses",
        "battle-losses",
        (Field("unit", "Of which kind?", _units, _offer_units), Field("count", "How many?", None, _offer_counts)),
        written=("count", "unit"),
        aliases=("remove",),
    )

    unit: str
    count: PositiveInt

    def check(self, desk: Desk[View]) -> None:
        toll = _toll(desk)
        if self.count > min(toll.free, toll.pool[self.unit]):
            left = f"Pick {toll.free} from {wording.units(desk.view.board, toll.pool)}."
            raise RefusalError("battle-losses", left if toll.free else "You have picked all your losses already.")

    def amend(self, earlier: Order[View]) -> Order[View]:
        """Two like lines add up."""
        return earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Lose {wording.units(desk.view.board, {self.unit: self.count})}.")


class TakeLosses(Step[State]):
    name = "take-losses"

    role: Role
    count: int

    def run(self, play: Play[State]) -> None:
        if not self.count:
            return
        record.recount(play, self.role)
        view = survey(play)
        side = record.in_hand(view).side(self.role)
        toll = toll_on(view.board, side, self.count)
        if len(toll.pool) > 1 and 0 < toll.free < toll.pool.total():
            seats = (view.commander(side.power),)
            play.then(ChooseLosses(seats=seats, power=side.power, role=self.role, count=self.count))
            return
        units = toll.forced + Counter(list(toll.pool.elements())[: toll.free])
        if toll.forced:
            _report(play, side.power, units)
        casualties.lose(play, self.role, dict(units))


class ChooseLosses(PowerDecision):
    name = "choose-losses"
    rule = "battle-losses"
    task = "to take losses"
    orders = (Lose,)

    role: Role
    count: int

    def toll(self, view: View) -> Toll:
        return toll_on(view.board, record.in_hand(view).side(self.role), self.count)

    def prompt(self, view: View) -> str:
        toll, board = self.toll(view), view.board
        besides = f", besides {wording.units(board, toll.forced)}" if toll.forced else ""
        return (
            f"In {wording.title(board, record.in_hand(view))} you lose {counted(toll.free, 'factor')}{besides}. "
            f"Pick from {wording.units(board, toll.pool)}."
        )

    def check_whole(self, desk: Desk[View]) -> None:
        if (toll := _toll(desk)).free:
            raise RefusalError(self.rule, f"Pick {toll.free} more from {wording.units(desk.view.board, toll.pool)}.")

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy, toll = desk.standing.policy(standing.LOSSES), self.toll(desk.view)
        if policy == ASK:
            return None
        order = casualties.CHEAPEST_FIRST if policy.id == "cheapest" else casualties.REGULARS_FIRST
        picked = Counter(casualties.lined_up(desk.view.board, toll.pool, order)[: toll.free])
        battle = record.in_hand(desk.view)
        because = f"{standing.LOSSES.cite(policy)} in {wording.title(desk.view.board, battle)}"
        orders = [Lose(unit=unit, count=count) for unit, count in picked.items()]
        return StandingAnswer(orders, None if battle.side(self.role).lost else because)

    def reopened(self) -> Step[State]:
        return TakeLosses(role=self.role, count=self.count)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        units = _toll(desk).forced
        _report(play, self.power, units)
        casualties.lose(play, self.role, dict(units))


def _report(play: Play[State], power: Power, units: Counter[str]) -> None:
    """For losses that the owner or a rule picked out. The summary of the fight is enough for the rest."""
    told = f"{power.label} loses {wording.units(read_board(play.scenario), units)}."
    play.tell(EVERYONE, "battle-losses", told, style="detail", discloses=True)
