"""The computer's draft, as it grows. Every line is tried against the rules, so a bad idea is merely dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.games.american_revolution import terms
from engine.games.american_revolution.forces import Force, Stacks, minus, plus, troops
from engine.games.american_revolution.forecast import only_hessians
from engine.games.american_revolution.orders.move import Move
from engine.games.american_revolution.plan import Plan, TurnOrder
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.view import View

Obsession = Callable[[View, Camp], Sequence[str]]
"""The only places that a blunt player cares for. It sends help to no other, and burns every city that it may."""


@dataclass
class Staff:
    desk: Desk[View]
    plan: Plan
    chance: Chance
    cautious: bool
    obsession: Obsession | None = None
    orders: list[TurnOrder] = field(default_factory=list)

    @property
    def view(self) -> View:
        return self.plan.view

    def goals(self, power: Power) -> Sequence[str]:
        """Empty for a player with no obsession."""
        key, memo, camp = (self.obsession, power), self.view.memo, self.view.camp(power)
        if key not in memo:
            memo[key] = self.obsession(self.view, camp) if self.obsession and camp else ()
        goals: Sequence[str] = memo[key]
        return goals

    def armies(self, power: Power) -> list[str]:
        """Where the power has troops on the map, ashore or afloat."""
        deployed = self.view.deployed(power).items()
        return [place for place, force in deployed if troops(force) and not self.view.board.is_off_map(place)]

    def give(self, order: TurnOrder) -> bool:
        """Orders must be given in the order of their ranks."""
        try:
            plan = order.added_to(self.plan)
        except RefusalError:
            return False
        if order in self.orders:
            return False
        self.plan = plan
        self.orders.append(order)
        return True

    def send(self, power: Power, force: Force, origin: str, destination: str) -> bool:
        board, nation = self.view.board, power if self.plan.powers[1:] else None
        if only_hessians(minus(troops(self.plan.unmoved(origin, power)), force)) and origin in board.colonies:
            force = troops(self.plan.unmoved(origin, power))
        units = tuple(
            terms.piece_choice(board, piece, force[piece], nation).id for piece in board.pieces if piece in force
        )
        return bool(units) and self.give(Move(units=units, origin=origin, destination=destination))

    def friends(self, place: str, power: Power) -> Stacks:
        """The camp's forces that will be in a place, as the draft stands."""
        allies = [each for each in Power if each is power or self.view.camp(each) is self.view.camp(power)]
        stacks = {each: self.view.force(place, each) for each in allies}
        for leg in self.plan.legs:
            if place in (leg.origin, leg.destination):
                stacks[leg.power] = (minus if leg.origin == place else plus)(stacks[leg.power], leg.force)
        return {each: force for each, force in stacks.items() if force}
