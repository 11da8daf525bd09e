"""The computer player. It sees one seat's desk, and its work is bounded by the size of the board."""

from collections.abc import Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.games.american_revolution.casualties import CHEAPEST
from engine.games.american_revolution.computer import army, fleet, marches, politics, torch, treasury
from engine.games.american_revolution.computer.staff import Obsession, Staff
from engine.games.american_revolution.franklin import Passage, Sail
from engine.games.american_revolution.losses import ChooseLosses
from engine.games.american_revolution.orders.policy import Hold
from engine.games.american_revolution.placement import Place, Placement
from engine.games.american_revolution.plan import plan_of
from engine.games.american_revolution.powers import LAFAYETTE
from engine.games.american_revolution.purchases import ReviseBuilds
from engine.games.american_revolution.view import View
from engine.games.american_revolution.withdrawal import FightOrWithdraw


def choose(
    desk: Desk[View], chance: Chance, *, cautious: bool = False, obsession: Obsession | None = None
) -> Sequence[Order[View]]:
    """A cautious player defends and builds. It attacks only when nearly sure, burns nothing, and starts no war."""
    view, decision = desk.view, desk.decision
    match decision:
        case Placement():
            return [_placement(view, decision)]
        case ChooseLosses():
            return decision.following(view, dict.fromkeys(decision.due.choices(view), CHEAPEST))
        case FightOrWithdraw():
            return [decision.following(view, "cautious" if cautious else "steady")]
        case Passage():
            return [Sail()]
    staff = Staff(desk.holding(()), plan_of(desk.holding(())), chance, cautious, obsession)
    if not isinstance(decision, ReviseBuilds):
        _manoeuvre(staff)
    for power in staff.plan.powers:
        treasury.spend(staff, power)
    torch.confirm(staff)
    return staff.orders or [Hold()]


def _manoeuvre(staff: Staff) -> None:
    politics.choose_a_side(staff)
    torch.burn(staff)
    torch.watch_hessians(staff)
    for power in filter(staff.view.camp, staff.plan.powers):
        fleet.attack(staff, power)
        army.attack(staff, power)
        marches.march(staff, power)
        fleet.ferry(staff, power)
        fleet.cruise(staff, power)
    torch.take_back_accidents(staff)
    politics.intrigue(staff)


def _placement(view: View, decision: Placement) -> Place:
    if decision.offer.piece == LAFAYETTE:
        return decision.following(view, "militia")
    wanted = view.board.settlements if decision.offer.piece == "infantry" else view.tracks.arsenals
    return Place(place=min(decision.offer.places(view), key=lambda place: place not in wanted))
