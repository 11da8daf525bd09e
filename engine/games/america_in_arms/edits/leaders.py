"""Leaders."""

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.edits import fields, fights, whereabouts
from engine.games.america_in_arms.edits.fleets import check_arrival, offer_arrivals
from engine.games.america_in_arms.pieces import Crossing, Leader
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Theatre
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, months, refusal, turn_of

THEATRES = (Choice("america", "America"), Choice("europe", "Europe"))


def _postings(desk: Desk[View]) -> list[Choice]:
    return [*fields.corps(desk), *THEATRES]


def _offer_leaders(desk: Desk[View], _: Values) -> Offer:
    return Offer(fights.out_of_battle(desk.view, fields.leaders(desk)))


def _offer_postings(desk: Desk[View], values: Values) -> Offer:
    view = desk.view
    own = (terms.choice(view, corps.id) for corps in view.corps_of(view.board.leaders[values["leader"][0]].power))
    return Offer([*fights.out_of_battle(view, own), *THEATRES])


def _offer_passage(desk: Desk[View], values: Values) -> Offer:
    return Offer([] if values["posting"][0] in desk.view.corps else offer_arrivals(desk, values).choices, least=0)


def theatre_of(view: View, corps: str) -> Theatre:
    counter = view.corps[corps]
    fleet = view.fleets[counter.aboard] if counter.aboard else None
    if fleet and fleet.crossing:
        return "america" if fleet.crossing.direction == "westbound" else "europe"
    place = str(fleet.place if fleet else counter.area)
    return (view.board.areas.get(place) or view.board.zones[place]).theatre


class AssignLeader(Edit[View]):
    """This also brings one back from the dead, or in before his year."""

    syntax = Syntax[View](
        "assign",
        "Place or move a leader",
        RULE,
        (
            Field("leader", "Which leader?", fields.leaders, _offer_leaders),
            Field("posting", "To which corps or theatre?", _postings, _offer_postings, "to", ("in", "with", "at")),
            Field("month", "If by sea, arriving when?", months, _offer_passage, "arriving", ("due",), optional=True),
        ),
        aliases=("place", "move", "add"),
    )

    leader: str
    posting: str
    month: str | None = None

    def check(self, desk: Desk[View]) -> None:
        view, power = desk.view, desk.view.board.leaders[self.leader].power
        fights.check_out_of_battle(view, self.leader, self.posting)
        if self.month:
            check_arrival(view, self.month)
        if self.posting in view.board.corps:
            fields.check_in_play(view, self.posting)
            if view.power_of(view.corps[self.posting].nation) is not power:
                raise refusal(f"{view.board.name(self.leader)} leads only for {power.named}. Name one of its corps.")
            if self.month:
                raise refusal("A leader crosses alone to `America` or `Europe`. With a corps, he goes where it goes.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(
            f"{desk.view.board.name(self.leader)} is {whereabouts.of_leader(desk.view, self._posted(desk.view))}."
        )

    def apply(self, position: Position[State, View]) -> None:
        position.state.leaders[self.leader] = self._posted(position.view(UMPIRE))
        position.state.dead = [each for each in position.state.dead if each != self.leader]

    def _posted(self, view: View) -> Leader:
        if self.posting in view.corps:
            return Leader(id=self.leader, theatre=theatre_of(view, self.posting), corps=self.posting)
        is_westbound = self.posting == "america"
        if not self.month:
            return Leader(id=self.leader, theatre="america" if is_westbound else "europe")
        crossing = Crossing(direction="westbound" if is_westbound else "eastbound", arrives=turn_of(view, self.month))
        return Leader(id=self.leader, theatre="europe" if is_westbound else "america", crossing=crossing)
