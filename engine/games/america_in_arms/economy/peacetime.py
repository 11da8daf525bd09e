"""The limits on the US and on Canada while they are not fighting."""

from typing import Annotated

from engine.core.contents import Section
from engine.core.model import Frozen
from engine.games.america_in_arms.economy.forces import MILITIA_POSTS
from engine.games.america_in_arms.economy.nations import on_order, strength, theatre_of_corps, theatre_of_fleet
from engine.games.america_in_arms.economy.prices import kind_of
from engine.games.america_in_arms.pieces import Accounts, Post
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.values import Count, Gold, Kind, Manpower, one_of
from engine.games.america_in_arms.view import View

RULES = {Nation.US: "us-peacetime", Nation.CANADA: "canada-economy"}


Restricted = Annotated[Nation, one_of(*RULES)]


class Peacetime(Frozen):
    savings: dict[Restricted, Gold]
    canadian_wartime_manpower: Manpower
    allocations: dict[Restricted, dict[Kind, Count]]


PEACETIME = Section("peacetime", Peacetime)


def peacetime(view: View) -> Peacetime:
    return view.board.section(PEACETIME)


def is_restricted(view: View, nation: Nation) -> bool:
    if nation is Nation.CANADA:
        return not any(_is_in_america(view, enemy) for enemy in view.enemies(nation))
    return nation is Nation.US and not view.enemies(nation)


def allowance(view: View, nation: Nation, item: str) -> int:
    """How many more of an item a restricted nation may order."""
    if item == view.board.us_militia:
        return max(0, len(vacancies(view)) - on_order(view, nation, item))
    return max(0, peacetime(view).allocations[nation].get(kind_of(view.board, item), 0) - strength(view, nation, item))


def vacancies(view: View) -> list[tuple[str, Post]]:
    """The empty cities, and then the empty areas, that the US controls."""
    held = [area for area in view.board.areas if view.owner(area) is Power.US and _is_quiet(view, area)]
    return [(area, post) for post in MILITIA_POSTS for area in held if not view.garrison(Power.US, area, post)]


def saved(view: View, nation: Nation, accounts: Accounts) -> Accounts:
    """What is left of these accounts when the economic phase ends."""
    numbers = peacetime(view)
    if is_restricted(view, nation):
        return accounts.model_copy(update={"money": min(accounts.money, numbers.savings[nation]), "manpower": 0})
    most_manpower = numbers.canadian_wartime_manpower if nation is Nation.CANADA else 0
    return accounts.model_copy(update={"manpower": min(accounts.manpower, most_manpower)})


def _is_in_america(view: View, power: Power) -> bool:
    afloat = (theatre_of_fleet(view, fleet) for fleet in view.fleets_of(power))
    ashore = (theatre_of_corps(view, corps) for corps in view.corps_of(power))
    return "america" in afloat or "america" in ashore


def _is_quiet(view: View, area: str) -> bool:
    is_invaded = any(view.at_war(corps.nation, Power.US) for corps in view.corps_in(area))
    return view.city_holder(area) is Power.US and area not in view.sieges and not is_invaded
