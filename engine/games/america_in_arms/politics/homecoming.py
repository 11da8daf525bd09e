"""Forces leave the land of a power that is no longer their enemy."""

from math import dist

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.army.ground import enemies_in_field
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.economy.establishment import room_in_city
from engine.games.america_in_arms.pieces import Garrison, Troops
from engine.games.america_in_arms.politics.entitlement import mustering_places
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "going-home"


class SendHome(Step[State]):
    name = "send-home"

    def run(self, play: Play[State]) -> None:
        _disband_partisans(play)
        _march_corps(play)
        _move_warbands(play)
        view = survey(play)
        play.state.depots = [
            each for each in view.depots if not (each.area and trespasses(view, each.power, each.area))
        ]
        for garrison in view.garrisons:
            if trespasses(view, garrison.power, garrison.area):
                _move_garrison(play, garrison)


def trespasses(view: View, power: Power, area: str) -> bool:
    owner = view.owner(area)
    return owner is not None and owner is not power and not view.at_war(power, owner)


def _homes(view: View, power: Power, origin: str) -> list[str]:
    """The areas that the power owns and no enemy contests, nearest first."""
    board = view.board
    safe = [
        area
        for area in board.areas
        if view.owner(area) is power and view.city_holder(area) is power and not enemies_in_field(view, power, area)
    ]
    return sorted(safe, key=lambda area: dist(board.spot(origin), board.spot(area)))


def _disband_partisans(play: Play[State]) -> None:
    view = survey(play)
    at_war = bool(view.enemies(Power.US))
    staying = {area: count for area, count in view.partisans.items() if at_war and not trespasses(view, Power.US, area)}
    if staying != view.partisans:
        play.state.partisans = staying
        play.tell(EVERYONE, RULE, "US partisans lay down their arms.", style="detail")


def _march_corps(play: Play[State]) -> None:
    view = survey(play)
    for corps in view.corps.values():
        power, name = view.power_of(corps.nation), view.board.name(corps.id)
        if corps.area is None or not trespasses(view, power, corps.area):
            continue
        if homes := _homes(view, power, corps.area):
            play.state.update_corps(corps.id, area=homes[0], in_city=False)
            for leader in (each for each in view.leaders.values() if each.corps == corps.id):
                play.state.update_leader(leader.id, theatre=view.board.areas[homes[0]].theatre)
            play.tell(EVERYONE, RULE, f"The {name} goes home to {view.board.name(homes[0])}.")
        else:
            play.state.set_contents(corps.id, Troops())
            play.tell(EVERYONE, RULE, f"The {name} has nowhere to go, and disbands.")


def _move_warbands(play: Play[State]) -> None:
    view = survey(play)
    for warband in view.warbands:
        if warband.place == NATIVE_BOX or not trespasses(view, view.power_of(warband.nation), warband.place):
            continue
        power = view.power_of(warband.nation)
        places = mustering_places(view, warband.nation)
        home = next((place for place in places if place == NATIVE_BOX or not trespasses(view, power, place)), None)
        play.state.warbands.remove(warband)
        play.state.warbands += [warband.model_copy(update={"place": home})] if home else []
        fate = f"goes home to {view.board.name(home)}" if home else "disperses"
        play.tell(EVERYONE, RULE, f"A warband in {view.board.name(warband.place)} {fate}.", style="detail")


def _move_garrison(play: Play[State], garrison: Garrison) -> None:
    """It fills the nearest cities that have room."""
    state, power = play.state, garrison.power
    state.set_garrison(power, garrison.area, garrison.post, Troops())
    view = survey(play)
    waiting = [Troops.of({factor: 1}) for factor, count in garrison.troops.factors.items() for _ in range(count)]
    for home in _homes(view, power, garrison.area):
        room = room_in_city(view, home)
        if arriving := Troops.together(waiting[:room]):
            state.set_garrison(power, home, "city", state.garrison(power, home, "city") + arriving)
            text = f"From {view.board.name(garrison.area)} to {view.board.areas[home].city}"
            play.tell(EVERYONE, RULE, f"{text}: {arriving.describe(view.board)}.", style="detail")
        waiting = waiting[room:]
    if waiting:
        lost = Troops.together(waiting).describe(view.board)
        play.tell(EVERYONE, RULE, f"Disbanded for want of a city with room: {lost}.", style="detail")
