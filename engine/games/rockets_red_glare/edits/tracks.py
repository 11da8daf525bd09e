"""Setting what is kept beside the pieces: control, the ledgers, the markers, the date and the rule options."""

from collections.abc import Sequence
from typing import Annotated, Literal

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.rockets_red_glare import scoring, terms, wording
from engine.games.rockets_red_glare.briefing import LEDGERS
from engine.games.rockets_red_glare.facts import markers
from engine.games.rockets_red_glare.state import Haul, Ledger, Marker, State, Visit
from engine.games.rockets_red_glare.view import View
from engine.kit.edits import RULE, SWITCH, DateEdit, OptionEdit, any_of, near, numbers, refusal, turn_of
from engine.kit.sides import SIDE_CHOICES, Side

HIGHEST_TALLY = 999
Tally = Annotated[int, pydantic.Field(ge=0, le=HIGHEST_TALLY)]

LEDGER_CHOICES = tuple(Choice(ledger, title, (ledger,)) for ledger, title in LEDGERS.items())
NO_SHIP = Choice("nobody", "nobody", ("none", "unused"))
CHANGES = (Choice("plus", "plus", ("add", "gains")), Choice("minus", "minus", ("less", "loses")))


def _holdings(desk: Desk[View]) -> Sequence[Choice]:
    return [desk.view.board.choices[place] for place in desk.view.control]


class SetControl(Edit[View]):
    syntax = Syntax[View](
        "control",
        "Set who holds a place",
        RULE,
        (
            Field("place", "Which place?", _holdings, any_of(_holdings), other_leads=("of",)),
            Field("side", "Who holds it?", lambda _: SIDE_CHOICES, lead="to"),
        ),
        aliases=("give",),
    )

    place: str
    side: Side

    def check(self, desk: Desk[View]) -> None:
        view = desk.view
        if view.has_units(self.side.enemy, self.place) and not view.has_units(self.side, self.place):
            raise refusal(f"{self.side.enemy.adjective} units are there. `move` or `remove` them first.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{self.side.label} holds {desk.view.name(self.place)}. Nobody scores for taking it.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.control[self.place] = self.side


class SetScore(Edit[View]):
    """A change and not a total, since a ledger can stand below zero."""

    syntax = Syntax[View](
        "score",
        "Add to a ledger, or take from it",
        RULE,
        (
            Field("side", "Whose?", lambda _: SIDE_CHOICES, any_of(lambda _: SIDE_CHOICES), other_leads=("for",)),
            Field("ledger", "Which ledger?", lambda _: LEDGER_CHOICES, any_of(lambda _: LEDGER_CHOICES)),
            Field("change", "More or less?", lambda _: CHANGES, any_of(lambda _: CHANGES)),
            Field("points", "By how many points?", None, lambda *_: numbers((1, 2, 3, 4, 5, 10, 15, 20, 25, 50))),
        ),
    )

    side: Side
    ledger: Ledger
    change: Literal["plus", "minus"]
    points: Tally

    def read_back(self, desk: Desk[View]) -> ReadBack:
        change = "gains" if self.change == "plus" else "loses"
        return ReadBack(f"{self.side.label} {change} {self.points} in the {LEDGERS[self.ledger]} ledger.")

    def apply(self, position: Position[State, View]) -> None:
        points = self.points if self.change == "plus" else -self.points
        scoring.credit(position.state, self.side, self.ledger, "referee", points)


def _offer_ships(desk: Desk[View], _: Values) -> Offer:
    return Offer([choice for choice in terms.ships(desk) if choice.id in desk.view.ships])


def _offer_hauls(desk: Desk[View], values: Values) -> Offer:
    return near(sum(haul.points for haul in desk.view.hauls if values["ship"][0] in haul.ships), HIGHEST_TALLY)


class SetHaul(Edit[View]):
    syntax = Syntax[View](
        "prizes",
        "Set the cruising points that a ship carries",
        RULE,
        (
            Field("ship", "Which ship?", terms.ships, _offer_ships, other_leads=("of",)),
            Field("points", "How many points?", None, _offer_hauls, lead="to"),
        ),
    )

    ship: str
    points: Tally

    def check(self, desk: Desk[View]) -> None:
        if self.ship not in desk.view.ships:
            raise refusal("She is not on the board. Place her with `ship` first.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        name = wording.warships(desk.view, [self.ship])
        return ReadBack(f"{name} and her group carry {self.points} points, which count when one next makes port.")

    def apply(self, position: Position[State, View]) -> None:
        hauls = position.state.hauls
        old = next((haul for haul in hauls if self.ship in haul.ships), Haul((self.ship,), 0))
        new = [Haul(old.ships, self.points, old.source)] if self.points else []
        position.state.hauls = [*(haul for haul in hauls if self.ship not in haul.ships), *new]


def _markers(desk: Desk[View]) -> Sequence[Choice]:
    view = desk.view
    return (
        *(Choice(marker, label) for marker, label in markers(view).items()),
        *(Choice(box.id, f"{box.name} paid") for box in view.board.boxes.values() if box.points),
        *(Choice(letter, f"squadron {letter} paid") for letter in view.tables.squadrons),
        *(Choice(town.hex, f"{town.name} taken") for town in view.board.towns.values() if town.value),
    )


class SetMarker(Edit[View]):
    """A town that is marked as taken, or a source as having paid, is so as of this turn."""

    syntax = Syntax[View](
        "marker",
        "Set a marker",
        RULE,
        (
            Field("marker", "Which marker?", _markers, any_of(_markers)),
            Field("switch", "On or off?", lambda _: SWITCH, any_of(lambda _: SWITCH), other_leads=("to",)),
        ),
        aliases=("mark",),
    )

    marker: str
    switch: Literal["on", "off"]

    def read_back(self, desk: Desk[View]) -> ReadBack:
        label = next(choice.label for choice in _markers(desk) if choice.id == self.marker)
        return ReadBack(f"The marker “{label}” is {self.switch}. The pieces and the scores stay as they are.")

    def apply(self, position: Position[State, View]) -> None:
        state, is_on = position.state, self.switch == "on"
        if self.marker in tuple(Marker):
            marker = {Marker(self.marker)}
            state.markers = sorted(set(state.markers) | marker if is_on else set(state.markers) - marker)
            return
        track = state.taken if self.marker in position.view(UMPIRE).board.towns else state.paid
        track.pop(self.marker, None)
        track |= {self.marker: position.progress.turn} if is_on else {}


def _voyagers(desk: Desk[View]) -> Sequence[Choice]:
    return (NO_SHIP, *terms.ships(desk))


def _offer_voyagers(desk: Desk[View], _: Values) -> Offer:
    return Offer(_voyagers(desk) if desk.view.tables.ocean.pacific else ())


def _offer_turns(desk: Desk[View], values: Values) -> Offer:
    return Offer([], least=0) if values["ship"] == (NO_SHIP.id,) else numbers(range(desk.view.turn, 0, -1))


class SetVisit(Edit[View]):
    syntax = Syntax[View](
        "pacific",
        "Set which ship has entered the Pacific",
        RULE,
        (
            Field("ship", "Which ship?", _voyagers, _offer_voyagers),
            Field("turn", "In which turn?", None, _offer_turns, lead="since", other_leads=("turn",), optional=True),
        ),
    )

    ship: str
    turn: pydantic.PositiveInt | None = None

    def _visit(self, view: View) -> Visit | None:
        return Visit(self.ship, min(self.turn or view.turn, view.turn)) if self.ship in view.tables.ships else None

    def check(self, desk: Desk[View]) -> None:
        if not desk.view.tables.ocean.pacific:
            raise refusal("This scenario has no sea box that is kept for one ship.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        box = wording.the(view, str(view.tables.ocean.pacific))
        if visit := self._visit(view):
            return ReadBack(f"{wording.warships(view, [visit.ship])} entered {box} in turn {visit.turn}.")
        return ReadBack(f"No ship has entered {box}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.pacific = self._visit(position.view(UMPIRE))


class SetDate(DateEdit[View]):
    def read_back(self, desk: Desk[View]) -> ReadBack:
        date = desk.view.board.calendar.date(turn_of(desk.view, self.month))
        return ReadBack(
            f"The turn in play becomes {date}. Ships, vessels and leaders that are overdue arrive with the next turn; "
            "the troops of any turns skipped do not."
        )


class SetOption(OptionEdit[View]):
    """Every option of this game can be switched in play. Pieces that it has brought in stay."""
