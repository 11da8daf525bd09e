"""The computer's attacks on land, and from the sea."""

from collections.abc import Iterator

from engine.games.american_revolution import marching
from engine.games.american_revolution.computer import garrisons, odds
from engine.games.american_revolution.computer.prizes import CITY, decides_the_war, is_losing, prize
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import by_cost, common, first, minus, plus, size
from engine.games.american_revolution.forecast import only_hessians
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import provokes, routes

GOOD_ODDS, ODDS_FOR_THE_GAME, LAST_HOPE, SURE_ODDS, OVERKILL = 0.7, 0.5, 0.05, 0.95, 0.99
DETACHMENT = 3
"""The fewest troops worth sending off by themselves."""


def attack(staff: Staff, power: Power) -> None:
    for target in sorted(_targets(staff, power), key=lambda place: -_gain(staff, power, place)):
        for force, route in _assault(staff, power, target):
            staff.send(power, force, route[0], target)


def _targets(staff: Staff, power: Power) -> list[str]:
    view = staff.view
    reached = dict.fromkeys(place for origin in staff.armies(power) for place in routes(view, power, origin))
    on_land = (place for place in reached if place in view.board.territories and not provokes(view, power, place))
    return [place for place in on_land if view.enemies(place, power) or decides_the_war(view, power, place)]


def _gain(staff: Staff, power: Power, place: str) -> float:
    view = staff.view
    kills = odds.worth(view.board, plus(*view.enemies(place, power).values()))
    return prize(view, power, place) + kills / 4 + CITY * (place in staff.goals(power))


def _assault(staff: Staff, power: Power, target: str) -> list[odds.Column]:
    """The columns that should attack a place, if any should."""
    view, board = staff.view, staff.view.board
    defenders = list(view.enemies(target, power).values())
    is_decisive = not staff.cautious and decides_the_war(view, power, target)
    columns = sorted(_columns(staff, power, target, is_decisive), key=lambda column: -odds.worth(board, column[0]))
    if _would_strand_hessians(staff, target, columns):
        ashore, afloat = (
            [each for each in columns if (each[1][0] in board.zones) == by_sea] for by_sea in (False, True)
        )
        columns = max(ashore, afloat, key=lambda some: odds.chance(board, some, target, defenders))
    if odds.chance(board, columns, target, defenders) < _least_chance(staff, power, is_decisive):
        return []
    while columns[1:] and odds.chance(board, columns[:-1], target, defenders) > OVERKILL:
        columns.pop()
    if is_decisive or prize(view, power, target) >= CITY or target in staff.goals(power):
        return columns
    columns = _detachment(staff, power, target, columns[0]) or columns
    is_rash = odds.danger(view, power, target, [force for force, _ in columns], target) > odds.RASH
    return [] if is_rash else columns


def _would_strand_hessians(staff: Staff, target: str, columns: list[odds.Column]) -> bool:
    """Hessians who land must fight on, and would burn the city if those who marched with them withdrew."""
    view = staff.view
    is_landing = any(Kind.HESSIAN in force and route[0] in view.board.zones for force, route in columns)
    return is_landing and target in view.board.cities and target not in view.tracks.burned


def _least_chance(staff: Staff, power: Power, is_decisive: bool) -> float:
    if is_decisive:
        return ODDS_FOR_THE_GAME if staff.view.turns_left else LAST_HOPE
    return SURE_ODDS if staff.cautious else ODDS_FOR_THE_GAME if is_losing(staff.view, power) else GOOD_ODDS


def _columns(staff: Staff, power: Power, target: str, is_decisive: bool) -> Iterator[odds.Column]:
    """For the game itself, garrisons go too. Britain's stay, since the enemy has the last word."""
    board = staff.view.board
    for origin in staff.armies(power):
        is_trap = origin in board.zones and odds.is_dead_end(board, target) and not is_decisive
        if not is_trap and (route := routes(staff.view, power, origin).get(target)):
            going = marching.able(staff.plan, power, route)
            if power is Power.BRITAIN or not is_decisive:
                going = common(garrisons.spare(staff, power, origin, target), going)
            if going and not only_hessians(going):
                yield going, route


def _detachment(staff: Staff, power: Power, target: str, column: odds.Column) -> list[odds.Column]:
    """A great army sends only a part after a small one, if that part would be safe afterwards."""
    view, (force, route) = staff.view, column
    defenders = list(view.enemies(target, power).values())
    for count in () if staff.obsession else range(DETACHMENT, size(force) // 2):
        part = first(by_cost(view.board, minus(force, {Kind.HESSIAN: size(force)}), dearest=True), count)
        if odds.chance(view.board, [(part, route)], target, defenders) > OVERKILL:
            return [(part, route)] if odds.danger(view, power, target, [part], target) < garrisons.SAFE else []
    return []
