"""Where the computer's spare troops go, once the attacks are ordered."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.games.american_revolution import marching
from engine.games.american_revolution.computer import garrisons, odds, roads
from engine.games.american_revolution.computer.aims import Aim, aims
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, by_cost, common, first, minus, plus, size
from engine.games.american_revolution.forecast import only_hessians
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import routes

RELIEF = 2
"""Help for a garrison in the colonies comes from no further than this."""
MUSTER = 3
"""Troops within this many moves of an aim count towards taking it."""
USEFUL_BODY, SORTIE = 4, 8


@dataclass(frozen=True)
class _Call:
    """An aim's claim on the troops in one place."""

    aim: Aim
    origin: str
    step: str
    """The origin itself, for troops who are at the enemy's gates."""
    pull: float


def march(staff: Staff, power: Power) -> None:
    """Each aim draws on the nearest spare troops until it has enough. What is left over joins the likeliest attack."""
    free = {place: force for place in staff.armies(power) if (force := garrisons.spare(staff, power, place))}
    ways = {origin: roads.open_to(staff.view, power, origin, force) for origin, force in free.items()}
    calls = sorted(_calls(staff, power, free, ways), key=lambda call: -call.pull)
    orders = _MarchingOrders(staff, power, free)
    for call in calls:
        if call.aim.demand > 0 and free[call.origin]:
            forces = _share(staff, free[call.origin], call.aim.demand), free[call.origin]
            sent = next((force for force in forces if orders.give(call.origin, call.step, force)), {})
            call.aim.demand -= odds.worth(staff.view.board, sent)
    for call in calls:
        if free[call.origin] and not call.aim.is_held:
            orders.give(call.origin, call.step, free[call.origin])
    for origin, force in free.items():
        if force and not garrisons.is_vital(staff, power, origin):
            orders.rally(origin, ways[origin])
    orders.send()


def _calls(staff: Staff, power: Power, free: dict[str, Force], ways: dict[str, roads.Ways]) -> Iterator[_Call]:
    view, board = staff.view, staff.view.board
    worths = {origin: odds.worth(board, force) for origin, force in free.items()}
    least = {origin: _least_party(staff, power, origin) for origin in free}
    for aim in aims(staff, power):
        is_local = aim.is_held and aim.place not in (*board.canadian_cities, *staff.goals(power))
        reach = min(RELIEF if is_local else len(board.territories), view.turns_left + 1)
        near = {origin: way for origin in free if (way := ways[origin].get(aim.place)) and way.moves <= reach}
        is_defended = bool(view.enemies(aim.place, power)) and not staff.obsession
        for origin, (moves, step) in near.items():
            if size(free[origin]) >= least[origin] or (moves <= 1 and not is_defended):
                at_hand = sum(worths[each] for each in near if near[each].moves <= MUSTER or each == origin)
                share = min(at_hand / aim.demand, 1) if is_defended else 1
                yield _Call(aim, origin, step, aim.weight * share**2 / (moves + 1) ** 1.5)


def _least_party(staff: Staff, power: Power, origin: str) -> int:
    """A garrison saves up its spare troops for a long march. Canada's would only be called back."""
    if origin in staff.view.board.canadian_cities:
        return SORTIE
    return USEFUL_BODY if garrisons.is_vital(staff, power, origin) else 1


def _share(staff: Staff, free: Force, demand: float) -> Force:
    """Part of a force is split off only if a useful body is left."""
    board = staff.view.board
    whole = odds.worth(board, free)
    if whole < demand + USEFUL_BODY * board.units[Kind.INFANTRY].cost:
        return free
    part = plus({piece: round(count * demand / whole + 0.2) for piece, count in free.items()})
    part = common(part, free) or first(by_cost(board, free), 1)
    return free if only_hessians(part) or only_hessians(minus(free, part)) else part


@dataclass
class _MarchingOrders:
    staff: Staff
    power: Power
    free: dict[str, Force]
    steps: dict[tuple[str, str], Force] = field(default_factory=dict)

    def give(self, origin: str, step: str, force: Force) -> bool:
        if not self._is_tenable(step, {} if step == origin else force):
            return False
        self.free[origin] = minus(self.free[origin], force)
        if step != origin:
            self.steps[origin, step] = plus(self.steps.get((origin, step), {}), force)
        return True

    def rally(self, origin: str, ways: roads.Ways) -> None:
        """Troops with no aim that they can serve join a larger army, or else get out of harm's way."""
        view, force = self.staff.view, self.free[origin]
        sizes = {place: sum(map(size, self._friends(place))) for place in ways if place in view.forces}
        hosts = [place for place in sizes if sizes[place] > size(force) and place != origin]
        steps = [ways[host].step for host in sorted(hosts, key=lambda host: -sizes[host] / (ways[host].moves + 1))]
        if not self._is_tenable(origin, {}):
            steps += [way.step for way in ways.values() if way.moves == 1]
        for step in steps if view.turns_left and origin in view.board.territories else ():
            if self.give(origin, step, force):
                return

    def send(self) -> None:
        staff = self.staff
        for (origin, step), force in self.steps.items():
            room = marching.room(staff.plan, self.power, routes(staff.view, self.power, origin)[step])
            staff.send(self.power, first(force, room), origin, step)

    def _friends(self, place: str) -> list[Force]:
        """Who will be there, as the orders stand."""
        stacks = self.staff.friends(place, self.power)
        own = stacks.pop(self.power, {})
        for (origin, step), force in self.steps.items():
            if place in (origin, step):
                own = (plus if step == place else minus)(own, force)
        return [own, *stacks.values()]

    def _is_tenable(self, place: str, joining: Force) -> bool:
        """A city is worth a risk, and Canada any."""
        view = self.staff.view
        if place in view.board.canadian_cities:
            return True
        limit = odds.FORLORN if place in view.board.cities and place not in view.tracks.burned else odds.RASH
        return odds.danger(view, self.power, place, [joining, *self._friends(place)]) <= limit
