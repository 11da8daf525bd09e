"""The terms of a surrender, and their carrying out."""

from engine.core.audience import EVERYONE
from engine.core.model import Frozen
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.pieces import Accounts
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.affairs import Debt
from engine.games.america_in_arms.politics.conquest import transfer
from engine.games.america_in_arms.politics.natives import create_state, dissolve_state
from engine.games.america_in_arms.politics.relations import (
    CONTINENT,
    european_names,
    province_name,
    provinces_of,
    record,
    update_europe,
)
from engine.games.america_in_arms.politics.wars import bind, end_war
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "peace-terms"
CREATE_STATE, DISSOLVE_STATE, ALL_TRADE = "native-state", "dissolution", "all"


class Treaty(Frozen):
    victor: Power
    loser: Power
    unconditional: bool = False
    demands: tuple[str, ...] = ()
    provinces: tuple[str, ...] = ()
    trade: tuple[str, ...] = ()
    """The European powers that Britain must let trade with America, or `ALL_TRADE`."""

    @property
    def size(self) -> int:
        return len(self.demands) + len(self.provinces) + len(self.trade)

    @property
    def kind(self) -> str:
        return "unconditional" if self.unconditional else "conditional"

    def describe(self, view: View) -> str:
        terms = (
            *(describe_demand(view, demand) for demand in self.demands),
            *(f"the cession of {province_name(view, province)}" for province in self.provinces),
            *map(describe_trade, self.trade),
        )
        return listed(terms) or "no terms"


def describe_demand(view: View, demand: str) -> str:
    peace = numbers.peace(view)
    if demand in peace.payments:
        return f"half its income for {counted(peace.payments[demand], 'quarter')}"
    if demand in peace.truce_terms:
        return f"a truce of {peace.truce_terms[demand]} months"
    return "a Native state" if demand == CREATE_STATE else "the end of the Native state"


def describe_trade(trader: str) -> str:
    return f"American trade for {'every power' if trader == ALL_TRADE else european_names([trader])}"


def ratify(play: Play[State], treaty: Treaty) -> None:
    view, victor, loser = survey(play), treaty.victor, treaty.loser
    surrender = numbers.peace(view).surrender(unconditional=treaty.unconditional)
    text = f"{loser.label} surrenders {treaty.kind}ly to {victor.named}, with {treaty.describe(view)}."
    play.tell(EVERYONE, "surrender", text)
    prestige.adjust(play, victor, surrender.victor, "surrender", "for the peace")
    prestige.adjust(play, loser, -surrender.loser, "surrender", "by surrendering")
    _take_the_lead(play, treaty, surrender.spoils)
    end_war(play, victor, loser)
    for demand in treaty.demands:
        _impose(play, treaty, demand)
    for province in treaty.provinces:
        play.tell(EVERYONE, RULE, f"{loser.label} cedes {province_name(view, province)} to {victor.named}.")
        transfer(play, province, victor)
    for trader in treaty.trade:
        _open_trade(play, trader)


def _take_the_lead(play: Play[State], treaty: Treaty, spoils: int) -> None:
    """A surrender always leaves the victor ahead of the loser, so nobody can surrender to keep a lead."""
    points, victor, loser = play.state.victory_points, treaty.victor, treaty.loser
    if (lead := points[loser] - points[victor]) > 0:
        points[loser] -= lead
        play.tell(EVERYONE, "surrender", f"{loser.label} forfeits its lead of {counted(lead, 'victory point')}.")
    points[victor] += spoils
    text = f"{victor.label} gains {counted(spoils, 'victory point')}, and leads {points[victor]} to {points[loser]}."
    play.tell(EVERYONE, "surrender", text)


def _impose(play: Play[State], treaty: Treaty, demand: str) -> None:
    view, victor, loser = survey(play), treaty.victor, treaty.loser
    peace = numbers.peace(view)
    if demand in peace.payments:
        record(play, debts=(*view.politics.debts, Debt(debtor=loser, creditor=victor, quarters=peace.payments[demand])))
    elif demand in peace.truce_terms:
        bind(play, loser, victor, peace.truce_terms[demand])
    elif demand == CREATE_STATE and Nation.NATIVE_STATE not in view.controllers:
        play.tell(EVERYONE, "peace-create-state", "The US must recognise a Native state.")
        create_state(play, victor)
    elif demand == DISSOLVE_STATE and Nation.NATIVE_STATE in view.controllers:
        play.tell(EVERYONE, "peace-dissolve-state", f"{loser.label} must abandon the Native state.")
        dissolve_state(play)


def _open_trade(play: Play[State], trader: str) -> None:
    traders = CONTINENT if trader == ALL_TRADE else (trader,)
    for each in traders:
        update_europe(play, each, denied_american_trade=False)
    record(play, promised_trade=tuple(dict.fromkeys((*play.state.politics.promised_trade, *traders))))
    rule = "peace-trade-all" if trader == ALL_TRADE else "peace-trade-one"
    play.tell(EVERYONE, rule, f"Britain promises {describe_trade(trader)}.")


def collect_debts(play: Play[State]) -> list[Power]:
    """The powers that pay this quarter. The sums come from the map, so no treasury shows."""
    state, view = play.state, survey(play)
    for debt in view.politics.debts:
        money = sum(view.board.provinces[province].money for province in provinces_of(view, debt.debtor))
        gold = (money + 1) // 2
        state.update_accounts(debt.creditor, money=state.accounts.get(debt.creditor, Accounts()).money + gold)
        text = f"By their treaty, {debt.debtor.named} loses half its income and {debt.creditor.named} gets {gold} gold."
        play.tell(EVERYONE, RULE, text)
    running = (debt for debt in view.politics.debts if debt.quarters > 1)
    record(play, debts=tuple(debt.model_copy(update={"quarters": debt.quarters - 1}) for debt in running))
    return [debt.debtor for debt in view.politics.debts]
