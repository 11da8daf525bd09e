"""What a power can tell of its enemies on land. None of it changes while the power's own orders are drafted."""

from collections.abc import Sequence
from functools import cached_property

from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.battles import forces
from engine.games.america_in_arms.battles.affairs import Force
from engine.games.america_in_arms.pieces import Corps, Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View


class Intelligence:
    def __init__(self, view: View, power: Power) -> None:
        self.view = view
        self.power = power
        self.enemies = view.enemies(power)

    @cached_property
    def open_ground(self) -> list[str]:
        """The American areas that the power may enter."""
        american = (area.id for area in self.view.board.areas.values() if area.theatre == "america")
        return [area for area in american if ground.may_enter(self.view, self.power, area)]

    @cached_property
    def defenders(self) -> dict[str, Force]:
        """The strongest enemy in the open, by area. Partisans alone are not worth a thought."""
        view = self.view
        present = {area: forces.enemies_in_the_field(view, self.power, area) for area in self.open_ground}
        return {
            area: max((forces.muster(view, enemy, area) for enemy in enemies), key=lambda force: force.size)
            for area, enemies in present.items()
            if enemies
        }

    @cached_property
    def garrisons(self) -> dict[str, Force]:
        """All that is inside each city that an enemy holds."""
        occupants = {area: self.view.occupant(area) for area in self.open_ground}
        return {
            area: forces.muster(self.view, occupant, area, "city")
            for area, occupant in occupants.items()
            if occupant in self.enemies
        }

    @cached_property
    def threats(self) -> dict[str, list[Force]]:
        """The enemy armies that could be in each area next month."""
        view = self.view
        found: dict[str, list[Force]] = {}
        for enemy in self.enemies:
            for army in armies_of(view, enemy):
                force, first = force_of(view, army), army[0]
                for area in filter(None, (first.area, *ground.reach(view, first))):
                    found.setdefault(area, []).append(force)
        return found

    @cached_property
    def expects_a_landing(self) -> bool:
        """A corps that is crossing may be bound for any ocean coast."""
        view = self.view
        afloat = (corps.aboard for enemy in self.enemies for corps in view.corps_of(enemy) if corps.aboard)
        return any(view.fleets[fleet].crossing for fleet in afloat)


def force_of(view: View, army: Sequence[Corps]) -> Force:
    troops = Troops.together(forces.contents_of(view, corps) for corps in army)
    names = tuple(corps.id for corps in army)
    return Force(units=troops.factors, corps=names, commander=forces.commander_of(view, army))


def armies_of(view: View, power: Power) -> list[list[Corps]]:
    """The corps that are free to move, by the area or the fleet that they share."""
    armies: dict[str | None, list[Corps]] = {}
    for corps in view.corps_of(power):
        if not ground.is_shut_in(view, corps):
            armies.setdefault(corps.area or corps.aboard, []).append(corps)
    return list(armies.values())


def is_in_europe(view: View, area: str | None) -> bool:
    return area is not None and view.board.areas[area].theatre == "europe"
