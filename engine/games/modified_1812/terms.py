"""The things that orders can name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import RefusalError
from engine.core.prose import counted, listed
from engine.games.modified_1812.board import Board
from engine.games.modified_1812.state import Block, nth_tag, tag_number
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ALL = "all"
ANY_KIND = "blocks"
GROUPS = (
    Choice(ALL, ALL, ("rest", "everything", "everyone", "all blocks", "army")),
    Choice(Kind.INFANTRY, "infantry", ("all infantry", "foot")),
    Choice(Kind.DRAGOONS, "dragoons", ("dragoon", "cavalry")),
    Choice(Kind.NATIVE, "Native", ("natives", "indian", "indians", "native block", "indian block")),
)


@lru_cache(maxsize=32)
def places_on(board: Board) -> dict[str, Choice]:
    places = (*board.towns.values(), *board.lakes.values())
    return {place.id: Choice(place.id, place.name, place.spellings) for place in places}


def towns(desk: Desk[View]) -> list[Choice]:
    board = desk.view.board
    return [places_on(board)[town] for town in board.towns]


def towns_and_lakes(desk: Desk[View]) -> list[Choice]:
    return list(places_on(desk.view.board).values())


def place_choice(view: View, place: str, note: str = "") -> Choice:
    return Choice(place, view.board.name(place), note=note)


def names(view: View, places: Iterable[str], joiner: str = "and") -> str:
    return listed(map(view.board.name, places), joiner)


def block_choice(view: View, block: Block) -> Choice:
    where = f" at {view.board.name(block.town)}" if block.town else ""
    return Choice(block.tag, block.tag, note=block.description + where)


def letters(desk: Desk[View]) -> Sequence[Choice]:
    return _letters(_most_blocks(desk.view))


def selections(desk: Desk[View]) -> Sequence[Choice]:
    """Letters, kinds, and counts such as `2 blocks`, which take the strongest."""
    return _selections(_most_blocks(desk.view))


def ship_counts(desk: Desk[View]) -> Sequence[Choice]:
    view = desk.view
    squadrons = (squadron.ready for squadron in view.ships[view.side].values())
    return _ship_counts(max([view.board.navy.ships[view.side], *squadrons]))


def own_block(view: View, tag: str, rule: str) -> Block:
    if block := view.block(tag):
        return block
    tags = listed(block.tag for block in view.blocks)
    raise RefusalError(rule, f"You have no block {tag}. " + (f"Yours are {tags}." if tags else "None is left."))


def select(view: View, selection: Sequence[str], free: Sequence[Block], rule: str, where: str) -> list[Block]:
    """The blocks that a selection means, out of those that are `free`. `where` ends a refusal: `at Detroit`."""
    chosen: list[Block] = []
    for item in sorted(selection or (ALL,), key=_vagueness):
        left = sorted((block for block in free if block not in chosen), key=lambda block: -block.pips)
        if is_letter(item):
            own_block(view, item, rule)
            found, wanted = [block for block in left if block.tag == item], 1
        else:
            number, _, kind = item.rpartition(" ")
            found = [block for block in left if kind in (ALL, ANY_KIND, block.kind)]
            wanted = int(number) if number else max(len(found), 1)
        if len(found) < wanted:
            raise RefusalError(rule, f"I cannot find `{item}` {where}. You have {listed(map(str, free)) or 'none'}.")
        chosen += found[:wanted]
    return [block for block in free if block in chosen]


def is_letter(item: str) -> bool:
    return item.isupper()


def _vagueness(item: str) -> tuple[bool, bool, bool]:
    """The narrower items choose first, so that `2 blocks` never takes the dragoons named beside it."""
    return not is_letter(item), item == ALL, item.endswith(ANY_KIND)


def _most_blocks(view: View) -> int:
    """The pool and the Native block, or more if the referee has added some."""
    supplied = view.board.blocks_in_all(view.side)
    return 1 + max([supplied, *(tag_number(block.tag) for block in view.blocks)])


@lru_cache
def _letters(count: int) -> tuple[Choice, ...]:
    return tuple(Choice(tag, tag, (f"block {tag}", f"blocks {tag}")) for tag in map(nth_tag, range(count)))


@lru_cache
def _selections(most: int) -> tuple[Choice, ...]:
    counts = range(1, most + 1)
    return (
        *_letters(most),
        *GROUPS,
        *(Choice(f"{n} {ANY_KIND}", counted(n, "block"), _spelt(n, "block", "blocks", "units")) for n in counts),
        *(Choice(f"{n} {Kind.INFANTRY}", f"{n} infantry", _spelt(n, "infantry", "inf")) for n in counts),
    )


@lru_cache
def _ship_counts(most: int) -> tuple[Choice, ...]:
    return tuple(Choice(str(n), counted(n, "ship"), _spelt(n, "", "ship", "ships")) for n in range(1, most + 1))


def _spelt(number: int, *nouns: str) -> tuple[str, ...]:
    return tuple(f"{word} {noun}" for word in (str(number), *NUMBER_WORDS[number - 1 : number]) for noun in nouns)
