"""A seat's treasury and build queue, in words."""

from collections.abc import Iterator

from engine.games.america_in_arms.economy import peacetime
from engine.games.america_in_arms.economy.income import income
from engine.games.america_in_arms.economy.naming import site
from engine.games.america_in_arms.economy.nations import commanded, economies
from engine.games.america_in_arms.economy.prices import quantity, resources
from engine.games.america_in_arms.economy.upkeep import bills
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.view import View


def sheet(view: View) -> list[str]:
    """A view holds only the accounts that its viewer may know, and the public's holds none."""
    nations = dict.fromkeys((*commanded(view, view.viewer.seat or ""), *economies(view)))
    return [line for nation in nations if nation in view.accounts for line in _page(view, nation)]


def _page(view: View, nation: Nation) -> Iterator[str]:
    board, accounts = view.board, view.accounts[nation]
    yield f"{nation.label} has {accounts.money:g} gold and {accounts.manpower:g} manpower."
    if peacetime.is_restricted(view, nation):
        savings = peacetime.peacetime(view).savings[nation]
        yield f"Peacetime limits: it saves at most {savings} gold, and only replaces losses."
    receipts, owed = income(view, nation), bills(view, nation)
    total = resources(sum(each.money for each in receipts), sum(each.manpower for each in receipts))
    yield f"A quarter's income, as things stand: {total}"
    yield from (f"· {receipt}" for receipt in receipts)
    yield f"A quarter's upkeep, as things stand: {sum(bill.money for bill in owed)} gold"
    yield from (f"· {bill}" for bill in owed)
    yield "On order:" if accounts.queue else "Nothing is on order."
    for purchase in accounts.queue:
        when = board.calendar.month_of(purchase.due) if purchase.due >= view.turn else "Waiting for room"
        where = f" {site(view, purchase.place)}" if purchase.place else ""
        yield f"· {when}: {quantity(board, purchase.item, purchase.count)}{where}"
