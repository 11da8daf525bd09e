"""Everything that an order can name, and what each name stands for on the table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import DASH, Choice, Words, words
from engine.core.orders import RefusalError
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm, Named
from engine.games.madisons_war.terrain import DEEP_WATER, WORDS, Feature
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import condition
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.sides import Side

ALL = Choice("all", "all", ("everyone", "army", "whole army", "all units"), "the whole army")
GAP = Choice("any:gap", "the gap", note="the nearest gap in a fence")
AHEAD = Choice("to:ahead", "the front", ("ahead", "forward", "forwards", "straight on"))
HANDS = (Choice("to:left", "the left"), Choice("to:right", "the right"))
BACK = Choice("to:back", "the rear", ("back", "backward", "backwards"))
COMPASS = (
    Choice("to:north", "north"),
    Choice("to:north-east", "north-east", ("NE",)),
    Choice("to:east", "east"),
    Choice("to:south-east", "south-east", ("SE",)),
    Choice("to:south", "south"),
    Choice("to:south-west", "south-west", ("SW",)),
    Choice("to:west", "west"),
    Choice("to:north-west", "north-west", ("NW",)),
)
BEARINGS = {point.id: 45 * index for index, point in enumerate(COMPASS)}
SPELLINGS = {"woods": ("wood", "trees", "forest"), "stream": ("creek",), "building": ("houses",), "marsh": ("swamp",)}
ARMS = {
    Arm.NATIVES: ("Natives", "Indians", "warriors"),
    Arm.ARTILLERY: ("guns", "artillery", "battery", "cannon"),
    Arm.CAVALRY: ("cavalry", "horse"),
}
REGIMENTS = ("Infantry", "Foot", "Regiment")


def brigade_id(general: str) -> str:
    return f"brigade:{general}"


def spoken(name: str) -> Words:
    """All of a name that tells it from another in an order."""
    return tuple(word for word in words(name) if word != DASH)


@lru_cache(maxsize=64)
def _given_names(board: Board) -> frozenset[Words]:
    rows = [*board.units.values(), *board.generals.values(), *board.objectives.values()]
    brigades = (row.brigade for row in board.generals.values())
    return frozenset(map(spoken, (*(row.name for row in rows), *brigades, *(each.name for each in board.terrain))))


@lru_cache(maxsize=1024)
def _unclaimed(board: Board, *nicknames: str) -> tuple[str, ...]:
    """Ours give way to a scenario's own names, so that a unit called Cavalry can be told from other cavalry."""
    return tuple(name for name in nicknames if spoken(name) not in _given_names(board))


def named(row: Named, note: str = "") -> Choice:
    return Choice(row.id, row.name, row.spellings, note)


def unit_choice(view: View, unit: Unit) -> Choice:
    row = view.board.units.get(unit.id)
    is_numbered = unit.arm is Arm.INFANTRY and unit.name[0].isdigit()
    titles = (f"{unit.name} {title}" for title in REGIMENTS if is_numbered)
    spellings = (*(row.spellings if row else ()), *_unclaimed(view.board, *ARMS.get(unit.arm, ()), *titles))
    note = f"{view.square(unit)}, {condition(unit)}" if unit.id in view.units else "out of the battle"
    return Choice(unit.id, unit.name, spellings, note)


def unit_choices(view: View) -> dict[str, Choice]:
    """Lost units too, so that an order to one is refused and not misread."""
    return view.remembering("units", lambda: {unit.id: unit_choice(view, unit) for unit in view.roster().values()})


def units_of(view: View, side: Side) -> list[Choice]:
    return [unit_choices(view)[unit.id] for unit in view.roster().values() if unit.side is side]


def brigades(board: Board, side: Side) -> list[Choice]:
    rows = (row for row in board.generals.values() if row.side is side and row.brigade)
    return [Choice(brigade_id(row.id), row.brigade, _unclaimed(board, f"{row.name} brigade")) for row in rows]


def generals(board: Board, side: Side) -> list[Choice]:
    return [named(row, "general") for row in board.generals.values() if row.side is side]


def addressees(desk: Desk[View]) -> list[Choice]:
    view, side = desk.view, desk.view.side
    return view.remembering(
        "addressees", lambda: [*units_of(view, side), *brigades(view.board, side), ALL, *generals(view.board, side)]
    )


def enemies(desk: Desk[View]) -> list[Choice]:
    return units_of(desk.view, desk.view.side.enemy)


def members(view: View, addressee: str) -> list[Unit]:
    """The viewer's units on the table that a name stands for."""
    return [unit for unit in view.army(view.side) if addressee in (ALL.id, unit.id, brigade_id(unit.general))]


def name_of(view: View, addressee: str) -> str:
    if unit := view.units.get(addressee) or view.lost.get(addressee):
        return unit.name
    general = view.board.generals.get(addressee.removeprefix(brigade_id("")))
    return "the army" if general is None else general.name if general.id == addressee else general.brigade


def on_table(view: View, unit_id: str) -> Unit:
    if unit_id not in view.units:
        raise RefusalError("casualties", f"{name_of(view, unit_id)} is out of the battle.")
    return view.units[unit_id]


@lru_cache(maxsize=64)
def landmarks(board: Board) -> list[Choice]:
    """An objective stands for the shape that has the same name."""
    objectives = [named(objective, "objective") for objective in board.objectives.values()]
    taken = {spoken(objective.label) for objective in objectives}
    shapes = (each for each in board.terrain if each.name and spoken(each.name) not in taken)
    return [*objectives, *(Choice(each.id, each.name, note=each.kind) for each in shapes)]


@lru_cache(maxsize=64)
def kinds_of_ground(board: Board) -> list[Choice]:
    kinds = dict.fromkeys(feature.kind for feature in board.terrain if feature.kind not in DEEP_WATER)
    return [_nearest_of(board, kind) for kind in kinds]


def _nearest_of(board: Board, kind: str) -> Choice:
    """A scenario may call one thing `the bridge`."""
    word = WORDS.get(kind, kind)
    label = f"the {word}" if _unclaimed(board, word) else f"the nearest {word}"
    return Choice(f"any:{kind}", label, _unclaimed(board, *SPELLINGS.get(kind, ())), "the nearest")


@lru_cache(maxsize=64)
def squares(board: Board) -> list[Choice]:
    return [Choice(name, name) for name in board.squares]


def squares_near(board: Board, point: Point, count: int) -> list[Choice]:
    near = set(sorted(board.squares, key=lambda name: plane.distance(point, board.squares[name]))[:count])
    return [square for square in squares(board) if square.id in near]


def destinations(desk: Desk[View]) -> list[Choice]:
    board = desk.view.board
    return [*landmarks(board), *kinds_of_ground(board), GAP, *unit_choices(desk.view).values(), *squares(board)]


def directions(desk: Desk[View]) -> list[Choice]:
    return [*COMPASS, *destinations(desk)]


def ways(desk: Desk[View]) -> list[Choice]:
    return [AHEAD, *HANDS, BACK, *directions(desk)]


def locate(view: View, place: str, seen_from: Unit | Point) -> Point | Feature:
    """Raises `RefusalError` for a unit that is lost, or a gap where there is none."""
    board, origin = view.board, seen_from.centre if isinstance(seen_from, Unit) else seen_from
    if place in board.squares:
        return board.squares[place]
    if objective := board.objectives.get(place):
        return objective.x, objective.y
    if place == GAP.id:
        if not view.gaps:
            raise RefusalError("gun-terrain", "No gap has been opened. Infantry at a fence can `open gap`.")
        return min(view.gaps, key=lambda gap: plane.distance(origin, gap))
    if features := [feature for feature in board.terrain if place in (feature.id, f"any:{feature.kind}")]:
        return _next_of(features, seen_from, origin)
    return on_table(view, place).centre


def _next_of(features: Sequence[Feature], seen_from: Unit | Point, origin: Point) -> Feature:
    """The nearest that lies ahead of a unit, or else the nearest."""

    def remoteness(feature: Feature) -> tuple[bool, int]:
        spot = origin if feature.holds(origin) else feature.nearest(origin)
        is_behind = isinstance(seen_from, Unit) and seen_from.stand.locate(spot)[0] < 0
        return is_behind, plane.distance(origin, spot)

    return min(features, key=remoteness)


def point_of(view: View, place: str, seen_from: Unit | Point) -> Point:
    found = locate(view, place, seen_from)
    origin = seen_from.centre if isinstance(seen_from, Unit) else seen_from
    return found.nearest(origin) if isinstance(found, Feature) else found


def label(choices: Iterable[Choice], choice_id: str) -> str:
    return next(choice.label for choice in choices if choice.id == choice_id)


def places(view: View) -> list[Choice]:
    """For close-ups and standing orders."""
    own = brigades(view.board, view.side) if view.viewer.seat else []
    return [*(unit_choices(view)[each] for each in view.units), *own, *landmarks(view.board), *squares(view.board)]
