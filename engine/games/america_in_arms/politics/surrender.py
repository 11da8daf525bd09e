"""The victor names its terms, and the loser may refuse unconditional ones."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.relations import borders_on, province_name, provinces_of
from engine.games.america_in_arms.politics.trade import TRADERS
from engine.games.america_in_arms.politics.treaty import (
    ALL_TRADE,
    CREATE_STATE,
    DISSOLVE_STATE,
    RULE,
    Treaty,
    describe_demand,
    describe_trade,
    ratify,
)
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

KINDS = (
    Choice("conditional", "conditional peace", ("conditional", "conditional surrender"), "the loser must take it"),
    Choice("unconditional", "unconditional peace", ("unconditional", "unconditional surrender"), "it may be refused"),
)
DEMANDS = (
    Choice("indemnity", "indemnity", ("an indemnity", "reparations")),
    Choice("truce", "truce", ("a truce",)),
    Choice("tribute", "tribute"),
    Choice("long-truce", "long truce", ("a long truce",)),
    Choice(CREATE_STATE, "Native state", ("a Native state", "Indian state", "an Indian state")),
    Choice(DISSOLVE_STATE, "dissolution", ("dissolution of Native state", "dissolution of Indian state")),
)
HARSHER = {"indemnity": "tribute", "truce": "long-truce"}
"""Each of these terms has a harsher form, for an unconditional surrender alone."""
EVERY_TRADER = Choice(ALL_TRADE, "all", ("everyone", "every power", "all powers"))


def drafted_treaty(desk: Desk[View]) -> Treaty:
    decision = desk.decision
    if not isinstance(decision, NameTerms):
        raise RefusalError(RULE, "Nobody has sued you for peace.")
    return Treaty(
        victor=decision.power,
        loser=decision.loser,
        unconditional=any(offer.kind == "unconditional" for offer in desk.drafted(OfferPeace)),
        demands=tuple(order.term for order in desk.drafted(Demand)),
        provinces=tuple(order.province for order in desk.drafted(Annex)),
        trade=tuple(order.trader for order in desk.drafted(OpenTrade)),
    )


class OfferPeace(Order[View]):
    syntax = Syntax[View](
        "offer", "Choose the kind of peace", "surrender", (Field("kind", "Which peace?", lambda _: KINDS),)
    )

    kind: str

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.drafted(OfferPeace)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, OfferPeace) else earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        choice = "may refuse" if self.kind == "unconditional" else "must take"
        return ReadBack(f"Offer {self.kind} peace, which {drafted_treaty(desk).loser.named} {choice}.")


class Term(Order[View]):
    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """A repeated term is refused, and so never offered again."""
        return earlier

    def check(self, desk: Desk[View]) -> None:
        treaty = drafted_treaty(desk)
        most = numbers.peace(desk.view).surrender(unconditional=treaty.unconditional).terms
        if self in desk.draft:
            raise RefusalError(RULE, "That term is in the treaty already.")
        if treaty.size >= most:
            raise RefusalError(RULE, f"This peace has {counted(most, 'term')} at most. Remove one first.")
        self.check_term(desk.view, treaty)

    def check_term(self, view: View, treaty: Treaty) -> None:
        raise NotImplementedError


def _needs_unconditional(rule: str) -> RefusalError:
    return RefusalError(rule, "That term needs an unconditional surrender. Add `offer unconditional peace` first.")


class Demand(Term):
    syntax = Syntax[View]("demand", "Demand a term", RULE, (Field("term", "Which term?", lambda _: DEMANDS),), rank=1)

    term: str

    def check_term(self, view: View, treaty: Treaty) -> None:
        protector = view.controllers.get(Nation.NATIVE_STATE)
        if self.term in HARSHER.values() and not treaty.unconditional:
            raise _needs_unconditional(RULE)
        if any({mild, harsh} <= {self.term, *treaty.demands} for mild, harsh in HARSHER.items()):
            raise RefusalError(RULE, "A treaty has one payment and one truce at most. Remove the other first.")
        if self.term == CREATE_STATE and (treaty.loser is not Power.US or protector):
            raise RefusalError(
                "peace-create-state", "A Native state can be imposed only on the US, while there is none."
            )
        if self.term == DISSOLVE_STATE and (treaty.victor, treaty.loser) != (Power.US, protector):
            text = "Only the US can have the Native state dissolved, and only by the power that controls it."
            raise RefusalError("peace-dissolve-state", text)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Demand {describe_demand(desk.view, self.term)}.")


def _provinces(desk: Desk[View]) -> list[Choice]:
    return [Choice(each.id, each.name, each.spellings) for each in desk.view.board.provinces.values()]


def _cedable(view: View, treaty: Treaty) -> list[str]:
    """A conditional peace takes only a conquest of the loser's, or land that borders the victor's."""
    return [
        province
        for province in provinces_of(view, treaty.loser)
        if treaty.unconditional
        or view.holdings[province].tenure == "conquered"
        or borders_on(view, province, treaty.victor)
    ]


class Annex(Term):
    syntax = Syntax[View]("annex", "Take a province", RULE, (Field("province", "Which province?", _provinces),), rank=1)

    province: str

    def check_term(self, view: View, treaty: Treaty) -> None:
        most = numbers.peace(view).surrender(unconditional=treaty.unconditional).provinces
        if len(treaty.provinces) >= most:
            raise RefusalError(RULE, f"This peace takes {counted(most, 'province')} at most.")
        if self.province not in (cedable := _cedable(view, treaty)):
            names = listed((province_name(view, province) for province in cedable), "or")
            raise RefusalError(RULE, f"This peace can take {names or 'no province'}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Annex {province_name(desk.view, self.province)}.")


class OpenTrade(Term):
    syntax = Syntax[View](
        "open",
        "Open American trade",
        "peace-trade-one",
        (Field("trader", "To which power?", lambda _: (*TRADERS, EVERY_TRADER), lead="to", other_leads=("for",)),),
        aliases=("open trade", "open American trade"),
        rank=1,
    )

    trader: str

    def check_term(self, view: View, treaty: Treaty) -> None:
        rule = "peace-trade-all" if self.trader == ALL_TRADE else "peace-trade-one"
        if (treaty.victor, treaty.loser) != (Power.US, Power.BRITAIN):
            raise RefusalError(rule, "Only the US can impose that term, and only on Britain.")
        if treaty.trade:
            raise RefusalError(rule, "A treaty has one trade term at most. Remove the other first.")
        if self.trader == ALL_TRADE and not treaty.unconditional:
            raise _needs_unconditional(rule)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Demand {describe_trade(self.trader)}.")


class HearSuit(Step[State]):
    name = "hear-suit"

    victor: Power
    loser: Power

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if view.at_war(self.victor, self.loser):
            play.then(NameTerms(seats=(view.commander(self.victor),), power=self.victor, loser=self.loser))


class NameTerms(PowerDecision):
    name = "name-terms"
    rule = "surrender"
    task = "to name the terms of peace"
    orders = (OfferPeace, Demand, Annex, OpenTrade)

    loser: Power

    def prompt(self, view: View) -> str:
        peace = numbers.peace(view)
        return (
            f"{self.loser.label} sues {self.power.named} for peace. It must take a conditional peace of up to "
            f"{peace.conditional.terms} terms, such as `demand indemnity`. With `offer unconditional peace` you may "
            f"name {peace.unconditional.terms} harsher ones, but it may refuse and fight on."
        )

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Demand(term="indemnity"),)

    def reopened(self) -> Step[State]:
        return HearSuit(victor=self.power, loser=self.loser)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        view, treaty = survey(play), drafted_treaty(desks[0])
        if not treaty.unconditional:
            ratify(play, treaty)
            return
        text = f"{self.power.label} demands unconditional surrender, with {treaty.describe(view)}."
        play.tell(EVERYONE, "surrender", text)
        play.then(PresentTerms(treaty=treaty))


class PresentTerms(Step[State]):
    """Terms that a referee's edit has overtaken are named afresh."""

    name = "present-terms"

    treaty: Treaty

    def run(self, play: Play[State]) -> None:
        view, treaty = survey(play), self.treaty
        if view.at_war(treaty.victor, treaty.loser) and set(treaty.provinces) <= set(_cedable(view, treaty)):
            play.then(AnswerTerms(seats=(view.commander(treaty.loser),), power=treaty.loser, treaty=treaty))
        else:
            play.then(HearSuit(victor=treaty.victor, loser=treaty.loser))


class Accept(Order[View]):
    syntax = Syntax[View]("accept", "Accept the terms", "surrender", aliases=("accept terms", "surrender"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Surrender on these terms.")


class Refuse(Order[View]):
    syntax = Syntax[View]("refuse", "Refuse the terms", "surrender", aliases=("refuse terms", "reject", "fight on"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Refuse the terms, and fight on.")


class AnswerTerms(PowerDecision):
    name = "answer-terms"
    rule = "surrender"
    task = "to answer the terms of peace"
    orders = (Accept, Refuse)
    one_order = True

    treaty: Treaty

    def prompt(self, view: View) -> str:
        return (
            f"{self.treaty.victor.label} demands the unconditional surrender of {self.power.named}, with "
            f"{self.treaty.describe(view)}. Answer `accept`, or `refuse` and fight on."
        )

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Refuse(),)

    def reopened(self) -> Step[State]:
        return PresentTerms(treaty=self.treaty)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        if desks[0].drafted(Accept):
            ratify(play, self.treaty)
        else:
            play.tell(EVERYONE, "surrender", f"{self.power.label} refuses, and the war goes on.")
