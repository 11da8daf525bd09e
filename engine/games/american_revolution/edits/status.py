"""Setting the state of the war: who is in it, the blockade, and which generals live."""

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import listed
from engine.games.american_revolution import alliance, terms
from engine.games.american_revolution.powers import LAFAYETTE, Camp, Power
from engine.games.american_revolution.state import Alliance, State
from engine.games.american_revolution.view import View
from engine.kit.edits import RULE, any_of, refusal

BLOCKADE = Choice("blockade", "blockade")
STATUSES = {
    status.id: status
    for status in (
        Choice("neutral", "neutral", ("at peace",)),
        Choice("entering", "entering", note="at war, with a first turn still to come"),
        Choice("fighting", "fighting", ("at war",)),
        Choice("britain", "for Britain", ("British",)),
        Choice("america", "for America", ("American",)),
        Choice("out", "out", ("beaten",), "all its units leave the map"),
        Choice("on", "in force", ("on",)),
        Choice("off", "broken", ("off",)),
        Choice("alive", "alive"),
        Choice("dead", "dead", ("killed",)),
        Choice("due", "due", note="he is still to arrive"),
    )
}
CHOICES = {
    Power.FRANCE.value: ("neutral", "entering", "fighting"),
    Power.NATIVE.value: ("neutral", "britain", "america", "out"),
    Power.SPAIN.value: ("fighting", "out"),
    BLOCKADE.id: ("on", "off"),
    LAFAYETTE: ("alive", "dead", "due"),
}
FOR_GENERALS = ("alive", "dead")


def _subjects(desk: Desk[View]) -> list[Choice]:
    board = desk.view.board
    powers = (power for power in terms.POWERS if power.id in CHOICES)
    return [*powers, BLOCKADE, *(terms.piece_choice(board, general, 1) for general in board.generals)]


def _statuses(subject: str) -> list[Choice]:
    return [STATUSES[status] for status in CHOICES.get(subject, FOR_GENERALS)]


def _offer_statuses(_: Desk[View], values: Values) -> Offer:
    return Offer(_statuses(values["subject"][0]))


class SetStatus(Edit[View]):
    syntax = Syntax[View](
        "status",
        "Set a power's or a general's status, or the blockade",
        RULE,
        (
            Field("subject", "Of whom?", _subjects, any_of(_subjects), other_leads=("of",)),
            Field("status", "To what?", lambda _: list(STATUSES.values()), _offer_statuses, other_leads=("to",)),
        ),
    )

    subject: str
    status: str

    def check(self, desk: Desk[View]) -> None:
        if STATUSES[self.status] not in (statuses := _statuses(self.subject)):
            raise refusal(f"That can be {listed((f'`{status.label}`' for status in statuses), 'or')}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        label = next(subject.label for subject in _subjects(desk) if subject.id == self.subject)
        enters = self.subject == Power.FRANCE and self.status != "neutral" and not desk.view.france_is_in
        after = " Spain enters too, and the French fleet appears." if enters else ""
        return ReadBack(f"Set {label} to {STATUSES[self.status].label}.{after}")

    def apply(self, position: Position[State, View]) -> None:
        state, view = position.state, position.view(UMPIRE)
        if self.subject == BLOCKADE.id:
            state.mark(blockade=self.status == "on")
        elif self.subject == Power.FRANCE:
            if self.status != Alliance.NEUTRAL and not view.france_is_in:
                alliance.mobilise(view.board, state)
            state.realign(alliance=Alliance(self.status))
        elif self.subject in CHOICES.keys() & set(Power):
            self._realign(state, view, Power(self.subject))
        else:
            self._judge(state, view, self.subject)

    def _realign(self, state: State, view: View, power: Power) -> None:
        others = tuple(each for each in state.politics.beaten if each is not power)
        state.realign(beaten=(*others, power) if self.status == "out" else others)
        if self.status == "out":
            for place, force in view.deployed(power).items():
                state.remove(place, power, force)
        elif power is Power.NATIVE:
            state.realign(native_camp=None if self.status == "neutral" else Camp(self.status), rest=0)

    def _judge(self, state: State, view: View, general: str) -> None:
        if self.status != "alive" and (post := view.post(general)):
            state.remove(*post, {general: 1})
        others = tuple(each for each in state.tracks.dead if each != general)
        state.mark(dead=(*others, general) if self.status == "dead" else others)
        if self.status == "due":
            state.mark(lafayette_due=True)
