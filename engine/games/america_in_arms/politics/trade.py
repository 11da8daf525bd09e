"""Britain's say over who trades with America."""

from collections.abc import Callable

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.initiatives import RANK, Initiative, given
from engine.games.america_in_arms.politics.relations import (
    CONTINENT,
    european_names,
    in_europe,
    record,
    update_europe,
)
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "trade-denial"
TRADERS = tuple(Choice(power, power.title()) for power in CONTINENT)


def denied(view: View) -> list[str]:
    return [power for power in CONTINENT if in_europe(view, power).denied_american_trade]


def deniable(view: View) -> list[str]:
    states = {power: in_europe(view, power) for power in CONTINENT}
    unfriendly = (power for power, each in states.items() if each.at_war_with_britain or not each.trades_with_britain)
    return [power for power in unfriendly if not states[power].denied_american_trade]


def _traders_field(candidates: Callable[[View], list[str]]) -> Field[View]:
    def offer(desk: Desk[View], _: Values) -> Offer:
        is_free = acting_power(desk) is Power.BRITAIN and not given(desk, Power.BRITAIN)
        choices = [trader for trader in TRADERS if is_free and trader.id in candidates(desk.view)]
        return Offer(choices, most=max(len(choices), 1))

    return Field("traders", "To which powers?", lambda _: TRADERS, offer, lead="to", other_leads=("for",), many=True)


class TradeOrder(Initiative):
    traders: tuple[str, ...]

    def _objection(self, power: Power, candidates: list[str], limit: str) -> RefusalError | None:
        if power is not Power.BRITAIN:
            return RefusalError(RULE, "Only Britain decides who trades with America.")
        if not set(self.traders) <= set(candidates):
            return RefusalError(RULE, f"{limit}. Now that means {european_names(candidates, 'or') or 'nobody'}.")
        return None

    def carry_out(self, play: Play[State]) -> None:
        raise NotImplementedError


class Deny(TradeOrder):
    syntax = Syntax[View](
        "deny",
        "Deny American trade",
        RULE,
        (_traders_field(deniable),),
        aliases=("deny trade", "deny American trade"),
        rank=RANK,
    )

    def objection(self, view: View, power: Power) -> RefusalError | None:
        limit = "Britain can take American trade only from a power that fights it or will not trade with it"
        return self._objection(power, deniable(view), limit)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        text = f"In the political phase, deny American trade to {european_names(self.traders)}."
        if broken := self._broken_promises(desk.view):
            points = numbers.war_points(desk.view).broken_promise * len(broken)
            text += f" This breaks your treaty: it costs {points} political points and gives the US a casus belli."
        return ReadBack(text)

    def carry_out(self, play: Play[State]) -> None:
        view = survey(play)
        play.tell(EVERYONE, RULE, f"Britain denies American trade to {european_names(self.traders)}.", discloses=True)
        for trader in self.traders:
            update_europe(play, trader, denied_american_trade=True)
        if broken := self._broken_promises(view):
            promised = view.politics.promised_trade
            rule = "peace-trade-all" if len(promised) > 1 else "peace-trade-one"
            points = numbers.war_points(view).broken_promise * len(broken)
            prestige.adjust(play, Power.BRITAIN, -points, rule, "for breaking its treaty")
            record(play, promised_trade=tuple(each for each in promised if each not in broken), casus_belli=True)
            play.tell(EVERYONE, rule, "The US has a casus belli against Britain.")

    def _broken_promises(self, view: View) -> list[str]:
        return [trader for trader in self.traders if trader in view.politics.promised_trade]


class Allow(TradeOrder):
    syntax = Syntax[View](
        "allow",
        "Allow American trade",
        RULE,
        (_traders_field(denied),),
        aliases=("allow trade", "allow American trade"),
        rank=RANK,
    )

    def objection(self, view: View, power: Power) -> RefusalError | None:
        return self._objection(power, denied(view), "Britain can allow American trade only where it is denied")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"In the political phase, allow American trade to {european_names(self.traders)}.")

    def carry_out(self, play: Play[State]) -> None:
        play.tell(EVERYONE, RULE, f"Britain allows American trade to {european_names(self.traders)}.", discloses=True)
        for trader in self.traders:
            update_europe(play, trader, denied_american_trade=False)
