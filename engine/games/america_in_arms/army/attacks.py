"""Orders to fight without marching, and the battles that a land turn brings about."""

from collections.abc import Callable
from dataclasses import replace

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import ground, irregulars, outlook
from engine.games.america_in_arms.army.plan import LandOrder, Plan, plan_of
from engine.games.america_in_arms.battles.engagement import Engage
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def can_attack(view: View, power: Power, area: str) -> bool:
    has_force = ground.free_corps(view, power, area) or ground.field_force(view, area, power).can_attack
    return bool(has_force and ground.enemies_in_field(view, power, area))


def can_sortie(view: View, power: Power, area: str) -> bool:
    return ground.is_besieged(view, power, area) and bool(ground.enemies_in_field(view, power, area))


def _areas_where(plan: Plan, is_possible: Callable[[View, Power, str], bool]) -> list[str]:
    view = plan.view
    manned = {*(corps.area for corps in view.corps.values()), *(each.place for each in view.warbands), *view.partisans}
    return [area for area in view.board.areas if area in manned and is_possible(view, plan.power, area)]


def _area_field(is_possible: Callable[[View, Power, str], bool], lead: str) -> Field[View]:
    def offer(desk: Desk[View], _: Values) -> Offer:
        plan = plan_of(desk)
        settled = {order.area for order in desk.draft if isinstance(order, Attack | Sortie)}
        settled |= {march.destination for march in plan.marches}
        areas = (area for area in _areas_where(plan, is_possible) if area not in settled)
        return Offer([terms.choice(plan.view, area, outlook.opposition(plan, area)) for area in areas])

    return Field("area", "Where?", terms.areas, offer, lead=lead, other_leads=("at",))


def lays_siege(view: View, power: Power, area: str) -> bool:
    return bool(ground.free_corps(view, power, area)) and ground.enemy_holds_city(view, power, area)


def _ways_in(plan: Plan, area: str) -> str:
    """The lines that would bring a force into an area. There are none if a corps is there already."""
    view, power, name = plan.view, plan.power, plan.view.board.name
    if ground.free_corps(view, power, area):
        return ""
    corps = (each for each in view.corps_of(power) if area in ground.reach(view, each))
    lines = [
        f"land {name(each.id)} at {name(area)}" if each.aboard else f"move {name(each.id)} to {name(area)}"
        for each in corps
    ]
    lines += [
        f"move {force.label} from {terms.choice(view, origin).label} to {name(area)}"
        for force in irregulars.IRREGULARS.values()
        for origin, reach in irregulars.routes(plan, force.id).items()
        if area in reach
    ]
    return listed((f"`{line}`" for line in lines), "or")


class Attack(LandOrder):
    syntax = Syntax[View](
        "attack",
        "Attack where you stand",
        "attack",
        (replace(_area_field(can_attack, "in"), optional=True),),
        aliases=("assault", "storm"),
        rank=1,
    )

    area: str | None = None
    """The verb alone is always refused, with advice that fits the position."""

    def applied(self, plan: Plan) -> Plan:
        if not self.area or not can_attack(plan.view, plan.power, self.area):
            raise self._refusal(plan)
        return plan

    def _refusal(self, plan: Plan) -> RefusalError:
        view, fronts = plan.view, _areas_where(plan, can_attack)
        besieged = _areas_where(plan, lays_siege)
        if self.area in besieged or (besieged and not self.area and not fronts):
            return RefusalError(
                "siege",
                "Sieges are pressed by themselves, and need no order. "
                "Each land turn brings a roll, and any breach is stormed at once.",
            )
        if self.area and (lines := _ways_in(plan, self.area)):
            return RefusalError("attack", f"You have no force in {view.board.name(self.area)}. To attack it: {lines}.")
        lines = listed((f"`attack {view.board.name(area)}`" for area in fronts), "or")
        instead = f"Yours can {lines}." if lines else "None of yours does."
        return RefusalError(
            "attack",
            f"`attack` is for forces that already face an enemy outside a city. {instead} "
            "To attack an area, `move` a force in from the next one.",
        )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        area = str(self.area)
        told = outlook.fight(plan_of(desk), area)
        return ReadBack(" ".join([f"Your force in {desk.view.board.name(area)} gives battle.", *told]))


class Sortie(LandOrder):
    syntax = Syntax[View](
        "sortie", "Sortie from a siege", "sortie", (_area_field(can_sortie, "from"),), aliases=("sally",), rank=1
    )

    area: str

    def applied(self, plan: Plan) -> Plan:
        if not can_sortie(plan.view, plan.power, self.area):
            areas = terms.names(plan.view, _areas_where(plan, can_sortie)) or "none"
            raise RefusalError("sortie", f"A sortie is made from a besieged city of yours. Those are: {areas}.")
        return plan

    def read_back(self, desk: Desk[View]) -> ReadBack:
        plan, board = plan_of(desk), desk.view.board
        besiegers = ground.enemies_in_field(plan.view, plan.power, self.area).describe(board)
        return ReadBack(f"The defenders of {board.areas[self.area].city} attack {besiegers}.")


class GiveBattle(Step[State]):
    """Looks again at an area, as hunger or an earlier battle may have left nobody to fight there."""

    name = "give-battle"

    area: str
    power: Power
    approaches: tuple[str, ...] = ()
    attack: bool = True
    sortie: bool = False

    def fronts(self, view: View) -> tuple[bool, bool]:
        """Whether the forces in the open attack, and whether those in the city do."""
        area, power = self.area, self.power
        attacks = self.attack and can_attack(view, power, area)
        in_the_open = attacks and ground.field_force(view, area, power).can_attack
        from_shelter = attacks and not in_the_open  # an unbesieged corps that is still inside the city
        return in_the_open, from_shelter or (self.sortie and can_sortie(view, power, area))

    def run(self, play: Play[State]) -> None:
        view, area, power = survey(play), self.area, self.power
        in_the_open, sortie = self.fronts(view)
        if in_the_open or sortie:
            fought = (*view.army.fought, *(corps.id for corps in view.corps_in(area)))
            play.state.army = view.army.model_copy(update={"fought": fought})
            play.then(
                Engage(area=area, attacker=power, approaches=self.approaches, in_the_open=in_the_open, sortie=sortie)
            )


def battles(desk: Desk[View]) -> list[GiveBattle]:
    """In the order written. Warbands from the box, and a corps that disembarks in port, have no approach."""
    plan = plan_of(desk)
    sorties = [order.area for order in desk.drafted(Sortie)]
    arrivals = (march.destination for march in plan.marches if march.destination != NATIVE_BOX)
    attacks = [*arrivals, *(order.area for order in desk.drafted(Attack) if order.area)]

    def approaches(area: str) -> tuple[str, ...]:
        origins = (march.origin for march in plan.marches if march.destination == area)
        return tuple(dict.fromkeys(origin for origin in origins if origin not in (area, NATIVE_BOX)))

    return [
        GiveBattle(
            area=area, power=plan.power, approaches=approaches(area), attack=area in attacks, sortie=area in sorties
        )
        for area in dict.fromkeys([*attacks, *sorties])
    ]
