"""When the computer burns, and how it keeps its Hessians from burning anything else."""

from engine.games.american_revolution import forecast
from engine.games.american_revolution.computer import odds
from engine.games.american_revolution.computer.prizes import ENDGAME
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import by_cost, first, minus, size
from engine.games.american_revolution.orders.burn import IDS, Burn, Confirm
from engine.games.american_revolution.orders.move import Move
from engine.games.american_revolution.plan import plan_of
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import stops
from engine.games.american_revolution.thresholds import Level, level_of

THREATENED = 0.3
SMALL_CITY = 2
WORTH_A_TORCH = 12
"""The income, to the end of the war, that a territory must cost America for Hessians to stop and burn it."""


def burn(staff: Staff) -> None:
    """A burned city counts for Britain without a garrison. The capital is spared, as it hastens every threshold."""
    view, board = staff.view, staff.view.board
    if staff.cautious or Power.BRITAIN not in staff.plan.powers:
        return
    is_reckless = staff.obsession is not None
    gravest = Level.TABLE_3 if is_reckless or view.turns_left < ENDGAME else max(Level.TABLE_2, view.tracks.table)
    for city in sorted(filter(view.is_occupied, board.cities), key=view.value):
        is_threatened = odds.danger(view, Power.BRITAIN, city, [view.force(city, Power.BRITAIN)]) > THREATENED
        is_wanted = is_reckless or is_threatened or view.france_is_in or view.value(city) <= SMALL_CITY
        if city != board.burning.capital and is_wanted and _level_with(staff, city) <= gravest:
            staff.give(Burn(place=city))
    for place in filter(view.is_occupied, board.colonies):
        if view.value(place) * view.turns_left >= WORTH_A_TORCH and _may_burn(staff, place):
            staff.give(Burn(place=place, burners=Kind.HESSIAN))


def _level_with(staff: Staff, *places: str) -> Level:
    view = staff.view
    return level_of(view.board, {*view.tracks.burned, *(each.place for each in staff.plan.burnings), *places})


def _may_burn(staff: Staff, place: str) -> bool:
    """Open country may, while that brings no worse partisans."""
    board = staff.view.board
    country = (each for each in forecast.hessian_risks(staff.plan) if each not in board.cities)
    return (
        not staff.cautious
        and place not in board.cities
        and _level_with(staff, place, *country) <= max(_level_with(staff), staff.view.tracks.table)
    )


def _accidents(staff: Staff) -> list[str]:
    return [place for place in forecast.hessian_risks(staff.plan) if not _may_burn(staff, place)]


def watch_hessians(staff: Staff) -> None:
    """Hessians who stand alone go where they are harmless, or else a neighbour sends them an escort."""
    view, board, power = staff.view, staff.view.board, Power.BRITAIN
    for place in _accidents(staff):
        near = [each for each in board.land.neighbours(place) if not stops(view, power, each)]
        escorts = {each: minus(staff.plan.unmoved(each, power), {Kind.HESSIAN: 999}) for each in near}
        if source := next((each for each in near if size(escorts[each]) > 1), None):
            staff.send(power, first(by_cost(board, escorts[source]), 1), source, place)
        elif haven := next((e for e in near if escorts[e] or e in view.tracks.burned or e not in board.colonies), None):
            staff.send(power, staff.plan.unmoved(place, power), place, haven)


def take_back_accidents(staff: Staff) -> None:
    """Drop the latest moves that would leave Hessians alone, where they stood watched before. An attack goes whole."""
    alone = set(forecast.unwatched(staff.view))
    while risks := set(_accidents(staff)) - alone:
        moves = [order for order in staff.orders if isinstance(order, Move)]
        if not (culprits := [move for move in moves if risks & {move.origin, move.destination}]):
            return
        goal = culprits[-1].destination
        is_attack = bool(staff.view.enemies(goal, Power.BRITAIN))
        dropped = [move for move in moves if move.destination == goal] if is_attack else culprits[-1:]
        kept, staff.orders, staff.plan = [o for o in staff.orders if o not in dropped], [], plan_of(staff.desk)
        for order in kept:
            staff.give(order)


def confirm(staff: Staff) -> None:
    """What is left to confirm was either chosen or cannot be helped."""
    if not staff.plan.has_fought and (level := forecast.threshold_crossed(staff.plan)):
        staff.give(Confirm(level=IDS[level]))
