"""Single pieces that their owner places: America's extra militia, the Native player's infantry, and Lafayette."""

from collections.abc import Sequence
from typing import Literal

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.american_revolution import control, standing, terms
from engine.games.american_revolution.forces import piece_name, size
from engine.games.american_revolution.powers import LAFAYETTE, Kind, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, survey

Piece = Literal["militia", "infantry", "lafayette"]

RULES = {"militia": "set-up", "infantry": "allied-forces", "lafayette": "lafayette"}
WHERE = {
    "militia": "in any American territory that is free of the British",
    "infantry": "in any territory but a city, a fort, or one that holds another power's units",
    "lafayette": "in any city that America holds",
}


class OfferPlacement(Step[State]):
    name = "offer-placement"

    piece: Piece

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if self.places(view) and (self.piece != LAFAYETTE or _is_lafayette_due(view)):
            play.then(Placement(seats=(Power.NATIVE if self.piece == "infantry" else Power.AMERICA,), offer=self))

    def places(self, view: View) -> list[str]:
        board = view.board
        if self.piece == "infantry":
            open_country = (place for place, each in board.territories.items() if not (each.city or each.fort))
            return [place for place in open_country if view.stacks(place).keys() <= {Power.NATIVE}]
        return [
            place
            for place in (board.cities if self.piece == LAFAYETTE else board.colonies)
            if not view.is_occupied(place)
        ]

    def power(self, view: View) -> Power:
        if self.piece == LAFAYETTE and view.france_is_in:
            return Power.FRANCE
        return Power.NATIVE if self.piece == "infantry" else Power.AMERICA


def _is_lafayette_due(view: View) -> bool:
    is_away = LAFAYETTE in view.board.generals and LAFAYETTE not in view.tracks.dead and not view.post(LAFAYETTE)
    return is_away and view.tracks.lafayette_due and view.turn >= view.board.people.lafayette_turn


def _offer(desk: Desk[View]) -> OfferPlacement:
    assert isinstance(desk.decision, Placement)
    return desk.decision.offer


def _offer_places(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    notes = dict.fromkeys(view.tracks.arsenals, f"a fort with {view.board.combat.fort_cannon} cannon")
    notes |= dict.fromkeys(view.board.settlements, "one of your settlements")
    places = sorted(_offer(desk).places(view), key=lambda place: place not in notes)
    return Offer([terms.place_choice(view, place, notes.get(place, "")) for place in places])


def _pieces(desk: Desk[View]) -> list[Choice]:
    units = [terms.units_choice(kind, 1, None, True) for kind in (Kind.MILITIA, Kind.INFANTRY)]
    board = desk.view.board
    return [*units, terms.piece_choice(board, LAFAYETTE, 1)] if LAFAYETTE in board.generals else units


def _offer_piece(desk: Desk[View], _: Values) -> Offer:
    return Offer([piece for piece in _pieces(desk) if terms.mention(piece.id).piece == _offer(desk).piece])


class Place(Order[View]):
    syntax = Syntax[View](
        "place",
        "Choose the place",
        "set-up",
        (
            Field("piece", "Which piece?", _pieces, _offer_piece, optional=True),
            Field("place", "Where?", terms.territories, _offer_places, lead="in", other_leads=("at", "on")),
        ),
        aliases=("put", "deploy"),
        implied=True,
    )

    piece: str | None = None
    place: str

    def check(self, desk: Desk[View]) -> None:
        offer = _offer(desk)
        if self.piece and terms.mention(self.piece).piece != offer.piece:
            raise RefusalError(RULES[offer.piece], f"You have {piece_name(desk.view.board, offer.piece, 1)} to place.")
        if self.place not in offer.places(desk.view):
            text = f"Not in {desk.view.board.name(self.place)}. The piece goes {WHERE[offer.piece]}."
            raise RefusalError(RULES[offer.piece], text)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board = desk.view.board
        return ReadBack(f"Place {piece_name(board, _offer(desk).piece, 1)} {board.where(self.place)}.")


class Placement(Decision[State, View]):
    name = "placement"
    rule = "set-up"
    task = "to place a unit"
    orders = (Place,)
    one_order = True

    offer: OfferPlacement

    def prompt(self, view: View) -> str:
        return f"`place` {piece_name(view.board, self.offer.piece, 1)} {WHERE[self.offer.piece]}."

    def following(self, view: View, policy: str) -> Place:
        def draw(city: str) -> tuple[int, int]:
            force = view.force(city, Power.AMERICA)
            return force.get(Kind.MILITIA, 0) if policy == "militia" else 0, size(force)

        return Place(piece=LAFAYETTE, place=max(self.offer.places(view), key=draw))

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.LAFAYETTE)
        if self.offer.piece != LAFAYETTE or policy == ASK:
            return None
        return StandingAnswer([self.following(desk.view, policy.id)], standing.LAFAYETTE.cite(policy))

    def reopened(self) -> Step[State]:
        return self.offer

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,), piece = desks, self.offer.piece
        (order,), power, board = desk.drafted(Place), self.offer.power(desk.view), desk.view.board
        play.state.add(order.place, power, {piece: 1})
        text = f"{power.does('place')} {piece_name(board, piece, 1)} {board.where(order.place)}."
        if piece == LAFAYETTE:
            play.state.mark(lafayette_due=False)
            text = f"{board.generals[piece].name} arrives {board.where(order.place)}, in the service of {power.label}."
        play.tell(EVERYONE, RULES[piece], text, discloses=piece == LAFAYETTE)
        control.settle(play)
