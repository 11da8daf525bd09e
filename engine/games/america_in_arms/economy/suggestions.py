"""Sensible builds, which a power without a commander makes by itself."""

from collections.abc import Iterator

from engine.core.contents import Section
from engine.core.desk import Desk
from engine.core.model import Frozen
from engine.core.orders import Order
from engine.games.america_in_arms.decisions import Pass
from engine.games.america_in_arms.economy import peacetime
from engine.games.america_in_arms.economy.building import Build, after_builds
from engine.games.america_in_arms.economy.establishment import capacity
from engine.games.america_in_arms.economy.forces import starting_strength
from engine.games.america_in_arms.economy.homes import homes
from engine.games.america_in_arms.economy.nations import commanded, strength
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, items_of, price_of
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.values import Gold
from engine.games.america_in_arms.view import View


class Thrift(Frozen):
    reserve: Gold
    """The gold that a major power at war keeps back for supply."""


THRIFT = Section("suggested-builds", Thrift)


def suggested_builds(desk: Desk[View]) -> tuple[Order[View], ...]:
    for nation in commanded(desk.view, desk.seat):
        for item, count, place in _wants(desk.view, nation):
            builds = (Build(item=item, count=each, place=place, nation=nation) for each in range(count, 0, -1))
            if build := next((each for each in builds if _is_prudent(desk, nation, each)), None):
                desk = desk.add(build)
    return desk.draft or (Pass(),)


def _is_prudent(desk: Desk[View], nation: Nation, build: Build) -> bool:
    view = desk.view
    feeds_an_army = nation is not Nation.CANADA and view.enemies(nation)
    reserve = view.board.section(THRIFT).reserve if feeds_an_army else 0
    cost = price_of(view.board, build.item).money * build.count
    return (not cost or after_builds(desk).accounts[nation].money - cost >= reserve) and desk.accepts(build)


def _wants(view: View, nation: Nation) -> Iterator[tuple[str, int, str | None]]:
    """Items, counts and places, the most pressing first."""
    for item in items_of(view.board, nation):
        if item != BATEAU:
            yield item, _shortfall(view, nation, item), None
    for fleet in homes(view, nation, BATEAU):
        yield BATEAU, _lake_shortfall(view, nation, fleet), fleet


def _shortfall(view: View, nation: Nation, item: str) -> int:
    """Europe's unplayed powers only replace losses. The others fill their corps, and lay down a ship while at war."""
    board = view.board
    if item == board.us_militia or peacetime.is_restricted(view, nation):
        return peacetime.allowance(view, nation, item)
    if nation not in (*view.seated, Nation.US, Nation.CANADA):
        return starting_strength(board, nation, item) - strength(view, nation, item)
    if item == SHIP:
        return 1 if view.enemies(nation) else 0
    in_corps = sum(capacity(board, corps.id, item) for corps in board.corps.values() if corps.nation is nation)
    return starting_strength(board, nation, item) + in_corps - strength(view, nation, item)


def _lake_shortfall(view: View, nation: Nation, fleet: str) -> int:
    """Enough to match the other fleet on the lake."""
    lake = view.board.fleets[fleet].lake
    afloat = {each.id: each.ships for each in view.fleets.values() if view.board.fleets[each.id].lake == lake}
    ordered = sum(purchase.count for purchase in view.accounts[nation].queue if purchase.place == fleet)
    return max(afloat.values(), default=0) - afloat.get(fleet, 0) - ordered
