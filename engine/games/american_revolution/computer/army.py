"""The computer's land moves: garrisons stay, good attacks are made, and the rest march on their aims."""

from collections.abc import Iterator

from engine.games.american_revolution import marching
from engine.games.american_revolution.computer import aims, odds
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, by_cost, common, first, minus, plus, size, troops
from engine.games.american_revolution.forecast import only_hessians
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.games.american_revolution.routes import provokes, routes, stops

GOOD_ODDS, ODDS_FOR_THE_GAME, SURE_ODDS, OVERKILL = 0.72, 0.45, 0.95, 0.97
RASH = 0.75
"""No march ends where the enemy would have a better chance than this."""


def manoeuvre(staff: Staff, power: Power) -> None:
    view = staff.view
    if view.camp(power) is None:
        return
    for target in sorted(_targets(staff, power), key=lambda place: -_gain(staff, power, place)):
        _attack(staff, power, target)
    _march(staff, power)


def spare(staff: Staff, power: Power, place: str, ignoring: str | None = None) -> Force:
    """The troops that a place can do without. Those best at defending stay."""
    view, free = staff.view, troops(staff.plan.unmoved(place, power))
    if free.keys() <= view.board.generals.keys() and len(view.stacks(place)) > 1:
        return {}
    if not free or not aims.is_vital(view, power, place):
        return free
    others = [minus(force, free) if each is power else force for each, force in staff.friends(place, power).items()]
    units = view.board.pieces
    guards = {
        piece: free[piece]
        for piece in sorted(
            free, key=lambda p: (units[p].attack - units[p].defence + 3 * (p in view.board.generals), p)
        )
    }
    for count in range(size(free)):
        if aims.is_safe(view, power, place, [*others, first(guards, count)], ignoring):
            return _without_stranding(free, minus(free, first(guards, count)))
    return {}


def _without_stranding(free: Force, going: Force) -> Force:
    """Hessians neither stay nor go alone."""
    if only_hessians(minus(free, going)) or only_hessians(going):
        escort = first(minus(going, {Kind.HESSIAN: size(going)}), 1)
        going = minus(going, escort)
    return {} if only_hessians(going) else going


def _sources(staff: Staff, power: Power) -> list[str]:
    view = staff.view
    return [
        place for place, force in view.deployed(power).items() if troops(force) and not view.board.is_off_map(place)
    ]


def _targets(staff: Staff, power: Power) -> list[str]:
    view = staff.view
    reached = dict.fromkeys(place for origin in _sources(staff, power) for place in routes(view, power, origin))
    on_land = (place for place in reached if place in view.board.territories and not provokes(view, power, place))
    return [place for place in on_land if view.enemies(place, power)]


def _gain(staff: Staff, power: Power, place: str) -> float:
    view = staff.view
    return aims.prize(view, power, place) + odds.worth(view.board, plus(*view.enemies(place, power).values())) / 4


def _columns(staff: Staff, power: Power, target: str) -> Iterator[odds.Column]:
    """For the game itself, garrisons go too."""
    for origin in _sources(staff, power):
        if route := routes(staff.view, power, origin).get(target):
            able = marching.able(staff.plan, power, route)
            going = able if _wins_the_game(staff, power, target) else common(spare(staff, power, origin, target), able)
            if going and not only_hessians(going):
                yield going, route


def _wins_the_game(staff: Staff, power: Power, target: str) -> bool:
    return not staff.cautious and power in (Power.AMERICA, Power.FRANCE) and target in staff.view.board.canadian_cities


def _attack(staff: Staff, power: Power, target: str) -> None:
    view, board = staff.view, staff.view.board
    defenders = list(view.enemies(target, power).values())
    columns = sorted(_columns(staff, power, target), key=lambda column: -odds.worth(board, column[0]))
    needed = SURE_ODDS if staff.cautious else ODDS_FOR_THE_GAME if _wins_the_game(staff, power, target) else GOOD_ODDS
    if odds.chance(board, columns, target, defenders) < needed:
        return
    while columns[1:] and odds.chance(board, columns[:-1], target, defenders) > OVERKILL:
        columns.pop()
    if aims.prize(view, power, target) < aims.CITY and not _is_worth_a_detour(staff, power, target, columns):
        return
    for force, route in columns:
        staff.send(power, force, route[0], target)


def _is_worth_a_detour(staff: Staff, power: Power, target: str, columns: list[odds.Column]) -> bool:
    """A great army sends only a part after a small one, and none goes where it would be crushed in its turn."""
    board, defenders = staff.view.board, list(staff.view.enemies(target, power).values())
    force, route = columns[0]
    for count in range(3, size(force) // 2):
        part = first(by_cost(board, minus(force, {Kind.HESSIAN: size(force)})), count)
        if odds.chance(board, [(part, route)], target, defenders) > SURE_ODDS:
            columns[:] = [(part, route)]
            break
    return odds.danger(staff.view, power, target, [force for force, _ in columns], target) < RASH


def _march(staff: Staff, power: Power) -> None:
    """Each aim draws on the nearest spare troops until it has enough. What is left over joins the likeliest."""
    view, board = staff.view, staff.view.board
    free = {place: force for place in _sources(staff, power) if (force := spare(staff, power, place))}
    wanted = aims.aims(staff, power)
    pairs = [
        (aim, place, far)
        for aim in wanted
        for place in free
        if (far := _moves(staff, power, place, aim.place)) is not None
    ]
    pairs.sort(key=lambda pair: -pair[0].weight / (pair[2] + 1) ** 1.5)
    steps: dict[tuple[str, str], Force] = {}
    for is_surplus in (False, True):
        for aim, place, _ in pairs:
            if free[place] and (is_surplus or aim.demand > 0) and (step := _next_step(staff, power, place, aim.place)):
                force = free[place] if is_surplus else _share(staff, free[place], aim.demand)
                steps[place, step] = plus(steps.get((place, step), {}), force)
                free[place] = minus(free[place], force)
                aim.demand -= odds.worth(board, force)
    for (place, step), force in steps.items():
        is_rash = odds.danger(view, power, step, [force, *staff.friends(step, power).values()]) > RASH
        if step != place and (not is_rash or aims.is_vital(view, power, step)):
            staff.send(power, _fitting(staff, power, force, place, step), place, step)


def _fitting(staff: Staff, power: Power, force: Force, origin: str, step: str) -> Force:
    return first(force, marching.room(staff.plan, power, routes(staff.view, power, origin)[step]))


def _share(staff: Staff, free: Force, demand: float) -> Force:
    """Part of a force is split off only if a useful body is left."""
    board = staff.view.board
    whole = odds.worth(board, free)
    if whole < demand + 3 * board.units[Kind.INFANTRY].cost:
        return free
    part = plus({piece: round(count * demand / whole + 0.2) for piece, count in free.items()})
    part = common(part, free) or first(by_cost(board, free), 1)
    return free if only_hessians(part) or only_hessians(minus(free, part)) else part


def shunned(staff: Staff, power: Power) -> tuple[str, ...]:
    view, key = staff.view, ("shunned", power)
    if key not in view.memo:
        view.memo[key] = tuple(place for place in view.board.territories if provokes(view, power, place))
    places: tuple[str, ...] = view.memo[key]
    return places


def _moves(staff: Staff, power: Power, origin: str, goal: str) -> int | None:
    """None for a march that is not to be made. Once France is in, Canada's guard stays in Canada."""
    board = staff.view.board
    far = odds.marches(board, goal, shunned(staff, power))
    if power is Power.BRITAIN and staff.view.france_is_in and origin in board.canadian_cities:
        return far.get(origin) if goal in board.canadian_cities else None
    if origin in board.territories:
        return far.get(origin)
    return min((far[shore] + 1 for shore in board.shores[origin] if shore in far), default=None)


def _next_step(staff: Staff, power: Power, origin: str, goal: str) -> str | None:
    """Troops on land wait where they are if the way is barred. Those at sea take any open beach."""
    view, board = staff.view, staff.view.board
    far = odds.marches(board, goal, shunned(staff, power))
    at_sea = origin in board.zones
    near = board.shores[origin] if at_sea else board.land.neighbours(origin)
    ways = [place for place in near if place in far and not stops(view, power, place)]
    ways = ways if at_sea else [place for place in ways if far[place] < far[origin]]
    is_british = view.camp(power) is Camp.BRITISH

    def merit(place: str) -> tuple[int, bool, bool]:
        return far[place], (place, goal) in board.rivers, is_british and place != view.tracks.franklin

    return min(ways, key=merit, default=None if at_sea else origin)
