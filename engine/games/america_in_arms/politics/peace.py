"""Suing for peace."""

from collections.abc import Mapping

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.initiatives import RANK, Initiative, actor_field, chosen_actor
from engine.games.america_in_arms.politics.relations import is_europes_affair
from engine.games.america_in_arms.politics.status import band_of, ends_game
from engine.games.america_in_arms.politics.surrender import HearSuit
from engine.games.america_in_arms.politics.wars import end_war
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "suing"
INFORMAL = Choice("informal", "informal peace", ("informal", "an informal peace", "white peace"), "if both want it")
SURRENDER = Choice("surrender", "terms", ("surrender",), "you surrender, and the enemy names its terms")


def always_offers_peace(view: View, power: Power) -> bool:
    """A pacific US must. France or Spain without a player wants no American war."""
    return view.politics.stance == "pacific" if power is Power.US else power not in view.seated


def suable(view: View, power: Power) -> list[Power]:
    return [enemy for enemy in view.enemies(power) if not is_europes_affair(view, power, enemy)]


def _is_weary(view: View, power: Power, enemy: Power) -> bool:
    began = next(war.since for war in view.wars if {war.aggressor, war.defender} == {power, enemy})
    return view.turn - began >= numbers.peace(view).weary_after or bool(band_of(view, power).halved_on)


def _timely_enemies(view: View, power: Power) -> list[Power]:
    return [enemy for enemy in suable(view, power) if _is_weary(view, power, enemy) or always_offers_peace(view, enemy)]


def _enemy_offer(desk: Desk[View], values: Values) -> Offer:
    timely = _timely_enemies(desk.view, chosen_actor(desk, values))
    return Offer([term for term in terms.POWER_TERMS if term.id in timely])


def _peace_offer(desk: Desk[View], values: Values) -> Offer:
    is_on_offer = always_offers_peace(desk.view, Power(values["enemy"][0]))
    return Offer([INFORMAL] if is_on_offer else [INFORMAL, SURRENDER])


class Sue(Initiative):
    """The kind of peace has no default: a surrender is never given by accident."""

    syntax = Syntax[View](
        "sue",
        "Sue for peace",
        RULE,
        (
            actor_field(_timely_enemies),
            Field("enemy", "Which enemy?", terms.powers, _enemy_offer, other_leads=("with", "to")),
            Field("peace", "For which peace?", lambda _: (INFORMAL, SURRENDER), _peace_offer, lead="for"),
        ),
        written=("enemy", "peace", "by"),
        aliases=("sue for peace",),
        rank=RANK,
    )

    enemy: Power
    peace: str

    def objection(self, view: View, power: Power) -> RefusalError | None:
        if not view.at_war(power, self.enemy):
            return RefusalError(RULE, f"{power.label} is not at war with {self.enemy.named}. Name an enemy.")
        if is_europes_affair(view, power, self.enemy):
            return RefusalError(RULE, f"Europe's timeline decides when the war with {self.enemy.named} ends.")
        return None

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, power, enemy = desk.view, self.actor(desk), self.enemy
        if self.peace == INFORMAL.id or always_offers_peace(view, enemy):
            deed = f"offers {enemy.named} an informal peace, which is made if both want it"
            ending = " That peace would end the game."
        else:
            deed = f"sues {enemy.named} for terms, and forfeits any lead over it by surrendering"
            ending = " That would end the game, and you would lose."
        return ReadBack(
            f"In the political phase, {power.named} {deed}.{ending if ends_game(view, power, enemy) else ''}"
        )


def hear_suits(play: Play[State], suits: Mapping[Power, Sue]) -> list[Step[State]]:
    view = survey(play)

    def wants_peace(power: Power, enemy: Power) -> bool:
        return always_offers_peace(view, power) or (power in suits and suits[power].enemy is enemy)

    sequels: list[Step[State]] = []
    for power, suit in suits.items():
        deed = f"offers {suit.enemy.named} an informal peace" if suit.peace == INFORMAL.id else None
        play.tell(EVERYONE, RULE, f"{power.label} {deed or f'sues {suit.enemy.named} for terms'}.", discloses=True)
        if suit.peace == SURRENDER.id and not wants_peace(suit.enemy, power):
            sequels.append(HearSuit(victor=suit.enemy, loser=power))
    for war in view.wars:
        one, other = war.aggressor, war.defender
        if other in suable(view, one) and wants_peace(one, other) and wants_peace(other, one):
            sequels.insert(0, MakeInformalPeace(one=one, other=other))
    return sequels


class MakeInformalPeace(Step[State]):
    name = "make-informal-peace"

    one: Power
    other: Power

    def run(self, play: Play[State]) -> None:
        if survey(play).at_war(self.one, self.other):
            text = f"{self.one.label} and {self.other.named} make an informal peace."
            play.tell(EVERYONE, "informal-peace", text)
            end_war(play, self.one, self.other)
