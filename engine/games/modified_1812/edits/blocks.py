"""Placing, moving, removing and changing blocks."""

from collections.abc import Sequence
from typing import Annotated

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import counted, listed
from engine.games.modified_1812 import terms
from engine.games.modified_1812.control import rightful_holder
from engine.games.modified_1812.edits import picking
from engine.games.modified_1812.edits.fields import SIDE_ADJECTIVES, plain_side
from engine.games.modified_1812.state import Block, Recruit, State
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.edits import RULE, any_of, refusal
from engine.kit.sides import Side

MOST_PIPS = 9
"""A counter has room for one digit."""
MOST_EXTRA_BLOCKS = 20
"""Beyond a side's whole pool. This bounds the work of drawing a map and of the computer's turn."""

STRENGTHS = range(1, MOST_PIPS + 1)
USUAL_STRENGTHS = (4, 3, 2, 1)
PIPS = tuple(Choice(str(pips), counted(pips, "pip"), (str(pips), f"{pips} pip", f"{pips} pips")) for pips in STRENGTHS)
KINDS = (
    Choice(Kind.INFANTRY, "infantry", ("infantry block", "foot")),
    Choice(Kind.DRAGOONS, "dragoons", ("dragoon", "dragoon block", "cavalry")),
    Choice(Kind.NATIVE, "Native", ("natives", "native block", "indian")),
)
RESTORE = Choice("restore", "full strength", ("full",))
MAXIMUM = "maximum "
MAXIMA = tuple(
    Choice(f"{MAXIMUM}{pips}", f"{MAXIMUM}{pips}", (f"max {pips}", f"of {pips}", f"out of {pips}"))
    for pips in STRENGTHS
)


def _kinds_for(view: View, side: Side) -> list[Choice]:
    """A battle between two Native blocks of one pip would never end, since neither has a die."""
    return [kind for kind in KINDS if kind.id != Kind.NATIVE or side is view.board.native.side]


def _check_kind(view: View, side: Side, kind: Kind | None) -> None:
    if kind and kind not in (choice.id for choice in _kinds_for(view, side)):
        raise refusal(f"Native blocks fight only for {side.enemy.short}. Make it `infantry` or `dragoons`.")


def _has_room(view: View, side: Side) -> bool:
    return view.counts[side].total() < view.board.blocks_in_all(side) + MOST_EXTRA_BLOCKS


def _likely_sides(view: View, town: str) -> list[Side]:
    return view.sides_in(town) or [rightful_holder(view, view.board.towns[town])]


def _exposes_defenders(view: View, side: Side, town: str) -> bool:
    """Whether that side's arrival could bring on a battle with blocks that the viewer has not seen."""
    return view.sides_in(town) == [side.enemy] and not view.viewer.knows(side.enemy) and not view.is_battlefield(town)


def _offer_sides(desk: Desk[View], values: Values) -> Offer:
    likely = _likely_sides(desk.view, values["town"][0])
    sides = (side for side in SIDE_ADJECTIVES if _has_room(desk.view, Side(side.id)))
    return Offer(sorted(sides, key=lambda side: side.id not in likely))


def _offer_kinds(desk: Desk[View], values: Values) -> Offer:
    return Offer(_kinds_for(desk.view, Side(values["side"][0])))


def _offer_pips(_desk: Desk[View], _values: Values) -> Offer:
    return Offer([PIPS[pips - 1] for pips in USUAL_STRENGTHS])


class PlaceBlock(Edit[View]):
    syntax = Syntax[View](
        "place",
        "Place a new block",
        RULE,
        (
            Field("town", "In which town?", terms.towns, any_of(terms.towns), lead="at", other_leads=("in", "on")),
            Field("side", "For which side?", lambda _: SIDE_ADJECTIVES, _offer_sides, "", ("for",), optional=True),
            Field("kind", "Of which kind?", lambda _: KINDS, _offer_kinds, optional=True),
            Field("pips", "With how many pips?", lambda _: PIPS, _offer_pips, other_leads=("with", "of")),
        ),
        written=("side", "kind", "pips", "town"),
        aliases=("place a", "place an", "add", "add a", "add an"),
    )

    town: str
    side: Side | None = None
    kind: Kind = Kind.INFANTRY
    pips: Annotated[int, pydantic.Field(ge=1, le=MOST_PIPS)]

    def check(self, desk: Desk[View]) -> None:
        side = self._side(desk.view)
        _check_kind(desk.view, side, self.kind)
        if not _has_room(desk.view, side):
            raise refusal(f"{side.label} has as many blocks as the map can take. `remove` one first.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        block = f"{self._side(desk.view).adjective} block ({self.kind.label} {self.pips})"
        return ReadBack(f"Place a new {block} at {desk.view.board.name(self.town)}.")

    def reveals(self, desk: Desk[View]) -> bool:
        return _exposes_defenders(desk.view, self._side(desk.view), self.town)

    def apply(self, position: Position[State, View]) -> None:
        position.state.enlist(self._side(position.view(UMPIRE)), Recruit(kind=self.kind, pips=self.pips), self.town)

    def _side(self, view: View) -> Side:
        return plain_side(self.side, _likely_sides(view, self.town), "Say whose block it is: `US` or `British`.")


def _whence(lead: str) -> Field[View]:
    others = tuple(word for word in ("from", "at", "in") if word != lead)
    return Field("town", "In which town are they?", picking.places, picking.offer_places, lead, others, optional=True)


def _which(*, optional: bool = False) -> Field[View]:
    return Field("blocks", "Which blocks?", picking.picks, picking.offer_picks, many=True, optional=optional)


class GroupEdit(Edit[View]):
    """An edit to blocks that are in play."""

    town: str | None = None
    blocks: Annotated[tuple[str, ...], pydantic.AfterValidator(picking.tidied)] = ()

    def check(self, desk: Desk[View]) -> None:
        self._group(desk.view)

    def _group(self, view: View) -> picking.Group:
        return picking.group(view, self.blocks, self.town)

    def _targets(self, position: Position[State, View]) -> list[Block]:
        view = position.view(UMPIRE)
        return [position.state.block(block.side, block.tag) for block in self._group(view).blocks(view)]


def _offer_destinations(desk: Desk[View], values: Values) -> Offer:
    """Towns with the enemy in them come last: the ruling needs another edit then, unless there is a battle."""
    enemy = picking.group(desk.view, values["blocks"], values["town"][0]).side.enemy
    towns = (town for town in terms.towns(desk) if town.id not in values["town"])
    return Offer(sorted(towns, key=lambda town: desk.view.count(enemy, town.id) > 0))


class MoveBlocks(GroupEdit):
    syntax = Syntax[View](
        "move",
        "Move blocks",
        RULE,
        (
            _whence("from"),
            _which(optional=True),
            Field("destination", "To which town?", terms.towns, _offer_destinations, "to", ("into",)),
        ),
        written=("blocks", "town", "destination"),
    )

    destination: str

    def check(self, desk: Desk[View]) -> None:
        super().check(desk)
        if self.destination == self.town:
            raise refusal(f"They are at {desk.view.board.name(self.destination)} already.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, group = desk.view, self._group(desk.view)
        moved = f"{group.describe(view)}{group.whereabouts(view, 'from')}"
        return ReadBack(f"Move {moved} to {view.board.name(self.destination)}.")

    def reveals(self, desk: Desk[View]) -> bool:
        view, side, town = desk.view, self._group(desk.view).side, self.destination
        into_battle = view.is_battlefield(town) or side.enemy in view.sides_in(town)
        return (into_battle and not view.viewer.knows(side)) or _exposes_defenders(view, side, town)

    def apply(self, position: Position[State, View]) -> None:
        for block in self._targets(position):
            block.town = self.destination


class RemoveBlocks(GroupEdit):
    syntax = Syntax[View](
        "remove", "Remove blocks", RULE, (_whence("from"), _which()), written=("blocks", "town"), aliases=("delete",)
    )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, group = desk.view, self._group(desk.view)
        removed = f"{group.describe(view)}{group.whereabouts(view, 'at')}"
        return ReadBack(f"Take {removed} out of the game. The track of blocks lost stays as it is.")

    def apply(self, position: Position[State, View]) -> None:
        for block in self._targets(position):
            position.state.armies[block.side].blocks.remove(block)


def _offer_changes(desk: Desk[View], values: Values) -> Offer:
    side = picking.group(desk.view, values["blocks"], values["town"][0]).side
    usual = (choices[pips - 1] for choices in (PIPS, MAXIMA) for pips in USUAL_STRENGTHS)
    return Offer([RESTORE, *usual, *_kinds_for(desk.view, side)])


class ChangeBlocks(GroupEdit):
    """Pips and maximum give way to each other, so no change is refused for what a hidden block happens to be."""

    syntax = Syntax[View](
        "change",
        "Change blocks",
        RULE,
        (
            _whence("at"),
            _which(),
            Field(
                "changes",
                "To what?",
                lambda _: (*PIPS, RESTORE, *MAXIMA, *KINDS),
                _offer_changes,
                lead="to",
                other_leads=("into",),
                needs_lead=True,
                many=True,
            ),
        ),
        written=("blocks", "town", "changes"),
    )

    changes: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        strengths, maxima, kinds = self._among((*PIPS, RESTORE)), self._among(MAXIMA), self._among(KINDS)
        _check_kind(desk.view, self._group(desk.view).side, self._kind)
        if any(len(given) > 1 for given in (strengths, maxima, kinds)):
            raise refusal("Give one strength, one maximum and one kind at most, as in `to dragoons, 2 pips of 3`.")
        if self._pips and self._maximum and self._pips > self._maximum:
            raise refusal(f"A block with a maximum of {self._maximum} cannot have {self._pips} pips.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, group = desk.view, self._group(desk.view)
        outcome = listed(choice.label for choice in self._among((*KINDS, *PIPS, RESTORE, *MAXIMA)))
        return ReadBack(f"Change {group.describe(view)}{group.whereabouts(view, 'at')} to {outcome}.")

    def reveals(self, desk: Desk[View]) -> bool:
        """A battle shows a block's pips, but not how many it has at full strength."""
        view = desk.view
        fighting = view.is_battlefield(self.town) or len(view.sides_in(self.town or "")) > 1
        return RESTORE.id in self.changes and fighting and not view.viewer.knows(self._group(view).side)

    def apply(self, position: Position[State, View]) -> None:
        for block in self._targets(position):
            block.kind = self._kind or block.kind
            block.full = self._maximum or max(block.full, self._pips or 0)
            block.pips = block.full if RESTORE.id in self.changes else self._pips or min(block.pips, block.full)

    def _among(self, choices: Sequence[Choice]) -> list[Choice]:
        return [choice for choice in choices if choice.id in self.changes]

    @property
    def _kind(self) -> Kind | None:
        return next((Kind(choice.id) for choice in self._among(KINDS)), None)

    @property
    def _pips(self) -> int | None:
        return next((int(choice.id) for choice in self._among(PIPS)), None)

    @property
    def _maximum(self) -> int | None:
        return next((int(choice.id.removeprefix(MAXIMUM)) for choice in self._among(MAXIMA)), None)
