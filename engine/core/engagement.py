"""A campaign's battle that is fought out somewhere else, in terms that know neither game."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import Field

from engine.core.model import Frozen
from engine.core.orders import Order, View
from engine.core.position import Position
from engine.core.scenario import Scenario
from engine.core.steps import Decision, State, Step

Arm = Literal["regulars", "militia", "cavalry", "warriors"]
Ground = Literal["farmland", "woods", "river", "shore", "town"]


class Body(Frozen):
    """One piece of the campaign, which may be several units on a table."""

    id: str
    name: str
    arm: Arm
    figures: int = Field(gt=0)


class Contingent(Frozen):
    seat: str
    bodies: tuple[Body, ...] = Field(min_length=1)


class Engagement(Frozen):
    """What both sides know when they meet, and nothing more."""

    place: str
    """Its name, for titles. The same name and ground always give the same table."""
    date: str
    ground: Ground
    attacker: Contingent
    defender: Contingent


class Aftermath(Frozen):
    holder: str
    """The seat that holds the field. An attack that decides nothing leaves it to the defender."""
    survivors: dict[str, int]
    """Figures left, by the id of each body. Those who ran are among them."""


class Adjournment(Decision[State, View]):
    """Where a game waits for one of its battles to be fought somewhere else. It sees only the public's view."""

    def engagement(self, view: View) -> Engagement | None:
        """The battle for another game to fight, or None if the seats are to say how it went."""
        raise NotImplementedError

    def sequel(self, view: View, aftermath: Aftermath) -> Step[State]:
        """What takes this decision's place once the other game has fought the battle."""
        raise NotImplementedError

    def settled(self, order: Order[View]) -> Step[State]:
        """What takes its place if one of its orders is given for every seat. The idle answer is the game's dice."""
        raise NotImplementedError


class Battlefield(ABC):
    """What a game adds to its protocol if it can fight another's battles. The two use the same seat ids."""

    @abstractmethod
    def stage(self, model: Scenario, engagement: Engagement) -> Scenario:
        """A scenario for this battle, with the tables and numbers of the model."""

    @abstractmethod
    def aftermath(self, position: Position[Any, Any], engagement: Engagement) -> Aftermath:
        """How a staged battle stands once it has its result, however that was reached."""
