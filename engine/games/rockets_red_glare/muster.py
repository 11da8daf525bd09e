"""Placing new troops that have a choice of place."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.standing import StandingOrder
from engine.games.rockets_red_glare import scoring, standing, terms, wording
from engine.games.rockets_red_glare.forces import Force
from engine.games.rockets_red_glare.land import casualties
from engine.games.rockets_red_glare.questions import NoChoice, Question
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side

NATURAL_SAFETY = 3
"""Added to a garrison's units, so that a small empty town does not come before a great port."""
INLAND_SAFETY = 5
"""How many times safer a town is for being out of the raiders' reach."""


def _muster(desk: Desk[View]) -> "Muster":
    assert isinstance(desk.decision, Muster)
    return desk.decision


def _offer_places(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    notes = {place: wording.force(view, view.force(view.side, place)) for place in _muster(desk).open_places(view)}
    return Offer([terms.place(view, place, f"now {note}") for place, note in notes.items()])


def _offer_counts(desk: Desk[View], _: Values) -> Offer:
    return Offer([Choice(str(count), str(count)) for count in range(1, _muster(desk).force.size)], least=0)


class Place(Order[View]):
    syntax = Syntax[View](
        "place",
        "Place them",
        "reinforcements",
        (
            Field("place", "Where?", terms.grounds, _offer_places, lead="at", other_leads=("in",), needs_lead=True),
            Field("count", "How many? Skip this for all.", None, _offer_counts, optional=True),
        ),
        written=("count", "place"),
        aliases=("muster",),
    )

    place: str
    count: int | None = None

    def check(self, desk: Desk[View]) -> None:
        view, muster = desk.view, _muster(desk)
        if self.place not in (places := muster.open_places(view)):
            raise RefusalError("reinforcements", f"They can go to {wording.places(view, places, 'or')}.")
        if self.count is not None and not 1 <= self.count <= muster.force.size:
            raise RefusalError("reinforcements", f"You have {counted(muster.force.size, 'unit')} to place.")

    def party(self, force: Force) -> Force:
        return force.best(self.count) if self.count else force

    def read_back(self, desk: Desk[View]) -> ReadBack:
        party = self.party(_muster(desk).force)
        return ReadBack(f"Place {wording.force(desk.view, party)} {wording.at(desk.view, self.place)}.")


class Muster(Question):
    """It is put again for any that an answer leaves over."""

    name = "muster"
    rule = "reinforcements"
    task = "to place new troops"
    orders = (Place, NoChoice)

    force: Force
    places: tuple[str, ...]
    cause: str = "reinforcements"
    """The rule that brings them."""

    def open_places(self, view: View) -> list[str]:
        return [place for place in self.places if not view.has_units(self.side.enemy, place)]

    def prompt(self, view: View) -> str:
        some = " To share them out, give a number too." if self.force.size > 1 else ""
        places = wording.places(view, self.open_places(view), "or")
        return f"Where will you `place` {wording.force(view, self.force)}? Choose {places}.{some}"

    def answers(self, view: View) -> Sequence[Order[View]]:
        return [Place(place=place) for place in self.open_places(view)]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.muster(view)

    def preferred(self, view: View, policy: str) -> Order[View]:
        places = self.open_places(view)
        if policy in places:
            return Place(place=policy)
        if policy != "strongest" and self.side is Side.US and self.force.units:
            return Place(place=max(places, key=lambda place: _exposure(view, place)))
        sign = -1 if policy == "threatened" and self.force.units else 1
        return Place(place=max(places, key=lambda place: sign * view.force(self.side, place).size))

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        if not isinstance(answer, Place):
            play.tell(EVERYONE, self.cause, f"There is no place for {wording.force(view, self.force)} to enter.")
            return
        party = answer.party(self.force)
        play.state.add(self.side, answer.place, party)
        if answer.place in view.control:
            play.state.control[answer.place] = self.side
        text = f"{self.side.label} places {wording.force(view, party)} {wording.at(view, answer.place)}."
        play.tell(EVERYONE, self.cause, text, discloses=True)
        casualties.catch_lone_leaders(play, self.side, answer.place)
        if rest := self.force - party:
            play.then(self.model_copy(update={"force": rest}))


def _exposure(view: View, place: str) -> float:
    if place not in view.board.towns:
        return 0
    safety = (view.force(Side.US, place).size + NATURAL_SAFETY) * (1 if place in view.board.coast else INLAND_SAFETY)
    return scoring.capture(view, place).points / safety
