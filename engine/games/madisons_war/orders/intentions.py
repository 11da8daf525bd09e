"""Orders that say what is wanted, and leave the wheels and inches to the moderator."""

from dataclasses import replace

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, RefusalError, Syntax, Values
from engine.games.madisons_war import command, manoeuvres, terms
from engine.games.madisons_war.aim import ranges
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.orders.addressing import (
    Distance,
    UnitOrder,
    how_far,
    length_of,
    movers,
    offer_units,
    picked,
    who,
)
from engine.games.madisons_war.orders.drill import Advance, FallBack, Sidestep
from engine.games.madisons_war.orders.generals import at_large, offer_staff
from engine.games.madisons_war.orders.holding import Hold
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.plane import Point

SQUARES_OFFERED = 25
WAYS_TO_SAY_MOVE = (
    *("to", "go", "march", "ride", "head for", "take", "occupy", "defend", "follow"),
    *("advance to", "advance into", "advance towards"),
)
RANGES = tuple(Choice(str(each), f'{each}"') for each in (2, 4, 6, 8, 12, 18, 24))


def offer_enemies(desk: Desk[View], values: Values) -> Offer:
    """The nearest first."""
    view, origin = desk.view, _origin(desk, values)
    enemies = sorted(view.army(view.side.enemy), key=lambda enemy: plane.distance(origin, enemy.centre))
    return Offer([terms.unit_choices(view)[enemy.id] for enemy in enemies])


def _origin(desk: Desk[View], values: Values) -> Point:
    view = desk.view
    posts = (view.post(view.generals[each]) for each in values["units"] if each in view.generals)
    return next((unit.centre for unit in picked(desk, values)), next(posts, (0, 0)))


def _offer_travellers(desk: Desk[View], _: Values) -> Offer:
    offer = offer_units(desk, movers(desk))
    staff = [] if rehearse(desk, Command.MOVES).in_reserve else offer_staff(desk)
    return replace(offer, choices=[*offer.choices, *staff])


def _offer_destinations(desk: Desk[View], values: Values) -> Offer:
    board, gaps = desk.view.board, [terms.GAP] if desk.view.gaps else []
    squares = terms.squares_near(board, _origin(desk, values), SQUARES_OFFERED)
    landmarks = _ahead_first(desk.view, terms.landmarks(board), picked(desk, values))
    return Offer([*landmarks, *terms.kinds_of_ground(board), *gaps, *squares])


def _ahead_first(view: View, places: list[Choice], party: list[Unit]) -> list[Choice]:
    """The first place offered is also the example order, which should not turn a unit's back on the enemy."""
    if not party:
        return places
    unit = party[0]
    return sorted(places, key=lambda place: unit.stand.locate(terms.point_of(view, place.id, unit))[0] <= 0)


class Intention(UnitOrder):
    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """A unit has one goal."""
        return self.superseding(earlier) if isinstance(earlier, Intention | Hold) else earlier


class MoveTo(Intention):
    """Inches set a limit, as in `9th move north 4`."""

    syntax = Syntax[View](
        "move",
        "Move to a place",
        "intentions",
        (
            who(_offer_travellers),
            Field(
                "place",
                "Where to?",
                terms.ways,
                _offer_destinations,
                "to",
                ("into", "towards", "toward"),
                optional=True,
            ),
            replace(how_far(), offer=lambda *_: Offer((), least=0)),
        ),
        aliases=WAYS_TO_SAY_MOVE,
        addressed=True,
    )

    place: str
    inches: Distance | None = None

    @classmethod
    def from_values(cls, values: Values) -> Order[View]:
        """`9th move 4`, `9th move left 3` and `9th move back 2` are drill, and keep the unit's facing."""
        (place,) = values.get("place") or (terms.AHEAD.id,)
        if place in (hand.id for hand in terms.HANDS):
            return Sidestep.from_values({**values, "way": (place.removeprefix("to:"),)})
        drill = {terms.AHEAD.id: Advance, terms.BACK.id: FallBack}.get(place)
        return drill.from_values(values) if drill else super().from_values(values)

    @property
    def _is_a_direction(self) -> bool:
        return self.place in terms.BEARINGS

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return earlier if self._is_a_direction else super().amend(earlier)

    def vet(self, rehearsal: Rehearsal) -> None:
        super().vet(rehearsal)
        if not self._is_a_direction:
            terms.locate(rehearsal.view, self.place, (0, 0))

    def vet_addressee(self, rehearsal: Rehearsal, addressee: str) -> None:
        if addressee not in rehearsal.view.board.generals:
            super().vet_addressee(rehearsal, addressee)
        elif (general := at_large(rehearsal.view, addressee)) and rehearsal.in_reserve:
            raise RefusalError("reserve-move", "Generals have no reserve move of their own. They follow their troops.")
        elif self._is_a_direction or self.inches:
            raise RefusalError("generals", f"Give a general a place and no more, as in `{general.name} move to B2`.")

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        units = self.able(rehearsal)
        for unit in units:
            march = rehearsal.march(unit)
            goal = self._head_off(march) if self._is_a_direction else self._make_for_the_place(march, units)
            rehearsal = rehearsal.after(march, "movement", goal)
        for general in (rehearsal.start.generals[each] for each in self.units if each in rehearsal.view.generals):
            goal = terms.point_of(rehearsal.view, self.place, rehearsal.start.post(general))
            ridden = command.ridden(rehearsal.start, general, goal)
            rehearsal = rehearsal.after_riding(ridden, f"ride to {rehearsal.view.board.square(ridden.at)}")
        return rehearsal

    def _head_off(self, march: March) -> Point | None:
        heading = terms.BEARINGS[self.place]
        if manoeuvres.face(march, heading) or march.unit.is_unformed:
            march.go("advance", heading, length_of(self.inches))
        return None

    def _make_for_the_place(self, march: March, party: list[Unit]) -> Point:
        """Several units that are sent to one point keep their places about it."""
        unit, place = march.unit, terms.locate(march.view, self.place, march.unit)
        if isinstance(place, Feature) and not self.inches:
            return manoeuvres.go_to_feature(march, place)
        if isinstance(place, Feature):
            goal = manoeuvres.place_at(unit, place)
        else:
            middle = plane.middle([each.centre for each in party], unit.centre)
            goal = march.view.board.clamped((place[0] + unit.stand.x - middle[0], place[1] + unit.stand.y - middle[1]))
        goal = plane.towards(unit.centre, goal, length_of(self.inches)) if self.inches else goal
        manoeuvres.go_to(march, goal)
        return goal


class Engage(Intention):
    syntax = Syntax[View](
        "engage",
        "Close to firing range",
        "intentions",
        (
            who(),
            Field("target", "Which enemy?", terms.enemies, offer_enemies, other_leads=("on", "with")),
            Field(
                "inches",
                "At what range? Left out, it is close range.",
                None,
                lambda *_: Offer(RANGES, least=0),
                lead="at",
                other_leads=("to",),
                optional=True,
                decimal=True,
                measures=("inch", "inches", "in"),
            ),
        ),
        aliases=("advance on", "close with", "approach"),
        addressed=True,
    )

    target: str
    inches: Distance | None = None

    def vet(self, rehearsal: Rehearsal) -> None:
        super().vet(rehearsal)
        terms.on_table(rehearsal.view, self.target)

    def manoeuvre(self, march: March) -> Point:
        enemy = march.view.units[self.target]
        reach = length_of(self.inches) if self.inches else ranges(march.view, march.unit, enemy)[0]
        return manoeuvres.engage(march, enemy, reach)


def _offer_directions(desk: Desk[View], values: Values) -> Offer:
    return Offer([*offer_enemies(desk, values).choices, *terms.COMPASS])


class Face(UnitOrder):
    syntax = Syntax[View](
        "face",
        "Turn to face",
        "intentions",
        (who(), Field("place", "Which way?", terms.directions, _offer_directions, other_leads=("to", "towards"))),
        aliases=("turn to face", "wheel to face"),
        addressed=True,
    )

    place: str

    @property
    def _bearing(self) -> int | None:
        return terms.BEARINGS.get(self.place)

    def vet(self, rehearsal: Rehearsal) -> None:
        super().vet(rehearsal)
        if self._bearing is None:
            terms.locate(rehearsal.view, self.place, (0, 0))

    def manoeuvre(self, march: March) -> None:
        if self._bearing is None:
            manoeuvres.face_point(march, terms.point_of(march.view, self.place, march.unit))
        else:
            manoeuvres.face(march, self._bearing)
