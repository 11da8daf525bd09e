"""Battles on the lakes."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import standing, terms, wording
from engine.games.modified_1812.retreat import Stand
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


def announce_naval_battle(play: Play[State], lake: str, attacker: Side) -> None:
    view = survey(play)
    play.state.trail.battles.append(lake)
    play.tell(EVERYONE, "naval-battle", f"Battle of {view.board.name(lake)}", style="heading", spotlight=lake)
    fleets = (counted(view.squadron(side, lake).ready, f"{side.adjective} ship") for side in (attacker, attacker.enemy))
    play.tell(EVERYONE, "naval-battle", f"{' against '.join(fleets)}. Each {view.board.navy.hit_on} disables a ship.")


class NavalRound(Step[State]):
    name = "naval-round"

    lake: str
    attacker: Side
    fought: int = 0

    def run(self, play: Play[State]) -> None:
        view, sides, number = survey(play), (self.attacker, self.attacker.enemy), self.fought + 1
        ready = {side: view.squadron(side, self.lake).ready for side in sides}
        if not all(ready.values()):
            self._end(play, view)
            return
        rolls = {side: play.roll("naval-battle", side, ready[side], self.lake, number) for side in sides}
        hits = {side: min(rolls[side].at_least(view.board.navy.hit_on), ready[side.enemy]) for side in sides}
        for side in sides:
            play.state.add_ships(side.enemy, self.lake, ready=-hits[side], unready=hits[side])
        told = " ".join(f"{side.short} {rolls[side]}: {wording.hits(hits[side])}." for side in sides)
        play.tell(EVERYONE, "naval-battle", f"Round {number}. {told}", *rolls.values(), style="detail")
        offers = (OfferWithdrawal(side=side, lake=self.lake, fought=number) for side in sides)
        play.then(*offers, self.model_copy(update={"fought": number}))

    def _end(self, play: Play[State], view: View) -> None:
        """The loser's disabled ships are lost. The winner's go home for repair, if it has a port."""
        winner, name = view.lake_holder(self.lake), view.board.name(self.lake)
        told = [f"{winner.label if winner else 'Nobody'} controls {name} after {counted(self.fought, 'round')}."]
        for side in Side:
            if disabled := view.squadron(side, self.lake).unready:
                play.state.add_ships(side, self.lake, unready=-disabled)
                ports = view.ports(side, self.lake) if side is winner else []
                if ports:
                    play.state.add_ships(side, ports[0], unready=disabled)
                    told.append(
                        f"{side.label} sends {counted(disabled, 'ship')} to {view.board.name(ports[0])} for repair."
                    )
                else:
                    told.append(f"{side.label} loses {counted(disabled, 'disabled ship')}.")
        play.tell(EVERYONE, "lake-control", " ".join(told), spotlight=self.lake)


def withdraws(policy: str, ships: int, enemy_ships: int) -> bool:
    """What the standing order `withdraw` does after a round."""
    return policy == "at-once" or (policy == "outnumbered" and enemy_ships > ships)


class Withdraw(Order[View]):
    syntax = Syntax[View](
        "withdraw",
        "Withdraw",
        "naval-withdrawal",
        (Field("port", "To which port?", terms.towns, lead="to"),),
        aliases=("retreat", "sail"),
    )

    port: str

    def check(self, desk: Desk[View]) -> None:
        assert isinstance(desk.decision, FightOrWithdraw)
        view, ports = desk.view, desk.view.ports(desk.view.side, desk.decision.lake)
        if self.port not in ports:
            raise RefusalError(
                "naval-withdrawal", f"Ships withdraw to a port of yours on this lake: {terms.names(view, ports, 'or')}."
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Withdraw to {desk.view.board.name(self.port)}, leaving any disabled ships behind.")


class OfferWithdrawal(Step[State]):
    name = "offer-withdrawal"

    side: Side
    lake: str
    fought: int

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if all(view.squadron(side, self.lake).ready for side in Side) and view.ports(self.side, self.lake):
            play.then(FightOrWithdraw(seats=(self.side,), lake=self.lake, fought=self.fought))


class FightOrWithdraw(Decision[State, View]):
    name = "fight-or-withdraw"
    rule = "naval-withdrawal"
    task = "to fight on or withdraw"
    orders = (Stand, Withdraw)
    one_order = True

    lake: str
    fought: int

    def prompt(self, view: View) -> str:
        own, enemy = self._ready(view)
        ports = terms.names(view, view.ports(view.side, self.lake), "or")
        return (
            f"After round {self.fought} on {view.board.name(self.lake)} you have {counted(own, 'ready ship')} against "
            f"{enemy}. Will you `stand`, or `withdraw` to {ports}?"
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, policy = desk.view, desk.standing.policy(standing.WITHDRAWAL, self.lake)
        if policy == ASK:
            return None
        own, enemy = self._ready(view)
        because = f"{standing.WITHDRAWAL.cite(policy)} on {view.board.name(self.lake)}"
        if withdraws(policy.id, own, enemy):
            return StandingAnswer([Withdraw(port=view.ports(view.side, self.lake)[0])], because)
        return StandingAnswer([Stand()], because if self.fought == 1 else None)

    def reopened(self) -> Step[State]:
        return OfferWithdrawal(side=Side(self.seats[0]), lake=self.lake, fought=self.fought)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        view, side = desk.view, desk.view.side
        for order in desk.drafted(Withdraw):
            ships = view.squadron(side, self.lake).ready
            play.state.add_ships(side, self.lake, ready=-ships)
            play.state.add_ships(side, order.port, ready=ships)
            play.state.trail.tracks.append(Track(side=side, route=(self.lake, order.port), kind="retreat"))
            text = f"{side.label} withdraws {counted(ships, 'ship')} to {view.board.name(order.port)}."
            play.tell(EVERYONE, self.rule, text, discloses=True)

    def _ready(self, view: View) -> tuple[int, int]:
        return view.squadron(view.side, self.lake).ready, view.squadron(view.side.enemy, self.lake).ready
