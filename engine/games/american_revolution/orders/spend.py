"""The order to build, and what a draft has to spend."""

from functools import cache

from pydantic import field_validator

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.american_revolution import forecast, income, prices, terms
from engine.games.american_revolution.plan import Plan, TurnOrder, plan_of
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Purchase
from engine.games.american_revolution.view import View

MENU_SIZE = 25
BUILD_RANK = 5
WINDFALL = 20
"""Allows for what a turn's conquests may add to the income."""
MOST_IN_A_LINE = 500
"""Of one kind. Each number is a term for the parser, so a rich scenario's savings must not set their count."""


def funds(plan: Plan, power: Power, *, won: bool = True) -> int:
    """What a power will have for its builds, after pirates and a bribe."""
    board = plan.view.board
    coming = 0 if plan.has_fought else income.income(forecast.outlook(plan, power, won=won), power)
    pirates = len(plan.pirates) * board.navy.pirate_cost if power is Power.AMERICA else 0
    bribe = board.natives.bribe if plan.bribe and power is Power.BRITAIN else 0
    return plan.view.treasuries[power] + coming - pirates - bribe


def bought(plan: Plan, power: Power) -> list[Purchase]:
    return [purchase for purchase in plan.purchases if purchase.power is power]


def affordable(plan: Plan, power: Power, place: str, kind: Kind) -> int:
    wanted = Purchase(power=power, place=place, kind=kind, count=1)
    return prices.most(forecast.outlook(plan, power), wanted, bought(plan, power), funds(plan, power))


def builder(plan: Plan, place: str) -> Power:
    """Which of a seat's powers builds in a place."""
    board = plan.view.board
    owner = board.zones[place].home_of if place in board.zones else plan.view.owner(place)
    return owner if owner and owner in plan.powers else plan.powers[0]


@cache
def _goods(kind: Kind, limit: int) -> tuple[Choice, ...]:
    return tuple(terms.units_choice(kind, count, None, True) for count in range(1, limit + 1))


def _units(desk: Desk[View]) -> list[Choice]:
    view = desk.view
    richest = max(view.treasuries[power] + income.income(view, power) for power in view.commands(desk.seat))
    most = {kind: min((richest + WINDFALL) // unit.cost, MOST_IN_A_LINE) for kind, unit in view.board.units.items()}
    return [choice for kind, count in most.items() for choice in _goods(kind, terms.counts_limit(count))]


def _kinds(_: Desk[View]) -> list[Choice]:
    return list(map(terms.kind_choice, Kind))


def _offer_places(desk: Desk[View], values: Values) -> Offer:
    plan, choices = plan_of(desk, BUILD_RANK), []
    for power in plan.powers:
        view = forecast.outlook(plan, power)
        kinds = [kind for kind in Kind if view.board.fields(power, kind)]
        kinds.sort(key=lambda kind: view.board.units[kind].cost)
        if funds(plan, power) - prices.cost(view, bought(plan, power)) >= view.board.units[kinds[0]].cost:
            places = (p for p in prices.sites(view, power) if any(affordable(plan, power, p, kind) for kind in kinds))
            choices += [_site(view, power, place) for place in places]
    choices.sort(key=lambda choice: (bool(choice.note), choice.label))
    if "units" in values:
        choices = [choice for choice in choices if desk.accepts(Buy(units=values["units"], place=choice.id))]
    return Offer(choices)


def _site(view: View, power: Power, place: str) -> Choice:
    """Only a place where building costs extra has a note."""
    kind = Kind.MILITIA if view.board.fields(power, Kind.MILITIA) else Kind.INFANTRY
    price, usual = prices.price(view, power, place, kind), view.board.units[kind].cost
    return terms.place_choice(view, place, f"{kind.noun()} cost {price} here, not {usual}" if price > usual else "")


def _offer_kinds(desk: Desk[View], values: Values) -> Offer:
    if "units" in values:
        return Offer([], least=0)
    plan, (place,) = plan_of(desk, BUILD_RANK), values["place"]
    power = builder(plan, place)
    kinds = (kind for kind in Kind if affordable(plan, power, place, kind))
    return Offer([Choice(kind, kind.noun(), note=_card(plan.view, power, place, kind)) for kind in kinds])


def _card(view: View, power: Power, place: str, kind: Kind) -> str:
    return f"{prices.price(view, power, place, kind)} each: {prices.card(view.board.units[kind])}"


def _offer_units(desk: Desk[View], values: Values) -> Offer:
    plan, (place,), kind = plan_of(desk, BUILD_RANK), values["place"], Kind(values["kind"][0])
    most = min(affordable(plan, builder(plan, place), place, kind), MOST_IN_A_LINE)
    counts = (count for count in range(1, most + 1) if count < MENU_SIZE or count == most)
    return Offer([terms.units_choice(kind, count, None, True) for count in counts])


class Buy(TurnOrder):
    """A menu asks for the kind only to shorten its list of numbers, so that is no part of the order."""

    syntax = Syntax[View](
        "build",
        "Build",
        "building",
        (
            Field("place", "Where?", terms.places, _offer_places, lead="in", other_leads=("at",), optional=True),
            Field("kind", "Which kind?", _kinds, _offer_kinds, optional=True),
            Field("units", "How many, of what?", _units, _offer_units, many=True),
        ),
        written=("units", "place"),
        aliases=("buy", "raise", "recruit", "hire"),
        rank=BUILD_RANK,
    )

    units: tuple[str, ...]
    place: str | None = None

    @field_validator("units")
    @classmethod
    def _each_once(cls, units: tuple[str, ...]) -> tuple[str, ...]:
        return terms.largest(units)

    @classmethod
    def from_values(cls, values: Values) -> Order[View]:
        return super().from_values({**values, "kind": ()})

    @property
    def kind(self) -> str:
        return terms.mention(self.units[0]).piece

    def purchases(self, plan: Plan) -> list[Purchase]:
        place = self.place or plan.view.board.homes.get(plan.powers[0])
        if place is None:
            sites = prices.sites(plan.view, plan.powers[0])
            example = f", as in `build 1 infantry in {plan.view.board.name(sites[0])}`" if sites else ""
            raise RefusalError("building", f"Say where{example}.")
        power, named = builder(plan, place), map(terms.mention, self.units)
        return [Purchase(power=power, place=place, kind=Kind(each.piece), count=each.count or 1) for each in named]

    def added_to(self, plan: Plan) -> Plan:
        for wanted in self.purchases(plan):
            prices.check(
                forecast.outlook(plan, wanted.power), wanted, bought(plan, wanted.power), funds(plan, wanted.power)
            )
            plan = plan.buying(wanted)
        return plan

    def read_back(self, desk: Desk[View]) -> ReadBack:
        plan = plan_of(desk)
        view, purchases = plan.view, self.purchases(plan)
        power, place = purchases[0].power, purchases[0].place
        units = listed(f"{each.count} {each.kind.noun(each.count)}" for each in purchases)
        verb = power.does("build") if plan.powers[1:] else "Build"
        proviso = ", if you take it" if view.enemies(place, power) else ""
        return ReadBack(f"{verb} {units} {view.board.where(place)} for {prices.cost(view, purchases)}{proviso}.")


def accounts(plan: Plan) -> list[str]:
    """What each power spends, and how much of it hangs on the battles."""
    lines = []
    for power in plan.powers:
        spent, best, worst = (
            prices.cost(plan.view, bought(plan, power)),
            funds(plan, power),
            funds(plan, power, won=False),
        )
        outlay = f"{power.does('spend')} {spent} of {best} on builds."
        lines.append(outlay if spent else f"{power.does('build')} nothing so far, with {best} to spend or save.")
        if spent > worst:
            lines.append(f"If your attacks fail you will have only {worst}, and what you cannot pay for is dropped.")
    return lines
