"""What areas are worth to a power, and how its corps would fare in them. Values are roughly in political points."""

from collections.abc import Sequence
from functools import cached_property

from engine.games.america_in_arms.army import forage, ground, supply
from engine.games.america_in_arms.battles import forces, odds
from engine.games.america_in_arms.battles.affairs import Force
from engine.games.america_in_arms.computer.intelligence import Intelligence, force_of
from engine.games.america_in_arms.pieces import Corps
from engine.games.america_in_arms.politics.numbers import districts
from engine.games.america_in_arms.view import View

CITY, CONQUEST, PRIMARY_DISTRICT, NATIONAL_CAPITAL, A_GOLD, FORTRESS = 0.6, 2.5, 1.5, 9.0, 0.25, 1.0
"""What makes up an area's worth."""
FIELD_BATTLE, SKIRMISH, A_FACTOR, A_PRISONER = 2.0, 0.6, 0.9, 1.5
"""What is at stake in a fight, and in going hungry."""
BEFORE_A_BATTLE = 1.3
"""A factor that starves then is missed in the battle too."""
FORESTALLED = 0.6
"""The part of a distant prize that is left if an enemy army can step in first."""
GUARD_DUTY = 0.7
"""The part of a threatened area's worth that lies in standing guard over it."""
A_MONTH_AWAY, A_MONTH_FROM_HOME = 0.65, 0.8
"""The part of a prize that is left for each month that it takes to get there, abroad and in one's own land."""
STRONG_ENOUGH = 3
"""A corps of this size needs no help to hold an area that nobody threatens."""
DISTANT_DANGER = 0.4
"""Of an army two months away, against one that is next door."""


def worth(view: View, area: str) -> float:
    """Of holding an area's city, to either side."""
    place, board = view.board.areas[area], view.board
    value = CITY + NATIONAL_CAPITAL * (area == board.geography.national_capital)
    if place.capital:
        value += A_GOLD * board.provinces[place.province].money
        value += CONQUEST * (view.holdings[place.province].tenure != "home")
        value += PRIMARY_DISTRICT * (place.province == districts(view).primary)
    return value


class Appraisal:
    """Of one position, by one power."""

    def __init__(self, view: View, intelligence: Intelligence) -> None:
        self.view = view
        self.board = view.board
        self.intelligence = intelligence
        self.power = intelligence.power
        self.enemies = intelligence.enemies
        self.open_ground = intelligence.open_ground
        self.defenders = intelligence.defenders
        self.threats = intelligence.threats
        self._own_land = {area for area in self.open_ground if view.owner(area) is self.power}
        self._prizes: dict[tuple[str, ...], dict[str, float]] = {}

    @cached_property
    def _within_supply(self) -> set[str]:
        """Where a depot stands or could be built this month, as far as a glance shows."""
        view, power = self.view, self.power
        if view.accounts[power].money < 1:
            return set()
        lines = supply.network(view, power)
        bases = {*lines.areas, *(area for area in self.open_ground if supply.is_source(view, power, area))}
        return {*bases, *lines.shores, *(area for base in bases for area in self.board.borders.neighbours(base))}

    def force_of(self, army: Sequence[Corps]) -> Force:
        return force_of(self.view, army)

    def chance_in(self, force: Force, area: str) -> float:
        """Of winning the field there."""
        defender = self.defenders.get(area)
        if defender is None:
            return 1
        if force.corps and defender.corps:
            return odds.winning_chance(self.board, force, defender)
        return odds.skirmish(self.board, force, defender).won

    def prospect(self, army: Sequence[Corps], area: str) -> float:
        """The value of an army's ending its turn in an area, beside any corps that is there already."""
        friends = [corps for corps in ground.free_corps(self.view, self.power, area) if corps not in army]
        force = self.force_of([*army, *friends])
        winning = self.chance_in(force, area)
        onward = self._fight(area, winning) + winning * (self._pull(force, area) - self._peril(force, area))
        prize = self._prize(force if area in self.defenders else self.force_of(army), area)
        surrender = A_PRISONER * force.size * (1 - winning) * (bool(army[0].aboard) and not friends)
        return max(onward, prize) - surrender - sum(self._hunger(corps, area) for corps in army)

    def has_work_ashore(self, corps: Corps) -> bool:
        """Whether a corps stands on anything worth having, or could march to it."""
        force, area = self.force_of([corps]), corps.area or ""
        return max(self._prizes_for(force).get(area, 0), self._pull(force, area)) > CITY

    def _fight(self, area: str, winning: float) -> float:
        if area in self.defenders and self.defenders[area].corps:
            return FIELD_BATTLE * (2 * winning - 1)
        return -SKIRMISH * (1 - winning)

    def _peril(self, force: Force, area: str) -> float:
        """From a stronger army next month. A city to retire into halves it."""
        if area not in self.threats:
            return 0
        losing = max(odds.winning_chance(self.board, threat, force) for threat in self.threats[area])
        has_shelter = forces.room_in_city(self.view, self.power, area) >= force.size
        return FIELD_BATTLE * max(2 * losing - 1, 0) / (2 if has_shelter else 1)

    def unforeseen_hunger(self, army: Sequence[Corps], area: str) -> float:
        """What a prospect overstates, if it counted on depots that cannot be had."""
        return sum(self._foraging(corps, area) - self._hunger(corps, area) for corps in army)

    def _hunger(self, corps: Corps, area: str) -> float:
        if area in self.defenders and self.defenders[area].corps:
            return BEFORE_A_BATTLE * self._foraging(corps, area)
        return 0 if area in self._within_supply else self._foraging(corps, area)

    def _foraging(self, corps: Corps, area: str) -> float:
        return A_FACTOR * forage.odds(self.view, corps, area, marched=area != corps.area).expected

    def _pull(self, force: Force, area: str) -> float:
        """The best prize that a force could march on to from an area."""
        prizes = self._prizes_for(force)
        distances = self.board.borders.distances([area], lambda each: each == area or each in prizes)
        return max([0, *(prizes[each] * self._discount(each, months) for each, months in distances.items() if months)])

    def _discount(self, area: str, months: int) -> float:
        if area in self._own_land:
            return A_MONTH_FROM_HOME**months
        is_covered = area in self.threats and not (area in self.defenders and self.defenders[area].corps)
        return A_MONTH_AWAY**months * (FORESTALLED if is_covered else 1)

    def _prizes_for(self, force: Force) -> dict[str, float]:
        """By the areas that it could enter. One that it would do better to stay out of bars its way."""
        if force.corps not in self._prizes:
            army = [self.view.corps[corps] for corps in force.corps]
            prizes = {area: self._prize(force, area) for area in self.open_ground}
            for area in (area for area, defender in self.defenders.items() if defender.corps):
                prizes[area] -= sum(self._hunger(corps, area) for corps in army)
                if prizes[area] < 0:
                    del prizes[area]
            self._prizes[force.corps] = prizes
        return self._prizes[force.corps]

    def _prize(self, force: Force, area: str) -> float:
        view, winning = self.view, self.chance_in(force, area)
        others = [corps for corps in ground.free_corps(view, self.power, area) if corps.id not in force.corps]
        if area not in self.threats and sum(view.contents[corps.id].size for corps in others) >= STRONG_ENOUGH:
            return 0
        joined = self.force_of([*map(view.corps.__getitem__, force.corps), *others]) if others else force
        is_fortress = area in self.intelligence.garrisons and self.board.areas[area].fleches > 0
        held = (worth(view, area) + FORTRESS * is_fortress) * self._share(joined, area) - self._peril(joined, area)
        return self._fight(area, winning) + winning * held

    def _share(self, force: Force, area: str) -> float:
        """The part of an area's worth that comes of holding the field there."""
        view, is_own = self.view, self.view.owner(area) is self.power
        if area in self.intelligence.garrisons:
            return self._ease_of_siege(force, area)
        if is_own and area in self.defenders and self.defenders[area].corps:
            return 1
        if not is_own and (view.occupant(area) is None or area == self.board.geography.national_capital):
            return 1
        return GUARD_DUTY * self._need_of_a_guard(area)

    def _need_of_a_guard(self, area: str) -> float:
        """Walls and a garrison lessen it."""
        is_near = any(each in self.threats for each in self.board.borders.neighbours(area))
        danger = 1 if area in self.threats else DISTANT_DANGER * (is_near or self._fears_a_landing(area))
        garrison = self.view.garrison(self.power, area, "city").size
        return danger / (1 + garrison / 5 + self.board.areas[area].fleches / 2)

    def _fears_a_landing(self, area: str) -> bool:
        coast = self.board.areas[area].coast
        return self.intelligence.expects_a_landing and any(not self.board.zones[zone].lake for zone in coast)

    def _ease_of_siege(self, force: Force, area: str) -> float:
        storming = odds.storm(self.board, force, self.intelligence.garrisons[area]).won
        return (1 + 2 * storming) / 3 / (1 + self.board.areas[area].fleches ** 2 / 2)
