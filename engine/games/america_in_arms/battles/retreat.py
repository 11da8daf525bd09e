"""Giving up the field."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army.ground import describe_warbands, in_native_range, may_enter
from engine.games.america_in_arms.battles import casualties, forces, wording
from engine.games.america_in_arms.battles.affairs import Battle, Ground, Role
from engine.games.america_in_arms.pieces import Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, inside_view, survey
from engine.kit.trail import Track


def refuge(view: View, battle: Battle, role: Role) -> str | None:
    """The area to which a side's corps would retreat. Those who came by water alone have none."""
    if role == "attacker" and battle.approaches and all(start in view.board.zones for start in battle.approaches):
        return None
    return next(iter(_ways_out(view, battle, role)), None)


def quit_field(play: Play[State], battle: Battle, role: Role) -> None:
    """Afterwards the side has nothing in the open here, but for partisans who did not break."""
    side = battle.side(role)
    _retreat_corps(play, battle, role)
    _retreat_warbands(play, battle, role)
    _give_up_posts(play, side.power, battle.area, broken=side.broken)
    if side.broken and side.power is Power.US and (partisans := play.state.partisans.pop(battle.area, 0)):
        play.tell(EVERYONE, "land-retreat", f"The US loses {counted(partisans, 'partisan')}, dispersed.")


def surrender(play: Play[State], power: Power, area: str, ground: Ground) -> str:
    """Take a force off the board, and say what it was."""
    view = inside_view(play, power)
    force = forces.muster(view, power, area, ground)
    casualties.remove(play, power, area, ground, force.units)
    return wording.units(view.board, force.units)


def _ways_out(view: View, battle: Battle, role: Role) -> list[str]:
    """Best first. Attackers go back the way they came, defenders any other way, and then towards a depot or capital."""
    power, board = battle.side(role).power, view.board
    depots = [depot.area for depot in view.depots if depot.power is power and depot.area]
    capitals = [area.id for area in board.areas.values() if area.capital and view.controller(area.id) is power]
    from_base = board.borders.distances(base for base in (*depots, *capitals) if base != battle.area)

    def merit(area: str) -> tuple[bool, int, bool, bool]:
        is_wrong_way = (area in battle.approaches) != (role == "attacker")
        return is_wrong_way, from_base.get(area, len(board.areas)), area not in depots, view.owner(area) is not power

    return sorted((area for area in board.borders.neighbours(battle.area) if _is_open(view, power, area)), key=merit)


def _is_open(view: View, power: Power, area: str) -> bool:
    return may_enter(view, power, area) and not forces.enemies_in_the_field(view, power, area)


def _retreat_corps(play: Play[State], battle: Battle, role: Role) -> None:
    power, area = battle.side(role).power, battle.area
    view = inside_view(play, power)
    force = forces.muster(view, power, area, "siege-lines")
    if not force.corps:
        return
    who = f"the {terms.names(view, force.corps)}"
    if destination := refuge(view, battle, role):
        for corps in force.corps:
            play.state.update_corps(corps, area=destination)
        _track(play, power, area, destination)
        play.tell(EVERYONE, "land-retreat", f"{power.label} pulls {who} back to {view.board.name(destination)}.")
    elif role == "defender" and force.size <= forces.room_in_city(view, power, area):
        for corps in force.corps:
            play.state.update_corps(corps, in_city=True)
        told = f"{power.label} pulls {who} back into {view.board.areas[area].city}."
        play.tell(EVERYONE, "land-retreat", told, discloses=True)
    else:
        told = f"With no retreat, {power.named} surrenders {who}: {surrender(play, power, area, 'siege-lines')}."
        play.tell(EVERYONE, "land-retreat", told, discloses=True)


def _retreat_warbands(play: Play[State], battle: Battle, role: Role) -> None:
    view, power = survey(play), battle.side(role).power
    bands = forces.warbands_in(view, power, battle.area)
    if not bands:
        return
    destination = next((area for area in _ways_out(view, battle, role) if in_native_range(view.board, area)), None)
    if destination is None:
        play.tell(EVERYONE, "land-retreat", f"{power.label} loses {describe_warbands(bands)}, with nowhere to retreat.")
        for band in bands:
            casualties.eliminate(play, band)
        return
    play.state.warbands = [
        band.model_copy(update={"place": destination}) if band in bands else band for band in play.state.warbands
    ]
    _track(play, power, battle.area, destination)
    play.tell(
        EVERYONE,
        "land-retreat",
        f"{power.label} pulls {describe_warbands(bands)} back to {view.board.name(destination)}.",
    )


def _give_up_posts(play: Play[State], power: Power, area: str, *, broken: bool) -> None:
    """Country militia and depot garrisons do not march. If they have not broken, the city takes those that it can."""
    view, state = inside_view(play, power), play.state
    posted = Troops.together(state.garrison(power, area, post) for post in forces.POSTS["open"])
    for post in forces.POSTS["open"]:
        state.set_garrison(power, area, post, Troops())
    room = 0 if broken else forces.room_in_city(view, power, area)
    best_first = casualties.lined_up(view.board, posted.factors)[::-1]
    sheltered = Troops.together(Troops.of({unit: 1}) for unit in best_first[:room])
    if sheltered:
        state.set_garrison(power, area, "city", state.garrison(power, area, "city") + sheltered)
        told = f"{view.board.areas[area].city} takes in {sheltered.describe(view.board)}."
        play.tell(EVERYONE, "land-retreat", told, discloses=True)
    if lost := posted - sheltered:
        told = f"{power.label} loses {lost.describe(view.board)}, dispersed."
        play.tell(EVERYONE, "land-retreat", told, discloses=True)


def _track(play: Play[State], power: Power, start: str, end: str) -> None:
    track = Track(side=power, route=(start, end), kind="retreat")
    if track not in play.state.trail.tracks:
        play.state.trail.tracks.append(track)
