"""An attack that a power has ordered, and the defender's chance to slip away."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.navy import battle, gunnery, numbers, waters
from engine.games.america_in_arms.navy.retreat import retreat
from engine.games.america_in_arms.navy.standing import EVADE
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class Onset(Step[State]):
    """Comes after every fleet has moved, so that fleets from different places attack together."""

    name = "naval-attack"

    attacker: Power
    defender: Power
    berth: Berth
    """Where the defenders lie."""
    lake: str | None
    ordered: tuple[str, ...] = ()
    """The fleets that were told to attack. Others that lie there join in, but only if one of these has come."""

    def attackers(self, view: View) -> list[Fleet]:
        berth = self.berth.box if self.berth.station == "port" else self.berth
        return waters.force_at(view, self.attacker, berth, self.lake)

    def defenders(self, view: View) -> list[Fleet]:
        return waters.force_at(view, self.defender, self.berth, self.lake)

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        has_come = any(fleet.id in self.ordered and fleet.id not in view.navy.spent for fleet in self.attackers(view))
        if not (has_come and self.defenders(view) and view.at_war(self.attacker, self.defender)):
            return
        if self.berth.station == "sea":
            play.then(Evasion(seats=(view.commander(self.defender),), power=self.defender, onset=self))
        else:
            self.fight(play)

    def fight(self, play: Play[State]) -> None:
        battle.fight(play, self.attacker, self.defender, self.berth, self.lake)


class Evade(Order[View]):
    syntax = Syntax[View]("evade", "Try to evade", "evasion", aliases=("run", "flee"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Try to evade.")


class Fight(Order[View]):
    syntax = Syntax[View]("fight", "Stand and fight", "evasion", aliases=("stand",))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Stand and fight.")


class Evasion(PowerDecision):
    name = "evasion"
    rule = "evasion"
    task = "to evade or fight"
    orders = (Evade, Fight)
    one_order = True

    onset: Onset

    def prompt(self, view: View) -> str:
        enemy, own = (waters.with_strength(view, side(view)) for side in (self.onset.attackers, self.onset.defenders))
        return (
            f"Attack {self.onset.berth.where(view.board)}: {enemy} against your {own}. "
            f"`evade`, which needs {numbers.combat(view.board).evade} or less and means a retreat, or `fight`."
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, policy = desk.view, desk.standing.policy(EVADE, self.onset.berth.place)
        if policy.id == "ask":
            return None
        is_outgunned = gunnery.outguns(view, self.onset.attackers(view), self.onset.defenders(view))
        evades = policy.id == "always" or (policy.id == "weaker" and is_outgunned)
        because = f"{EVADE.cite(policy)}, against {waters.named(view, self.onset.attackers(view))}"
        return StandingAnswer([Evade() if evades else Fight()], because)

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Fight(),)

    def reopened(self) -> Step[State]:
        return self.onset

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        view, fleets = desk.view, self.onset.defenders(desk.view)
        attack = waters.doing(view, self.onset.attackers(view), "attacks", "attack")
        play.tell(EVERYONE, "naval-attack", f"{attack} {self.onset.berth.where(view.board)}.")
        if not desk.drafted(Evade):
            text = f"{waters.doing(view, fleets, 'stands', 'stand')} to fight."
            play.tell(EVERYONE, self.rule, text, style="detail", discloses=True)
        elif self._escapes(play, view, fleets):
            retreat(play, fleets)
            return
        self.onset.fight(play)

    def _escapes(self, play: Play[State], view: View, fleets: Sequence[Fleet]) -> bool:
        roll, needed = play.roll(self.rule, self.seats[0], 1, self.onset.berth.place), numbers.combat(view.board).evade
        escapes = roll.faces[0] <= needed
        attempt = f"{waters.doing(view, fleets, 'tries', 'try')} to evade: {roll}, needing {needed} or less."
        play.tell(EVERYONE, self.rule, f"{attempt} {'Escaped' if escapes else 'Caught'}.", roll, discloses=True)
        return escapes
