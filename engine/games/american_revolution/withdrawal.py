"""After each round the attacker may break off."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.prose import listed, percent
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.american_revolution import standing, terms
from engine.games.american_revolution.chances import prospects
from engine.games.american_revolution.forces import Force, described, described_stacks, minus, size
from engine.games.american_revolution.routes import stops
from engine.games.american_revolution.state import Battle, State
from engine.games.american_revolution.view import View, survey
from engine.kit.trail import Track


def present_battle(view: View) -> Battle:
    if view.battle is None:
        raise RefusalError("withdrawal", "No battle is being fought.")
    return view.battle


def leavers(view: View, battle: Battle) -> Force:
    return minus(view.force(battle.place, battle.attacker), battle.landed)


def ways_out(view: View, battle: Battle) -> list[str]:
    """The best guarded first. Ships that came from nowhere, as a prize does, may take any clear way."""
    at_sea = battle.place in view.board.zones
    ways = battle.origins or (view.board.sea.neighbours(battle.place) if at_sea else ())
    clear = [way for way in ways if not stops(view, battle.attacker, way)] if leavers(view, battle) else []
    return sorted(clear, key=lambda way: -size(view.force(way, battle.attacker)))


class OfferWithdrawal(Step[State]):
    name = "offer-withdrawal"

    forced: bool = False

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        battle = view.battle
        if not battle or not view.enemies(battle.place, battle.attacker) or not (ways := ways_out(view, battle)):
            return
        if self.forced:
            _withdraw(play, view, ways[0])
        else:
            play.then(FightOrWithdraw(seats=(view.seat_of(battle.attacker) or battle.attacker,)))


class FightOn(Order[View]):
    syntax = Syntax[View]("fight", "Fight on", "withdrawal", aliases=("fight on", "continue", "press on"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Fight another round.")


class Withdraw(Order[View]):
    syntax = Syntax[View](
        "withdraw",
        "Withdraw",
        "withdrawal",
        (Field("place", "Where to?", terms.places, lead="to", optional=True),),
        aliases=("retreat", "break off"),
    )

    place: str | None = None

    def check(self, desk: Desk[View]) -> None:
        ways = ways_out(desk.view, present_battle(desk.view))
        if self.place not in (None, *ways):
            raise RefusalError("withdrawal", f"You can withdraw only to {listed(terms.names(desk.view, ways), 'or')}.")

    def way(self, view: View) -> str:
        return self.place or ways_out(view, present_battle(view))[0]

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, battle = desk.view, present_battle(desk.view)
        stay = f" Those who landed must fight on: {described(view.board, battle.landed)}." if battle.landed else ""
        return ReadBack(f"Withdraw from {view.board.name(battle.place)} to {view.board.name(self.way(view))}.{stay}")


class FightOrWithdraw(Decision[State, View]):
    name = "fight-or-withdraw"
    rule = "withdrawal"
    task = "to fight on or withdraw"
    orders = (FightOn, Withdraw)
    one_order = True

    def prompt(self, view: View) -> str:
        battle, board = present_battle(view), view.board
        own = described(board, view.force(battle.place, battle.attacker))
        enemy = described_stacks(board, view.enemies(battle.place, battle.attacker))
        return (
            f"After round {battle.rounds} {board.where(battle.place)} you have {own} against {enemy}. "
            f"Your chance in a fight to the finish is {percent(prospects(view, battle))}. `fight` on, or `withdraw`."
        )

    def following(self, view: View, policy: str) -> Order[View]:
        battle = present_battle(view)
        is_hopeless = prospects(view, battle) < standing.LEAST_CHANCE[policy]
        return Withdraw(place=ways_out(view, battle)[0]) if is_hopeless else FightOn()

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.BREAK_OFF, present_battle(desk.view).place)
        if policy == ASK:
            return None
        order = self.following(desk.view, policy.id)
        return StandingAnswer([order], standing.BREAK_OFF.cite(policy) if isinstance(order, Withdraw) else None)

    def reopened(self) -> Step[State]:
        return OfferWithdrawal()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        for order in desk.drafted(Withdraw):
            _withdraw(play, desk.view, order.way(desk.view))


def _withdraw(play: Play[State], view: View, way: str) -> None:
    battle = present_battle(view)
    power, force = battle.attacker, leavers(view, battle)
    play.state.remove(battle.place, power, force)
    play.state.add(way, power, force)
    play.state.battle = battle.model_copy(update={"crossed": {}})
    play.state.trail.tracks.append(Track(side=power, route=(battle.place, way), kind="retreat"))
    text = f"{power.does('withdraw')} {described(view.board, force)} to {view.board.name(way)}."
    play.tell(EVERYONE, "withdrawal", text, discloses=True)
