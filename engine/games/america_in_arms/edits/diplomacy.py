"""Wars, truces, provinces and who controls whom. Each has the consequences that the rules give it, but no points."""

from typing import Literal, cast

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.dice import Dice
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.play import Play
from engine.core.position import Position
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.edits import fields, fights
from engine.games.america_in_arms.pieces import Holding
from engine.games.america_in_arms.politics import conquest, numbers, wars
from engine.games.america_in_arms.politics.affairs import Truce
from engine.games.america_in_arms.politics.relations import province_name, record
from engine.games.america_in_arms.politics.status import ends_game
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, any_of, months, refusal, turn_of

MONTHS_OFFERED = 18
NO_TRUCE = Choice("now", "now", ("none",), "no truce")


def unreported(position: Position[State, View]) -> Play[State]:
    """For the rules' own bookkeeping. It throws no dice, and the ruling's before and after stands for its events."""
    return Play(position, cast("Dice", None))


def would_show(view: View, nation: Nation, power: Power | None) -> bool:
    """Whether the viewer would come to know a nation's secrets, if that power commanded it."""
    return power is not None and view.viewer.knows(power) and not view.viewer.knows(view.commander(nation))


class PairEdit(Edit[View]):
    power: Power
    other: Power

    def check(self, desk: Desk[View]) -> None:
        if self.power is self.other:
            raise refusal("Name two different powers.")


def _pair(lead: str, *, at_war: bool) -> tuple[Field[View], Field[View]]:
    def others(view: View, power: str) -> list[Choice]:
        rest = (other for other in terms.POWER_TERMS if other.id != power)
        return [other for other in rest if view.at_war(Power(power), Power(other.id)) == at_war]

    def offer_powers(desk: Desk[View], _: Values) -> Offer:
        return Offer([power for power in terms.POWER_TERMS if others(desk.view, power.id)])

    def offer_others(desk: Desk[View], values: Values) -> Offer:
        return Offer(others(desk.view, values["power"][0]))

    return (
        Field("power", "Which power?", terms.powers, offer_powers, other_leads=("between", "of")),
        Field("other", f"{lead.title()} which?", terms.powers, offer_others, lead, ("on", "with")),
    )


class MakeWar(PairEdit):
    syntax = Syntax[View]("war", "Begin a war", RULE, _pair("against", at_war=False))

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return fights.is_calm(desk.view)

    def check(self, desk: Desk[View]) -> None:
        super().check(desk)
        fights.check_calm(desk.view)
        if desk.view.at_war(self.power, self.other):
            raise refusal(f"{self.power.label} and {self.other.named} are at war already.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(
            f"{self.power.label} goes to war with {self.other.named}, at no cost. Any treaty of theirs ends."
        )

    def apply(self, position: Position[State, View]) -> None:
        play = unreported(position)
        wars.begin_war(play, self.power, self.other)
        play.then(*wars.outbreak(position.view(UMPIRE), self.power, self.other))


class MakePeace(PairEdit):
    syntax = Syntax[View]("peace", "End a war", RULE, _pair("with", at_war=True))

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return fights.is_calm(desk.view)

    def check(self, desk: Desk[View]) -> None:
        fights.check_calm(desk.view)
        if not desk.view.at_war(self.power, self.other):
            raise refusal(f"{self.power.label} and {self.other.named} are not at war. To change a truce, use `truce`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        ending = " The game ends with this month." if ends_game(desk.view, self.power, self.other) else ""
        return ReadBack(f"{self.power.label} and {self.other.named} make peace. Their forces will go home.{ending}")

    def apply(self, position: Position[State, View]) -> None:
        wars.end_war(unreported(position), self.power, self.other)


def _ends(desk: Desk[View]) -> list[Choice]:
    return [*months(desk), NO_TRUCE]


def _offer_ends(desk: Desk[View], _: Values) -> Offer:
    return Offer([NO_TRUCE, *months(desk)[desk.view.turn :][:MONTHS_OFFERED]])


class SetTruce(PairEdit):
    syntax = Syntax[View](
        "truce",
        "Set or end a truce",
        RULE,
        (*_pair("with", at_war=False), Field("month", "Until when?", _ends, _offer_ends, "until", ("to", "ends"))),
        aliases=("set truce",),
    )

    month: str

    def check(self, desk: Desk[View]) -> None:
        super().check(desk)
        if desk.view.at_war(self.power, self.other):
            raise refusal(f"{self.power.label} and {self.other.named} are at war. Make `peace` first.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        pair, until = f"{self.power.label} and {self.other.named}", self._until(desk.view)
        if until <= desk.view.turn:
            return ReadBack(f"{pair} have no truce.")
        return ReadBack(f"{pair} may not declare war on each other before {desk.view.board.calendar.date(until)}.")

    def apply(self, position: Position[State, View]) -> None:
        view, pair = position.view(UMPIRE), (self.power, self.other)
        others = (truce for truce in view.politics.truces if {truce.power, truce.towards} != set(pair))
        new = (Truce(power=power, towards=towards, until=self._until(view)) for power, towards in (pair, pair[::-1]))
        record(unreported(position), truces=(*others, *new))

    def _until(self, view: View) -> int:
        return 0 if self.month == NO_TRUCE.id else turn_of(view, self.month)


def _provinces(desk: Desk[View]) -> list[Choice]:
    board = desk.view.board
    return fields.named(each for each in board.provinces.values() if board.capital_of(each.id).theatre == "america")


def _offer_owners(desk: Desk[View], values: Values) -> Offer:
    (province,) = values["province"]
    powers = [power for power in terms.POWER_TERMS if power.id != desk.view.holdings[province].owner]
    return Offer(powers if desk.view.board.provinces[province].homeland else [*powers, fields.NOBODY])


class SetOwner(Edit[View]):
    syntax = Syntax[View](
        "province",
        "Set who owns a province",
        RULE,
        (
            Field("province", "Which province?", _provinces, any_of(_provinces)),
            Field("power", "Who owns it?", fields.powers_or_nobody, _offer_owners, "to", ("for",)),
        ),
        aliases=("give", "cede"),
    )

    province: str
    power: Power | Literal["nobody"]

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return fights.is_calm(desk.view)

    def check(self, desk: Desk[View]) -> None:
        fights.check_calm(desk.view)
        if self.power == fields.NOBODY.id and desk.view.board.provinces[self.province].homeland:
            raise refusal("Only a minor country outside Canada can be neutral. Name a power.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        name = province_name(desk.view, self.province)
        if not isinstance(self.power, Power):
            return ReadBack(f"{name} is neutral.")
        canada = " Canada stands or falls with it." if self.province == numbers.districts(desk.view).primary else ""
        return ReadBack(f"{self.power.label} owns {name}. Forces there that are not at war with it go home.{canada}")

    def reveals(self, desk: Desk[View]) -> bool:
        """The forces of a conquered Canada are Britain's, whoever had them before."""
        is_primary = self.province == numbers.districts(desk.view).primary
        return is_primary and would_show(desk.view, Nation.CANADA, Power.BRITAIN)

    def apply(self, position: Position[State, View]) -> None:
        play = unreported(position)
        if isinstance(self.power, Power):
            conquest.transfer(play, self.province, self.power)
        else:
            position.state.holdings[self.province] = Holding(owner=None, tenure="neutral")
        play.then(*wars.SETTLING)
