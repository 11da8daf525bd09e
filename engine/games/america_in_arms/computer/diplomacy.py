"""War, peace and the bidding for the US."""

from collections.abc import Iterator, Mapping
from itertools import chain

from engine.games.america_in_arms.board import MONTHS_A_QUARTER
from engine.games.america_in_arms.computer.appraisal import worth
from engine.games.america_in_arms.computer.draft import Draft, months_left
from engine.games.america_in_arms.pieces import War
from engine.games.america_in_arms.politics import declarations, peace, trade
from engine.games.america_in_arms.politics.control import Bid
from engine.games.america_in_arms.politics.declarations import Declare
from engine.games.america_in_arms.politics.peace import INFORMAL, SURRENDER, Sue
from engine.games.america_in_arms.politics.relations import provinces_of
from engine.games.america_in_arms.politics.status import band_of, ends_game
from engine.games.america_in_arms.politics.surrender import Accept, Annex, AnswerTerms, Demand, NameTerms, Refuse
from engine.games.america_in_arms.politics.trade import Allow, Deny, TradeOrder
from engine.games.america_in_arms.politics.treaty import CREATE_STATE, DISSOLVE_STATE
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View

SHORTEST_WAR = 9
"""In months: none is begun with less time left, and none is given up sooner."""
LONG_WAR = 24
STRIKING_DISTANCE = 3
LANDINGS_FEARED = 3
"""The political points that a war with a stronger navy can be expected to cost."""
COMEBACK = 4
"""The victory points a quarter that a side can hope to make up."""
ROUT = 12
"""A lead on the status track, against which a lost war is not worth prolonging."""
ZEAL = 0.5
"""The chance, each month, of beginning a war that would pay."""


def take_initiative(draft: Draft) -> None:
    view, power = draft.desk.view, draft.power
    quarrels = _quarrels(draft.view, power) if draft.chance.random() < ZEAL else ()
    draft.add_first(chain(_suits(view, power), (Declare(target=each) for each in quarrels), _trade(view, power)))


def _trade(view: View, power: Power) -> Iterator[TradeOrder]:
    """Britain starves a hostile US of trade, and gives a restless one back all but its own enemies'."""
    if power is not Power.BRITAIN:
        return
    deniable = tuple(each for each in trade.deniable(view) if each not in view.politics.promised_trade)
    harmless = tuple(each for each in trade.denied(view) if not view.europe[each].at_war_with_britain)
    if view.at_war(power, Power.US):
        yield from [Deny(traders=deniable)] if deniable else []
    elif harmless and view.politics.stance in ("active", "belligerent"):
        yield Allow(traders=harmless)


def _suits(view: View, power: Power) -> Iterator[Sue]:
    """Peace is offered only as a quarter ends, so that two computers' offers meet."""
    for enemy in peace.suable(view, power) if view.ends_quarter and months_left(view) else ():
        age = view.turn - _war(view, power, enemy).since
        if age < SHORTEST_WAR:
            continue
        if not ends_game(view, power, enemy):
            if age >= LONG_WAR or band_of(view, power).halved_on or _is_sated(view, power, enemy):
                yield Sue(enemy=enemy, peace=INFORMAL.id)
        elif _is_lost(view, power, enemy):
            yield Sue(enemy=enemy, peace=SURRENDER.id if _has_routed(view, enemy, power) else INFORMAL.id)
        elif _would_settle(view, enemy, power):
            yield Sue(enemy=enemy, peace=INFORMAL.id)


def _would_settle(view: View, loser: Power, leader: Power) -> bool:
    """A leader offers peace only to an enemy who has reason, or no choice but, to take it."""
    if peace.always_offers_peace(view, loser):
        return _lead(view, leader, loser) > 0
    return _is_lost(view, loser, leader) and not _has_routed(view, leader, loser)


def _war(view: View, one: Power, other: Power) -> War:
    return next(war for war in view.wars if {war.aggressor, war.defender} == {one, other})


def _lead(view: View, power: Power, enemy: Power) -> int:
    """In victory points, once this quarter is scored."""
    own, other = (view.victory_points[each] + band_of(view, each).victory_points for each in (power, enemy))
    return own - other


def _is_lost(view: View, power: Power, enemy: Power) -> bool:
    is_recovering = view.political_points[power] > view.political_points[enemy]
    return not is_recovering and _lead(view, enemy, power) > COMEBACK * (months_left(view) // MONTHS_A_QUARTER)


def _has_routed(view: View, power: Power, enemy: Power) -> bool:
    return view.political_points[power] - view.political_points[enemy] >= ROUT


def _is_sated(view: View, power: Power, enemy: Power) -> bool:
    """It is ahead, and holds land that was the enemy's."""
    has_gained = any(view.board.provinces[province].owner is enemy for province in provinces_of(view, power))
    return has_gained and _lead(view, power, enemy) > 0


def _quarrels(view: View, power: Power) -> Iterator[str]:
    """One land war at a time, and only with a corps to fight it."""
    stations = [corps.area for corps in view.corps_of(power) if corps.area]
    if peace.suable(view, power) or not stations or months_left(view) < SHORTEST_WAR:
        return
    near = view.board.borders.distances(stations)
    for target in declarations.legal_targets(view, power):
        if target in view.board.provinces:
            pays = near.get(view.board.capital_of(target).id) == 1
        else:
            pays = _pays(view, power, Power(target), near)
        if pays:
            yield target


def _pays(view: View, power: Power, target: Power, near: Mapping[str, int]) -> bool:
    """A patron sets the US on its own enemies. A player weighs the price against the conquests within reach."""
    if patron := view.controllers.get(power):
        return view.at_war(patron, target)
    conquerable = (each for each in provinces_of(view, target) if view.holdings[each].tenure != "home")
    marches = (near.get(view.board.capital_of(province).id) for province in conquerable)
    spoils = sum(months is not None and months <= STRIKING_DISTANCE for months in marches)
    is_outmatched = _ships(view, target) > _ships(view, power)
    return spoils >= max(declarations.cost(view, power, target) + LANDINGS_FEARED * is_outmatched, 1)


def _ships(view: View, power: Power) -> int:
    return sum(fleet.ships for fleet in view.fleets_of(power))


def bid(draft: Draft) -> None:
    """Canada's ruler has most to lose by a US in other hands."""
    stake = 2 if draft.desk.view.power_of(Nation.CANADA) is draft.power else 1
    points = draft.chance.randint(0, stake + 1) if months_left(draft.desk.view) >= SHORTEST_WAR else 0
    draft.add_first(Bid(points=each) for each in range(points, -1, -1))


def name_terms(draft: Draft) -> None:
    """A conditional peace, which cannot be refused."""
    view, asked = draft.desk.view, draft.desk.decision
    assert isinstance(asked, NameTerms)
    prizes = sorted(provinces_of(view, asked.loser), key=lambda each: -worth(view, view.board.capital_of(each).id))
    draft.add_first(Annex(province=province) for province in prizes)
    for term in (DISSOLVE_STATE, draft.chance.choice((CREATE_STATE, "indemnity")), "indemnity", "truce"):
        draft.add(Demand(term=term))


def answer_terms(draft: Draft) -> None:
    view, asked = draft.desk.view, draft.desk.decision
    assert isinstance(asked, AnswerTerms)
    draft.add(Accept() if _has_routed(view, asked.treaty.victor, asked.power) else Refuse())
