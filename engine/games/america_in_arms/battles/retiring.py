"""A defender's choice between the field and the city."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.battles import forces, odds, standing
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class Fight(Order[View]):
    syntax = Syntax[View]("fight", "Fight", "retiring", aliases=("stand", "fight on", "stay"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Fight in the field.")


class Retire(Order[View]):
    syntax = Syntax[View]("retire", "Retire into the city", "retiring", aliases=("retire into the city", "shelter"))

    def check(self, desk: Desk[View]) -> None:
        asked, view = desk.decision, desk.view
        assert isinstance(asked, FightOrRetire)
        room = forces.room_in_city(view, asked.power, asked.area)
        size = forces.muster(view, asked.power, asked.area, "siege-lines").size
        if size > room:
            city = view.board.areas[asked.area].city
            raise RefusalError(
                "retiring", f"{city} has room for {room} more, and your corps hold {size}. You must `fight`."
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Retire into the city, and stand a siege.")


class OfferRetirement(Step[State]):
    """Whether the corps would fit is a secret, so their commander is asked if the city has any room at all."""

    name = "offer-retirement"

    area: str
    attacker: Power
    defender: Power

    def run(self, play: Play[State]) -> None:
        view, area = survey(play), self.area
        have_corps = all(forces.corps_on(view, power, area) for power in (self.attacker, self.defender))
        if have_corps and view.at_war(self.attacker, self.defender) and forces.room_in_city(view, self.defender, area):
            seats = (view.commander(self.defender),)
            play.then(FightOrRetire(seats=seats, power=self.defender, area=area, attacker=self.attacker))


class FightOrRetire(PowerDecision):
    name = "fight-or-retire"
    rule = "retiring"
    task = "to fight or retire into the city"
    orders = (Fight, Retire)
    one_order = True

    area: str
    attacker: Power

    def chance(self, view: View) -> float:
        own, enemy = (forces.muster(view, power, self.area) for power in (self.power, self.attacker))
        return odds.winning_chance(view.board, own, enemy)

    def prompt(self, view: View) -> str:
        area = view.board.areas[self.area]
        enemy = terms.names(view, forces.muster(view, self.attacker, self.area).corps)
        return (
            f"You are attacked in {area.name} by the {enemy}. Against corps of ordinary strength your chance is about "
            f"{self.chance(view):.0%}. Will you `fight`, or `retire` into {area.city}?"
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.STAND, self.area)
        if policy == ASK:
            return None
        if self.chance(desk.view) >= standing.LEAST_CHANCE[policy.id] or not desk.accepts(Retire()):
            return StandingAnswer([Fight()], None)
        return StandingAnswer([Retire()], f"{standing.STAND.cite(policy)} in {desk.view.board.name(self.area)}")

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Fight()]

    def reopened(self) -> Step[State]:
        return OfferRetirement(area=self.area, attacker=self.attacker, defender=self.power)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        if not desk.drafted(Retire):
            return
        view = survey(play)
        retiring = [corps.id for corps in forces.corps_on(view, self.power, self.area)]
        for corps in retiring:
            play.state.update_corps(corps, in_city=True)
        city = view.board.areas[self.area].city
        told = f"{self.power.label} declines battle, and takes the {terms.names(view, retiring)} into {city}."
        play.tell(EVERYONE, "retiring", told, discloses=True)
