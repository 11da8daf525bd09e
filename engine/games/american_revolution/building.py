"""The end of a power's turn: income, free units, and what it buys."""

from collections import defaultdict

from engine.core.audience import EVERYONE, only
from engine.core.orders import RefusalError
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.american_revolution import control, generals, income, natives, prices
from engine.games.american_revolution.forces import Force, described, plus
from engine.games.american_revolution.powers import SHIPS, Kind, Power
from engine.games.american_revolution.state import Intent, Purchase, State
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.thresholds import Level
from engine.games.american_revolution.view import View, survey


class Collect(Step[State]):
    name = "collect"

    power: Power

    def run(self, play: Play[State]) -> None:
        if self.power in play.state.politics.beaten:
            return
        if self.power is Power.NATIVE:
            natives.plunder(play)
        income.collect(play, self.power)


class Build(Step[State]):
    name = "build"

    power: Power

    def run(self, play: Play[State]) -> None:
        intent = play.state.intents.pop(self.power, Intent())
        if self.power in play.state.politics.beaten:
            return
        _buy(play, self.power, intent.purchases)
        if self.power is Power.AMERICA:
            generals.recruit_and_drill(play)
            _raise_capital(play)
        if intent.bribe:
            natives.bribe(play)
        control.settle(play)


def _buy(play: Play[State], power: Power, purchases: tuple[Purchase, ...]) -> None:
    view, bought = survey(play), list[Purchase]()
    for wanted in purchases:
        try:
            prices.check(view, wanted, bought, view.treasuries[power])
        except RefusalError as refusal:
            what = f"{wanted.count} {wanted.kind.noun(wanted.count)} {view.board.where(wanted.place)}"
            notice = f"Your build of {what} is dropped, and you keep its money. {refusal.text}"
            play.tell(only(view.seat_of(power) or power), refusal.rule, notice)
        else:
            bought.append(wanted)
    play.state.treasuries[power] -= prices.cost(view, bought)
    if bought:
        _announce(play, view, bought)
    for purchase in bought:
        _deliver(play, view, purchase)


def _announce(play: Play[State], view: View, bought: list[Purchase]) -> None:
    board, power = view.board, bought[0].power
    by_place: defaultdict[str, list[str]] = defaultdict(list)
    for each in sorted(bought, key=lambda each: list(Kind).index(each.kind)):
        by_place[each.place].append(f"{each.count} {each.kind.noun(each.count)}")
    what = "; ".join(f"{listed(units)} {board.where(place)}" for place, units in by_place.items())
    text = f"{power.does('build')} {what}. Spent {prices.cost(view, bought)}, left {play.state.treasuries[power]}."
    play.tell(EVERYONE, _rule(view, bought), text)


def _rule(view: View, bought: list[Purchase]) -> str:
    """The most particular one that the builds call on."""
    board = view.board
    if any(each.place in board.canadian_cities for each in bought):
        return "canada"
    in_country = any(each.place in board.colonies and each.place not in board.cities for each in bought)
    return "militia-anywhere" if in_country else "building"


def _deliver(play: Play[State], view: View, purchase: Purchase) -> None:
    state, place = play.state, purchase.place
    if purchase.kind is Kind.GENERAL:
        for _ in range(purchase.count):
            generals.draw(play, purchase.power, place)
        return
    force: Force = {purchase.kind: purchase.count}
    territory = view.board.territories.get(place)
    state.add(territory.coast or place if territory and purchase.kind in SHIPS else place, purchase.power, force)
    if view.board.country(place) is Country.CANADA:
        state.mark(raised_in_canada=plus(state.tracks.raised_in_canada, force))


def _raise_capital(play: Play[State]) -> None:
    view = survey(play)
    capital, force = view.board.burning.capital, {Kind.INFANTRY.value: view.board.burning.uprising_infantry}
    is_free = capital not in view.tracks.burned and not view.is_occupied(capital)
    if view.tracks.table == Level.TABLE_3 and is_free and view.board.burning.uprising_infantry:
        play.state.add(capital, Power.AMERICA, force)
        play.tell(EVERYONE, "uprising", f"{view.board.name(capital)} raises {described(view.board, force)} free.")
