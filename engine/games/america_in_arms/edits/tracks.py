"""What is kept beside the map: the points, Europe's diplomatic state and the date."""

from typing import Annotated

import pydantic

from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import counted, listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.pieces import EuropeanPower
from engine.games.america_in_arms.politics.relations import EUROPE, in_europe
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.prestige import STATUS
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, DateEdit, any_of, near, refusal, turn_of

HIGHEST_SCORE = 999

WHOSE = Field[View]("power", "Whose?", terms.powers, any_of(terms.powers), other_leads=("of", "for"))


def _offer_scores(desk: Desk[View], values: Values) -> Offer:
    return near(desk.view.victory_points.get(Power(values["power"][0]), 0), HIGHEST_SCORE)


class SetScore(Edit[View]):
    syntax = Syntax[View](
        "score",
        "Set a power's victory points",
        RULE,
        (WHOSE, Field("points", "To how many points?", None, _offer_scores, "to")),
        aliases=("set score", "victory points", "VP"),
    )

    power: Power
    points: Annotated[int, pydantic.Field(ge=0, le=HIGHEST_SCORE)]

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{self.power.label} has {counted(self.points, 'victory point')}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.victory_points[self.power] = self.points


def _top_square(view: View) -> int:
    return view.board.section(STATUS).top


def _offer_squares(desk: Desk[View], values: Values) -> Offer:
    return near(desk.view.political_points.get(Power(values["power"][0]), 0), _top_square(desk.view))


class SetStatus(Edit[View]):
    syntax = Syntax[View](
        "status",
        "Set a power's political points",
        RULE,
        (WHOSE, Field("square", "To which square?", None, _offer_squares, "to")),
        aliases=("set status", "political points", "PP"),
    )

    power: Power
    square: int

    def check(self, desk: Desk[View]) -> None:
        if not 0 <= self.square <= _top_square(desk.view):
            raise refusal(f"The status track runs from 0 to {_top_square(desk.view)}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{self.power.label} stands at {self.square} on the status track.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.political_points[self.power] = self.square


EUROPEANS = tuple(Choice(power, power.title()) for power in EUROPE)
TRAITS = {
    ("dominant", True): Choice("dominant", "dominant"),
    ("dominant", False): Choice("lesser", "not dominant"),
    ("at_war_with_britain", True): Choice("war", "fighting Britain", ("at war", "at war with Britain")),
    ("at_war_with_britain", False): Choice("peace", "not fighting Britain", ("at peace", "at peace with Britain")),
    ("denied_american_trade", True): Choice("denied", "denied American trade", ("denied",)),
    ("denied_american_trade", False): Choice("allowed", "allowed American trade", ("allowed",)),
    ("trades_with_britain", True): Choice("trading", "trading with Britain", ("trading",)),
    ("trades_with_britain", False): Choice("closed", "not trading with Britain", ("not trading",)),
}


def _settable(power: str) -> list[str]:
    """The wars of France and Spain are fought on this map too, so `war` and `peace` set them."""
    if power == Power.BRITAIN:
        return ["dominant"]
    return [
        trait for trait in EuropeanPower.model_fields if trait != "at_war_with_britain" or power not in tuple(Power)
    ]


def _offer_traits(desk: Desk[View], values: Values) -> Offer:
    (power,) = values["power"]
    present = in_europe(desk.view, power)
    changes = [TRAITS[trait, not getattr(present, trait)] for trait in _settable(power)]
    return Offer(changes, most=len(changes))


class SetEurope(Edit[View]):
    syntax = Syntax[View](
        "europe",
        "Set a European power's diplomatic state",
        RULE,
        (
            Field("power", "Which power?", lambda _: EUROPEANS, any_of(lambda _: EUROPEANS)),
            Field(
                "traits", "What is it now?", lambda _: tuple(TRAITS.values()), _offer_traits, "is", ("to",), many=True
            ),
        ),
        aliases=("set europe", "in europe"),
    )

    power: str
    traits: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        if len(self._changes) < len(set(self.traits)):
            raise refusal("Those contradict each other. Give one of the two.")
        if not set(self._changes) <= set(_settable(self.power)):
            only = "Britain can only be made `dominant` or `not dominant`."
            raise refusal(only if self.power == Power.BRITAIN else "Set that war with the `war` or `peace` edit.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        traits = listed(TRAITS[change].label for change in self._changes.items())
        return ReadBack(f"{self.power.title()} is {traits}, until news from Europe or a player's order changes that.")

    def apply(self, position: Position[State, View]) -> None:
        europe = position.state.europe
        europe[self.power] = europe.get(self.power, EuropeanPower()).model_copy(update=self._changes)

    @property
    def _changes(self) -> dict[str, bool]:
        return dict(change for change, term in TRAITS.items() if term.id in self.traits)


class SetDate(DateEdit[View]):
    def read_back(self, desk: Desk[View]) -> ReadBack:
        date = desk.view.board.calendar.date(turn_of(desk.view, self.month))
        return ReadBack(f"The month in play becomes {date}, and is played out. Builds and crossings keep their dates.")
