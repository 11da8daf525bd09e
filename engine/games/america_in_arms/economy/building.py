"""The order to build."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import PositiveInt

from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError, Syntax
from engine.core.prose import listed
from engine.games.america_in_arms.economy import naming, peacetime
from engine.games.america_in_arms.economy.establishment import room_in_fleet
from engine.games.america_in_arms.economy.homes import home_named, homes, room_at
from engine.games.america_in_arms.economy.naming import Option, count_field, named_field
from engine.games.america_in_arms.economy.prices import BATEAU, items_of, price_of, quantity, resources
from engine.games.america_in_arms.pieces import Accounts, Purchase
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.view import View


def after_builds(desk: Desk[View]) -> View:
    """The view once the draft has been paid for."""
    view = desk.view
    accounts = dict(view.accounts)
    for build in desk.drafted(Build):
        nation, purchase = build.purchase(desk)
        accounts[nation] = _charged(view, accounts[nation], purchase)
    return replace(view, accounts=accounts)


def _charged(view: View, accounts: Accounts, purchase: Purchase) -> Accounts:
    price = price_of(view.board, purchase.item)
    return Accounts(
        money=accounts.money - price.money * purchase.count,
        manpower=accounts.manpower - price.manpower * purchase.count,
        queue=tuple(sorted((*accounts.queue, purchase), key=lambda each: each.due)),
    )


def _affordable(view: View, nation: Nation, item: str) -> int:
    price, accounts = price_of(view.board, item), view.accounts[nation]
    means = ((accounts.money, price.money), (accounts.manpower, price.manpower))
    return int(min(held // cost for held, cost in means if cost))


def _slipways(view: View, nation: Nation, fleet: str) -> int:
    """How many more bateaux a lake fleet could hold, counting those on order."""
    ordered = sum(purchase.count for purchase in view.accounts[nation].queue if purchase.place == fleet)
    return max(0, room_in_fleet(view, fleet) - ordered)


def _nameable(view: View, nation: Nation, item: str) -> list[str]:
    if item == view.board.us_militia and peacetime.is_restricted(view, nation):
        return list(dict.fromkeys(area for area, _ in peacetime.vacancies(view)))
    return homes(view, nation, item)


def _options(desk: Desk[View]) -> Iterator[Option]:
    view = after_builds(desk)
    for nation in naming.speaks_for(desk):
        buyer = {} if nation == desk.seat else {"nation": nation.value}
        for item in items_of(view.board, nation):
            most = _affordable(view, nation, item)
            if peacetime.is_restricted(view, nation):
                most = min(most, peacetime.allowance(view, nation, item))
            fields = {"item": item} if item in view.board.factors else {"item": item, **buyer}
            if item != BATEAU:
                yield Option(fields, most)
            for home in _nameable(view, nation, item) if most else ():
                limit = _slipways(view, nation, home) if item == BATEAU else most
                yield Option(fields | {"place": home}, min(most, limit))


class Build(Order[View]):
    syntax = Syntax[View](
        "build",
        "Build",
        "builds",
        fields=(
            named_field("item", "Build what?", naming.items, _options),
            replace(
                named_field("nation", "For whom?", naming.nations, _options, "for", optional=True), needs_lead=True
            ),
            count_field(_options),
            named_field(
                "place", "Where should they appear?", naming.destinations, _options, "at", "in", "on", optional=True
            ),
        ),
        written=("count", "item", "place", "nation"),
        aliases=("buy", "recruit"),
    )

    item: str
    count: PositiveInt = 1
    place: str | None = None
    nation: Nation | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Builds add up."""
        return earlier

    def purchase(self, desk: Desk[View]) -> tuple[Nation, Purchase]:
        """Without `for`, the buyer is the first of the seat's nations that has such an item and such a place."""
        view, own = desk.view, naming.speaks_for(desk)
        if self.nation and self.nation not in own:
            raise RefusalError("builds", f"You build only for {listed(nation.named for nation in own)}.")
        buyers = [self.nation] if self.nation else own
        possible = [(nation, self._of(view, nation, item)) for nation, item in naming.meanings(view, buyers, self.item)]
        if not possible:
            kinds = listed(naming.item_name(view, item) for item in items_of(view.board, buyers[0]))
            raise RefusalError("builds", f"{buyers[0].label} can build only {kinds}.")
        return min(possible, key=lambda each: each[1].place not in homes(view, each[0], each[1].item))

    def check(self, desk: Desk[View]) -> None:
        view, (nation, purchase) = after_builds(desk), self.purchase(desk)
        if peacetime.is_restricted(view, nation):
            _check_allowance(view, nation, purchase)
        _check_place(view, nation, purchase)
        if self.count > _affordable(view, nation, purchase.item):
            accounts = view.accounts[nation]
            raise RefusalError(
                rule_of(purchase),
                f"That costs {_cost(view, purchase)}. {nation.label} has {accounts.money:g} gold and "
                f"{accounts.manpower:g} manpower left, enough for {_affordable(view, nation, purchase.item)}.",
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        nation, purchase = self.purchase(desk)
        text = receipt(desk.view, nation, purchase)
        if purchase.place and room_at(desk.view, nation, purchase.item, purchase.place) < self.count:
            text += " As things stand they could not all appear there, and would go elsewhere or wait."
        return ReadBack(text)

    def _of(self, view: View, nation: Nation, item: str) -> Purchase:
        place = self.place and home_named(view, nation, item, self.place)
        return Purchase(item=item, count=self.count, due=view.turn + price_of(view.board, item).months, place=place)


def rule_of(purchase: Purchase) -> str:
    return "bateaux" if purchase.item == BATEAU else "builds"


def receipt(view: View, nation: Nation, purchase: Purchase) -> str:
    calendar = view.board.calendar
    where = f" {naming.site(view, purchase.place)}" if purchase.place else ""
    too_late = ", after the game ends" if purchase.due > len(calendar.turns) else ""
    return (
        f"{nation.label} builds {quantity(view.board, purchase.item, purchase.count)} for {_cost(view, purchase)}, "
        f"due{where} in {calendar.month_of(purchase.due)}{too_late}."
    )


def _cost(view: View, purchase: Purchase) -> str:
    price = price_of(view.board, purchase.item)
    return resources(price.money * purchase.count, price.manpower * purchase.count)


def _check_allowance(view: View, nation: Nation, purchase: Purchase) -> None:
    allowed = peacetime.allowance(view, nation, purchase.item)
    if purchase.count <= allowed:
        return
    if nation is Nation.CANADA:
        limit = "With no enemy corps or fleet in America, Canada only replaces its losses"
    elif purchase.item == view.board.us_militia:
        limit = "At peace, the US builds militia only for its vacant cities and areas"
    else:
        limit = "At peace, the US builds only up to its peacetime allocation"
    may = quantity(view.board, purchase.item, allowed) if allowed else f"no {naming.item_name(view, purchase.item)}"
    raise RefusalError(peacetime.RULES[nation], f"{limit}. It may order {may} now.")


def _check_place(view: View, nation: Nation, purchase: Purchase) -> None:
    item, place = purchase.item, purchase.place
    nameable = _nameable(view, nation, item)
    if item == BATEAU and place not in nameable:
        lakes = [view.board.name(view.board.fleets[fleet].lake or fleet) for fleet in nameable]
        example = f"`build 2 bateaux on {lakes[0]}`"
        raise RefusalError("bateaux", f"Name the lake: {listed(lakes, 'or')}. For example, {example}.")
    if place and place not in nameable:
        raise naming.wrong_home(view, "reinforcements", item, nameable)
    if item == BATEAU and place and purchase.count > (spare := _slipways(view, nation, place)):
        raise RefusalError(
            "bateaux", f"The {view.board.name(place)} has room for {spare} more, counting those on order."
        )
