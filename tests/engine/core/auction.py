"""A toy game that is nothing like the real ones: five houses bid coins in secret, all at once, for two lots."""

from dataclasses import dataclass
from random import Random

from pydantic import PositiveInt, TypeAdapter

from engine.core import runner
from engine.core.audience import EVERYONE, only
from engine.core.game import Game, Overview, Seat
from engine.core.ledger import Dealer
from engine.core.model import Model
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax
from engine.core.parsing import parse
from engine.core.position import Result
from engine.core.random_player import choose_at_random
from engine.core.scenario import Scenario
from engine.core.standing import ASK, Standing, StandingOrder
from engine.core.steps import Decision, StandingAnswer, Step

HOUSES = ("amber", "birch", "cedar", "dune", "elm")
LOTS = (Choice("salt", "Salt Mine"), Choice("silk", "Silk Road"))
PURSE = 10
ROUNDS = 2
SCENARIO = Scenario(key="fair", title="The fair", summary="Two rounds of bids.", length="A minute.")
BIDDING = StandingOrder(
    "bidding", "In each round", "bids", (Choice("abstain", "abstain"), Choice("reckless", "reckless"))
)


class Market(Model):
    purses: dict[str, int]
    wins: dict[str, int]


@dataclass(frozen=True)
class Stall:
    purse: int | None
    wins: dict[str, int]


def coins_left(desk):
    return desk.view.purse - sum(bid.coins for bid in desk.drafted(Bid))


def _lots(desk, _):
    return Offer(LOTS if coins_left(desk) else ())


def _sums(desk, _):
    return Offer([Choice(str(coins), str(coins)) for coins in range(1, coins_left(desk) + 1)])


class Bid(Order[Stall]):
    syntax = Syntax(
        "bid",
        "Bid",
        "bids",
        (Field("lot", "For which lot?", lambda _: LOTS, _lots, lead="for"), Field("coins", "How much?", None, _sums)),
        written=("coins", "lot"),
    )

    lot: str
    coins: PositiveInt

    def check(self, desk):
        if self.coins > coins_left(desk):
            raise RefusalError("purse", f"You have {coins_left(desk)} coins left.")

    def amend(self, earlier):
        return None if isinstance(earlier, Bid) and earlier.lot == self.lot else earlier

    def read_back(self, desk):
        return ReadBack(f"Bid {self.coins} for {self.lot}.")


class Abstain(Order[Stall]):
    syntax = Syntax("abstain", "Bid no more", "bids", rank=1)

    @classmethod
    def is_offered(cls, desk):
        return not desk.draft

    def read_back(self, desk):
        return ReadBack("Bid no more.")


class Bidding(Decision[Market, Stall]):
    name = "bidding"
    rule = "bids"
    task = "to bid"
    orders = (Bid, Abstain)

    def prompt(self, view):
        return f"You have {view.purse} coins."

    def standing_answer(self, desk):
        policy = desk.standing.policy(BIDDING)
        if policy == ASK:
            return None
        order = Bid(lot="salt", coins=PURSE) if policy.id == "reckless" else Abstain()
        return StandingAnswer([order], BIDDING.cite(policy))

    def resolve(self, play, desks):
        for lot in LOTS:
            if bids := {desk.seat: bid.coins for desk in desks for bid in desk.drafted(Bid) if bid.lot == lot.id}:
                self._sell(play, lot, bids)

    def _sell(self, play, lot, bids):
        best = [seat for seat in bids if bids[seat] == max(bids.values())]
        roll = play.roll("ties", None, 1, sides=len(best))
        buyer = best[roll.faces[0] - 1]
        play.state.purses[buyer] -= bids[buyer]
        play.state.wins[buyer] += 1
        play.tell(EVERYONE, "bids", f"{lot.label} goes to {buyer}.", roll, discloses=True)
        play.tell(only(buyer), "bids", f"You pay {bids[buyer]}.")


class Round(Step[Market]):
    name = "round"

    def run(self, play):
        wins = play.state.wins
        if play.turn == ROUNDS:
            winners = tuple(seat for seat in wins if wins[seat] == max(wins.values()))
            play.end("closing", Result(winners=winners, reason="The fair closes."))
        else:
            play.begin_turn()
            play.then(Bidding(seats=HOUSES), self)


class Auction(Game[Market, Stall]):
    id = "auction"
    title = "Auction"
    seats = tuple(Seat(house, house.title(), "🏠") for house in HOUSES)
    default_scenario = SCENARIO.key
    state_type = TypeAdapter(Market)
    steps = (Round, Bidding)

    def set_up(self, scenario, options):
        return Market(purses=dict.fromkeys(HOUSES, PURSE), wins=dict.fromkeys(HOUSES, 0)), Round()

    def view(self, scenario, state, turn, viewer):
        return Stall(state.purses.get(viewer.seat), dict(state.wins))

    def next_decision(self, view, seat):
        return Bidding(seats=(seat,))

    def standing_orders(self, view):
        return [BIDDING]

    def places(self, view):
        return LOTS

    def goal(self, view):
        return "Buy the most lots."

    def overview(self, view):
        return Overview("Market day", view.wins)

    def forces(self, view):
        return [f"{view.purse} coins"]

    def scene(self, view, status, desk=None):
        raise NotImplementedError("the auction has no map")

    def choose(self, desk, chance):
        return choose_at_random(desk, chance)


class Fair:
    """One auction in play. Every house is asked, unless it is given a policy here."""

    def __init__(self, **policies):
        self.standing = {house: Standing().setting(BIDDING.key, policies.get(house, ASK.id)) for house in HOUSES}
        self.dealer = Dealer.for_new_campaign(Random(0).randbytes)
        opening = runner.begin(Auction(), SCENARIO, (), self.standing, self.dealer)
        self.position, self.events = opening.position, opening.events

    def desk(self, house="amber"):
        return self.position.desk(house, self.standing[house])

    def send(self, house, *lines):
        orders = [parse(self.desk(house), line) for line in lines]
        resolution = runner.submit(self.position, house, orders, self.standing, self.dealer)
        self.position, self.events = resolution.position, resolution.events

    def heard_by(self, viewer):
        return [event.text for event in self.events if event.audience.includes(viewer)]
