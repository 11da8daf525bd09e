"""Ships that sink, and the troops that go down with them."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.navy import numbers, transport, waters
from engine.games.america_in_arms.pieces import Fleet, Troops
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def sink(play: Play[State], force: Sequence[Fleet], count: int) -> None:
    """Each loss falls on the largest fleet, and between equals on one that carries no corps."""
    view = survey(play)
    left = {fleet.id: fleet.ships for fleet in force}
    for _ in range(count):
        left[max(left, key=lambda fleet: (left[fleet], not view.corps_aboard(fleet)))] -= 1
    for fleet in force:
        if not left[fleet.id]:
            _founder(play, view, fleet, "naval-battle", "is destroyed")
        elif left[fleet.id] < fleet.ships:
            play.state.update_fleet(fleet.id, ships=left[fleet.id])
            _drown_excess(play, view, play.state.fleets[fleet.id])


def scuttle(play: Play[State], fleet: Fleet, rule: str, why: str) -> None:
    """`why` follows the fleet's name, as in `is frozen in`."""
    view = survey(play)
    _founder(play, view, fleet, rule, f"{why}, and is scuttled")
    if fleet.ships:
        points = numbers.combat(view.board).scuttling_points
        prestige.adjust(play, view.power_of(fleet.nation), -points, rule, "for the scuttled fleet")


def _founder(play: Play[State], view: View, fleet: Fleet, rule: str, fate: str) -> None:
    play.tell(EVERYONE, rule, f"{view.board.name(fleet.id)} {fate}.")
    for corps in view.corps_aboard(fleet.id):
        play.tell(EVERYONE, "naval-transport", f"{view.board.name(corps.id)} is lost with it.")
    play.state.remove_fleet(fleet.id)


def _drown_excess(play: Play[State], view: View, fleet: Fleet) -> None:
    """The factors of least morale go first. Some always remain, so the public sees nothing."""
    room = transport.room_in(view, fleet)
    for corps in view.corps_aboard(fleet.id):
        troops = play.state.contents[corps.id]
        if room is None or troops.size <= room:
            continue
        each = [factor for factor, count in troops.factors.items() for _ in range(count)]
        worst = sorted(each, key=lambda factor: view.board.factors[factor].morale)[: troops.size - room]
        drowned = Troops.of({factor: worst.count(factor) for factor in worst})
        play.state.set_contents(corps.id, troops - drowned)
        bateaux = waters.vessels(view, fleet, fleet.ships)
        text = f"{view.board.name(corps.id)} loses {drowned.describe(view.board)}, for want of room in {bateaux}."
        play.tell(view.insiders(corps.nation), "naval-transport", text)
