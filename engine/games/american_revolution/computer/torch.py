"""When the computer burns, and how it keeps its Hessians from burning anything else."""

from engine.games.american_revolution import forecast
from engine.games.american_revolution.computer import odds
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
ENDGAME = 12
"""With this many turns left, a city that counts for good is worth any partisan table."""


def burn(staff: Staff) -> None:
    """A burned city counts for Britain without a garrison. The capital is spared, as it hastens every threshold."""
    view, board = staff.view, staff.view.board
    if staff.cautious or Power.BRITAIN not in staff.plan.powers:
        return
    is_late = len(board.calendar.turns) - view.turn < ENDGAME
    gravest = max(Level.TABLE_3 if is_late else Level.TABLE_2, view.tracks.table)
    for city in sorted(board.cities, key=view.value):
        is_threatened = odds.danger(view, Power.BRITAIN, city, [view.force(city, Power.BRITAIN)]) > THREATENED
        is_wanted = is_threatened or view.france_is_in or view.value(city) <= SMALL_CITY
        level = level_of(board, [*view.tracks.burned, *forecast.fires(staff.plan), city])
        if city != board.burning.capital and is_wanted and level <= gravest:
            staff.give(Burn(place=city))


def watch_hessians(staff: Staff) -> None:
    """Hessians who stand alone go where they are harmless, or else a neighbour sends them an escort."""
    view, board, power = staff.view, staff.view.board, Power.BRITAIN
    for place in forecast.hessian_risks(staff.plan):
        near = [each for each in board.land.neighbours(place) if not stops(view, power, each)]
        escorts = {each: minus(staff.plan.unmoved(each, power), {Kind.HESSIAN: 999}) for each in near}
        if source := next((each for each in near if size(escorts[each]) > 1), None):
            staff.send(power, first(by_cost(board, escorts[source]), 1), source, place)
        elif haven := next((e for e in near if escorts[e] or e in view.tracks.burned or e not in board.colonies), None):
            staff.send(power, staff.plan.unmoved(place, power), place, haven)


def take_back_accidents(staff: Staff) -> None:
    """Drop the latest moves that would leave Hessians alone, where they stood watched before."""
    alone = set(forecast.unwatched(staff.view))
    while risks := set(forecast.hessian_risks(staff.plan)) - alone:
        moves = [order for order in staff.orders if isinstance(order, Move)]
        if not (culprits := [move for move in moves if risks & {move.origin, move.destination}]):
            return
        kept, staff.orders, staff.plan = [o for o in staff.orders if o is not culprits[-1]], [], plan_of(staff.desk)
        for order in kept:
            staff.give(order)


def confirm(staff: Staff) -> None:
    """What is left to confirm was either chosen or cannot be helped."""
    if not staff.plan.has_fought and (level := forecast.threshold_crossed(staff.plan)):
        staff.give(Confirm(level=IDS[level]))
