"""The secret choice of tactical chits, and a defender's attempt to withdraw."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, StandingMix, Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.battles import forces, odds, record, retreat, standing, tables, wording
from engine.games.america_in_arms.battles.affairs import ROLES, TECUMSEH, WARBAND, Battle, Force, Role, opposite
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def crosses_water(board: Board, battle: Battle) -> bool:
    """Whether all the attackers came over a river or landed from the sea."""
    wet = [start in board.zones or board.has_river(start, battle.area) for start in battle.approaches]
    return bool(wet) and all(wet)


def operation_of(board: Board, battle: Battle) -> tables.Operation:
    return tables.operation(board, battle.attacker.tactic, battle.defender.tactic, river=crosses_water(board, battle))


def role_of(view: View) -> Role:
    """The viewer's part in the battle in hand."""
    return "attacker" if view.commander(record.in_hand(view).attacker.power) == view.viewer.seat else "defender"


def known_force(view: View, role: Role) -> Force:
    """A side as it was disclosed on an earlier day, or else as well as the viewer can tell."""
    battle = record.in_hand(view)
    side = battle.side(role)
    is_own = view.viewer.knows(view.commander(side.power))
    return side.force if side.force.size and not is_own else forces.muster(view, side.power, battle.area)


def chance_of(view: View, role: Role, day: int) -> float:
    return odds.winning_chance(view.board, known_force(view, role), known_force(view, opposite(role)), day)


def playable(view: View) -> list[tables.Chit]:
    return [chit for chit in tables.chits(view.board).values() if not _objection(view, chit)]


def _objection(view: View, chit: tables.Chit) -> tuple[str, str] | None:
    role = role_of(view)
    return objection(view, record.in_hand(view), role, known_force(view, role), chit)


def objection(view: View, battle: Battle, role: Role, own: Force, chit: tables.Chit) -> tuple[str, str] | None:
    """The rule that forbids a side this chit, and why."""
    if chit.role not in (role, "either"):
        return "tactics", f"You are the {role}, and `{chit.name}` is the {chit.role}'s chit."
    if chit.id == tables.OUTFLANK:
        least = tables.numbers(view.board).least_to_outflank
        if own.size < least or not (own.leaders or {WARBAND, TECUMSEH} & own.units.keys()):
            return "outflanking", f"To outflank you need {least} factors, and a leader or a warband."
    if chit.id == tables.WITHDRAW and not retreat.refuge(view, battle, role):
        return "withdrawal", "You have nowhere to withdraw to."
    return None


def weight_in_mix(board: Board, chit: tables.Chit, chance: float) -> int:
    return chit.desperate_weight if chance < tables.numbers(board).desperate_chance else chit.weight


def _chits(desk: Desk[View]) -> list[Choice]:
    return [standing.chit_choice(chit) for chit in tables.chits(desk.view.board).values()]


def _options(view: View) -> str:
    return listed((f"`{chit.name}`" for chit in playable(view)), "or")


class Tactic(Order[View]):
    syntax = Syntax[View](
        "tactic", "Choose a tactic", "tactics", (Field("chit", "Which chit?", _chits),), aliases=("chit",), implied=True
    )

    chit: str

    def check(self, desk: Desk[View]) -> None:
        if forbidden := _objection(desk.view, tables.chits(desk.view.board)[self.chit]):
            rule, why = forbidden
            raise RefusalError(rule, f"{why} Choose {_options(desk.view)}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Play the {tables.chits(desk.view.board)[self.chit].name} chit.")


class OfferTactics(Step[State]):
    name = "offer-tactics"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if record.is_on(view):
            commanders = (view.commander(record.in_hand(view).side(role).power) for role in ROLES)
            play.then(ChooseTactics(seats=tuple(dict.fromkeys(commanders))))


class ChooseTactics(Decision[State, View]):
    """Only a referee can put one seat in command of both sides. It then attacks, and the defence is a plain one."""

    name = "choose-tactics"
    rule = "tactics"
    task = "to choose a tactic"
    orders = (Tactic,)
    one_order = True
    opened = True

    def prompt(self, view: View) -> str:
        battle, role, board = record.in_hand(view), role_of(view), view.board
        enemy = known_force(view, opposite(role))
        against = wording.force(board, enemy) if battle.day > 1 else f"the {terms.names(view, enemy.corps)}"
        ground = board.areas[battle.area].terrain + (", over water" if crosses_water(board, battle) else "")
        return (
            f"You {'attack' if role == 'attacker' else 'defend'} in {board.name(battle.area)} ({ground}) with "
            f"{wording.force(board, known_force(view, role))}, against {against}. Choose {_options(view)}."
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | StandingMix[View] | None:
        view, battle, order = desk.view, record.in_hand(desk.view), standing.tactic(desk.view.board)
        policy, chits = desk.standing.policy(order, battle.area), playable(view)
        where = view.board.name(battle.area) + (f", on day {battle.day}" if battle.day > 1 else "")
        if policy == ASK:
            return None
        if any(chit.id == policy.id for chit in chits):
            return StandingAnswer([Tactic(chit=policy.id)], f"{order.cite(policy)} in {where}")
        chance = chance_of(view, role_of(view), battle.day)
        mix = [(weight_in_mix(view.board, chit, chance), [Tactic(chit=chit.id)]) for chit in chits]
        return StandingMix(mix, f"{order.cite(order.policies[0])} in {where}")

    def reopened(self) -> Step[State]:
        return OfferTactics()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        view = survey(play)
        chosen = {role_of(desk.view): order.chit for desk in desks for order in desk.drafted(Tactic)}
        for role, plain in zip(ROLES, tables.numbers(view.board).even_tactics, strict=True):
            record.update_side(play, role, tactic=chosen.get(role, plain))
        battle, chits = record.in_hand(play.state), tables.chits(view.board)
        shown = (f"{side.power.adjective} {chits[str(side.tactic)].name}" for side in map(battle.side, ROLES))
        water = ", over water" if operation_of(view.board, battle).river else ""
        play.tell(EVERYONE, "tactics", f"Tactics: {' against '.join(shown)}{water}.", discloses=True)
        _try_to_withdraw(play, view, battle)


def _try_to_withdraw(play: Play[State], view: View, battle: Battle) -> None:
    operation, power = operation_of(view.board, battle), battle.defender.power
    if not operation.defender:
        record.end(play, "withdrawn", "defender")
    elif operation.escape_bonus is not None:
        needed = forces.muster(view, power, battle.area).commander.strategic + operation.escape_bonus
        roll = play.roll("withdrawal", power, 1, battle.area)
        escapes = roll.faces[0] <= needed
        outcome = "and gets away" if escapes else "and is caught"
        play.tell(EVERYONE, "withdrawal", f"{power.label} needs {needed} or less to withdraw: {roll}, {outcome}.", roll)
        if escapes:
            record.end(play, "withdrawn", "defender")
