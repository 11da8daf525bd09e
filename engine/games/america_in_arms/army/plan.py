"""A land turn as it would stand after each line of a draft.

Lines take effect in the order written. Checks, menus, read-backs and the turn itself all read the same plan.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError
from engine.core.play import Play
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.pieces import Corps, Garrison, Post, Troops, Warband
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.trail import Track


@dataclass(frozen=True)
class News:
    rule: str
    text: str
    discloses: bool = False


@dataclass(frozen=True)
class March:
    origin: str
    """An area, the Native state's box, or the zone of a landing."""
    destination: str
    warbands: tuple[Warband, ...] = ()
    """As they stand on arrival."""
    partisans: int = 0


@dataclass(frozen=True, eq=False)
class Plan:
    view: View
    power: Power
    marches: tuple[March, ...] = ()
    news: tuple[News, ...] = ()

    @property
    def money(self) -> float:
        return self.view.accounts[self.power].money

    def corps(self, corps: str, rule: str) -> Corps:
        """One of the power's own corps that is on the map."""
        own = {each.id: each for each in self.view.corps_of(self.power)}
        if corps not in own:
            others = ", ".join(map(self.view.board.name, own)) or "none"
            raise RefusalError(rule, f"You have no {self.view.board.name(corps)} on the map. Your corps: {others}.")
        return own[corps]

    def changed(self, **changes: Any) -> "Plan":  # noqa: ANN401
        """With these fields of the view replaced."""
        return replace(self, view=replace(self.view, **changes))

    def telling(self, rule: str, text: str, *, discloses: bool = False) -> "Plan":
        return replace(self, news=(*self.news, News(rule, text, discloses)))

    def marching(self, march: March) -> "Plan":
        return replace(self, marches=(*self.marches, march))

    def with_corps_in(self, corps: Corps, area: str, *, in_city: bool = False) -> "Plan":
        arrived = corps.model_copy(update={"area": area, "aboard": None, "in_city": in_city})
        army = self.view.army.model_copy(update={"marched": (*self.view.army.marched, corps.id)})
        return self.changed(corps={**self.view.corps, corps.id: arrived}, army=army)

    def with_contents(self, corps: str, troops: Troops) -> "Plan":
        return self.changed(contents={**self.view.contents, corps: troops})

    def with_garrison(self, area: str, post: Post, troops: Troops) -> "Plan":
        others = [
            each for each in self.view.garrisons if (each.power, each.area, each.post) != (self.power, area, post)
        ]
        new = [Garrison(power=self.power, area=area, post=post, troops=troops)] if troops else []
        return self.changed(garrisons=(*others, *new))

    def paying(self, cost: float) -> "Plan":
        accounts = self.view.accounts[self.power].model_copy(update={"money": self.money - cost})
        return self.changed(accounts={**self.view.accounts, self.power: accounts})


class LandOrder(Order[View]):
    def applied(self, plan: Plan) -> Plan:
        """The plan once this is carried out. Raises `RefusalError` if it cannot be."""
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        _applied(plan_of(desk), self)

    def around(self, desk: Desk[View]) -> tuple[Plan, Plan]:
        """The plan just before this line of the draft, and just after it."""
        before = plan_of(desk.before(self))
        return before, _applied(before, self)


def plan_of(desk: Desk[View]) -> Plan:
    """A line that events have made illegal does nothing."""
    plan = _blank_plan(_Identity(desk.view), acting_power(desk))
    for order in desk.drafted(LandOrder):
        with suppress(RefusalError):
            plan = _applied(plan, order)
    return plan


def carry_out(play: Play[State], plan: Plan) -> None:
    state, view = play.state, plan.view
    state.corps.update(view.corps)
    state.contents.update(view.contents)
    state.garrisons = sorted(view.garrisons, key=lambda each: (each.area, each.post, each.power))
    state.depots, state.warbands, state.partisans = list(view.depots), list(view.warbands), dict(view.partisans)
    state.update_accounts(plan.power, money=plan.money)
    state.army = view.army
    for march in plan.marches:
        if march.origin != march.destination:
            kind = "water" if march.origin in view.board.zones else "march"
            state.trail.tracks.append(Track(side=plan.power, route=(march.origin, march.destination), kind=kind))
    for news in plan.news:
        play.tell(EVERYONE, news.rule, news.text, discloses=news.discloses)


@dataclass(frozen=True)
class _Identity:
    """Lets a view be a cache's key. Menus replay a draft many times over."""

    view: View

    def __hash__(self) -> int:
        return id(self.view)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.view is self.view


@lru_cache(maxsize=8)
def _blank_plan(identity: _Identity, power: Power) -> Plan:
    return Plan(identity.view, power)


@lru_cache(maxsize=96)
def _applied(plan: Plan, order: LandOrder) -> Plan:
    return order.applied(plan)
