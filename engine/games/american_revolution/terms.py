"""The names that orders can use. Units are named with their number, as in `3 infantry`, and that is their id too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import ADJECTIVES, SPELLINGS, Kind, Power
from engine.games.american_revolution.view import View

EVERYTHING = Choice("all", "everything", ("all", "army", "troops", "units", "fleet", "everyone"))
POWERS = tuple(Choice(power, power.label.removeprefix("the "), SPELLINGS[power]) for power in Power)

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS_STEP = 6
OTHER_NOUNS = {
    Kind.INFANTRY: ("regulars", "warriors", "continentals", "redcoats"),
    Kind.CANNON: ("cannons", "artillery", "guns"),
    Kind.SHIP: ("ships of the line", "ship of the line", "warships", "warship"),
}
_NATIONS = {power.adjective.lower(): power for power in Power}


@dataclass(frozen=True)
class Mention:
    """Units as an order names them. With no count it means all, and with no power whichever is there."""

    piece: str
    count: int | None = None
    power: Power | None = None

    @property
    def id(self) -> str:
        return " ".join(map(str, filter(None, (self.count, self.power and self.power.adjective.lower(), self.piece))))


@lru_cache(maxsize=4096)
def mention(term: str) -> Mention:
    *before, piece = term.split()
    count = next((int(word) for word in before if word.isdigit()), None)
    return Mention(piece, count, next((_NATIONS[word] for word in before if word in _NATIONS), None))


def largest(terms: Iterable[str]) -> tuple[str, ...]:
    """A kind that is named twice, as a menu allows, counts once, by its larger number."""
    kept: dict[tuple[str, Power | None], Mention] = {}
    for named in map(mention, terms):
        rival = kept.setdefault((named.piece, named.power), named)
        if rival.count and (named.count is None or named.count > rival.count):
            kept[named.piece, named.power] = named
    return tuple(named.id for named in kept.values())


@cache
def kind_choice(kind: Kind) -> Choice:
    return Choice(kind, kind.noun(), OTHER_NOUNS.get(kind, ()), singular=kind.noun(1))


@cache
def units_choice(kind: Kind, count: int | None, power: Power | None = None, bare_is_one: bool = False) -> Choice:
    """A noun with no number means all if it is plural, and one if it is singular."""
    nouns = dict.fromkeys((kind.noun(count or 2), kind.noun(), *OTHER_NOUNS.get(kind, ()), kind.noun(1)))
    if count is None:
        numbers, nouns = ["all", ""], {noun: None for noun in nouns if not _is_singular(kind, noun)}
    else:
        numbers = [str(count), *NUMBER_WORDS[count - 1 : count], *(["a", "an"] if count == 1 else [])]
    nations = ADJECTIVES[power] if power else ("",)
    names = [(number, nation, noun) for number in numbers for nation in nations for noun in nouns]
    if count == 1:
        names += [("", nation, noun) for nation in nations for noun in nouns if bare_is_one or _is_singular(kind, noun)]
    label, *spellings = (" ".join(filter(None, name)) for name in names)
    return Choice(Mention(kind, count, power).id, label, tuple(spellings))


def _is_singular(kind: Kind, noun: str) -> bool:
    return noun in ("warship", "ship of the line") or noun == kind.noun(1) != kind.noun()


def piece_choice(board: Board, piece: str, count: int | None, power: Power | None = None) -> Choice:
    if piece in board.generals:
        name = board.generals[piece].name
        return Choice(piece, name, (f"General {name}",))
    return units_choice(Kind(piece), count, power)


def counts_limit(most: int) -> int:
    """A number can be typed well above what is legal, so that its refusal can give the rule."""
    return (most // COUNTS_STEP + 2) * COUNTS_STEP


def units(desk: Desk[View]) -> Sequence[Choice]:
    """All that a move or a loss can name. Units that are on the map can be named with their nation too."""
    view, key = desk.view, ("units", desk.seat)
    if key not in view.memo:
        camp, most = view.camp(Power(desk.seat)), dict[tuple[str, Power], int]()
        for stacks in view.forces.values():
            for power, force in stacks.items():
                if view.camp(power) is camp:
                    most |= {(piece, power): max(count, most.get((piece, power), 0)) for piece, count in force.items()}
        view.memo[key] = _units(view.board, most)
    found: Sequence[Choice] = view.memo[key]
    return found


def _units(board: Board, most: dict[tuple[str, Power], int]) -> list[Choice]:
    choices = [piece_choice(board, general, 1) for general in board.generals]
    for kind in Kind:
        if kind is not Kind.GENERAL:
            stacks = {power: most[kind, power] for power in Power if (kind, power) in most}
            choices += _numbered(kind, None, counts_limit(max(stacks.values(), default=0)))
            choices += (choice for power in stacks for choice in _numbered(kind, power, stacks[power]))
    return choices


@cache
def _numbered(kind: Kind, power: Power | None, limit: int) -> tuple[Choice, ...]:
    return tuple(units_choice(kind, count, power) for count in (None, *range(1, limit + 1)))


@lru_cache(maxsize=16)
def places_on(board: Board) -> dict[str, Choice]:
    return {place.id: Choice(place.id, place.name, place.spellings) for place in board.places.values()}


def places(desk: Desk[View]) -> list[Choice]:
    return list(places_on(desk.view.board).values())


def territories(desk: Desk[View]) -> list[Choice]:
    return [place for place in places(desk) if place.id in desk.view.board.territories]


def place_choice(view: View, place: str, note: str = "") -> Choice:
    known = view.board.places[place]
    return Choice(place, known.name, known.spellings, note)


def names(view: View, place_ids: Iterable[str]) -> list[str]:
    return [view.board.name(place) for place in place_ids]
