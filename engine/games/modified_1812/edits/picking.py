"""Which blocks an edit means.

Letters and kinds are for those who know a side's blocks. Counts and ranks are for anyone: whether they can be met
depends only on how many blocks stand in the town, which is public.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, cast

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Offer, Values
from engine.core.prose import counted, listed, ordinal
from engine.games.modified_1812 import terms
from engine.games.modified_1812.edits.fields import plain_side
from engine.games.modified_1812.state import TAG_LETTERS, Block, nth_tag, tag_number
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.edits import refusal
from engine.kit.sides import SIDE_NAMES, Side

Method = Literal["letter", "kind", "all", "strongest", "weakest", "rank"]

RESERVE = Choice("reserve", "reserve", ("unplaced",), "drawn, and waiting to be placed")
"""Stands for a town where blocks have none yet."""

LEAST_NUMBER_UNDERSTOOD = 10
"""Counts up to this are read even if no town has so many blocks, so that the refusal can say how many there are."""


@dataclass(frozen=True)
class Pick:
    """One item of a list of blocks, such as `US A`, `dragoons`, `2 British blocks` or `2nd strongest`."""

    by: Method
    what: str = ""
    """The letter, the kind or the number."""
    side: Side | None = None

    @property
    def id(self) -> str:
        """File format."""
        return f"{self.by}/{self.what}/{self.side or ''}"

    @classmethod
    def from_id(cls, pick_id: str) -> "Pick":
        by, what, side = pick_id.split("/")
        return cls(cast(Method, by), what, Side(side) if side else None)

    @property
    def needs_sight(self) -> bool:
        return self.by in ("letter", "kind")

    @property
    def blocks_needed(self) -> int:
        return int(self.what) if self.what.isdigit() else 1

    def among(self, ranked: Sequence[Block]) -> Sequence[Block]:
        match self.by:
            case "letter":
                return [block for block in ranked if block.tag == self.what]
            case "kind":
                return [block for block in ranked if block.kind == self.what]
            case "strongest":
                return ranked[: self.blocks_needed]
            case "weakest":
                return ranked[-self.blocks_needed :]
            case "rank":
                return [ranked[self.blocks_needed - 1]]
            case "all":
                return ranked

    def wordings(self, whose: str) -> list[str]:
        """The ways to write it, the usual one first. `whose` is a side's adjective, or nothing."""
        number, blocks = self.what, "block" if self.what == "1" else "blocks"
        match self.by:
            case "letter":
                ways = [f"{whose} {self.what}", f"{whose} block {self.what}", f"{whose} blocks {self.what}"]
            case "kind":
                ways = [f"{whose} {Kind(self.what).label}", f"{whose} {Kind(self.what).label} block"]
            case "strongest":
                ways = [f"{number} {whose} {blocks}", f"{number} strongest {whose} {blocks}", f"{number} strongest"]
                ways += [f"{number} {whose}"] if whose else []
            case "weakest":
                count = "" if number == "1" else number
                ways = [f"{count} weakest {whose} {blocks}", f"{count} weakest"]
            case "rank":
                rank = f"{ordinal(self.blocks_needed) if self.blocks_needed > 1 else ''} strongest"
                ways = [f"{rank} {whose} block", rank]
            case "all":
                ways = [f"all {whose} blocks", f"all {whose}", f"{whose} blocks", f"{whose} block", whose]
        return [" ".join(way.split()) for way in ways if way and whose in way]


@dataclass(frozen=True)
class Group:
    """Picks that have been found to make sense."""

    side: Side
    place: str | None
    """A town or the reserve. With none, letters and kinds are sought in the whole army."""
    picks: tuple[Pick, ...]

    def blocks(self, view: View) -> list[Block]:
        """Only for a view that knows the side."""
        ranked = _ranked(view, self.side, self.place)
        return [block for block in ranked if any(block in pick.among(ranked) for pick in self.picks)]

    def describe(self, view: View) -> str:
        if view.viewer.knows(self.side):
            blocks = self.blocks(view)
            return f"{self.side.adjective} {'blocks' if blocks[1:] else 'block'} {listed(map(str, blocks))}"
        return listed(_in_prose(pick, self.side) for pick in self.picks)

    def whereabouts(self, view: View, preposition: str) -> str:
        """` at Kingston`, or nothing if no place was named."""
        if self.place == RESERVE.id:
            return " in the reserve"
        return f" {preposition} {view.board.name(self.place)}" if self.place else ""


def tidied(pick_ids: Sequence[str]) -> tuple[str, ...]:
    """One form for all the ways of reading a list: `all British infantry` may be one pick, two or three.

    Beside other picks, `all` and `British blocks` only say whose. The side is kept on the first pick alone.
    """
    named = list(map(Pick.from_id, pick_ids))
    sides = {pick.side for pick in named if pick.side}
    if not named:
        return ()
    if len(sides) > 1:  # No edit takes both sides' blocks, so all such lists are refused alike.
        return tuple(Pick("all", side=side).id for side in Side)
    first, *others = dict.fromkeys([replace(pick, side=None) for pick in named if pick.by != "all"] or [Pick("all")])
    return replace(first, side=next(iter(sides), None)).id, *(pick.id for pick in others)


def group(view: View, pick_ids: Sequence[str], place: str | None) -> Group:
    """What a tidied list of picks means at a place. Raises `RefusalError`, from the view alone."""
    picks = [Pick.from_id(pick_id) for pick_id in pick_ids] or [Pick("all")]
    if len({pick.side for pick in picks if pick.side}) > 1:
        raise refusal("One edit takes one side's blocks. Give each side a line of its own.")
    if len({pick.needs_sight for pick in picks}) > 1:
        raise refusal("Pick blocks by letter and kind, or else by count and rank, but not both ways at once.")
    if place is None and not all(pick.needs_sight for pick in picks):
        raise refusal("Say in which town they stand, as in `2 blocks at Kingston`.")
    found = Group(_side(view, picks[0], place), place, tuple(picks))
    for pick in picks:
        _check(view, found, pick)
    return found


def places(desk: Desk[View]) -> list[Choice]:
    return [*terms.towns(desk), RESERVE]


def offer_places(desk: Desk[View], _: Values) -> Offer:
    return Offer([place for place in places(desk) if desk.view.sides_in(_town(place.id))])


def picks(desk: Desk[View]) -> Sequence[Choice]:
    view = desk.view
    letters = max([len(TAG_LETTERS), *(tag_number(block.tag) + 1 for block in view.blocks)])
    stacks = (count for side in Side for count in view.counts[side].values())
    return _picks(letters, max([LEAST_NUMBER_UNDERSTOOD, *stacks]))


def offer_picks(desk: Desk[View], values: Values) -> Offer:
    view, (place,) = desk.view, values["town"]
    sides, choices = view.sides_in(_town(place)), []
    for side in sides:
        named = side if len(sides) > 1 else None
        for block in _ranked(view, side, place):
            choices.append(Choice(*_id_and_label(Pick("letter", block.tag, named)), note=block.description))
        choices += (Choice(*_id_and_label(pick)) for pick in _blind_picks(view.count(side, _town(place)), named))
    return Offer(choices)


def _side(view: View, first: Pick, place: str | None) -> Side:
    present = view.sides_in(_town(place)) if place else list(Side)
    if place and not present:
        raise refusal(f"There are no blocks {_at(view, place)}.")
    examples = listed((f"`{first.wordings(side.adjective)[0]}`" for side in Side), "or")
    return plain_side(first.side, present, f"Say whose blocks: {examples}.")


def _check(view: View, found: Group, pick: Pick) -> None:
    side, place = found.side, found.place
    if not pick.needs_sight:
        assert place
        if (count := view.count(side, _town(place))) < pick.blocks_needed:
            raise refusal(f"{side.label} has {counted(count, 'block')} {_at(view, place)}.")
    elif not view.viewer.knows(side):
        raise refusal(
            f"You cannot see the letters or kinds of {side.adjective} blocks. "
            "Name a town, and pick by count or rank: `2 blocks`, `all`, `2nd strongest` or `weakest`."
        )
    elif not pick.among(ranked := _ranked(view, side, place)):
        there = listed(map(str, ranked)) or "none"
        raise refusal(
            f"I cannot find `{pick.wordings('')[0]}`{found.whereabouts(view, 'at')}. {side.label} has {there}."
        )


def _ranked(view: View, side: Side, place: str | None) -> list[Block]:
    """Strongest first. Kind breaks a tie before anything secret does, so a pick in a battle gives nothing away."""
    blocks = (block for block in view.blocks if block.side is side and (not place or block.town == _town(place)))
    return sorted(blocks, key=lambda block: (-block.pips, block.kind, -block.full, tag_number(block.tag)))


def _town(place: str) -> str | None:
    return None if place == RESERVE.id else place


def _at(view: View, place: str) -> str:
    return "in the reserve" if place == RESERVE.id else f"at {view.board.name(place)}"


def _in_prose(pick: Pick, side: Side) -> str:
    if pick.by == "strongest":
        return _in_prose(Pick("rank", "1"), side) if pick.what == "1" else f"the {pick.wordings(side.adjective)[1]}"
    return ("" if pick.by == "all" else "the ") + pick.wordings(side.adjective)[0]


def _blind_picks(count: int, side: Side | None) -> Iterator[Pick]:
    """Those that differ from one another among so many blocks."""
    yield Pick("all", side=side)
    if count > 1:
        yield from (Pick("rank", str(rank), side) for rank in range(1, count))
        yield Pick("weakest", "1", side)
        yield from (Pick("strongest", str(number), side) for number in range(2, count))


def _id_and_label(pick: Pick) -> tuple[str, str]:
    return pick.id, pick.wordings(pick.side.adjective if pick.side else "")[0]


@lru_cache
def _picks(letters: int, most: int) -> tuple[Choice, ...]:
    choices = []
    for side in (None, *Side):
        for pick in _every_pick(letters, most, side):
            spellings = (way for whose in (SIDE_NAMES[side][:2] if side else [""]) for way in pick.wordings(whose))
            choices.append(Choice(*_id_and_label(pick), tuple(spellings)))
    return tuple(choices)


def _every_pick(letters: int, most: int, side: Side | None) -> Iterator[Pick]:
    yield from (Pick("letter", nth_tag(number), side) for number in range(letters))
    yield from (Pick("kind", kind, side) for kind in Kind)
    yield Pick("all", side=side)
    for number in map(str, range(1, most + 1)):
        yield from (Pick("strongest", number, side), Pick("weakest", number, side), Pick("rank", number, side))
