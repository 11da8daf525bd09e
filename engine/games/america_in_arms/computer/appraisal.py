"""What areas are worth to a power, and how its corps would fare in them. Values are roughly in political points."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from engine.games.america_in_arms.army import forage, ground, supply
from engine.games.america_in_arms.battles import forces
from engine.games.america_in_arms.battles.affairs import Force
from engine.games.america_in_arms.battles.odds import winning_chance
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps, Troops
from engine.games.america_in_arms.politics.numbers import districts
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

CITY, CONQUEST, PRIMARY_DISTRICT, NATIONAL_CAPITAL, A_GOLD = 0.6, 2.5, 1.5, 6.0, 0.25
"""What makes up an area's worth."""
FIELD_BATTLE, SKIRMISH, SURRENDER, A_FACTOR = 2.0, 0.6, 4.0, 0.9
"""What is at stake in a fight, and in going hungry."""
GUARD_DUTY = 0.7
"""The part of a threatened area's worth that lies in standing guard over it."""
A_MONTH_AWAY, A_MONTH_FROM_HOME = 0.65, 0.8
"""The part of a prize that is left for each month that it takes to get there, abroad and in one's own land."""
STRONG_ENOUGH = 3
"""A corps of this size needs no help to hold an area that nobody threatens."""
USUAL_FILL = 0.75
DISTANT_DANGER = 0.4
"""Of an army two months away, against one that is next door."""


def guessed_contents(view: View, corps: Corps) -> Troops:
    """A European corps is as large as can cross the Atlantic, and an American one most of the way to full."""
    board, counter = view.board, view.board.corps[corps.id]
    if counter.militia:
        by_arm = {"infantry": round(counter.infantry * USUAL_FILL), "militia": counter.militia // 2}
    else:
        by_arm = {"infantry": crossings(board).most_factors}
    own = (factor for factor in board.factors.values() if factor.nation is corps.nation)
    return Troops.of({factor.id: by_arm.get(factor.arm, 0) for factor in own})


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

    def __init__(self, view: View, power: Power) -> None:
        guesses = {
            each.id: guessed_contents(view, each) for each in view.corps.values() if each.id not in view.contents
        }
        self.view = replace(view, contents={**guesses, **view.contents})
        self.board = view.board
        self.power = power
        self.enemies = view.enemies(power)
        self._prizes: dict[tuple[str, ...], dict[str, float]] = {}

    @cached_property
    def open_ground(self) -> list[str]:
        """The American areas that the power may enter."""
        american = (area.id for area in self.board.areas.values() if area.theatre == "america")
        return [area for area in american if ground.may_enter(self.view, self.power, area)]

    @cached_property
    def defenders(self) -> dict[str, Force]:
        """The strongest enemy in the open, by area. Partisans alone are not worth a thought."""
        view = self.view
        manned = (area for area in self.open_ground if forces.enemies_in_the_field(view, self.power, area))
        return {
            area: max((forces.muster(view, enemy, area) for enemy in self.enemies), key=lambda force: force.size)
            for area in manned
        }

    @cached_property
    def threats(self) -> dict[str, list[Force]]:
        """The enemy armies that could be in each area next month."""
        view = self.view
        found: dict[str, list[Force]] = {}
        for enemy in self.enemies:
            for army in armies_of(view, enemy):
                force, first = self.force_of(army), army[0]
                for area in filter(None, (first.area, *ground.reach(view, first))):
                    found.setdefault(area, []).append(force)
        return found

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
        troops = Troops.together(self.view.contents[corps.id] for corps in army)
        names = tuple(corps.id for corps in army)
        return Force(units=troops.factors, corps=names, commander=forces.commander_of(self.view, army))

    def chance_in(self, force: Force, area: str) -> float:
        """Of winning the field there."""
        return winning_chance(self.board, force, self.defenders[area]) if area in self.defenders else 1

    def prospect(self, army: Sequence[Corps], area: str) -> float:
        """The value of an army's ending its turn in an area, beside any corps that is there already."""
        friends = [corps for corps in ground.free_corps(self.view, self.power, area) if corps not in army]
        force = self.force_of([*army, *friends])
        winning = self.chance_in(force, area)
        onward = self._fight(area, winning) + winning * (self._pull(force, area) - self._peril(force, area))
        prize = self._prizes_for(force if area in self.defenders else self.force_of(army)).get(area, 0)
        surrender = SURRENDER * (1 - winning) * bool(army[0].aboard)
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
        threats = self.threats.get(area, ())
        losing = max((winning_chance(self.board, threat, force) for threat in threats), default=0)
        has_shelter = forces.room_in_city(self.view, self.power, area) >= force.size
        return FIELD_BATTLE * max(2 * losing - 1, 0) / (2 if has_shelter else 1)

    def _hunger(self, corps: Corps, area: str) -> float:
        faces_a_corps = area in self.defenders and self.defenders[area].corps
        if area in self._within_supply and not faces_a_corps:
            return 0
        return A_FACTOR * forage.odds(self.view, corps, area, marched=area != corps.area).expected

    def _pull(self, force: Force, area: str) -> float:
        """The best prize that a force could march on to from an area."""
        prizes = self._prizes_for(force)
        distances = self.board.borders.distances([area], prizes.__contains__)
        values = (prizes[each] * self._patience(each) ** months for each, months in distances.items() if months)
        return max([0, *values])

    def _patience(self, area: str) -> float:
        return A_MONTH_FROM_HOME if self.view.owner(area) is self.power else A_MONTH_AWAY

    def _prizes_for(self, force: Force) -> dict[str, float]:
        if force.corps not in self._prizes:
            self._prizes[force.corps] = {area: self._prize(force, area) for area in self.open_ground}
        return self._prizes[force.corps]

    def _prize(self, force: Force, area: str) -> float:
        view, winning = self.view, self.chance_in(force, area)
        others = [corps for corps in ground.free_corps(view, self.power, area) if corps.id not in force.corps]
        if area not in self.threats and sum(view.contents[corps.id].size for corps in others) >= STRONG_ENOUGH:
            return 0
        joined = self.force_of([*map(view.corps.__getitem__, force.corps), *others]) if others else force
        held = worth(view, area) * self._share(joined, area) - self._peril(joined, area)
        return self._fight(area, winning) + winning * held

    def _share(self, force: Force, area: str) -> float:
        """The part of an area's worth that comes of holding the field there."""
        view, is_own = self.view, self.view.owner(area) is self.power
        if ground.enemy_holds_city(view, self.power, area):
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
        """A corps that is crossing may be bound for any ocean coast."""
        view = self.view
        is_exposed = any(not self.board.zones[zone].lake for zone in self.board.areas[area].coast)
        transports = (
            view.fleets[each.aboard] for enemy in self.enemies for each in view.corps_of(enemy) if each.aboard
        )
        return is_exposed and any(fleet.crossing for fleet in transports)

    def _ease_of_siege(self, force: Force, area: str) -> float:
        garrison = forces.muster(self.view, self.view.occupant(area) or self.power, area, "city")
        storming = winning_chance(self.board, Force(units=force.units), garrison)
        return (1 + 2 * storming) / 3 / (1 + self.board.areas[area].fleches ** 2 / 2)


def armies_of(view: View, power: Power) -> list[list[Corps]]:
    """The corps that are free to move, by the area or the fleet that they share."""
    armies: dict[str | None, list[Corps]] = {}
    for corps in view.corps_of(power):
        if not ground.is_shut_in(view, corps):
            armies.setdefault(corps.area or corps.aboard, []).append(corps)
    return list(armies.values())


def is_in_europe(view: View, area: str | None) -> bool:
    return area is not None and view.board.areas[area].theatre == "europe"
