"""What a force risks by living off the land."""

from dataclasses import dataclass

from engine.core.prose import counted
from engine.games.america_in_arms.army import ground, numbers, supply
from engine.games.america_in_arms.pieces import Corps, Troops
from engine.games.america_in_arms.view import View

FACES = range(1, 7)


@dataclass(frozen=True)
class Odds:
    """A forage roll: one factor is lost for each point by which the modified die exceeds the value."""

    value: int
    modifiers: tuple[tuple[int, str], ...]

    def losses(self, face: int) -> int:
        return max(face + sum(amount for amount, _ in self.modifiers) - self.value, 0)

    @property
    def worst(self) -> int:
        return self.losses(FACES[-1])

    @property
    def expected(self) -> float:
        return sum(map(self.losses, FACES)) / len(FACES)

    @property
    def working(self) -> str:
        """What follows the die in a report."""
        modifiers = "".join(f" {amount:+} {why}" for amount, why in self.modifiers if amount)
        return f"{modifiers} against {self.value}"

    @property
    def risk(self) -> str:
        chances = sum(self.losses(face) > 0 for face in FACES)
        if not chances:
            return "no risk"
        most = f"{'up to ' if self.worst > 1 else ''}{counted(self.worst, 'factor')}"
        return f"a {chances} in {len(FACES)} chance of losing {most}"


def odds(view: View, corps: Corps, area: str, *, marched: bool) -> Odds:
    """For a corps that ends its turn in an area, which need not be where it stands now."""
    rules, power = numbers.forage(view.board), view.power_of(corps.nation)
    others = sum(each.id != corps.id and not ground.is_shut_in(view, each) for each in view.corps_in(area))
    rests = not marched and not ground.enemy_holds_city(view, power, area)
    province = view.board.provinces[view.board.areas[area].province]
    at_home = view.owner(area) is power and (province.owner is power or province.homeland is corps.nation)
    modifiers = (
        (min(others, rules.most_crowding), "for other corps"),
        (rules.winter * supply.is_wintry(view, area), "for winter"),
        (rules.resting * rests, "for resting"),
        (rules.home * at_home, "at home"),
    )
    return Odds(view.board.areas[area].forage, modifiers)


def present_odds(view: View, corps: Corps) -> Odds | None:
    """None for a corps that is at sea or besieged. One aboard a fleet in port forages as if it were ashore."""
    area = foraging_ground(view, corps)
    if area is None or ground.is_shut_in(view, corps):
        return None
    return odds(view, corps, area, marched=corps.id in view.army.marched)


def foraging_ground(view: View, corps: Corps) -> str | None:
    fleet = view.fleets.get(corps.aboard or "")
    return fleet.place if fleet and fleet.station == "port" else corps.area


def siege_odds(view: View, area: str, factors: int) -> Odds:
    rules = numbers.forage(view.board)
    crowding = factors // rules.besieged_factors_a_point
    return Odds(view.board.areas[area].spires + rules.siege_stores, ((crowding, "for numbers"),))


def weakest(view: View, troops: Troops, count: int) -> Troops:
    """Those who go hungry first: militia, then infantry by morale, and cavalry last."""
    kinds = sorted(map(view.board.factors.__getitem__, troops.factors), key=lambda f: (f.arm == "cavalry", f.morale))
    in_line = [kind.id for kind in kinds for _ in range(troops.factors[kind.id])]
    return Troops.together(Troops.of({factor: 1}) for factor in in_line[:count])
