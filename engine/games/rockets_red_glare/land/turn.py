"""One side's turn ashore and on the lakes, given as one set of orders for both maps."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.steps import Decision
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.lakes.orders import Sail
from engine.games.rockets_red_glare.lakes.sailing import NextSailing
from engine.games.rockets_red_glare.land import drafting, raiding, raids
from engine.games.rockets_red_glare.land.battle import NextBattle
from engine.games.rockets_red_glare.land.marches import Move
from engine.games.rockets_red_glare.land.marching import NextMarch
from engine.games.rockets_red_glare.land.supply import SupplyTest
from engine.games.rockets_red_glare.questions import Pass
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side
from engine.kit.trail import Trail


class LandOrders(Decision[State, View]):
    name = "land-orders"
    rule = "land-orders"
    task = "to move on land and lakes"
    orders = (Move, Sail, raids.RaidOrder, Pass)

    def prompt(self, view: View) -> str:
        raid = ", `raid` the coast" if _can_raid(view, ()) else ""
        if view.is_winter:
            return f"It is winter: marches are short and the lakes are frozen. `move` any troops{raid}, or `pass`."
        return f"`move` any troops on either map, `sail` any lake vessels{raid}, or `pass`."

    def remarks(self, desk: Desk[View]) -> list[str]:
        view, done = desk.view, drafting.deeds(desk)
        marches = [drafting.as_march(deed) for deed in done]
        manned = {march.route[-1] for march in marches if march.force.units}
        left = dict.fromkeys(march.route[0] for march in marches if march.force.units and march.route[0] not in manned)
        empty = [place for place in left if place in view.control and not drafting.free(view, place, done).units]
        return [
            *([f"Left empty, for any enemy to walk into: {wording.places(view, empty)}."] if empty else []),
            *(["You could still `raid` this turn."] if _can_raid(view, done) else []),
        ]

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Pass()]

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        state, view, side, plan = play.state, desk.view, desk.view.side, drafting.plan_of(desk)
        state.trail, state.plans[side] = Trail(), plan
        state.has_marched.append(side)
        play.tell(EVERYONE, self.rule, f"{view.date}: the {side.adjective} land and lake turn", style="heading")
        if desk.drafted(Pass):
            play.tell(EVERYONE, self.rule, f"{side.label} makes no move.")
        harbours.repair(play, view, side, (name for sailing in plan.sailings for name in sailing.vessels))
        raid = (raiding.LandRaiders(), NextBattle(), raiding.PushInland(), NextBattle(), raiding.Reembark())
        fighting = raid if side is Side.BRITAIN else (NextBattle(),)
        play.then(NextSailing(side=side), NextMarch(side=side), *fighting, SupplyTest(side=side))


def _can_raid(view: View, done: tuple[drafting.Deed, ...]) -> bool:
    has_beach = any(raids.beaches(view, letter) for letter in raids.raiding_squadrons(view, done))
    return has_beach and bool(drafting.free(view, RAID_BOX, done).units)
