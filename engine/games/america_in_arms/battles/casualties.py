"""Taking fallen factors, warbands and leaders off the board."""

from collections import Counter
from collections.abc import Mapping

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.games.america_in_arms.battles import forces, record, tables
from engine.games.america_in_arms.battles.affairs import PARTISAN, TECUMSEH, WARBAND, Ground, Role, Units
from engine.games.america_in_arms.board import Board, read_board
from engine.games.america_in_arms.pieces import Troops, Warband
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import survey

CHEAPEST_FIRST = (PARTISAN, "militia", WARBAND, "infantry", TECUMSEH, "cavalry")
REGULARS_FIRST = ("infantry", PARTISAN, "militia", WARBAND, TECUMSEH, "cavalry")


def lined_up(board: Board, units: Mapping[str, int], order: tuple[str, ...] = CHEAPEST_FIRST) -> list[str]:
    """Each factor, in the order in which they would be lost. Within an arm, the lowest morale goes first."""

    def place(unit: str) -> tuple[int, int]:
        return order.index(forces.arm_of(board, unit) or unit), forces.unit_morale(board, unit)

    return sorted(Counter(units).elements(), key=place)


def lose(play: Play[State], role: Role, units: Units) -> None:
    """Losses of one side of the battle in hand."""
    battle = record.in_hand(play.state)
    side = battle.side(role)
    remove(play, side.power, battle.area, side.ground, units)
    record.update_side(play, role, lost=dict(Counter(side.lost) + Counter(units)))
    record.recount(play, role)


def remove(play: Play[State], power: Power, area: str, ground: Ground, units: Units) -> None:
    """Garrisons lose factors before corps do, and the largest corps before the others."""
    view, state = survey(play), play.state
    owed = Troops.of({unit: count for unit, count in units.items() if unit in view.board.factors})
    for post in forces.POSTS[ground]:
        held = state.garrison(power, area, post)
        state.set_garrison(power, area, post, held - owed)
        owed -= held
    for corps in sorted(forces.corps_on(view, power, area, ground), key=lambda corps: -state.contents[corps.id].size):
        held = state.contents[corps.id]
        state.set_contents(corps.id, held - owed)
        owed -= held
    bands = forces.warbands_in(view, power, area)
    for unit in (WARBAND, TECUMSEH):
        for band in [band for band in bands if band.tecumseh == (unit == TECUMSEH)][: units.get(unit, 0)]:
            eliminate(play, band)
    if units.get(PARTISAN) and (left := state.partisans.pop(area, 0) - units[PARTISAN]) > 0:
        state.partisans[area] = left


def eliminate(play: Play[State], band: Warband) -> None:
    play.state.warbands.remove(band)
    if not band.tecumseh:
        return
    fatal = tables.numbers(read_board(play.scenario)).tecumseh_dies_up_to
    roll = play.roll("tecumseh-death", None, 1)
    dies = roll.faces[0] <= fatal
    if dies:
        play.state.dead.append(TECUMSEH)
    fate = "He is killed" if dies else "He escapes, and may return"
    play.tell(EVERYONE, "tecumseh-death", f"Tecumseh dies on {fatal} or less: {roll}. {fate}.", roll)


def risk_leader(play: Play[State], leader: str) -> None:
    board = read_board(play.scenario)
    numbers, name, power = tables.numbers(board), board.name(leader), board.leaders[leader].power
    roll = play.roll("leader-casualties", power, 2, leader)
    if sum(roll.faces) < numbers.leader_hit_on:
        play.tell(EVERYONE, "leader-casualties", f"{name} is unhurt: {roll}.", roll, style="detail")
        return
    wound = play.roll("leader-casualties", power, 1, leader, "wound")
    (months,) = wound.faces
    if months >= numbers.leader_killed_on:
        del play.state.leaders[leader]
        play.state.dead.append(leader)
        fate = "killed"
    else:
        play.state.update_leader(leader, corps=None, available=play.turn + months + 1)
        fate = f"out for {counted(months, 'month')}"
    play.tell(EVERYONE, "leader-casualties", f"{name} is hit, {roll}, and {fate}, {wound}.", roll, wound)
