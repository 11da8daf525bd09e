"""Who fights in an area, under whom, and with what morale."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import cast

from engine.games.america_in_arms.battles import tables
from engine.games.america_in_arms.battles.affairs import PARTISAN, TECUMSEH, WARBAND, Commander, Force, Ground, Units
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy import establishment
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps, Post, Troops, Warband
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.values import Arm
from engine.games.america_in_arms.view import View

POSTS: dict[Ground, tuple[Post, ...]] = {"open": ("country", "depot"), "city": ("city",), "siege-lines": ()}


def corps_on(view: View, power: Power, area: str, ground: Ground = "open") -> list[Corps]:
    own = (corps for corps in view.corps_in(area) if view.power_of(corps.nation) is power)
    return [corps for corps in own if corps.in_city == (ground == "city")]


def warbands_in(view: View, power: Power, area: str) -> list[Warband]:
    return [band for band in view.warbands if band.place == area and view.power_of(band.nation) is power]


def holds_the_field(view: View, power: Power, area: str) -> bool:
    """Whether a power has anything in the open. Partisans alone do not count: they bar no retreat and no siege."""
    garrisoned = any(view.garrison(power, area, post) for post in POSTS["open"])
    return bool(corps_on(view, power, area) or warbands_in(view, power, area) or garrisoned)


def enemies_in_the_field(view: View, power: Power, area: str) -> list[Power]:
    return [enemy for enemy in view.enemies(power) if holds_the_field(view, enemy, area)]


def targets(view: View, power: Power, area: str) -> list[Power]:
    """The enemies that can be attacked, partisans included."""
    return [enemy for enemy in view.enemies(power) if muster(view, enemy, area).size]


def room_in_city(view: View, power: Power, area: str) -> int:
    """How many more of a power's factors the city would shelter, as far as the viewer knows."""
    if (view.occupant(area) or view.owner(area)) is not power:
        return 0
    inside = (view.contents.get(corps.id, Troops()).size for corps in corps_on(view, power, area, "city"))
    return max(establishment.room_in_city(view, area) - sum(inside), 0)


def muster(view: View, power: Power, area: str, ground: Ground = "open") -> Force:
    """A power's force, as far as the viewer knows. A corps whose contents are hidden is taken to be an ordinary one."""
    corps = corps_on(view, power, area, ground)
    garrisons = (view.garrison(power, area, post) for post in POSTS[ground])
    units = Counter(Troops.together([*garrisons, *(contents_of(view, each) for each in corps)]).factors)
    if ground == "open":
        units.update(TECUMSEH if band.tecumseh else WARBAND for band in warbands_in(view, power, area))
        units[PARTISAN] = view.partisans.get(area, 0) if power is Power.US else 0
    return Force(
        units=dict(+units),
        corps=tuple(each.id for each in corps),
        leaders=tuple(leaders_of(view, corps)),
        commander=commander_of(view, corps),
    )


def leaders_of(view: View, corps: Sequence[Corps]) -> list[str]:
    """The most senior first."""
    return [leader.id for leader in view.leaders.values() if any(leader.corps == each.id for each in corps)]


def commander_of(view: View, corps: Sequence[Corps]) -> Commander:
    """The senior leader, who is the worse for too many corps, or else the nation with the most corps."""
    if leaders := leaders_of(view, corps):
        senior = view.board.leaders[leaders[0]]
        strain = (len(corps) > senior.limit) + (len(corps) > 2 * senior.limit)
        return Commander(leader=senior.id, strategic=senior.strategic, tactical=max(senior.tactical - strain, 0))
    if not corps:
        return Commander()
    ((nation, _),) = Counter(each.nation for each in corps).most_common(1)
    ratings = tables.numbers(view.board).corps_ratings[nation]
    return Commander(strategic=ratings.strategic, tactical=ratings.tactical)


def unit_morale(board: Board, unit: str) -> int:
    factor = board.factors.get(unit)
    return tables.tenths(
        factor.morale if factor else tables.numbers(board).irregular_morale[cast("tables.Irregular", unit)]
    )


def morale_of(board: Board, force: Force, day: int = 1) -> int:
    """The average, rounded up to a tenth. Weariness never brings it to nothing."""
    total = sum(unit_morale(board, unit) * count for unit, count in force.units.items())
    weariness = tables.tenths(tables.numbers(board).daily_morale_loss) * (day - 1)
    return max(ceil(total / max(force.size, 1)) - weariness, 1)


def arm_of(board: Board, unit: str) -> Arm | None:
    """None for an irregular."""
    return board.factors[unit].arm if unit in board.factors else None


def of_arm(board: Board, units: Units, arm: Arm) -> Counter[str]:
    return Counter({unit: count for unit, count in units.items() if arm_of(board, unit) == arm})


def contents_of(view: View, corps: Corps) -> Troops:
    return view.contents[corps.id] if corps.id in view.contents else ordinary_contents(view.board, corps.id)


@lru_cache(maxsize=256)
def ordinary_contents(board: Board, corps: str) -> Troops:
    """A European corps is as large as can cross the Atlantic. An American one is a little short of full."""
    counter, assumed = board.corps[corps], tables.numbers(board).assumed_corps
    infantry = min(max(counter.infantry - 1, 1), assumed if counter.militia else crossings(board).most_factors)
    by_arm = {
        "infantry": infantry,
        "militia": min(counter.militia, assumed - infantry),
        "cavalry": counter.cavalry // 2,
    }
    own = (factor for factor in board.factors.values() if factor.nation is counter.nation)
    return Troops.of({factor.id: by_arm.get(factor.arm, 0) for factor in own})
