"""Which places the computer keeps, how many troops each needs, and who can be spared."""

from bisect import bisect_left
from collections import Counter, defaultdict

from engine.games.american_revolution.computer import odds
from engine.games.american_revolution.computer.prizes import ARSENAL, CITY, is_losing, last_stand, prize, redoubt
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, first, minus, plus, size, troops
from engine.games.american_revolution.forecast import only_hessians
from engine.games.american_revolution.partisans import expected_hits
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.games.american_revolution.view import View

HOME_GUARD, FRONTIER_GUARD = 2, 4
WARNING = (100, 100, 100, 100, 50, 15)
"""The percentage of an enemy force that counts against a Canadian city, by its distance."""
LAST_WARNING = 3
"""A Britain that is losing needs its army elsewhere, and heeds no invader who is further off than this."""
STAY_AT_HOME = 4
"""The troops in a city who are not expected to join an invasion."""
APPROACH = 2
ALARM = 0.4
"""An invasion of Canada that would have a better chance than this comes before all else."""
SAFE, SAFE_IN_CANADA, SAFE_FOR_LATER = 0.3, 0.05, 0.25


def is_vital(staff: Staff, power: Power, place: str) -> bool:
    """Whether the power should keep a garrison there. Britain loses with its last foothold, wherever that is."""
    view = staff.view
    if place not in view.board.territories or view.camp(view.holder(place)) is not view.camp(power):
        return False
    if staff.obsession:
        return place in (*staff.goals(power), *view.board.canadian_cities)
    is_pressed = power is Power.BRITAIN and place == last_stand(view) and _is_clinging_on(view)
    return is_pressed or prize(view, power, place) >= ARSENAL


def _is_clinging_on(view: View) -> bool:
    board = view.board
    has_city = any(view.force(city, Power.BRITAIN) and city not in view.tracks.burned for city in board.cities)
    return view.turn >= board.victory.evacuation_after and not has_city


def _least_garrison(view: View, power: Power, place: str) -> int:
    """An occupier needs enough to outlast the partisans."""
    if view.camp(power) is not Camp.BRITISH or place in view.board.settlements:
        return HOME_GUARD * (place in view.board.cities)
    return FRONTIER_GUARD if place in view.board.canadian_cities else 1 + round(2 * expected_hits(view, place))


def invasion(view: View, city: str) -> list[odds.Column]:
    """The enemy troops who could be at a Canadian city before long, as one army. Help takes turns to get there."""
    key, board = ("invasion", city), view.board
    if key not in view.memo:
        far, coast = odds.marches(board, city, board.canadian_cities), board.territories[city].coast
        voyages = board.sea.distances([coast]) if coast else {}
        horizon = min(LAST_WARNING if is_losing(view, Power.BRITAIN) else len(WARNING) - 1, view.turns_left + 1)
        gates = board.land.neighbours(city)
        gate = next((near for near in gates if (near, city) in board.rivers), gates[0] if gates else city)
        coming: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for place in view.forces:
            moves = far.get(place, voyages.get(place, len(WARNING)) + 1 + 2 * board.is_off_map(place))
            if moves <= horizon:
                army = troops(plus(*view.of_camp(place, Camp.AMERICAN).values()))
                for piece, count in minus(army, first(army, STAY_AT_HOME * (place in board.cities))).items():
                    coming[gate if place in far else place][piece] += count * WARNING[moves]
        view.memo[key] = [
            (plus({piece: round(share / 100) for piece, share in shares.items()}), (origin, city))
            for origin, shares in coming.items()
        ]
    columns: list[odds.Column] = view.memo[key]
    return columns


def is_imperilled(staff: Staff, power: Power, place: str) -> bool:
    """Whether it is a Canadian city that the power is likely to lose, as the draft stands, unless help is sent."""
    view = staff.view
    if view.camp(power) is not Camp.BRITISH or place not in view.board.canadian_cities:
        return False
    return odds.chance(view.board, invasion(view, place), place, staff.friends(place, power).values()) > ALARM


def is_safe(view: View, power: Power, place: str, defenders: list[Force], ignoring: str | None = None) -> bool:
    if sum(map(size, defenders)) < _least_garrison(view, power, place):
        return False
    danger = odds.danger(view, power, place, defenders, ignoring)
    if place not in view.board.canadian_cities:
        return danger <= SAFE
    return (
        danger <= SAFE_IN_CANADA and odds.chance(view.board, invasion(view, place), place, defenders) <= SAFE_FOR_LATER
    )


def shortfall(staff: Staff, power: Power, place: str) -> int:
    """How many more infantry would make a place safe."""
    defenders = list(staff.friends(place, power).values())
    steps = (0, 1, 2, 3, 4, 6, 8, 11, 15, 25)
    enough = (more for more in steps if is_safe(staff.view, power, place, [*defenders, plus({Kind.INFANTRY: more})]))
    return next(enough, steps[-1])


def spare(staff: Staff, power: Power, place: str, ignoring: str | None = None) -> Force:
    """The troops that a place can do without. Those best at defending stay."""
    view, board, free = staff.view, staff.view.board, troops(staff.plan.unmoved(place, power))
    if free.keys() <= board.generals.keys() and len(view.stacks(place)) > 1:
        return {}
    if power is Power.BRITAIN and place == redoubt(view):
        return {}
    if not free or not is_vital(staff, power, place):
        return free
    others = [minus(force, free) if each is power else force for each, force in staff.friends(place, power).items()]

    def dash(piece: str) -> tuple[bool, int, str]:
        return piece in board.generals, board.pieces[piece].attack - board.pieces[piece].defence, piece

    guards = {piece: free[piece] for piece in sorted(free, key=dash)}
    sisters = (city for city in board.canadian_cities if place in board.canadian_cities and city != place)
    is_needed_next_door = any(odds.danger(view, power, city, view.stacks(city).values()) > SAFE for city in sisters)

    def is_enough(count: int) -> bool:
        defenders = [*others, first(guards, count)]
        if is_needed_next_door:
            return count > 0 and odds.danger(view, power, place, defenders, ignoring) <= SAFE_IN_CANADA
        return is_safe(view, power, place, defenders, ignoring) and bool(
            ignoring or _will_do(view, power, place, defenders)
        )

    return _without_stranding(free, minus(free, first(guards, bisect_left(range(size(free)), True, key=is_enough))))


def _will_do(view: View, power: Power, place: str, defenders: list[Force]) -> bool:
    """Troops do not march away from a city to which the enemy's next step would call them back, while time allows."""
    if place not in view.board.cities or is_losing(view, power):
        return True
    key = "approaching", power, place
    if key not in view.memo:
        near = (origin for origin, moves in odds.marches(view.board, place, ()).items() if moves <= APPROACH)
        afield = (origin for origin in near if prize(view, power, origin) < CITY)
        view.memo[key] = [(force, (place,)) for origin in afield for force in view.enemies(origin, power).values()]
    return odds.chance(view.board, view.memo[key], place, defenders) <= odds.RASH


def _without_stranding(free: Force, going: Force) -> Force:
    """Hessians neither stay nor go alone."""
    if only_hessians(minus(free, going)) or only_hessians(going):
        escort = first(minus(going, {Kind.HESSIAN: size(going)}), 1)
        going = minus(going, escort)
    return {} if only_hessians(going) else going
