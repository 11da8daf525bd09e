"""Putting a corps ashore, on a coast or in its fleet's port."""

from collections.abc import Iterator

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import ground, outlook
from engine.games.america_in_arms.army.plan import LandOrder, March, Plan, plan_of
from engine.games.america_in_arms.decisions import Plotted
from engine.games.america_in_arms.pieces import Corps
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View


def _able_to_land(view: View, power: Power) -> list[Corps]:
    return [corps for corps in view.corps_of(power) if corps.aboard and ground.reach(view, corps)]


def reminders(view: View, power: Power) -> Iterator[str]:
    """For the prompt: each corps that could go ashore, and how."""
    for corps in _able_to_land(view, power):
        name, (beach, *others) = view.board.name(corps.id), ground.reach(view, corps)
        elsewhere = f", or at {terms.names(view, others, 'or')}" if others else ""
        line = f"land {name} at {view.board.name(beach)}"
        yield f"The {name} is aboard the {view.board.name(str(corps.aboard))}: `{line}`{elsewhere}."


def _corps_offer(desk: Desk[View], _: Values) -> Offer:
    plan = plan_of(desk)
    view = plan.view
    aboard = _able_to_land(view, plan.power)
    return Offer([terms.choice(view, corps.id, f"aboard the {view.board.name(str(corps.aboard))}") for corps in aboard])


def _area_offer(desk: Desk[View], values: Values) -> Offer:
    plan = plan_of(desk)
    corps = plan.corps(values["corps"][0], "landing")
    beaches = ground.reach(plan.view, corps) if corps.aboard else []
    return Offer([terms.choice(plan.view, area, outlook.opposition(plan, area)) for area in beaches])


class Land(LandOrder, Plotted):
    syntax = Syntax[View](
        "land",
        "Land a corps",
        "landing",
        (
            Field("corps", "Which corps?", terms.own_corps, _corps_offer, optional=True),
            Field("area", "Where?", terms.areas, _area_offer, lead="at", other_leads=("in", "on", "to"), optional=True),
        ),
        aliases=("disembark",),
    )

    corps: str | None = None
    area: str | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Two lines that name no corps may be meant for different ones."""
        replaces = isinstance(earlier, Land) and self.corps is not None and earlier.corps == self.corps
        return None if replaces else super().amend(earlier)

    def applied(self, plan: Plan) -> Plan:
        view, board = plan.view, plan.view.board
        corps = self._party(plan)
        area = self._beach(plan, corps)
        zone = ground.waters_of(view, view.fleets[str(corps.aboard)])
        in_city = zone is None and ground.is_besieged(view, plan.power, area)
        deed = (
            f"lands in {board.name(area)} from {board.name(zone)}"
            if zone
            else f"disembarks at {board.areas[area].city}"
        )
        landed = plan.with_corps_in(corps, area, in_city=in_city).telling(
            "landing", f"The {board.name(corps.id)} {deed}."
        )
        return landed if in_city else landed.marching(March(zone or area, area))

    def _party(self, plan: Plan) -> Corps:
        """The corps named, or else the only one that could be meant."""
        if self.corps:
            return plan.corps(self.corps, "landing")
        view, able = plan.view, _able_to_land(plan.view, plan.power)
        meant = [corps for corps in able if self.area in ground.reach(view, corps)] or able
        if len(meant) == 1:
            return meant[0]
        if meant:
            raise RefusalError("landing", f"Name the corps: {terms.names(view, (each.id for each in meant), 'or')}.")
        raise RefusalError("landing", "You have no corps left aboard off a coast. Corps `embark` in your naval turn.")

    def _beach(self, plan: Plan, corps: Corps) -> str:
        view, name = plan.view, plan.view.board.name(corps.id)
        if corps.id in view.army.marched:
            raise RefusalError("landing", f"The {name} has its order for this month. Remove that line first.")
        if corps.aboard is None:
            raise RefusalError(
                "landing", f"The {name} is ashore. Corps embark in your naval turn, and march with `move`."
            )
        beaches = ground.reach(view, corps)
        if self.area in beaches or (self.area is None and len(beaches) == 1):
            return self.area or beaches[0]
        ways = f"can land in {terms.names(view, beaches, 'or')}" if beaches else "has no coast to land on"
        if self.area in ground.shores(view, view.fleets[corps.aboard]):
            neutral = f"{view.board.name(self.area)} is neutral ground until you declare war."
            raise RefusalError("neutral-ground", f"{neutral} The {name} {ways}.")
        raise RefusalError("landing", f"A corps lands beside its fleet. The {name} {ways}.")

    def course(self, desk: Desk[View]) -> tuple[str, ...]:
        before, after = self.around(desk)
        corps = self._party(before)
        zone = ground.waters_of(before.view, before.view.fleets[str(corps.aboard)])
        return tuple(filter(None, (zone, after.view.corps[corps.id].area)))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, plan = desk.view.board, plan_of(desk)
        *zone, area = self.course(desk)
        corps = self._party(self.around(desk)[0]).id
        if plan.view.corps[corps].in_city:
            return ReadBack(f"Disembark the {board.name(corps)} inside besieged {board.areas[area].city}.")
        told = [f"Land the {board.name(corps)} in {board.name(area)}."]
        if zone and ground.enemies_in_field(plan.view, plan.power, area):
            told.append("The landing counts as crossing a river, and if beaten the corps surrenders.")
        return ReadBack(" ".join([*told, *outlook.arrival(desk, corps)]))
