"""Orders to stay put."""

from dataclasses import replace

from engine.core.desk import Desk
from engine.core.orders import Offer, Order, ReadBack, Syntax, Values
from engine.core.prose import listed
from engine.games.madisons_war import terms
from engine.games.madisons_war.orders.addressing import (
    UnitOrder,
    offer_units,
    who,
)
from engine.games.madisons_war.orders.generals import offer_staff
from engine.games.madisons_war.rehearsal import Command, Rehearsal
from engine.games.madisons_war.view import View


def _offer_holders(desk: Desk[View], _: Values) -> Offer:
    offer = offer_units(desk, desk.view.army(desk.view.side))
    return replace(offer, choices=[*offer.choices, *offer_staff(desk)])


class Hold(UnitOrder):
    """Without a name it is for the whole army, and then cancels nothing."""

    syntax = Syntax[View](
        "hold",
        "Keep someone in place",
        "your-move",
        (who(_offer_holders, optional=True),),
        aliases=("halt", "stay", "stand", "hold position"),
        addressed=True,
    )

    units: tuple[str, ...] = ()

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        if isinstance(earlier, UnitOrder) and earlier.syntax.rank == Command.MOVES and earlier != self:
            return self.superseding(earlier)
        return None if earlier == self else earlier

    def vet(self, rehearsal: Rehearsal) -> None:
        """Anyone can stand still."""

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        held = {*self.units, *(unit.id for each in self.units for unit in terms.members(rehearsal.view, each))}
        goals = {each: goal for each, goal in rehearsal.goals.items() if each not in held}
        return replace(rehearsal, ordered=rehearsal.ordered | held, goals=goals)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        names = listed(terms.name_of(desk.view, each) for each in self.units)
        return ReadBack(f"{names}: hold." if names else "Every unit with no other order holds its ground.")


class Pass(Command):
    syntax = Syntax[View]("pass", "Hold everywhere", "your-move", aliases=("wait", "no move"), rank=Command.FIRE)

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Every unit with no other order holds its ground.")
