"""A power's land turn: one submission, and all that follows from it."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.army import attacks, feeding, ground, landings, outlook, plan
from engine.games.america_in_arms.army.affairs import ArmyAffairs
from engine.games.america_in_arms.army.attacks import Attack, GiveBattle, Sortie
from engine.games.america_in_arms.army.depots import BuildDepot, Lift, SeizeDepots
from engine.games.america_in_arms.army.feeding import Forage, Supply
from engine.games.america_in_arms.army.garrisons import POSTS, Collect, Drop
from engine.games.america_in_arms.army.hunger import FeedArmies
from engine.games.america_in_arms.army.landings import Land
from engine.games.america_in_arms.army.marches import Move
from engine.games.america_in_arms.army.partisans import RaisePartisans, Sweep
from engine.games.america_in_arms.battles.sieges import PressSieges, TidySieges
from engine.games.america_in_arms.decisions import Pass, PowerDecision, keep_for_later
from engine.games.america_in_arms.economy import advance as economy
from engine.games.america_in_arms.navy.flight import FleeLostPorts
from engine.games.america_in_arms.politics import advance as politics
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey
from engine.kit.trail import Trail

ADVANCE_ORDERS = (*politics.ADVANCE_ORDERS, *economy.ADVANCE_ORDERS)


def has_land_turn(view: View, power: Power) -> bool:
    """Every seat has one as a quarter ends, if only to give orders in advance."""
    if view.commander(power) not in view.seated:
        return False
    return view.ends_quarter or _has_forces_to_order(view, power)


def _has_forces_to_order(view: View, power: Power) -> bool:
    corps = view.corps_of(power)
    return (
        any(ground.reach(view, each) for each in corps)
        or any(view.garrison(power, each.area, post) for each in corps if each.area for post in POSTS)
        or any(each.area and view.owner(each.area) is not power for each in corps)
        or any(view.power_of(each.nation) is power and ground.warband_reach(view, each) for each in view.warbands)
        or any(ground.is_besieged(view, power, area) for area in view.sieges)
        or (power is Power.US and bool(view.partisans))
    )


class BeginLandTurn(Step[State]):
    name = "begin-land-turn"

    power: Power

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if has_land_turn(view, self.power):
            play.then(LandTurn(seats=(view.commander(self.power),), power=self.power))
        else:
            play.state.acted.append(self.power)
            play.then(FeedArmies(power=self.power), *_aftermath(self.power, []))


class LandTurn(PowerDecision):
    name = "land-turn"
    rule = "land-turn"
    task = "to move on land"
    orders = (Move, Land, Attack, Sortie, BuildDepot, Lift, Drop, Collect, Supply, Forage, *ADVANCE_ORDERS, Pass)

    @property
    def _title(self) -> str:
        return f"The {self.power.adjective} land turn"

    def prompt(self, view: View) -> str:
        lines = (
            f"{self._title}, {view.date}. Each force may `move` one area. Moving in attacks the enemy there and "
            "besieges his city. Corps are fed by `depot`, or else forage.",
            *landings.reminders(view, self.power),
            "Lines are carried out in the order written. You may also `sue` for peace, or give other orders for next "
            "month's diplomacy and reinforcement, or `pass`.",
        )
        return "\n".join(lines)

    def remarks(self, desk: Desk[View]) -> list[str]:
        return outlook.remarks(desk)

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return BeginLandTurn(power=self.power)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        planned, battles = plan.plan_of(desk), attacks.battles(desk)
        play.state.acted.append(self.power)
        play.state.trail = Trail()
        lull = "" if planned.news or battles else ": no force moves"
        play.tell(EVERYONE, self.rule, f"{self._title}{lull}", style="heading")
        plan.carry_out(play, planned)
        if in_advance := [order for order in desk.draft if isinstance(order, ADVANCE_ORDERS)]:
            keep_for_later(play, self.power, in_advance)
        play.state.trail.captures += _cities_taken(desk.view, planned.view, self.power)
        play.then(FeedArmies(power=self.power, wished=feeding.wishes(desk)), *_aftermath(self.power, battles))


def _cities_taken(before: View, after: View, power: Power) -> list[str]:
    """Those that the marches alone have won."""
    entered = dict.fromkeys(after.corps[corps].area for corps in after.army.marched)
    return [
        area
        for area in filter(None, entered)
        if before.city_holder(area) is not power
        and after.city_holder(area) is power
        and not ground.enemies_in_field(after, power, area)
    ]


def _aftermath(power: Power, battles: Sequence[GiveBattle]) -> list[Step[State]]:
    irregular_war = RaisePartisans() if power is Power.US else Sweep(power=power)
    sieges = TidySieges(), PressSieges(power=power)
    return [*battles, SeizeDepots(), *sieges, FleeLostPorts(), irregular_war, EndLandTurn()]


class EndLandTurn(Step[State]):
    name = "end-land-turn"

    def run(self, play: Play[State]) -> None:
        play.state.army = ArmyAffairs()
