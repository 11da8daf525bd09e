"""One day's fighting: the forces shown, and up to three rounds of fire."""

from dataclasses import dataclass

from engine.core.audience import EVERYONE
from engine.core.dice import Roll
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.battles import forces, odds, record, tables, wording
from engine.games.america_in_arms.battles.affairs import ROLES, TECUMSEH, WARBAND, Battle, Role, Side, opposite
from engine.games.america_in_arms.battles.losses import TakeLosses
from engine.games.america_in_arms.battles.tactics import operation_of
from engine.games.america_in_arms.board import Board, read_board
from engine.games.america_in_arms.shares import share_of
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import survey

RULES = {"field": "battle-rounds", "small": "small-combat", "assault": "breach", "sortie": "sortie"}


@dataclass(frozen=True)
class Volley:
    hits: int
    morale: int
    working: str
    rolls: tuple[Roll, ...]


class Deploy(Step[State]):
    """Both forces are shown, and begin the day with their morale whole."""

    name = "deploy"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not record.is_on(view):
            return
        record.recount(play)
        battle = record.in_hand(play.state)
        splits = operation_of(view.board, battle).splits if battle.kind == "field" else None
        for role in ROLES:
            force = battle.side(role).force
            morale = forces.morale_of(view.board, force, battle.day)
            flankers = force.size // 2 if role == splits else 0
            record.update_side(play, role, morale=morale, morale_lost=0, flankers=flankers, flankers_arrived=False)
            _show(play, view.board, role)
        play.then(FightRound())


class FightRound(Step[State]):
    name = "fight-round"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not record.is_on(view):
            return
        record.recount(play)
        record.update(play, round=record.in_hand(view).round + 1)
        battle = record.in_hand(play.state)
        volleys = {role: _fire(play, view.board, battle, role) for role in ROLES}
        losses = [_suffer(play, role, volleys[opposite(role)]) for role in ROLES]
        results = (_result(record.in_hand(play.state).side(role), volleys[opposite(role)]) for role in ROLES)
        workings = (volley.working for volley in volleys.values())
        told = f"Round {battle.round}: {'; '.join(results)}. Dice: {'; '.join(workings)}."
        rolls = (roll for volley in volleys.values() for roll in volley.rolls)
        play.tell(EVERYONE, RULES[battle.kind], told, *rolls, style="detail")
        play.then(*losses, EndRound())


class EndRound(Step[State]):
    name = "end-round"

    def run(self, play: Play[State]) -> None:
        board, battle = read_board(play.scenario), record.in_hand(play.state)
        if battle.attacker.broken or battle.defender.broken:
            defender_is_worse = _ruin(battle.defender) > _ruin(battle.attacker)
            record.end(play, "broken", "defender" if defender_is_worse else "attacker")
        elif battle.round < tables.ROUNDS_A_DAY:
            for role in ROLES:
                _await_flankers(play, board, battle, role)
            if battle.round < len(_tables(board, record.in_hand(play.state), "defender")):
                play.then(FightRound())
            else:
                record.end(play, "withdrawn", "defender")


def winner_of(battle: Battle) -> Role | None:
    """Whoever broke the enemy and did not break, or else is the only one with anything left."""
    is_decided = battle.ending == "broken" and _ruin(battle.attacker) != _ruin(battle.defender)
    return opposite(battle.quitter) if is_decided else None


def _ruin(side: Side) -> int:
    return side.broken + (not side.force.size)


def _show(play: Play[State], board: Board, role: Role) -> None:
    battle = record.in_hand(play.state)
    side, enemy = battle.side(role), battle.side(opposite(role))
    notes = [f"morale {wording.morale(side.morale)}"]
    if battle.kind == "field":
        causes = odds.modifiers(board, side.force, enemy.force, leaderless=operation_of(board, battle).leaderless)
        notes += (f"{cause} {amount:+}" for cause, amount in causes.items())
    if side.flankers:
        notes.append(f"{side.flankers} sent round the flank")
    rule = "native-morale" if {WARBAND, TECUMSEH} & side.force.units.keys() else "morale"
    told = f"{side.power.label} has {wording.force(board, side.force)}: {', '.join(notes)}."
    play.tell(EVERYONE, rule, told, style="line" if battle.kind == "field" else "detail", discloses=True)
    if (part := odds.weight(board, side.force, enemy.force)) < 1:
        told = f"{side.power.label} is outnumbered: {part:.0%} effect on morale."
        play.tell(EVERYONE, "overwhelming-numbers", told, style="detail")


def _tables(board: Board, battle: Battle, role: Role) -> tuple[str, ...]:
    """What a side fires on in each round of the day, as things stand."""
    numbers = tables.numbers(board)
    if battle.kind == "small":
        return (numbers.small_combat_table,) * tables.ROUNDS_A_DAY
    if battle.kind != "field":
        return (numbers.storming_table if role == "attacker" else numbers.stormed_table,) * tables.ROUNDS_A_DAY
    flanked = battle.attacker.flankers_arrived or battle.defender.flankers_arrived
    return tables.fired_on(board, operation_of(board, battle), role, battle.area, flanked=flanked)


def _fire(play: Play[State], board: Board, battle: Battle, role: Role) -> Volley:
    side, enemy, rule = battle.side(role), battle.side(opposite(role)), RULES[battle.kind]
    table, modifier = _tables(board, battle, role)[battle.round - 1], 0
    if battle.kind == "field":
        modifier = odds.net_modifier(board, side.force, enemy.force, leaderless=operation_of(board, battle).leaderless)
    roll = play.roll(rule, side.power, 1, battle.area, battle.day, battle.round)
    effect = tables.effect(board, table, roll.faces[0] + modifier)
    share = share_of(play, rule, side.power, effect.percent, side.firing, battle.area, battle.day, battle.round)
    morale = round(effect.morale * odds.weight(board, side.force, enemy.force))
    die = f"{roll} {modifier:+}" if modifier else f"{roll}"
    fractions = (f"{fraction} for {effect.percent}% of {side.firing}" for fraction in share.rolls)
    working = ", ".join([f"{side.power.adjective} {die} on {table}", *fractions])
    return Volley(share.count, morale, working, (roll, *share.rolls))


def _result(side: Side, suffered: Volley) -> str:
    """Such as: British lose 1, morale 3.4 (-1.1)."""
    lost = min(suffered.hits, side.exposed)
    losses = f" lose {lost}," if lost else ""
    fall = f" (-{wording.morale(suffered.morale)})" if suffered.morale else ""
    return f"{side.power.adjective}{losses} morale {wording.morale(side.morale_left)}{fall}"


def _suffer(play: Play[State], role: Role, volley: Volley) -> TakeLosses:
    side = record.in_hand(play.state).side(role)
    broken = volley.morale >= side.morale_left or volley.hits >= side.exposed
    record.update_side(play, role, morale_lost=side.morale_lost + volley.morale, broken=broken)
    return TakeLosses(role=role, count=min(volley.hits, side.exposed))


def _await_flankers(play: Play[State], board: Board, battle: Battle, role: Role) -> None:
    side = battle.side(role)
    if not side.flankers or side.flankers_arrived:
        return
    bonus = tables.flanking_bonus(board, operation_of(board, battle), battle.area, battle.round)
    needed = side.force.commander.strategic + bonus
    roll = play.roll("outflanking", side.power, 1, battle.area, battle.day, battle.round)
    arrives = roll.faces[0] <= needed
    outcome = "They arrive, and count double" if arrives else "They do not arrive"
    told = f"The {side.power.adjective} flankers need {needed} or less: {roll}. {outcome}."
    play.tell(EVERYONE, "outflanking", told, roll, style="detail")
    record.update_side(play, role, flankers_arrived=arrives)
