"""Placing, moving and removing land units and leaders."""

from dataclasses import replace

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import REFEREE, Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.rockets_red_glare import selection, terms, wording
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force, Rating, Unit
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View
from engine.kit.edits import RULE, refusal
from engine.kit.sides import SIDE_CHOICES, SIDES, Side

TENNESSEE = {Rating.REGULAR: Unit.TENNESSEE_REGULAR, Rating.MILITIA: Unit.TENNESSEE_MILITIA}


def _check_ground(view: View, side: Side, place: str) -> None:
    is_box = place == RAID_BOX and side is Side.BRITAIN
    if not (is_box or place in view.board.land or place in view.board.places):
        raise refusal(f"{side.adjective} troops cannot stand {wording.at(view, place)}. Name a land hex or a place.")


def _open_ground(view: View, side: Side) -> Offer:
    """Any other land hex can be typed."""
    places = [place for place in view.control if not view.has_units(side.enemy, place)]
    return Offer([terms.place(view, place) for place in (*places, *[RAID_BOX] * (side is Side.BRITAIN))])


def _offer_sides(desk: Desk[View], _: Values) -> Offer:
    return Offer(SIDE_CHOICES)


def _offer_ground(desk: Desk[View], values: Values) -> Offer:
    return _open_ground(desk.view, Side(values["side"][0]))


def _recruits(desk: Desk[View]) -> list[Choice]:
    return [*selection.rated_counts(desk), *selection.leaders(desk)]


def _offer_recruits(desk: Desk[View], values: Values) -> Offer:
    leaders = (row for row in desk.view.tables.leaders.values() if row.side == values["side"][0])
    counts = (f"{count}{rating}" for rating in Rating for count in (1, 2, 4))
    return Offer([*(Choice(count, count) for count in counts), *(Choice(row.id, row.name) for row in leaders)], most=4)


class PlaceTroops(Edit[View]):
    """A leader who is already in play is brought from wherever he is."""

    syntax = Syntax[View](
        "place",
        "Add units or a leader",
        RULE,
        (
            Field("side", "Whose?", lambda _: SIDE_CHOICES, _offer_sides, lead="for"),
            Field("place", "Where?", terms.grounds, _offer_ground, lead="at", other_leads=("in",)),
            Field("troops", "Which?", _recruits, _offer_recruits, many=True),
        ),
        written=("troops", "place", "side"),
        aliases=("add",),
    )

    side: Side
    place: str
    troops: tuple[str, ...]

    def force(self, view: View) -> Force:
        """Regulars and militia that are placed in Tennessee are its own."""
        town, force = view.board.towns.get(self.place), NOBODY
        kinds = TENNESSEE if town and town.tennessee and self.side is Side.US else {}
        for item in self.troops:
            if item in view.tables.leaders:
                force += Force(leaders=(item,))
            else:
                force += Force((kinds.get(Rating(item[-1]), Unit(item[-1])),) * int(item[:-1]))
        return force

    def check(self, desk: Desk[View]) -> None:
        _check_ground(desk.view, self.side, self.place)
        for row in (desk.view.tables.leaders[leader] for leader in self.force(desk.view).leaders):
            if row.side is not self.side:
                raise refusal(f"{row.name} is a {row.side.adjective} leader.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        return ReadBack(
            f"{self.side.label} gains {wording.force(view, self.force(view))} {wording.at(view, self.place)}."
        )

    def apply(self, position: Position[State, View]) -> None:
        state, force = position.state, self.force(position.view(UMPIRE))
        for place in list(state.forces[self.side]):
            state.take(self.side, place, force.staff)
        for name, vessel in state.vessels.items():
            state.vessels[name] = replace(vessel, cargo=vessel.cargo - force.staff)
        state.entered += [leader for leader in force.leaders if leader not in state.entered]
        state.add(self.side, self.place, force)


def _offer_stacks(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    notes = {place: wording.force(view, force) for side in SIDES for place, force in view.forces[side].items()}
    return Offer([terms.place(view, place, note) for place, note in notes.items()])


def _present(view: View, place: str) -> list[Side]:
    return [side for side in SIDES if view.force(side, place)]


def _offer_owners(desk: Desk[View], values: Values) -> Offer:
    return Offer([choice for choice in SIDE_CHOICES if choice.id in _present(desk.view, values["origin"][0])])


def _owner(view: View, values: Values) -> Side:
    present = _present(view, values["origin"][0])
    if not values["side"] and len(present) != 1:
        raise refusal("Both sides are there: add `for US` or `for Britain`." if present else "No troops are there.")
    return Side((*values["side"], *present)[0])


def _offer_troops(desk: Desk[View], values: Values) -> Offer:
    return selection.offer(desk.view, desk.view.force(_owner(desk.view, values), values["origin"][0]))


_STACK = (
    Field[View]("origin", "From where?", terms.grounds, _offer_stacks, lead="from", other_leads=("at", "in")),
    Field[View]("side", "Whose?", lambda _: SIDE_CHOICES, _offer_owners, lead="for", optional=True),
    Field[View]("troops", "Which? Skip this for all.", selection.terms, _offer_troops, many=True, optional=True),
)


class StackEdit(Edit[View]):
    origin: str
    side: Side | None = None
    troops: tuple[str, ...] = ()

    def chosen(self, view: View) -> tuple[Side, Force]:
        side = _owner(view, self.values)
        present, where = view.force(side, self.origin), f"on the {side.adjective} side {wording.at(view, self.origin)}"
        return side, selection.select(view, self.troops, present, REFEREE, where)

    def described(self, view: View) -> str:
        side, force = self.chosen(view)
        return f"the {side.adjective} {wording.force(view, force)} from {view.name(self.origin)}"

    def check(self, desk: Desk[View]) -> None:
        self.chosen(desk.view)


class RemoveTroops(StackEdit):
    syntax = Syntax[View]("remove", "Remove units or a leader", RULE, _STACK, written=("troops", "origin", "side"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Remove {self.described(desk.view)}. Nobody scores for it.")

    def apply(self, position: Position[State, View]) -> None:
        side, force = self.chosen(position.view(UMPIRE))
        position.state.take(side, self.origin, force)


def _offer_destinations(desk: Desk[View], values: Values) -> Offer:
    return _open_ground(desk.view, _owner(desk.view, values))


class MoveTroops(StackEdit):
    syntax = Syntax[View](
        "move",
        "Move units or a leader",
        RULE,
        (*_STACK, Field("destination", "Where to?", terms.grounds, _offer_destinations, lead="to")),
        written=("troops", "origin", "destination", "side"),
    )

    destination: str

    def check(self, desk: Desk[View]) -> None:
        _check_ground(desk.view, self.chosen(desk.view)[0], self.destination)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, (side, force) = desk.view, self.chosen(desk.view)
        falls = force.units and view.holder(self.destination) is side.enemy
        capture = " They take it, with the usual consequences, unless you set its `control` too." if falls else ""
        return ReadBack(f"Move {self.described(view)} to {view.name(self.destination)}.{capture}")

    def apply(self, position: Position[State, View]) -> None:
        side, force = self.chosen(position.view(UMPIRE))
        position.state.add(side, self.destination, position.state.take(side, self.origin, force))
