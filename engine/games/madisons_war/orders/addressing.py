"""What orders to units have in common: who is addressed, who is able, and in what order they go."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Annotated, ClassVar, Self

import pydantic

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, RefusalError, Values
from engine.core.table_top import INCH
from engine.games.madisons_war import terms
from engine.games.madisons_war.movement import FAR, March
from engine.games.madisons_war.rehearsal import RESERVE, Command, Rehearsal, rehearse
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import inches
from engine.kit import plane
from engine.kit.plane import Point

MOST_PICKED = 3

Distance = Annotated[Decimal, pydantic.Field(gt=0, lt=1000, decimal_places=2)]
"""In inches."""
Objection = Callable[[Rehearsal, Unit], RefusalError | None]


def length_of(distance: Decimal | None) -> int:
    return FAR if distance is None else int(distance * INCH)


def is_in_reserve(view: View, unit: Unit) -> bool:
    reach = view.board.movement.reserve_distance - 1
    return not any(unit.stand.is_within(reach, enemy.stand) for enemy in view.army(unit.side.enemy))


def cannot_move(rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
    start = rehearsal.start
    if unit.is_routed:
        return RefusalError("rout", f"{unit.name} is routing, and takes no orders until a general rallies it.")
    if opponents := rehearsal.view.opponents(unit):
        return RefusalError("charge", f"{unit.name} is in contact with {opponents[0].name}, and must fight it out.")
    if rehearsal.in_reserve and not start.remembering(
        ("in reserve", unit.id), lambda: is_in_reserve(start, start.units[unit.id])
    ):
        distance = inches(start.board.movement.reserve_distance)
        return RefusalError(RESERVE, f"{unit.name} is within {distance} of the enemy, so it has no reserve move.")
    return None


def lacks_the_time(rehearsal: Rehearsal, unit: Unit, rule: str, deed: str, percent: int = 50) -> RefusalError | None:
    if rehearsal.progress(unit).has_left(percent):
        return None
    share = "half" if percent == 50 else f"{percent}% of"
    return RefusalError(rule, f"It takes {share} a move to {deed}, and {unit.name} has less than that left.")


def can_still_move(rehearsal: Rehearsal, unit: Unit) -> bool:
    has_stopped = unit.id in rehearsal.marches and rehearsal.progress(unit).left < INCH // 2
    return not has_stopped and not cannot_move(rehearsal, unit)


def offer_units(desk: Desk[View], able: Iterable[Unit], groups: bool = True, most: int = MOST_PICKED) -> Offer:
    view, able = desk.view, list(able)
    choices = [terms.unit_choices(view)[unit.id] for unit in able]
    led = [terms.brigade_id(unit.general) for unit in able if not unit.is_gun]
    if groups and len(led) > 1:
        choices += [*(each for each in terms.brigades(view.board, view.side) if led.count(each.id) > 1), terms.ALL]
    return Offer(choices, most=max(min(most, len(choices)), 1))


def units_where(desk: Desk[View], test: Callable[[Rehearsal, Unit], object], rank: int = Command.MOVES) -> list[Unit]:
    rehearsal = rehearse(desk, rank)
    return [unit for unit in rehearsal.view.army(desk.view.side) if test(rehearsal, unit)]


def movers(desk: Desk[View]) -> list[Unit]:
    rehearsal = rehearse(desk, Command.MOVES)
    return rehearsal.view.remembering(("movers", rehearsal.in_reserve), lambda: units_where(desk, can_still_move))


def offer_movers(desk: Desk[View], _: Values) -> Offer:
    return offer_units(desk, movers(desk))


def who(offer: Callable[[Desk[View], Values], Offer] = offer_movers, optional: bool = False) -> Field[View]:
    return Field("units", "Who?", terms.addressees, offer, many=True, optional=optional)


def picked(desk: Desk[View], values: Values) -> list[Unit]:
    """The units that a half-made order addresses, as the draft leaves them."""
    view = rehearse(desk, Command.MOVES).view
    return [unit for addressee in values["units"] for unit in terms.members(view, addressee)]


def how_far(share: int = 1) -> Field[View]:
    def offer(desk: Desk[View], values: Values) -> Offer:
        rehearsal = rehearse(desk, Command.MOVES)
        reach = max((rehearsal.progress(unit).left for unit in picked(desk, values)), default=0) // share
        return Offer([Choice(str(each), f'{each}"') for each in range(1, reach // INCH + 1)], least=0)

    question = "How far? Left out, it is as far as they can."
    return Field("inches", question, None, offer, optional=True, decimal=True, measures=("inch", "inches", "in"))


class UnitOrder(Command):
    """An order to units, named one by one or by brigade. A brigade's order passes over those that cannot obey it."""

    rear_first: ClassVar[bool] = False
    moves_guns: ClassVar[bool] = False
    """A brigade's order leaves its guns alone, unless this is set."""

    units: tuple[str, ...]

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        return cannot_move(rehearsal, unit)

    def manoeuvre(self, march: March) -> Point | None:
        """Carry the order out with one unit. Returns its goal, if the order gives it one."""
        raise NotImplementedError

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Exact orders add up, so the same one may well be given twice."""
        return earlier

    def superseding(self, earlier: "UnitOrder") -> "UnitOrder | None":
        """An earlier order, without those whom this one addresses."""
        rest = tuple(addressee for addressee in earlier.units if addressee not in self.units)
        return earlier if rest == earlier.units else earlier.to(rest) if rest else None

    def to(self, units: tuple[str, ...]) -> Self:
        return self.model_copy(update={"units": units})

    def vet(self, rehearsal: Rehearsal) -> None:
        for addressee in self.units:
            self.vet_addressee(rehearsal, addressee)

    def vet_addressee(self, rehearsal: Rehearsal, addressee: str) -> None:
        view = rehearsal.view
        if general := view.board.generals.get(addressee):
            raise RefusalError(
                "generals",
                f"{general.name} is a general. He can `move to` a place, `join` a unit or `hold`. "
                f"To order his troops, begin with `{general.brigade or terms.ALL.label}`.",
            )
        if addressee in view.lost:
            terms.on_table(view, addressee)
        objections = [self.objection(rehearsal, unit) for unit in self._addressed(view, addressee)]
        if all(objections):
            nobody = f"Nobody in {terms.name_of(view, addressee)} can do that. Guns are ordered by name."
            raise next(filter(None, objections), RefusalError(self.syntax.rule, nobody))

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        for unit in self.able(rehearsal):
            march = rehearsal.march(unit)
            goal = self.manoeuvre(march)
            rehearsal = rehearsal.after(march, self.syntax.rule, goal)
        return rehearsal

    def able(self, rehearsal: Rehearsal) -> list[Unit]:
        view = rehearsal.view
        units = {unit.id: unit for addressee in self.units for unit in self._addressed(view, addressee)}
        return in_marching_order(
            view, (unit for unit in units.values() if not self.objection(rehearsal, unit)), self.rear_first
        )

    def _addressed(self, view: View, addressee: str) -> list[Unit]:
        if addressee in view.units:
            return [view.units[addressee]]
        return [unit for unit in terms.members(view, addressee) if self.moves_guns or not unit.is_gun]


def in_marching_order(view: View, units: Iterable[Unit], rear_first: bool = False) -> list[Unit]:
    """Nearest the enemy first, so that nobody is held up by a friend who is about to move."""

    def remoteness(unit: Unit) -> int:
        enemy = view.nearest_enemy(unit)
        return plane.distance(unit.centre, enemy.centre) if enemy else 0

    listed = list(units)
    return sorted(listed, key=remoteness, reverse=rear_first) if listed[1:] else listed
