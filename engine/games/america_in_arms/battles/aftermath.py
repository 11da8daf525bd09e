"""The end of a fight: pursuit, the summary, political points, leaders, and who has the field."""

from collections import Counter
from math import ceil, lcm

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.army.ground import room_for_partisans
from engine.games.america_in_arms.battles import casualties, forces, record, retreat, tables, wording
from engine.games.america_in_arms.battles.affairs import ROLES, Battle, Role, Units, opposite
from engine.games.america_in_arms.battles.rounds import RULES, winner_of
from engine.games.america_in_arms.board import Board, read_board
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.shares import share_of
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import survey

PURSUED_FIRST = ("cavalry", *casualties.CHEAPEST_FIRST)


class Conclude(Step[State]):
    name = "conclude-battle"

    def run(self, play: Play[State]) -> None:
        board, battle = read_board(play.scenario), record.in_hand(play.state)
        winner = winner_of(battle)
        if winner and battle.kind == "field":
            _pursue(play, board, battle, winner)
        _summarise(play, board, record.in_hand(play.state))
        if battle.kind == "field" and battle.attacker.opening.size:
            _reckon(play, board, battle)
        if battle.kind == "assault":
            if winner == "attacker":
                take_city(play, battle.area, battle.attacker.power)
        elif battle.ending and battle.side(battle.quitter).ground != "city":
            retreat.quit_field(play, battle, battle.quitter)
        if winner and battle.kind == "field":
            _raise_partisan(play, board, battle, opposite(winner))
        record.keep(play, None)


def take_city(play: Play[State], area: str, besieger: Power) -> None:
    """Whoever is still inside is made prisoner."""
    view = survey(play)
    place, occupant = view.board.areas[area], view.occupant(area)
    prisoners = retreat.surrender(play, occupant, area, "city") if occupant else ""
    play.state.sieges.pop(area, None)
    told = f"{besieger.label} takes {place.city}{f', and with it {prisoners}' if prisoners else ''}."
    play.tell(EVERYONE, "siege", told, spotlight=area, discloses=True)
    credit_capture(play, view.board, area, besieger)


def credit_capture(play: Play[State], board: Board, area: str, besieger: Power) -> None:
    place = board.areas[area]
    play.state.trail.captures.append(area)
    if place.fleches:
        points = tables.siege_numbers(board).fortress_points
        prestige.adjust(play, besieger, points, "siege", f"for the fortress of {place.city}")


def _summarise(play: Play[State], board: Board, battle: Battle) -> None:
    sides = [battle.side(role) for role in ROLES]
    tolls = (f"{side.power.adjective} losses: {wording.units(board, side.lost)}." for side in sides if side.lost)
    told = " ".join([_outcome(board, battle), *tolls])
    play.tell(EVERYONE, _rule(battle), told, spotlight=battle.area, discloses=True)


def _rule(battle: Battle) -> str:
    if battle.kind != "field":
        return RULES[battle.kind]
    return {"withdrawn": "withdrawal", "broken": "breaking"}.get(battle.ending or "", "another-day")


def _outcome(board: Board, battle: Battle) -> str:
    title, quitter = wording.title(board, battle), battle.side(battle.quitter)
    if winner := winner_of(battle):
        fate = "breaks" if quitter.force.size else "is destroyed"
        when = f"round {battle.round}" + (f" of day {battle.day}" if battle.day > 1 else "")
        return f"{battle.side(winner).power.label} wins {title}: the {quitter.power.adjective} force {fate} in {when}."
    return {
        "broken": f"Both sides break, and nobody wins {title}.",
        "withdrawn": f"{quitter.power.label} withdraws from {title}.",
        "broken-off": f"{quitter.power.label} breaks off {title}, which nobody wins.",
        "undecided": f"Neither side breaks, and {title} ends with the attack held.",
        None: f"{wording.opening(title)} is called off.",
    }[battle.ending]


def _reckon(play: Play[State], board: Board, battle: Battle) -> None:
    if winner := winner_of(battle):
        victor, loser = battle.side(winner), battle.side(opposite(winner))
        points = min(ceil(len(loser.opening.corps) / 2), tables.numbers(board).most_political_points)
        prestige.adjust(play, victor.power, points, "battle-points", "for the victory")
        prestige.adjust(play, loser.power, -points, "battle-points", "for the defeat")
    for leader in (*battle.attacker.opening.leaders, *battle.defender.opening.leaders):
        if leader in play.state.leaders:
            casualties.risk_leader(play, leader)


def _pursue(play: Play[State], board: Board, battle: Battle, winner: Role) -> None:
    victor, fleeing = battle.side(winner), battle.side(opposite(winner)).force
    cavalry = forces.of_arm(board, victor.force.units, "cavalry").total()
    if not cavalry or not fleeing.size:
        return
    rounds = battle.round + tables.ROUNDS_A_DAY * (battle.day - 1)
    grade, going = tables.pursuit_class(board, rounds, victor.morale_lost), tables.terrain(board, battle.area).going
    roll = play.roll("pursuit", victor.power, 1, battle.area)
    percent = tables.pursuit_percent(board, grade + roll.faces[0] + going)
    share = share_of(play, "pursuit", victor.power, percent, cavalry, battle.area)
    caught = _caught(board, fleeing.units, share.count)
    ground = f" {going:+} for {board.areas[battle.area].terrain}" if going else ""
    told = (
        f"{victor.power.adjective} cavalry pursue in class {grade}: {roll}{ground}. {share.working}. "
        f"They catch {wording.units(board, caught)}."
    )
    play.tell(EVERYONE, "pursuit", told, roll, *share.rolls, style="detail")
    casualties.lose(play, opposite(winner), caught)


def _caught(board: Board, units: Units, losses: int) -> Units:
    """One pursuit loss takes several factors, and irregulars go as militia do. Part of a loss takes a whole factor."""
    toll = tables.numbers(board).pursuit_toll
    parts = lcm(*toll.values())
    owed, caught = losses * parts, Counter[str]()
    for unit in casualties.lined_up(board, units, PURSUED_FIRST):
        if owed > 0:
            caught[unit] += 1
            owed -= parts // toll[forces.arm_of(board, unit) or "militia"]
    return dict(caught)


def _raise_partisan(play: Play[State], board: Board, battle: Battle, loser: Role) -> None:
    if battle.side(loser).power is Power.US and room_for_partisans(survey(play), battle.area):
        play.state.partisans[battle.area] = play.state.partisans.get(battle.area, 0) + 1
        play.tell(EVERYONE, "defeat-at-home", f"The defeat raises a partisan in {board.name(battle.area)}.")
