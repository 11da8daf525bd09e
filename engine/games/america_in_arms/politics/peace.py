"""Suing for peace."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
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


@dataclass(frozen=True)
class Suit:
    enemy: Power
    surrenders: bool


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


_ENEMY = Field("enemy", "Which enemy?", terms.powers, _enemy_offer, other_leads=("with", "to"), optional=True)
_PEACE = Field("peace", "For which peace?", lambda _: (INFORMAL, SURRENDER), _peace_offer, lead="for", optional=True)


class Sue(Initiative):
    """A surrender is never given by accident: it must be spelt out, and name its enemy."""

    syntax = Syntax[View](
        "sue",
        "Sue for peace",
        RULE,
        (actor_field(_timely_enemies), _ENEMY, _PEACE),
        written=("enemy", "peace", "by"),
        aliases=("sue for peace",),
        rank=RANK,
    )

    enemy: Power | None = None
    peace: str = INFORMAL.id

    def suit(self, view: View, power: Power) -> Suit:
        """Of an order that meets no objection."""
        return Suit(self.enemy or suable(view, power)[0], surrenders=self.peace == SURRENDER.id)

    def objection(self, view: View, power: Power) -> RefusalError | None:
        if self.enemy is None:
            return self._unnamed(suable(view, power), power)
        if not view.at_war(power, self.enemy):
            return RefusalError(RULE, f"{power.label} is not at war with {self.enemy.named}. Name an enemy.")
        if is_europes_affair(view, power, self.enemy):
            return RefusalError(RULE, f"Europe's timeline decides when the war with {self.enemy.named} ends.")
        return None

    def _unnamed(self, enemies: Sequence[Power], power: Power) -> RefusalError | None:
        if not enemies:
            return RefusalError(RULE, f"{power.label} is in no war that it can end.")
        if len(enemies) == 1 and self.peace == INFORMAL.id:
            return None
        peace = INFORMAL if self.peace == INFORMAL.id else SURRENDER
        lines = (f"`sue {term.label} for {peace.label}`" for term in terms.POWER_TERMS if term.id in enemies)
        purpose = "Name the enemy" if peace is INFORMAL else "That is a surrender. If you mean it, name the enemy"
        return RefusalError(RULE, f"{purpose}: {listed(lines, 'or')}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, power = desk.view, self.actor(desk)
        enemy = self.suit(view, power).enemy
        if self.peace == INFORMAL.id or always_offers_peace(view, enemy):
            deed = f"offers {enemy.named} an informal peace, which is made if both want it"
            ending = " That peace would end the game."
        else:
            deed = f"sues {enemy.named} for terms, and forfeits any lead over it by surrendering"
            ending = " That would end the game, and you would lose."
        return ReadBack(
            f"In the political phase, {power.named} {deed}.{ending if ends_game(view, power, enemy) else ''}"
        )


class OfferPeace(Sue):
    """Apart from `sue`, so that `offer terms` can never be read as a surrender."""

    syntax = Syntax[View](
        "offer",
        "Offer an informal peace",
        RULE,
        (actor_field(_timely_enemies), _ENEMY, replace(_PEACE, terms=lambda _: (INFORMAL,), offer=None, lead="")),
        written=("enemy", "peace", "by"),
        aliases=("offer peace", "make peace", "propose peace"),
        rank=RANK,
    )

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return False


def hear_suits(play: Play[State], suits: Mapping[Power, Suit]) -> list[Step[State]]:
    view = survey(play)

    def wants_peace(power: Power, enemy: Power) -> bool:
        return always_offers_peace(view, power) or (power in suits and suits[power].enemy is enemy)

    sequels: list[Step[State]] = []
    for power, suit in suits.items():
        enemy, is_met = suit.enemy, wants_peace(suit.enemy, power)
        deed = f"sues {enemy.named} for terms" if suit.surrenders else f"offers {enemy.named} an informal peace"
        answer = "" if is_met or suit.surrenders else f" {enemy.label} makes no such offer, so the war goes on."
        play.tell(EVERYONE, RULE, f"{power.label} {deed}.{answer}", discloses=True)
        if suit.surrenders and not is_met:
            sequels.append(HearSuit(victor=enemy, loser=power))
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
