"""The arithmetic of a land battle, which the battle, its forecast and the computer share."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from engine.games.rockets_red_glare.forces import Force, Rating
from engine.games.rockets_red_glare.roster import LeaderRow
from engine.games.rockets_red_glare.tables import Rung
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side

FACES = range(1, 7)


class Strength(NamedTuple):
    units: int
    leader: str | None
    multiple: float
    fort: int = 0

    @property
    def total(self) -> float:
        return self.units * self.multiple + self.fort


class Sums(NamedTuple):
    attack: Strength
    defence: Strength
    odds: Rung
    ratings: int
    city: int
    landing: int

    @property
    def modifier(self) -> int:
        return self.odds.modifier + self.ratings + self.city + self.landing


class Result(NamedTuple):
    """One way in which a battle can go. The losses are in units."""

    chance: float
    is_won: bool
    attacker_loses: int
    defender_loses: int
    is_fought: bool = True


class Forecast(NamedTuple):
    """The chance that the attack wins, and each side's mean loss in units."""

    wins: float
    attacker_loses: float
    defender_loses: float


def attack_strength(view: View, force: Force) -> Strength:
    leaders = view.tables.leaders
    leader = max(force.leaders, key=lambda name: leaders[name].attack, default=None)
    return Strength(force.size, leader, leaders[leader].attack if leader else 1)


def defence_strength(view: View, force: Force, place: str) -> Strength:
    """Under his variant rule, Hull commands whoever else is there."""
    leaders, site = view.tables.leaders, view.board.places.get(place)
    leader = max(force.leaders, key=lambda name: leaders[name].defence, default=None)
    if "hull" in view.options and (timid := view.tables.timid(force.leaders)):
        leader = timid.id
    fort = site.value if site and site.fort else 0
    return Strength(force.size, leader, leaders[leader].defence if leader else 1, fort)


def commonest(force: Force) -> Rating:
    """The worse, on a tie."""
    return max(reversed(force.ratings), key=force.ratings.__getitem__)


def rating(view: View, force: Force, policy: str = "best") -> Rating:
    """The one that the base rule gives a force, or else a policy of the standing order `rating`."""
    if "chosen-rating" not in view.options or policy == "commonest":
        return commonest(force)
    return force.units[0 if policy == "best" else -1].rating


def sums(
    view: View, place: str, forces: tuple[Force, Force], ratings: tuple[Rating, Rating], *, is_landing: bool
) -> Sums:
    """Each pair has the attacker's first."""
    rules, town = view.tables.combat, view.board.towns.get(place)
    attack, defence = attack_strength(view, forces[0]), defence_strength(view, forces[1], place)
    return Sums(
        attack,
        defence,
        view.tables.rung(attack.total, defence.total),
        rules.ratings[ratings[0]] - rules.ratings[ratings[1]],
        rules.city if town and town.populous else 0,
        rules.landing if is_landing else 0,
    )


def loss(force: Force, share: float) -> int:
    """The product is rounded first, since 25 times 0.28 comes to a shade over 7."""
    return ceil(round(force.size * share, 6))


def fallen(force: Force, count: int, first: Force, policy: str) -> Force:
    """Under a policy of the standing order `losses`. `first` is the unit that a chosen rating binds, if any."""
    first = first.best(count)
    rest = force - first
    return first + (rest.best if policy == "best" else rest.worst)(count - first.size)


def chance_of_death(view: View) -> float:
    """For each leader in a battle. Tecumseh's rule needs a way for him to die, so it brings this one with it."""
    faces = sum(face >= view.tables.combat.leader_dies_on for face in FACES)
    return faces / len(FACES) if view.options & {"leader-death", "tecumseh"} else 0


def forecast(view: View, place: str, attackers: Force, defenders: Force, *, is_landing: bool = False) -> Forecast:
    """If both sides use their usual rating."""
    if not attackers.units or not defenders.units:
        return Forecast(float(bool(attackers.units)), 0, 0)
    wins = lost = destroyed = 0.0
    for result in results(view, place, (attackers, defenders), rating(view, attackers), is_landing=is_landing):
        wins += result.chance * result.is_won
        lost += result.chance * result.attacker_loses
        destroyed += result.chance * result.defender_loses
    return Forecast(wins, lost, destroyed)


def waverer(view: View, attackers: Force, defenders: Force) -> LeaderRow | None:
    """The leader who may surrender before the battle."""
    is_frightening = "hull-surrender" in view.options and attackers.rated(Rating.NATIVE)
    return view.tables.timid(defenders.leaders) if is_frightening else None


def chance_of_surrender(view: View, attackers: Force, defenders: Force) -> float:
    return view.tables.combat.surrender_on / len(FACES) if waverer(view, attackers, defenders) else 0


def results(
    view: View, place: str, forces: tuple[Force, Force], chosen: Rating, *, is_landing: bool
) -> Iterator[Result]:
    """Of an attack that is made with this rating, against the defenders' usual one."""
    attackers, defenders = forces
    if gives_in := chance_of_surrender(view, attackers, defenders):
        yield Result(gives_in, True, 0, defenders.size, is_fought=False)
    modifier = sums(view, place, forces, (chosen, rating(view, defenders)), is_landing=is_landing).modifier
    for face in FACES:
        outcome = view.tables.outcome(face + modifier)
        lost = loss(attackers, outcome.attacker_loses)
        is_won = outcome.beaten == "defender" and lost < attackers.size
        yield Result((1 - gives_in) / len(FACES), is_won, lost, loss(defenders, outcome.defender_loses))


def forces_at(view: View, place: str, attacker: Side) -> tuple[Force, Force]:
    return view.force(attacker, place), view.force(attacker.enemy, place)
