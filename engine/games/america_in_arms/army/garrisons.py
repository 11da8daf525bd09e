"""Dropping factors from a corps, and picking them up."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, get_args

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import ground, numbers
from engine.games.america_in_arms.army.plan import LandOrder, Plan, plan_of
from engine.games.america_in_arms.economy.establishment import room, room_in_city
from engine.games.america_in_arms.pieces import Corps, Depot, Post, Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

POSTS: tuple[Post, ...] = get_args(Post)
POST_TERMS = (
    Choice("city", "city", ("town",)),
    Choice("country", "country", ("countryside",)),
    Choice("depot", "depot"),
)


def space(view: View, power: Power, area: str, post: Post) -> int:
    """How many more of a power's factors a post can take."""
    rules, held = numbers.land(view.board), view.garrison(power, area, post).size
    if post == "city":
        is_open = view.occupant(area) in (None, power) and ground.may_enter(view, power, area)
        return room_in_city(view, area) if is_open else 0
    exists = Depot(power=power, area=area) in view.depots if post == "depot" else power is view.owner(area) is Power.US
    return max(rules.factors_outside_city - held, 0) if exists else 0


def spare_militia(view: View, area: str) -> int:
    """The US militia that may leave an area's garrisons: all but one."""
    posted = Troops.together(view.garrison(Power.US, area, post) for post in POSTS)
    return max(posted.of_arm(view.board, "militia").size - 1, 0)


@dataclass(frozen=True)
class Exchange:
    """Factors of one kind that could pass between a corps and a post in its area."""

    corps: Corps
    area: str
    post: Post
    factor: str

    def where(self, view: View) -> str:
        name = view.board.name(self.area)
        places = {"country": f"the countryside of {name}", "depot": f"the depot in {name}"}
        return places.get(self.post, f"the city of {view.board.areas[self.area].city}")


@dataclass(frozen=True)
class Limit:
    most: int
    rule: str
    why: str


class GarrisonOrder(LandOrder):
    """Whatever is left out of the order is taken from the first exchange that fits the rest."""

    drops: ClassVar[bool]

    factor: str
    count: int = 1
    corps: str | None = None
    area: str | None = None
    post: Post | None = None

    @classmethod
    def limits(cls, plan: Plan, exchange: Exchange) -> Iterator[Limit]:
        raise NotImplementedError

    @classmethod
    def tightest(cls, plan: Plan, exchange: Exchange) -> Limit:
        return min(cls.limits(plan, exchange), key=lambda limit: limit.most)

    @classmethod
    def most(cls, plan: Plan, exchange: Exchange) -> int:
        """How many factors can pass. Most exchanges fail an early limit, and the rest are then not worked out."""
        mosts = []
        for limit in cls.limits(plan, exchange):
            if not limit.most:
                return 0
            mosts.append(limit.most)
        return min(mosts)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """The same line twice is two detachments, such as one before a march and one after it."""
        return earlier

    def exchange(self, plan: Plan) -> Exchange:
        if self.count < 1:
            raise RefusalError("garrisons", "Name at least one factor.")
        named = [each for each in _exchanges(plan, self.factor) if self._names(each)]
        if not named:
            raise RefusalError(
                "garrisons",
                "No corps of yours can reach that post at this point in the draft. Lines are carried out in order: "
                "write this one before a corps marches away, or after it arrives.",
            )
        possible = [each for each in named if self.most(plan, each) >= self.count]
        if len({each.corps.id for each in possible}) > 1:
            corps = terms.names(plan.view, dict.fromkeys(each.corps.id for each in possible), "or")
            raise RefusalError("garrisons", f"Say which corps: {corps}.")
        if not possible:
            limit = max((self.tightest(plan, each) for each in named), key=lambda each: (each.most, each.rule))
            raise RefusalError(limit.rule, limit.why)
        return possible[0]

    def _names(self, exchange: Exchange) -> bool:
        pairs = ((self.corps, exchange.corps.id), (self.area, exchange.area), (self.post, exchange.post))
        return all(named in (None, actual) for named, actual in pairs)

    def applied(self, plan: Plan) -> Plan:
        view, exchange = plan.view, self.exchange(plan)
        troops, corps = Troops.of({self.factor: self.count}), exchange.corps.id
        contents, posted = view.contents[corps], view.garrison(plan.power, exchange.area, exchange.post)
        plan = plan.with_contents(corps, contents - troops if self.drops else contents + troops)
        plan = plan.with_garrison(exchange.area, exchange.post, posted + troops if self.drops else posted - troops)
        rule = "militia-floor" if not self.drops and _is_us_militia(view, self.factor) else "garrisons"
        return plan.telling(rule, self._told(view, exchange), discloses=True)

    def _told(self, view: View, exchange: Exchange) -> str:
        troops, where = Troops.of({self.factor: self.count}).describe(view.board), exchange.where(view)
        at = "at" if exchange.post == "depot" else "in"
        deed = f"leaves {troops} {at} {where}" if self.drops else f"collects {troops} from {where}"
        return f"The {view.board.name(exchange.corps.id)} {deed}."

    def read_back(self, desk: Desk[View]) -> ReadBack:
        before, after = self.around(desk)
        exchange = self.exchange(before)
        contents = after.view.contents[exchange.corps.id].describe(desk.view.board)
        emptied = (
            " The city is left empty." if exchange.post == "city" and not after.view.occupant(exchange.area) else ""
        )
        return ReadBack(f"{self._told(before.view, exchange)} It then has {contents}.{emptied}")


def _is_us_militia(view: View, factor: str) -> bool:
    return factor == view.board.us_militia


def _exchanges(plan: Plan, factor: str) -> Iterator[Exchange]:
    """A besieged corps can reach only its city."""
    for corps in plan.view.corps_of(plan.power):
        if corps.area:
            posts = POSTS[:1] if ground.is_shut_in(plan.view, corps) else POSTS
            yield from (Exchange(corps, corps.area, post, factor) for post in posts)


@lru_cache(maxsize=64)
def _possible(plan: Plan, kind: type[GarrisonOrder], factor: str) -> tuple[tuple[Exchange, int], ...]:
    """With the most that can pass in each. Every question of a menu asks again."""
    view = plan.view
    stocked = (
        each
        for each in _exchanges(plan, factor)
        if factor
        in (view.contents[each.corps.id] if kind.drops else view.garrison(plan.power, each.area, each.post)).factors
    )
    return tuple((each, most) for each in stocked if (most := kind.most(plan, each)))


def _fields(drops: bool) -> tuple[Field[View], ...]:
    def possible(desk: Desk[View], values: Values) -> list[tuple[Exchange, int]]:
        plan, kind = plan_of(desk), Drop if drops else Collect
        factors = values.get("factor") or [each.id for each in terms.own_factors(desk)]
        return [
            (each, most)
            for factor in factors
            for each, most in _possible(plan, kind, factor)
            if values.get("corps", ()) in ((), (each.corps.id,)) and values.get("post", ()) in ((), (each.post,))
        ]

    def corps(desk: Desk[View], values: Values) -> Offer:
        areas = {each.corps.id: each.area for each, _ in possible(desk, values)}
        return Offer(
            [terms.choice(desk.view, each, f"in {desk.view.board.name(area)}") for each, area in areas.items()]
        )

    def posts(desk: Desk[View], values: Values) -> Offer:
        found = {each.post for each, _ in possible(desk, values)}
        return Offer([term for term in POST_TERMS if term.id in found])

    def factors(desk: Desk[View], values: Values) -> Offer:
        found = {each.factor for each, _ in possible(desk, values)}
        return Offer([term for term in terms.own_factors(desk) if term.id in found])

    def counts(desk: Desk[View], values: Values) -> Offer:
        most = max((most for _, most in possible(desk, values)), default=0)
        return Offer([Choice(str(count), str(count)) for count in range(1, most + 1)])

    corps_lead, post_lead = ("from", "in") if drops else ("with", "from")
    return (
        Field("corps", "Which corps?", terms.own_corps, corps, corps_lead, ("into", "to", "with"), optional=True),
        Field("area", "Where?", terms.areas, _nothing, "at", ("in", "from"), optional=True),
        Field("post", "Which post?", _posts, posts, post_lead, ("at", "in"), optional=True),
        Field("factor", "Which troops?", terms.own_factors, factors),
        Field("count", "How many?", None, counts, other_leads=("with",), optional=True),
    )


def _posts(_: Desk[View]) -> tuple[Choice, ...]:
    return POST_TERMS


def _nothing(_desk: Desk[View], _values: Values) -> Offer:
    """A menu asks for the corps, which settles the area."""
    return Offer([], least=0)


_WRITTEN = ("count", "factor", "corps", "area", "post")


class Drop(GarrisonOrder):
    syntax = Syntax[View]("garrison", "Leave a garrison", "garrisons", _fields(drops=True), _WRITTEN, ("drop", "leave"))
    drops = True

    @classmethod
    def limits(cls, plan: Plan, exchange: Exchange) -> Iterator[Limit]:
        view, factor = plan.view, plan.view.board.factors[exchange.factor]
        contents, name = view.contents[exchange.corps.id], view.board.name(exchange.corps.id)
        if factor.arm == "cavalry":
            yield Limit(0, "garrisons", "Cavalry stays with its corps. Leave infantry or militia.")
        if exchange.post == "country" and not _is_us_militia(view, factor.id):
            yield Limit(0, "garrisons", "Only US militia stand in the country. Others garrison a city or a depot.")
        yield Limit(contents.factors.get(factor.id, 0), "garrisons", f"The {name} has {contents.describe(view.board)}.")
        yield Limit(contents.size - 1, "garrisons", f"The {name} must keep at least one factor.")
        free = space(view, plan.power, exchange.area, exchange.post)
        why = f"There is room for {free} more in" if free else "It is full, or not yours to garrison:"
        yield Limit(free, "garrisons", f"{why} {exchange.where(view)}.")


class Collect(GarrisonOrder):
    syntax = Syntax[View]("collect", "Collect a garrison", "garrisons", _fields(drops=False), _WRITTEN, ("pick up",))
    drops = False

    @classmethod
    def limits(cls, plan: Plan, exchange: Exchange) -> Iterator[Limit]:
        view, corps, factor = plan.view, exchange.corps, plan.view.board.factors[exchange.factor]
        posted = view.garrison(plan.power, exchange.area, exchange.post)
        where = exchange.where(view)
        yield Limit(
            posted.factors.get(factor.id, 0), "garrisons", f"You have {posted.describe(view.board)} in {where}."
        )
        if exchange.post == "city" and exchange.area in view.sieges and not corps.in_city:
            yield Limit(0, "garrisons", f"Lift the siege of {where} first.")
        if _is_us_militia(view, factor.id):
            spare = spare_militia(view, exchange.area)
            why = f"The last US militia may never leave an area. {view.board.name(exchange.area)} can spare {spare}."
            yield Limit(spare, "militia-floor", why)
        free = room(view, corps.id, view.contents[corps.id], factor.id)
        yield Limit(free, "garrisons", f"The {view.board.name(corps.id)} has room for {free} more {factor.name}.")
