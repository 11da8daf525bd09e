"""The course of a fight, day by day. Only a field battle can last more than one."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.battles import record, retreat, standing, tables, tactics, wording
from engine.games.america_in_arms.battles.affairs import ROLES, Battle, Role, opposite
from engine.games.america_in_arms.battles.aftermath import Conclude
from engine.games.america_in_arms.battles.retiring import Fight
from engine.games.america_in_arms.battles.rounds import Deploy
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def begin(play: Play[State], battle: Battle) -> None:
    record.keep(play, battle)
    record.note_fighting(play, battle.area)
    chits = [tactics.OfferTactics()] if battle.kind == "field" else []
    play.then(*chits, Deploy(), Nightfall(), Conclude())


class Nightfall(Step[State]):
    name = "nightfall"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not record.is_on(view):
            return
        battle = record.in_hand(view)
        if battle.kind == "field" and not battle.relief and battle.day < tables.numbers(view.board).most_days:
            play.then(*(OfferAnotherDay(role=role) for role in ROLES), Dawn())
        else:
            record.end(play, "undecided", "attacker")


class Dawn(Step[State]):
    name = "dawn"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if record.is_on(view):
            day = record.in_hand(view).day + 1
            record.update(play, day=day, round=0)
            play.tell(EVERYONE, "another-day", f"Neither side has broken, and both stay for day {day}.", discloses=True)
            play.then(tactics.OfferTactics(), Deploy(), Nightfall())


class BreakOff(Order[View]):
    syntax = Syntax[View]("retreat", "Break off the battle", "another-day", aliases=("break off", "leave", "withdraw"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Break off the battle, and retreat unpursued.")


class OfferAnotherDay(Step[State]):
    """A side with nowhere to go fights on."""

    name = "offer-another-day"

    role: Role

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        battle = record.in_hand(view)
        if record.is_on(view) and retreat.refuge(view, battle, self.role):
            power = battle.side(self.role).power
            play.then(FightOrBreakOff(seats=(view.commander(power),), power=power, role=self.role))


class FightOrBreakOff(PowerDecision):
    name = "fight-or-break-off"
    rule = "another-day"
    task = "to fight another day or retreat"
    orders = (Fight, BreakOff)
    one_order = True

    role: Role

    def chance(self, view: View) -> float:
        return tactics.chance_of(view, self.role, record.in_hand(view).day + 1)

    def prompt(self, view: View) -> str:
        battle, board = record.in_hand(view), view.board
        own, enemy = (
            wording.force(board, tactics.known_force(view, role)) for role in (self.role, opposite(self.role))
        )
        return (
            f"Day {battle.day} of {wording.title(board, battle)} is drawn. You have {own} against {enemy}, "
            f"and about a {self.chance(view):.0%} chance tomorrow. "
            f"Will you `fight`, or `retreat` to {board.name(str(retreat.refuge(view, battle, self.role)))}?"
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        battle = record.in_hand(desk.view)
        policy = desk.standing.policy(standing.STAND, battle.area)
        if policy == ASK:
            return None
        order = Fight() if self.chance(desk.view) >= standing.LEAST_CHANCE[policy.id] else BreakOff()
        return StandingAnswer(
            [order], f"{standing.STAND.cite(policy)} in {desk.view.board.name(battle.area)}, after day {battle.day}"
        )

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Fight()]

    def reopened(self) -> Step[State]:
        return OfferAnotherDay(role=self.role)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        if desk.drafted(BreakOff):
            record.end(play, "broken-off", self.role)
