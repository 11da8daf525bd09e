"""The quarter's builds: the army first, then the lakes, and then whatever is left over."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.games.america_in_arms.computer.appraisal import worth
from engine.games.america_in_arms.computer.draft import Draft, months_left
from engine.games.america_in_arms.computer.intelligence import Intelligence, is_in_europe
from engine.games.america_in_arms.economy import peacetime
from engine.games.america_in_arms.economy.building import Build, after_builds
from engine.games.america_in_arms.economy.establishment import capacity, room_in_city
from engine.games.america_in_arms.economy.homes import homes, room_at
from engine.games.america_in_arms.economy.income import income
from engine.games.america_in_arms.economy.nations import commanded, on_order
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, items_of, price_of
from engine.games.america_in_arms.economy.upkeep import bills
from engine.games.america_in_arms.powers import POWERS, Nation
from engine.games.america_in_arms.values import Arm
from engine.games.america_in_arms.view import View

SUPPLY_A_CORPS = 3
"""The gold kept for a quarter's depots and rations."""
REPLACEMENTS = 1
"""Infantry ordered beyond a corps' room, for the losses that it will have had by the time they come."""
MOST_WAITING_IN_EUROPE = 7
LAKE_LEAD = 2
FIRST_GARRISON = 2
"""The infantry that the US sends to the city most in need, before anything is spent afloat."""
USEFUL_MONTHS = 2
IDLE_GOLD = 35
"""With more than this, scarce manpower goes first to ships, which turn the most gold to account."""
GARRISON_ARMS: tuple[Arm, Arm] = ("infantry", "militia")


class Want(NamedTuple):
    item: str
    most: int
    place: str | None = None
    least: int = 1


Wants = Callable[[Draft, Nation], Iterable[Want]]


def build(draft: Draft, wants: Wants | None = None) -> None:
    for nation in commanded(draft.desk.view, draft.desk.seat):
        reserve, purse = _reserve(draft.desk.view, nation), draft.desk.view.accounts[nation]
        for want in (wants or _wants)(draft, nation):
            if _buy(draft, nation, want, purse.money - reserve, purse.manpower):
                purse = after_builds(draft.desk).accounts[nation]
    _join_like_lines(draft)


def _join_like_lines(draft: Draft) -> None:
    counts = Counter[Build]()
    for line in draft.desk.drafted(Build):
        counts[line.model_copy(update={"count": 1})] += line.count
    draft.desk = draft.desk.holding(line.model_copy(update={"count": count}) for line, count in counts.items())


def _reserve(view: View, nation: Nation) -> float:
    """For supply, and for any upkeep that next quarter's income would not cover."""
    shortfall = sum(bill.money for bill in bills(view, nation)) - sum(each.money for each in income(view, nation))
    is_campaigning = nation in POWERS and view.enemies(nation)
    afield = [corps for corps in view.corps_of(nation) if not is_in_europe(view, corps.area)]
    return max(shortfall, 0) + (SUPPLY_A_CORPS * (len(afield) + 1) if is_campaigning else 0)


def _buy(draft: Draft, nation: Nation, want: Want, money: float, manpower: float) -> bool:
    view = draft.desk.view
    price, buyer = price_of(view.board, want.item), None if nation == draft.desk.seat else nation
    means = ((money, price.money), (manpower, price.manpower))
    most = min([want.most, *(int(held // cost) for held, cost in means if cost)])
    is_in_time = price.months + USEFUL_MONTHS <= months_left(view)
    is_worthwhile = is_in_time and most >= want.least
    return is_worthwhile and draft.add_most(
        most, lambda count: Build(item=want.item, count=count, place=want.place, nation=buyer)
    )


def _wants(draft: Draft, nation: Nation) -> Iterator[Want]:
    view = draft.desk.view
    if peacetime.is_restricted(view, nation):
        yield from _peacetime_wants(draft, nation)
        return
    posts, builds_ships = posts_of(draft, nation), SHIP in items_of(view.board, nation)
    if builds_ships and view.accounts[nation].money > IDLE_GOLD:
        yield Want(SHIP, 2)
    yield from for_the_corps(view, nation, "infantry", posts)
    infantry, militia = (view.board.factor(nation, arm) for arm in GARRISON_ARMS)
    if infantry and nation is Nation.US:
        yield from (Want(infantry.id, FIRST_GARRISON, post) for post in posts[:1])
    yield from _for_the_lakes(draft, nation)
    if militia:
        yield from (Want(militia.id, 1, post) for post in posts[:1])
    yield from for_the_corps(view, nation, "cavalry", posts)
    if builds_ships:
        yield Want(SHIP, draft.chance.randint(1, 2))
    for factor in filter(None, (infantry, militia)):
        yield from (Want(factor.id, 1, post) for post in posts if not is_in_europe(view, post))


def _peacetime_wants(draft: Draft, nation: Nation) -> Iterator[Want]:
    view = draft.desk.view
    for item in items_of(view.board, nation):
        if item != BATEAU:
            yield Want(item, peacetime.allowance(view, nation, item))
    yield from _for_the_lakes(draft, nation)


def posts_of(draft: Draft, nation: Nation) -> list[str]:
    """The cities that can take recruits, those that need them most first."""
    view = draft.desk.view
    power, infantry = view.power_of(nation), view.board.factor(nation, "infantry")
    if infantry is None:
        return []
    known = Intelligence(view, power)
    hostile = [area for area in view.board.areas if view.city_holder(area) in known.enemies]
    distances = view.board.borders.distances([*hostile, *known.threats])

    def need(city: str) -> float:
        remoteness = 1 if view.board.areas[city].coast else 2
        due = sum(purchase.count for purchase in view.accounts[nation].queue if purchase.place == city)
        guards = view.garrison(power, city, "city").size + due
        return draft.roughly(worth(view, city) / (1 + min(distances.get(city, 1), remoteness)) / (1 + guards))

    cities = [home for home in homes(view, nation, infantry.id) if home in view.board.areas]
    return sorted((city for city in cities if room_at(view, nation, infantry.id, city)), key=need, reverse=True)


def for_the_corps(view: View, nation: Nation, arm: Arm, posts: list[str]) -> Iterator[Want]:
    factor = view.board.factor(nation, arm)
    if factor is None or not posts:
        return
    ordered, city = on_order(view, nation, factor.id), posts[0]
    if is_in_europe(view, city):
        waiting = view.garrison(nation, city, "city").size + ordered
        yield Want(factor.id, MOST_WAITING_IN_EUROPE - waiting if arm == "infantry" else 0, city)
        return
    for counter in (each.id for each in view.board.corps.values() if each.nation is nation):
        most = capacity(view.board, counter, factor.id) - ordered
        if counter in view.contents:
            spare = REPLACEMENTS if arm == "infantry" else -1
            yield Want(factor.id, most + spare - view.contents[counter].of_arm(view.board, arm).size, counter)
        elif arm == "infantry":
            yield Want(factor.id, most, max(posts, key=lambda post: _mustering_room(view, nation, post)))


def _mustering_room(view: View, nation: Nation, city: str) -> tuple[int, int]:
    """A lost corps is rebuilt in one place: where its recruits already gather, or else in the largest city."""
    gathered = view.garrison(view.power_of(nation), city, "city").of_arm(view.board, "infantry").size
    due = sum(purchase.count for purchase in view.accounts[nation].queue if purchase.place == city)
    return gathered + due, room_in_city(view, city)


def _for_the_lakes(draft: Draft, nation: Nation) -> Iterator[Want]:
    """A lead on the two contested lakes where that costs least. Too few bateaux would only be prizes."""
    view, wants = draft.desk.view, []
    for fleet in homes(view, nation, BATEAU):
        lake = view.board.fleets[fleet].lake
        afloat = {each.id: each.ships for each in view.fleets.values() if view.board.fleets[each.id].lake == lake}
        own = afloat.pop(fleet, 0) + sum(each.count for each in view.accounts[nation].queue if each.place == fleet)
        shortfall = sum(afloat.values()) + LAKE_LEAD - own
        if afloat and shortfall > 0 and room_at(view, nation, BATEAU, fleet):
            wants.append(Want(BATEAU, shortfall, fleet, least=max(shortfall - LAKE_LEAD, 1)))
    yield from sorted(wants, key=lambda want: draft.roughly(want.most))[:2]
