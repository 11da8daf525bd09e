"""A quarter's income. All of it follows from public facts."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.core.contents import Section
from engine.core.model import Frozen
from engine.games.america_in_arms.economy.prices import resources
from engine.games.america_in_arms.pieces import EuropeanPower
from engine.games.america_in_arms.powers import POWERS, Nation, Power
from engine.games.america_in_arms.tables import Province
from engine.games.america_in_arms.values import European, Gold, Major, Manpower, Multiple
from engine.games.america_in_arms.view import View


class Budget(Frozen):
    money: Gold
    manpower: Manpower


class Budgets(Frozen):
    """What a European power can spare for America, with and without its war in Europe."""

    at_war: Budget
    at_peace: Budget


class IncomeNumbers(Frozen):
    free_state_multiple: Multiple
    trade: dict[European, Gold]
    budgets: dict[Major, Budgets]


INCOME = Section("income", IncomeNumbers)


@dataclass(frozen=True)
class Receipt:
    rule: str
    source: str
    money: float
    manpower: float = 0

    @property
    def is_routine(self) -> bool:
        """Taxes and budgets that come in as usual are left to the sheet."""
        return self.rule == "income" and self.money > 0

    def __str__(self) -> str:
        return f"{self.source}: {resources(self.money, self.manpower)}"


def income(view: View, nation: Nation) -> list[Receipt]:
    receipts = [*_budget(view, nation), *_provinces(view, nation), *_trade(view, nation)]
    if view.phase == "economic" and nation in view.politics.halved:
        receipts.append(Receipt("income", "Halved this quarter", -(sum(receipt.money for receipt in receipts) // 2)))
    return receipts


def american_trade(view: View) -> dict[str, int]:
    """What each of Europe's powers earns, in proportion to the ocean ports that the US has open."""
    still_open, ports = open_ports(view)
    values = _numbers(view).trade
    return {name: values[name] * still_open // max(ports, 1) for name in values if can_trade(view, name)}


def open_ports(view: View) -> tuple[int, int]:
    """How many of the ocean ports of the US are open, and how many it has."""
    board = view.board
    ports = [area for area in board.areas if board.ocean_off(area) and view.owner(area) is Power.US]
    return sum(_is_open(view, Power.US, port) for port in ports), len(ports)


def _numbers(view: View) -> IncomeNumbers:
    return view.board.section(INCOME)


def _budget(view: View, nation: Nation) -> Iterator[Receipt]:
    if budgets := _numbers(view).budgets.get(nation):
        britains_enemy = Power.FRANCE if nation is Power.BRITAIN else nation
        at_war = view.europe.get(britains_enemy, EuropeanPower()).at_war_with_britain
        budget = budgets.at_war if at_war else budgets.at_peace
        source = f"Budget while at {'war' if at_war else 'peace'} in Europe"
        yield Receipt("income", source, budget.money, budget.manpower)


def _provinces(view: View, nation: Nation) -> Iterator[Receipt]:
    for province in view.board.provinces.values():
        holding = view.holdings[province.id]
        payee = Nation.CANADA if holding.tenure == "free" else holding.owner
        if payee is nation and (province.money or province.manpower):
            yield _tax(view, nation, province)


def _tax(view: View, nation: Nation, province: Province) -> Receipt:
    controller = view.controller(view.board.capital_of(province.id).id)
    if controller and view.at_war(controller, nation):
        return Receipt("income", f"{province.name}, occupied", 0)
    tenure = view.holdings[province.id].tenure
    if tenure == "conquered":
        return Receipt("income", province.name, province.money)
    multiple = _numbers(view).free_state_multiple if tenure == "free" else 1
    return Receipt("income", province.name, province.money * multiple, province.manpower * multiple)


def _trade(view: View, nation: Nation) -> Iterator[Receipt]:
    earnings = american_trade(view)
    if nation is Nation.US:
        (still_open, ports), total = open_ports(view), sum(earnings.values())
        yield Receipt("us-trade", f"Trade, half of Europe's {total}, {still_open} of {ports} ports open", total // 2)
    elif nation in earnings:
        yield Receipt("us-trade", "American trade", earnings[nation])


def can_trade(view: View, name: str) -> bool:
    """A homeland that is off the map cannot be blockaded."""
    if view.europe.get(name, EuropeanPower()).denied_american_trade:
        return False
    if name not in POWERS:
        return True
    power = Power(name)
    homeland = [province.id for province in view.board.provinces.values() if province.homeland is power]
    has_port = not homeland or any(_is_open(view, power, view.board.capital_of(province).id) for province in homeland)
    return has_port and not view.at_war(power, Power.US)


def _is_open(view: View, power: Power, port: str) -> bool:
    return view.city_holder(port) is power and not view.blockaders(port)
