"""Money staked on a die: pirates and bribes."""

from dataclasses import replace

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.games.american_revolution import blockade, terms
from engine.games.american_revolution.orders.spend import funds
from engine.games.american_revolution.plan import Plan, TurnOrder, plan_of
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.view import View


def _offer_ports(desk: Desk[View], _: Values) -> Offer:
    plan = plan_of(desk)
    cities = (city for city in plan.view.board.cities if Power.AMERICA in plan.powers and city not in plan.pirates)
    return Offer([terms.place_choice(plan.view, city) for city in cities if desk.accepts(Pirate(city=city))])


class Pirate(TurnOrder):
    syntax = Syntax[View](
        "pirate",
        "Send out pirates",
        "pirates",
        (Field("city", "From which city?", terms.territories, _offer_ports, lead="from", other_leads=("at", "in")),),
        aliases=("pirates", "pirate action", "send pirates", "send out pirates", "privateers"),
        rank=4,
    )

    city: str

    def added_to(self, plan: Plan) -> Plan:
        view, cost = plan.view, plan.view.board.navy.pirate_cost
        if Power.AMERICA not in plan.powers:
            raise RefusalError("pirates", "Only America sends out pirates.")
        if fault := blockade.pirate_fault(view, self.city):
            raise RefusalError("pirates", fault)
        if self.city in plan.pirates:
            raise RefusalError("pirates", "A city sends out pirates once a turn.")
        if (saved := view.treasuries[Power.AMERICA] - cost * len(plan.pirates)) < cost:
            raise RefusalError("pirates", f"Pirates cost {cost} from your savings, of which {saved} are left.")
        return replace(plan, pirates=(*plan.pirates, self.city))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board = desk.view.board
        return ReadBack(
            f"Pay {board.navy.pirate_cost} for pirates from {board.name(self.city)}, "
            f"who seize a blockading ship on {board.navy.pirate_on}."
        )


class Bribe(TurnOrder):
    syntax = Syntax[View](
        "bribe",
        "Bribe the Native nations",
        "bribes",
        aliases=("bribe Natives", "bribe Indians", "bribe Native nations"),
        rank=4,
    )

    def added_to(self, plan: Plan) -> Plan:
        view, cost = plan.view, plan.view.board.natives.bribe
        if Power.BRITAIN not in plan.powers or not view.board.seating.native:
            raise RefusalError("bribes", "Only Britain bribes, and only when the Native nations have a seat.")
        if view.politics.native_camp:
            raise RefusalError("bribes", "The Native nations have taken a side already.")
        if funds(plan, Power.BRITAIN) < cost:
            raise RefusalError("bribes", f"A bribe costs {cost}, and you will have {funds(plan, Power.BRITAIN)}.")
        return replace(plan, bribe=True)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        natives = desk.view.board.natives
        return ReadBack(f"Pay {natives.bribe} to the Native nations, who join you on {natives.bribe_on} or more.")
