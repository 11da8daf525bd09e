"""The order to move a corps, warbands or partisans by one area."""

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import ground, irregulars, outlook
from engine.games.america_in_arms.army.irregulars import IRREGULARS
from engine.games.america_in_arms.army.plan import LandOrder, March, Plan, plan_of
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.decisions import Plotted
from engine.games.america_in_arms.pieces import Corps
from engine.games.america_in_arms.view import View


def _forces(desk: Desk[View]) -> list[Choice]:
    return [*terms.own_corps(desk), *IRREGULARS.values()]


def _places(desk: Desk[View]) -> list[Choice]:
    return [*terms.areas(desk), terms.BOX]


def _routes(plan: Plan, force: str) -> dict[str, list[str]]:
    """Where a force can still go, by where it stands."""
    if force in IRREGULARS:
        return irregulars.routes(plan, force)
    corps = plan.corps(force, "one-area-move")
    reach = ground.reach(plan.view, corps)
    return {corps.area: reach} if corps.area and reach else {}


def _force_offer(desk: Desk[View], _: Values) -> Offer:
    plan = plan_of(desk)
    forces = [*(terms.choice(plan.view, corps.id) for corps in plan.view.corps_of(plan.power)), *IRREGULARS.values()]
    return Offer(
        [
            Choice(force.id, force.label, note=f"in {terms.names(plan.view, routes)}")
            for force in forces
            if (routes := _routes(plan, force.id))
        ]
    )


def _origin_offer(desk: Desk[View], values: Values) -> Offer:
    (force,) = values["force"]
    if force not in IRREGULARS:
        return Offer([], least=0)
    return Offer([terms.choice(desk.view, place) for place in _routes(plan_of(desk), force)])


def _destination_offer(desk: Desk[View], values: Values) -> Offer:
    plan = plan_of(desk)
    routes = _routes(plan, values["force"][0])
    places = dict.fromkeys(place for origin in values["origin"] or routes for place in routes.get(origin, ()))
    return Offer([terms.choice(plan.view, place, outlook.opposition(plan, place)) for place in places])


def _count_offer(desk: Desk[View], values: Values) -> Offer:
    (force,) = values["force"]
    if force not in IRREGULARS or not values["origin"]:
        return Offer([], least=0)
    most = irregulars.free_to_go(plan_of(desk), force, values["origin"][0], values["destination"][0])
    return Offer([Choice(str(count), str(count)) for count in range(most, 0, -1)])


class Move(LandOrder, Plotted):
    syntax = Syntax[View](
        "move",
        "March",
        "one-area-move",
        (
            Field("force", "Who marches?", _forces, _force_offer, other_leads=("with",)),
            Field(
                "origin", "From where?", _places, _origin_offer, lead="from", other_leads=("in", "at"), optional=True
            ),
            Field("destination", "To where?", _places, _destination_offer, lead="to", other_leads=("into", "on")),
            Field("count", "How many?", None, _count_offer, optional=True),
        ),
        written=("count", "force", "origin", "destination"),
        aliases=("march", "besiege", "invade"),
        implied=True,
    )

    force: str
    destination: str
    origin: str | None = None
    count: int | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """A corps' new march replaces its old one."""
        replaces = isinstance(earlier, Move) and earlier.force == self.force and self.force not in IRREGULARS
        return None if replaces else earlier

    def applied(self, plan: Plan) -> Plan:
        if self.force in IRREGULARS:
            return irregulars.moved(plan, self.force, self.origin, self.destination, self.count)
        board, corps = plan.view.board, plan.corps(self.force, "one-area-move")
        self._check_corps(plan, corps)
        origin = str(corps.area)
        text = f"The {board.name(corps.id)} marches from {board.name(origin)} to {board.name(self.destination)}."
        marched = plan.with_corps_in(corps, self.destination).marching(March(origin, self.destination))
        return marched.telling("one-area-move", text)

    def _check_corps(self, plan: Plan, corps: Corps) -> None:
        view, name = plan.view, plan.view.board.name(corps.id)
        if corps.area is None:
            raise RefusalError("landing", f"The {name} is aboard a fleet. Put it ashore with `land`.")
        here = view.board.name(corps.area)
        if corps.id in view.army.marched:
            raise RefusalError("one-area-move", f"The {name} spends its month in reaching {here}.")
        if ground.is_shut_in(view, corps):
            raise RefusalError("sortie", f"The {name} is besieged. It can only fight its way out, with `sortie`.")
        if self.count is not None:
            raise RefusalError("one-area-move", "A corps marches whole. Leave factors behind first with `garrison`.")
        if self.origin not in (None, corps.area):
            raise RefusalError("one-area-move", f"The {name} is in {here}. Leave out `from`.")
        if self.destination == corps.area:
            raise RefusalError("one-area-move", f"The {name} is in {here} already. A siege there needs no order.")
        reach = ground.reach(view, corps)
        if self.destination not in reach:
            raise irregulars.out_of_reach(plan, corps.area, self.destination, reach)

    def course(self, desk: Desk[View]) -> tuple[str, ...]:
        march = self.around(desk)[1].marches[-1]
        return march.origin, march.destination

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, march = desk.view.board, self.around(desk)[1].marches[-1]
        river = ", across a river" if board.has_river(march.origin, march.destination) else ""
        route = f"from {board.name(march.origin)} to {board.name(march.destination)}{river}"
        if self.force not in IRREGULARS:
            return ReadBack(
                " ".join([f"March the {board.name(self.force)} {route}.", *outlook.arrival(desk, self.force)])
            )
        fight = [] if march.destination == NATIVE_BOX else outlook.fight(plan_of(desk), march.destination)
        return ReadBack(" ".join([f"Move {irregulars.describe(march)} {route}.", *fight]))
