"""The free set-up of the United States."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from pydantic import PositiveInt

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.economy import naming
from engine.games.america_in_arms.economy.establishment import room_in_city
from engine.games.america_in_arms.economy.forces import Force, add_force, deployed, spare_corps, spare_fleets, us_forces
from engine.games.america_in_arms.economy.naming import Option, count_field, named_field
from engine.games.america_in_arms.economy.prices import SHIP, kind_of, quantity
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "us-setup"
ALL = Choice("all", "all", ("all of", "remaining", "rest of"))


def _areas(view: View) -> list[str]:
    return [area for area in view.board.areas if view.owner(area) is Power.US and view.city_holder(area) is Power.US]


def deployed_corps(board: Board) -> str | None:
    """None if there are only ships to place."""
    return spare_corps(board)[0] if deployed(board).keys() - {SHIP} else None


def _unplaced(desk: Desk[View]) -> Counter[str]:
    left = deployed(desk.view.board)
    for line in desk.drafted(Station):
        item = line.factor(desk.view)
        left[item] -= left[item] if line.share else line.count
    return +left


def _places(desk: Desk[View], item: str) -> list[str]:
    board, areas = desk.view.board, _areas(desk.view)
    if item == SHIP:
        return list(filter(board.ocean_off, areas))
    corps = spare_corps(board)[:1]
    return corps if kind_of(board, item) == "cavalry" else [*corps, *areas]


def _counts(desk: Desk[View], item: str, place: str) -> range:
    """Each line of ships is a fleet, so the last fleet must take all that are left."""
    view, left, lines = desk.view, _unplaced(desk)[item], desk.drafted(Station)
    if item == SHIP:
        is_last = sum(line.item == SHIP for line in lines) == len(spare_fleets(view.board)) - 1
        return range(max(left, 1) if is_last else 1, left + 1)
    if place in view.board.areas:
        posted = (each.number(desk.before(each)) for each in lines if each.place == place and each.item != SHIP)
        left = min(left, room_in_city(view, place) - sum(posted))
    return range(1, left + 1)


def _stations(desk: Desk[View]) -> Iterator[Option]:
    for item in _unplaced(desk):
        for place in _places(desk, item):
            if counts := _counts(desk, item, place):
                yield Option({"item": item, "place": place}, counts[-1], counts[0])


def _camps(desk: Desk[View]) -> Iterator[Option]:
    """The suggested area comes first, as examples are made of first choices."""
    suggested, corps = us_forces(desk.view.board).suggested_area, deployed_corps(desk.view.board)
    areas = sorted(_areas(desk.view), key=lambda area: area != suggested)
    return (Option({"corps": corps, "area": area}) for area in areas if corps)


class Encamp(Order[View]):
    syntax = Syntax[View](
        "raise",
        "Put the corps on the map",
        RULE,
        fields=(
            named_field("corps", "Which corps?", naming.corps, _camps, optional=True),
            named_field("area", "Where?", terms.areas, _camps, "at", "in"),
        ),
        aliases=("form", *map(" ".join, product(("place", "deploy", "put"), ("corps", "US corps", "army", "US army")))),
    )

    area: str
    corps: str | None = None

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.drafted(Encamp)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Encamp) else earlier

    def check(self, desk: Desk[View]) -> None:
        if (corps := deployed_corps(desk.view.board)) is None:
            raise RefusalError(RULE, "You have only ships to place.")
        if self.corps not in (None, corps):
            raise RefusalError(RULE, f"Only the {desk.view.board.name(corps)} is deployed now.")
        if self.area not in _areas(desk.view):
            raise RefusalError(
                RULE, f"The corps starts in a US area: {terms.names(desk.view, _areas(desk.view), 'or')}."
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board = desk.view.board
        return ReadBack(f"The {board.name(spare_corps(board)[0])} starts in {board.name(self.area)}.")


class Station(Order[View]):
    syntax = Syntax[View](
        "place",
        "Place troops or ships",
        RULE,
        fields=(
            named_field("item", "Place what?", naming.items, _stations),
            named_field("place", "Where?", naming.destinations, _stations, "at", "in", "into"),
            count_field(_stations),
            Field("share", "All of them?", lambda _: (ALL,), lambda *_: Offer([], least=0), optional=True),
        ),
        written=("share", "count", "item", "place"),
        aliases=("deploy", "put"),
        rank=1,
    )

    item: str
    place: str
    count: PositiveInt = 1
    share: str | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return earlier

    def factor(self, view: View) -> str:
        return next((item for _, item in naming.meanings(view, [Power.US], self.item)), self.item)

    @property
    def values(self) -> Values:
        return {**super().values, "count": ()} if self.share else super().values

    def number(self, above: Desk[View]) -> int:
        """`all` is what the lines above this one leave."""
        return _unplaced(above)[self.factor(above.view)] if self.share else self.count

    def check(self, desk: Desk[View]) -> None:
        view, item, count = desk.view, self.factor(desk.view), self.number(desk)
        if not 0 < count <= _unplaced(desk)[item]:
            raise RefusalError(RULE, f"You have {_listing(view, _unplaced(desk)) or 'nothing'} left to place.")
        if self.place not in _places(desk, item):
            raise naming.wrong_home(view, RULE, item, _places(desk, item))
        if count not in (counts := _counts(desk, item, self.place)):
            if item == SHIP:
                raise RefusalError("us-corps", f"That is your last fleet, so it must take all {counts[-1]} ships left.")
            raise RefusalError(RULE, f"There is room for {len(counts)} more {naming.site(view, self.place)}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, item = desk.view, self.factor(desk.view)
        role = "" if self.place in view.board.corps else ", as a fleet" if item == SHIP else ", as a garrison"
        count = self.number(desk.before(self))
        return ReadBack(f"Place {quantity(view.board, item, count)} {naming.site(view, self.place)}{role}.")


def suggested_deployment(view: View) -> Iterator[Order[View]]:
    """The whole army in its corps on the frontier, and the navy in one port."""
    if corps := deployed_corps(view.board):
        yield Encamp(corps=corps, area=_suggested_area(view))
    for item, count in deployed(view.board).items():
        yield Station(item=item, count=count, place=corps if corps and item != SHIP else _suggested_port(view))


def _suggested_area(view: View) -> str:
    return min(_areas(view), key=lambda area: area != us_forces(view.board).suggested_area)


def _suggested_port(view: View) -> str:
    return min(
        filter(view.board.ocean_off, _areas(view)), key=lambda port: port != us_forces(view.board).suggested_port
    )


class OfferDeployment(Step[State]):
    name = "offer-us-deployment"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if deployed(view.board):
            play.then(Deploy(seats=(view.commander(Power.US),), power=Power.US))


class Deploy(PowerDecision):
    name = "us-deployment"
    rule = RULE
    task = "to deploy"
    orders = (Encamp, Station)
    sealed = True
    suggestion = "Suggested deployment"

    def prompt(self, view: View) -> str:
        board = view.board
        opening = f"Deploy {'your corps, and ' if deployed_corps(board) else ''}{_listing(view, deployed(board))}."
        fleets = min(len(spare_fleets(board)), deployed(board)[SHIP])
        freedoms = [
            *(["Infantry may garrison cities instead."] if board.us_infantry in deployed(board) else []),
            *([f"The ships may form up to {fleets} fleets."] if fleets > 1 else []),
        ]
        return "\n".join([f"{opening} For example:", *_examples(view), " ".join(freedoms)]).rstrip()

    def check_whole(self, desk: Desk[View]) -> None:
        if deployed_corps(desk.view.board) and not desk.drafted(Encamp):
            raise RefusalError(RULE, f"Say where the corps starts, as in {next(_examples(desk.view))}.")
        if left := _unplaced(desk):
            raise RefusalError(RULE, f"You still have {_listing(desk.view, left)} to place.")

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        return None if desk.seat in desk.view.seated else StandingAnswer(tuple(suggested_deployment(desk.view)), None)

    def reopened(self) -> Step[State]:
        return OfferDeployment()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        view, camps, fleets = desk.view, desk.drafted(Encamp), iter(spare_fleets(desk.view.board))
        for camp in camps:
            play.tell(EVERYONE, "us-corps", camp.read_back(desk).text, discloses=True)
        for line in desk.drafted(Station):
            item, count = line.factor(view), line.number(desk.before(line))
            if line.place in view.board.corps:
                add_force(play.state, view, Force(area=camps[0].area, holder=line.place, item=item, count=count))
                continue
            holder = next(fleets) if item == SHIP else "city"
            add_force(play.state, view, Force(area=line.place, holder=holder, item=item, count=count))
            text = f"The US has {quantity(view.board, item, count)} {naming.site(view, line.place)}."
            play.tell(EVERYONE, RULE, text, discloses=True)


def _examples(view: View) -> Iterator[str]:
    """The suggested deployment, as a player would type it."""
    board = view.board
    is_lone = sum(counter.nation is Power.US for counter in board.corps.values()) == 1
    corps = "corps" if is_lone else terms.names(view, spare_corps(board)[:1])
    if deployed_corps(board):
        yield f"`raise {corps} at {board.areas[_suggested_area(view)].city}`"
    for item, count in deployed(board).items():
        where = naming.site(view, _suggested_port(view)) if item == SHIP else f"in {corps}"
        yield f"`place {naming.amount(view, kind_of(board, item), count)} {where}`"


def _listing(view: View, items: Counter[str]) -> str:
    return listed(quantity(view.board, item, count) for item, count in items.items())
