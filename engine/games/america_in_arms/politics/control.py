"""Bidding for control of a United States that has no player."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.standing import ASK, StandingOrder
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.america_in_arms.decisions import acting_power, forget, kept
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.relations import record, us_is_active
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "us-uncontrolled"
DECEMBER = 12

BIDS = StandingOrder(
    "bids",
    "When control of the US is bid for, and your land turn named no bid",
    RULE,
    (
        Choice("modest", "modest", note="bid a little"),
        Choice("nothing", "nothing", ("none", "zero"), "bid nothing, and trust to the die"),
        Choice("most", "most", ("highest",), "bid all that you may"),
    ),
    ("bid", "bidding"),
)


def bidders(view: View) -> list[Power]:
    return [] if Power.US in view.seated else [power for power in view.seated if not view.at_war(power, Power.US)]


def _bids_may_close_month(view: View) -> bool:
    """Without a patron they are held at the first quarter's end that finds the US active."""
    is_due = view.date.month == DECEMBER or (view.ends_quarter and view.politics.patron is None)
    return is_due and view.turn < len(view.board.calendar.turns) and len(bidders(view)) > 1


def _most(view: View, power: Power) -> int:
    return min(numbers.control(view).highest_bid, view.victory_points[power])


def _highest_bid(desk: Desk[View]) -> int:
    """A bid in advance may count on this quarter's points. It is cut down if they do not come."""
    if isinstance(desk.decision, BidForControl):
        return _most(desk.view, acting_power(desk))
    return numbers.control(desk.view).highest_bid


def _amounts(desk: Desk[View], _: Values) -> Offer:
    return Offer([Choice(str(points), str(points)) for points in range(_highest_bid(desk) + 1)])


class Bid(Order[View]):
    syntax = Syntax[View](
        "bid",
        "Bid for control of the US",
        RULE,
        (Field("points", "How many victory points?", None, _amounts),),
        rank=81,
    )

    points: int

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.drafted(Bid) and desk.accepts(Bid(points=0))

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Bid) else earlier

    def check(self, desk: Desk[View]) -> None:
        if acting_power(desk) not in bidders(desk.view):
            raise RefusalError(RULE, "Only a player at peace with the US may bid for it, and only if it has no player.")
        if not isinstance(desk.decision, BidForControl) and not _bids_may_close_month(desk.view):
            raise RefusalError(RULE, "No bids are taken this month. Bid with your land turn in December.")
        if not 0 <= self.points <= _highest_bid(desk):
            raise RefusalError(RULE, f"Bid from 0 to {_highest_bid(desk)} victory points.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Bid {counted(self.points, 'victory point')} for control of the US, paid only if you win.")


class BidForControl(Decision[State, View]):
    name = "bid-for-control"
    rule = RULE
    task = "to bid for control of the US"
    orders = (Bid,)
    one_order = True
    opened = True

    def prompt(self, view: View) -> str:
        return (
            "Bid victory points for control of the US, as in `bid 2`. Each bidder adds a die and its natural alliance, "
            "and only the winner pays."
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, power, policy = desk.view, Power(desk.seat), desk.standing.policy(BIDS)
        most = _most(view, power)
        if filed := desk.holding(kept(view, power, (Bid,))).drafted(Bid):
            return StandingAnswer([Bid(points=min(filed[-1].points, most))], "As you ordered")
        if policy is ASK:
            return None
        points = {"modest": numbers.control(view).modest_bid, "nothing": 0, "most": most}[policy.id]
        return StandingAnswer([Bid(points=min(points, most))], BIDS.cite(policy))

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Bid(points=0),)

    def reopened(self) -> Step[State]:
        return CallForBids()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        _award(play, {Power(desk.seat): desk.drafted(Bid)[0].points for desk in desks})


class CallForBids(Step[State]):
    name = "call-for-bids"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        rivals = bidders(view)
        if not rivals or not (view.date.month == DECEMBER or (us_is_active(view) and view.politics.patron is None)):
            return
        if len(rivals) == 1:
            _appoint(play, rivals[0], "unopposed")
        elif any(_most(view, power) for power in rivals):
            play.then(BidForControl(seats=tuple(power.value for power in rivals)))
        else:
            _award(play, dict.fromkeys(rivals, 0))


def _award(play: Play[State], bids: dict[Power, int]) -> None:
    """A tie goes to the closer natural ally."""
    control, marks = numbers.control(survey(play)), {}
    for power, bid in bids.items():
        roll, alliance = play.roll(RULE, power.value, 1), control.natural_alliance.get(power, control.other_alliance)
        total = roll.faces[0] + bid + alliance
        marks[power] = total, alliance
        text = f"{power.label} bids {bid} for the US and rolls {roll}, {alliance:+} natural alliance: {total}."
        play.tell(EVERYONE, RULE, text, roll, discloses=True)
    winner = max(marks, key=marks.__getitem__)
    play.state.victory_points[winner] -= bids[winner]
    _appoint(play, winner, f"for {counted(bids[winner], 'victory point')}")


def _appoint(play: Play[State], patron: Power, how: str) -> None:
    record(play, patron=patron)
    play.tell(EVERYONE, RULE, f"{patron.label} wins control of the US {how}.")


class SettleControl(Step[State]):
    """Bids given in advance are for this quarter alone."""

    name = "settle-control"

    def run(self, play: Play[State]) -> None:
        for power in play.state.seated:
            forget(play, power, (Bid,))
        settle_command(play)


def settle_command(play: Play[State]) -> None:
    """The patron commands the US while it is active. War with the US ends its patronage."""
    state, view = play.state, survey(play)
    patron = view.politics.patron
    if patron and patron not in bidders(view):
        record(play, patron=None)
        play.tell(EVERYONE, RULE, f"{patron.label} loses control of the US.")
    commander = state.politics.patron if us_is_active(view) else None
    if commander is state.controllers.get(Power.US):
        return
    state.pending.pop(Power.US, None)
    if commander:
        state.controllers[Power.US] = commander
        play.tell(EVERYONE, RULE, f"{commander.label} now gives the orders of the US.", discloses=True)
    else:
        del state.controllers[Power.US]
        play.tell(EVERYONE, RULE, "Nobody gives the orders of the US now. It only defends itself.")
