"""The quarter's builds, which every seat orders at once and in secret."""

from collections.abc import Iterator, Sequence

from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.america_in_arms.decisions import Pass
from engine.games.america_in_arms.economy import peacetime
from engine.games.america_in_arms.economy.building import Build, after_builds, receipt, rule_of
from engine.games.america_in_arms.economy.naming import item_name
from engine.games.america_in_arms.economy.nations import commanded
from engine.games.america_in_arms.economy.prices import price_list, resources
from engine.games.america_in_arms.economy.suggestions import suggested_builds
from engine.games.america_in_arms.powers import POWERS, Nation
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class OfferBuilds(Step[State]):
    """Every commander is asked, rich or poor, unless nothing could arrive before the game ends."""

    name = "offer-builds"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if view.turn < len(view.board.calendar.turns):
            play.then(Builds(seats=tuple(dict.fromkeys(map(view.commander, POWERS)))))


class Builds(Decision[State, View]):
    name = "builds"
    rule = "builds"
    task = "to build"
    orders = (Build, Pass)
    sealed = True
    suggestion = "Suggested builds"

    def prompt(self, view: View) -> str:
        purses = [_purse(view, nation) for nation in commanded(view, view.viewer.seat or "")]
        prices = [
            f"{item_name(view, price.kind).capitalize()}: {resources(price.money, price.manpower)} each, "
            f"due in {view.board.calendar.month_of(view.turn + price.months)}."
            for price in price_list(view.board).values()
        ]
        opening = "Order your builds, as in `build 2 infantry`, or `pass`. Keep some gold for depots and supply."
        return "\n".join([opening, *purses, *prices])

    def remarks(self, desk: Desk[View]) -> list[str]:
        view = after_builds(desk.legal_part())
        return [remark for nation in commanded(view, desk.seat) for remark in _what_is_left(view, nation)]

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        return None if desk.seat in desk.view.seated else StandingAnswer(suggested_builds(desk), None)

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return OfferBuilds()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        for desk in desks:
            view = after_builds(desk)
            for nation, purchase in (build.purchase(desk) for build in desk.drafted(Build)):
                play.tell(view.insiders(nation), rule_of(purchase), receipt(view, nation, purchase))
            for nation in commanded(view, desk.seat):
                _close_accounts(play, view, nation)


def _purse(view: View, nation: Nation) -> str:
    accounts = view.accounts[nation]
    limits = " Peacetime limits apply." if peacetime.is_restricted(view, nation) else ""
    how = "" if nation == view.viewer.seat else f" Add `for {nation.named}`."
    return f"{nation.label} has {accounts.money:g} gold and {accounts.manpower:g} manpower.{how}{limits}"


def _what_is_left(view: View, nation: Nation) -> Iterator[str]:
    left = view.accounts[nation]
    kept = peacetime.saved(view, nation, left)
    yield f"{nation.label} will have {resources(kept.money, kept.manpower)} left."
    if kept != left:
        lost = resources(left.money - kept.money, left.manpower - kept.manpower)
        yield f"{nation.label} cannot save the other {lost}."


def _close_accounts(play: Play[State], view: View, nation: Nation) -> None:
    kept = peacetime.saved(view, nation, view.accounts[nation])
    play.state.accounts[nation] = kept
    is_limited = nation is Nation.CANADA or peacetime.is_restricted(view, nation)
    lost = view.accounts[nation].money - kept.money
    forfeit = f", and loses {lost:g} gold over its peacetime limit" if lost else ""
    text = f"{nation.label} saves {resources(kept.money, kept.manpower)}{forfeit}."
    play.tell(view.insiders(nation), peacetime.RULES[nation] if is_limited else "builds", text)
