"""One side's land orders as they are drawn up, and what places and troops are worth to it."""

from collections import defaultdict
from functools import cache, cached_property

from engine.core.orders import Order
from engine.games.rockets_red_glare import scoring, selection
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force, Rating
from engine.games.rockets_red_glare.land import combat, marching, routes, supply
from engine.games.rockets_red_glare.land.combat import Forecast
from engine.games.rockets_red_glare.land.marches import Move
from engine.games.rockets_red_glare.view import View, remembered
from engine.kit.graph import Route
from engine.kit.sides import Side

HORIZON = 4
"""For how many turns a place is expected to be kept."""
UNIT_WORTH = 1.8
"""In points, counting what it would go on to do."""
CREEK_HEX_WORTH = 6
CAUTION = 0.6
"""How likely the enemy is to make an attack that is open to it."""
FEWEST_PORTS = 3


@remembered
def _forecast(view: View, place: str, attackers: Force, defenders: Force, is_landing: bool) -> Forecast:
    return combat.forecast(view, place, attackers, defenders, is_landing=is_landing)


class Staff:
    def __init__(self, view: View) -> None:
        self.view, self.side = view, view.side
        self.free = dict(view.forces[self.side])
        """The troops that have no orders yet."""
        self.busy_vessels: set[str] = set()
        self.transfers_left = view.tables.land.transfers
        self.orders: list[Order[View]] = []
        self.threat = cache(self._threat)
        self.exposure = cache(self._exposure)
        self.worth = cache(self._worth)

    @property
    def stacks(self) -> list[str]:
        """Where there are troops on the maps without orders."""
        return [place for place, force in self.free.items() if force and place != RAID_BOX]

    def move(self, origin: str, force: Force, destination: str) -> None:
        self.free[origin] -= force
        self.orders.append(Move(origin=origin, destination=destination, troops=selection.naming(force)))

    def reach(self, origin: str) -> dict[str, Route]:
        return routes.reach(self.view, self.side, self.view.force(self.side, origin), origin)

    @cached_property
    def supplied(self) -> set[str]:
        return supply.supplied(self.view, self.side)

    def can_live_at(self, place: str, force: Force) -> bool:
        site = self.view.board.places.get(place)
        return site is None or site.fort or place in self.supplied or not supply.mouths(force)

    def forecast(self, place: str, attackers: Force, defenders: Force, *, is_landing: bool = False) -> Forecast:
        return _forecast(self.view, place, attackers, defenders, is_landing)

    def likely_to_cross(self, side: Side, force: Force, origin: str, destination: str) -> Force:
        militia = marching.doubters(self.view, side, force, origin, destination)
        return force - militia.worst(round(militia.size * self.view.tables.land.militia_refuse_on / len(combat.FACES)))

    @cached_property
    def _threats(self) -> dict[str, list[str]]:
        """For each place, the enemy stacks that could march there."""
        view, enemy, threats = self.view, self.side.enemy, defaultdict(list)
        for origin, force in view.forces[enemy].items():
            is_garrison = enemy is Side.US and origin in view.board.towns and origin in view.board.coast
            if force.units and origin != RAID_BOX and not is_garrison:
                for place in routes.reach(view, enemy, force, origin):
                    threats[place].append(origin)
        return threats

    def _threat(self, place: str, ignoring: str | None = None) -> Force:
        enemy = self.side.enemy
        origins = (origin for origin in self._threats.get(place, ()) if origin != ignoring)
        return sum((self.likely_to_cross(enemy, self.view.force(enemy, at), at, place) for at in origins), NOBODY)

    def _exposure(self, place: str, garrison: Force, ignoring: str | None = None) -> float:
        """What the side can expect to lose at a place of its own in the enemy's turn."""
        has_last_word = self.side is Side.BRITAIN and not self.view.turns_left
        if has_last_word or not (threat := self.threat(place, ignoring)):
            return 0
        odds = self.forecast(place, threat, garrison)
        units = odds.defender_loses * self.unit_worth(garrison, place) - odds.attacker_loses * UNIT_WORTH
        return CAUTION * max(odds.wins * self.worth(place) + units, 0)

    def unit_worth(self, force: Force, place: str) -> float:
        view = self.view
        if view.has_creek_war and place in view.board.land and force.rated(Rating.NATIVE):
            return view.tables.creeks.penalty / view.tables.creeks.units
        return UNIT_WORTH if view.turns_left else view.tables.points.unit

    def _worth(self, place: str) -> float:
        """The points that hang on who holds it."""
        view, board = self.view, self.view.board
        if site := board.places.get(place):
            is_detroit = "detroit" in view.options and place == view.tables.points.detroit
            each_turn = view.tables.points.detroit_penalty if is_detroit else site.value
            return each_turn * min(view.turns_left + 1, HORIZON)
        if place in board.creek_nation:
            return CREEK_HEX_WORTH * ("creek-nation" in view.options)
        if place not in board.towns:
            return 0
        if view.holder(place) is Side.US:
            is_pristine = board.towns[place].populous and place not in view.taken
            return scoring.capture(view, place).points + view.tables.points.city_kept * is_pristine
        is_wanted = place in board.ports and sum(map(view.is_haven, board.ports)) < FEWEST_PORTS
        return board.towns[place].value * is_wanted  # To take a town back only lets Britain score it again.
