"""Where the generals go, and which shots are worth an order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from engine.core.desk import Desk
from engine.core.table_top import INCH
from engine.games.madisons_war import command
from engine.games.madisons_war.computer import stakes
from engine.games.madisons_war.computer.options import foes
from engine.games.madisons_war.discipline import chosen_shot
from engine.games.madisons_war.orders.firing import Fire
from engine.games.madisons_war.orders.generals import Join
from engine.games.madisons_war.orders.intentions import MoveTo
from engine.games.madisons_war.reckoning.nerve import steadiness
from engine.games.madisons_war.rehearsal import Command
from engine.games.madisons_war.shots import Shot, shots_for
from engine.games.madisons_war.state import General, Unit
from engine.games.madisons_war.view import View

IN_THE_THICK = 10 * INCH
A_VOLLEY = 8
"""A unit in the thick of it expects to lose one figure in so many."""
PERIL = 1.0
"""What it costs to expose a general for a turn."""
STRAY = 1.0
"""And to leave a unit out of command."""
RIDE = 0.5
"""A new post must be this much better than the old."""
BETTER_SHOT = 1.25


def posting(view: View, general: General) -> Command | None:
    """He joins the unit that needs him most. If none does, he goes back to where he can command them all."""
    taken = {each.attached for each in view.staff(view.side) if each.id != general.id}
    own = [unit for unit in view.units.values() if command.commands(view, general, unit)]
    near = (unit for unit in own if unit.stand.distance_to(view.post(general)) <= view.board.command.ride)
    behind = command.on_station(view, general)
    posts = {behind: -STRAY * _strays(view, behind, own)}
    for unit in (unit for unit in near if unit.id not in taken):
        if (need := _need(view, general, unit)) > 0 or unit.id == general.attached:
            joined = replace(general, attached=unit.id)
            posts[joined] = need - STRAY * _strays(view, joined, own)
    best = max(posts, key=lambda post: posts[post] + RIDE * (post.attached == general.attached))
    if best.attached == general.attached:
        return None
    if best.attached:
        return Join(general=general.id, unit=best.attached)
    return MoveTo(units=(general.id,), place=view.board.square(best.at))


def _with(view: View, general: General) -> View:
    return replace(view, generals=view.generals | {general.id: general})


def _strays(view: View, general: General, units: list[Unit]) -> int:
    view = _with(view, general)
    return sum(not command.is_in_command(view, unit) for unit in units if not unit.is_routed and not unit.is_gun)


def _need(view: View, general: General, unit: Unit) -> float:
    """For a rally, or for the test that its next losses will bring."""
    if unit.is_routed:
        return stakes.ROUTED * stakes.value(view, unit) / 2
    if not any(unit.stand.is_within(IN_THE_THICK, enemy.stand) for enemy in foes(view, unit, 1)):
        return 0
    in_melee = bool(view.opponents(unit))
    losses = max(unit.full // A_VOLLEY, 1) * (1 + in_melee)
    alone, led = (
        stakes.cost(view, unit, steadiness(_with(view, post), unit, in_melee).after(losses))
        for post in (replace(general, attached=None), replace(general, attached=unit.id))
    )
    return alone - led - PERIL


def fire_orders(desk: Desk[View], view: View) -> Iterator[Fire]:
    """Only where standing orders would do much worse. An enemy that has yet to move may offer better targets."""
    is_settled = view.first_mover is not view.side
    aimed: defaultdict[str, list[Shot]] = defaultdict(list)

    def gain(shot: Shot) -> float:
        earlier = aimed[shot.aim.target.id]
        return stakes.harm(view, *earlier, shot) - stakes.harm(view, *earlier)

    for unit in view.army(view.side):
        if best := max(shots_for(view, unit), key=gain, default=None):
            shot = chosen_shot(desk, view, unit, {})
            if not shot or (is_settled and gain(best) > BETTER_SHOT * gain(shot)):
                shot = best
                yield Fire(units=(unit.id,), target=best.aim.target.id)
            aimed[shot.aim.target.id].append(shot)
