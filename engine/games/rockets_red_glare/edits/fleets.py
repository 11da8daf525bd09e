"""Placing, damaging and removing ships, lake vessels and squadrons."""

from collections.abc import Sequence
from typing import Literal

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.rockets_red_glare import terms, wording
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.naval import wrecks
from engine.games.rockets_red_glare.state import Ship, State, Vessel
from engine.games.rockets_red_glare.view import View
from engine.kit.edits import RULE, any_of, refusal

Condition = Literal["sound", "damaged"]
CONDITIONS = (Choice("sound", "sound", ("repaired", "undamaged")), Choice("damaged", "damaged"))
_CONDITION = Field[View](
    "condition", "In what state?", lambda _: CONDITIONS, any_of(lambda _: CONDITIONS), optional=True
)


def _engaged(view: View) -> set[str]:
    """Those whose move is being played out."""
    return {*(view.action.engaged if view.action else ()), *(view.underway.ships if view.underway else ())}


def _check_stays(view: View, name: str, place: str) -> None:
    piece = view.ships.get(name) or view.vessels.get(name)
    if piece and piece.place != place and name in _engaged(view):
        where = wording.at(view, piece.place)
        raise refusal(f"{wording.warships(view, [name])} is in action {where}. Change her state there, or `scrap` her.")


def _note_entry(state: State, name: str) -> None:
    state.entered += [name] * (name not in state.entered)


def _offer_berths(desk: Desk[View], values: Values) -> Offer:
    view, name = desk.view, values["ship"][0]
    places = [*view.board.ports, *view.board.boxes, *view.squadrons.values()]
    if name in view.ships:
        places = [view.ships[name].place, *places * (name not in _engaged(view))]
    return Offer([terms.place(view, place) for place in dict.fromkeys(places)])


class SetShip(Edit[View]):
    syntax = Syntax[View](
        "ship",
        "Place an ocean ship",
        RULE,
        (
            Field("ship", "Which ship?", terms.ships, any_of(terms.ships)),
            Field("place", "Where?", terms.waters, _offer_berths, lead="at", other_leads=("in", "to")),
            _CONDITION,
        ),
    )

    ship: str
    place: str
    condition: Condition | None = None

    def check(self, desk: Desk[View]) -> None:
        board = desk.view.board
        if self.place not in (*board.sea, *board.ports, *board.boxes):
            raise refusal(f"{desk.view.name(self.place)} is neither a port, a sea hex nor a sea box.")
        _check_stays(desk.view, self.ship, self.place)

    def _placed(self, view: View) -> Ship:
        old = view.ships.get(self.ship)
        damaged = self.condition == "damaged" if self.condition else bool(old and old.damaged)
        is_sailing = view.underway is not None and view.underway.ships[0] in view.tables.ships
        due = not view.is_haven(self.place) and (old.due if old and is_sailing else not is_sailing)
        return Ship(self.place, damaged, due)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, ship = desk.view, self._placed(desk.view)
        state = f"{'damaged' if ship.damaged else 'sound'}{', and due in port' * ship.due}"
        return ReadBack(f"{wording.warships(view, [self.ship])} lies {wording.at(view, self.place)}, {state}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.ships[self.ship] = self._placed(position.view(UMPIRE))
        _note_entry(position.state, self.ship)


def _moorings(view: View, name: str) -> list[str]:
    lake = str(harbours.lake_of(view, view.tables.vessels[name].port))
    return [lake, *view.board.shore(lake)]


def _offer_moorings(desk: Desk[View], values: Values) -> Offer:
    view, name = desk.view, values["vessel"][0]
    is_fixed = name in view.vessels and name in _engaged(view)
    return Offer(
        [terms.place(view, place) for place in ([view.vessels[name].place] if is_fixed else _moorings(view, name))]
    )


class SetVessel(Edit[View]):
    syntax = Syntax[View](
        "vessel",
        "Place a lake vessel",
        RULE,
        (
            Field("vessel", "Which vessel?", terms.vessels, any_of(terms.vessels)),
            Field("place", "Where?", terms.shores, _offer_moorings, lead="at", other_leads=("on", "to")),
            _CONDITION,
        ),
    )

    vessel: str
    place: str
    condition: Condition | None = None

    def check(self, desk: Desk[View]) -> None:
        if self.place not in (moorings := _moorings(desk.view, self.vessel)):
            raise refusal(f"She keeps to her own lake: {wording.places(desk.view, moorings, 'or')}.")
        _check_stays(desk.view, self.vessel, self.place)

    def _placed(self, view: View) -> Vessel:
        home = view.tables.vessels[self.vessel].port
        old = view.vessels.get(self.vessel, Vessel(home, home))
        damaged = self.condition == "damaged" if self.condition else old.damaged
        port = old.port if self.place in (old.place, *view.board.lakes) else self.place
        return Vessel(self.place, port, damaged, old.cargo)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, state = desk.view, "damaged" if self._placed(desk.view).damaged else "sound"
        return ReadBack(f"{wording.warships(view, [self.vessel])} lies {wording.at(view, self.place)}, {state}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.vessels[self.vessel] = self._placed(position.view(UMPIRE))
        _note_entry(position.state, self.vessel)


def _offer_stations(desk: Desk[View], _: Values) -> Offer:
    """The squadrons' hexes of entry. Any other sea hex can be typed."""
    view = desk.view
    return Offer([terms.place(view, number) for number in sorted({row.hex for row in view.tables.squadrons.values()})])


class SetSquadron(Edit[View]):
    syntax = Syntax[View](
        "squadron",
        "Place a squadron",
        RULE,
        (
            Field("letter", "Which squadron?", terms.squadrons, any_of(terms.squadrons)),
            Field("place", "In which sea hex?", terms.hexes, _offer_stations, lead="at", other_leads=("in", "to")),
        ),
    )

    letter: str
    place: str

    def check(self, desk: Desk[View]) -> None:
        if self.place not in desk.view.board.sea:
            raise refusal(f"{desk.view.name(self.place)} is not a sea hex.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Squadron {self.letter} lies in {self.place}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.squadrons[self.letter] = self.place


def _hulls(desk: Desk[View]) -> Sequence[Choice]:
    return (*terms.ships(desk), *terms.vessels(desk), *map(terms.squadron, desk.view.tables.squadrons))


class Scrap(Edit[View]):
    syntax = Syntax[View](
        "scrap", "Remove a ship, vessel or squadron", RULE, (Field("piece", "Which?", _hulls),), aliases=("sink",)
    )

    piece: str

    def check(self, desk: Desk[View]) -> None:
        if self.piece not in (*desk.view.ships, *desk.view.vessels, *desk.view.squadrons):
            raise refusal("That is not on the board.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        if self.piece in desk.view.squadrons:
            return ReadBack(f"Remove squadron {self.piece}. It comes back in the next turn of its schedule.")
        return ReadBack(f"Remove {wording.warships(desk.view, [self.piece])}, with all aboard. Nobody scores for it.")

    def apply(self, position: Position[State, View]) -> None:
        state = position.state
        if self.piece in state.ships:
            wrecks.strike_off(state, self.piece)
        state.vessels.pop(self.piece, None)
        state.squadrons.pop(self.piece, None)
