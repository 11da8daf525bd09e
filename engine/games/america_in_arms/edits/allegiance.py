"""Who gives the orders of Canada, the Native state and a US without a player, and the stance of the US."""

from typing import Literal

from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.play import Play
from engine.core.position import Position
from engine.core.prose import listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.edits import fields, fights
from engine.games.america_in_arms.edits.diplomacy import unreported, would_show
from engine.games.america_in_arms.pieces import Holding, Troops
from engine.games.america_in_arms.politics import natives, numbers, wars
from engine.games.america_in_arms.politics.affairs import Stance
from engine.games.america_in_arms.politics.control import bidders, settle_command
from engine.games.america_in_arms.politics.relations import record
from engine.games.america_in_arms.politics.stance import MEANINGS
from engine.games.america_in_arms.powers import POWERS, Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey
from engine.kit.edits import RULE, refusal

CLIENTS = (fields.CANADA, fields.NATIVE_STATE, terms.POWER_TERMS[0])
STANCES = tuple(Choice(stance, stance, note=meaning) for stance, meaning in MEANINGS.items())


def _possible_controllers(view: View, nation: Nation) -> list[Choice]:
    """Canada ceases to be a free state only by the loss of its primary district."""
    if nation is Nation.US and nation in view.seated:
        return []
    powers = bidders(view) if nation is Nation.US else [power for power in POWERS if power is not Power.US]
    choices = [power for power in terms.POWER_TERMS if power.id in powers]
    return choices if nation is Nation.CANADA else [*choices, fields.NOBODY]


def _offer_clients(desk: Desk[View], _: Values) -> Offer:
    return Offer([client for client in CLIENTS if _possible_controllers(desk.view, Nation(client.id))])


def _offer_controllers(desk: Desk[View], values: Values) -> Offer:
    return Offer(_possible_controllers(desk.view, Nation(values["nation"][0])))


class SetController(Edit[View]):
    syntax = Syntax[View](
        "control",
        "Set who controls Canada, the Native state or the US",
        RULE,
        (
            Field("nation", "Control of what?", lambda _: CLIENTS, _offer_clients, other_leads=("of",)),
            Field("power", "Who controls it?", fields.powers_or_nobody, _offer_controllers, "to", ("by", "for")),
        ),
        aliases=("set control",),
    )

    nation: Nation
    power: Power | Literal["nobody"]

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return fights.is_calm(desk.view)

    def check(self, desk: Desk[View]) -> None:
        fights.check_calm(desk.view)
        possible = _possible_controllers(desk.view, self.nation)
        if not possible:
            raise refusal("The US has a player, so nobody else controls it.")
        if self.power not in (choice.id for choice in possible):
            raise refusal(f"{self.nation.label} can go to {listed((each.label for each in possible), 'or')}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        power = self._power
        if self.nation is Nation.US:
            return ReadBack(f"{power.label if power else 'Nobody'} gives the orders of the US while it is active.")
        if self.nation is Nation.CANADA and power:
            return ReadBack(f"Canada, with its districts and its own forces, is a free state under {power.named}.")
        return ReadBack(f"The Native state is under {power.named}." if power else "There is no Native state.")

    def reveals(self, desk: Desk[View]) -> bool:
        """The Native state has no secrets."""
        return self.nation is not Nation.NATIVE_STATE and would_show(desk.view, self.nation, self._power)

    def apply(self, position: Position[State, View]) -> None:
        play, power = unreported(position), self._power
        if self.nation is Nation.US:
            record(play, patron=power)
            settle_command(play)
            return
        if self.nation is Nation.CANADA and power:
            _hand_over_canada(play, power)
        else:
            _hand_over_native_state(play, power)
        play.then(*wars.SETTLING)

    @property
    def _power(self) -> Power | None:
        return self.power if isinstance(self.power, Power) else None


def _hand_over_native_state(play: Play[State], power: Power | None) -> None:
    exists = Nation.NATIVE_STATE in play.state.controllers
    if power and exists:
        play.state.controllers[Nation.NATIVE_STATE] = power
    elif power:
        natives.create_state(play, power)
    elif exists:
        natives.dissolve_state(play)


def _hand_over_canada(play: Play[State], power: Power) -> None:
    state, view = play.state, survey(play)
    state.controllers[Nation.CANADA] = power
    for province, holding in view.holdings.items():
        if holding.tenure == "free" or province == numbers.districts(view).primary:
            state.holdings[province] = Holding(owner=power, tenure="free")
    for garrison in view.garrisons:
        area, post, factors = garrison.area, garrison.post, garrison.troops.factors
        canadians = Troops.of(
            {each: factors[each] for each in factors if view.board.factors[each].nation is Nation.CANADA}
        )
        state.set_garrison(garrison.power, area, post, state.garrison(garrison.power, area, post) - canadians)
        state.set_garrison(power, area, post, state.garrison(power, area, post) + canadians)


def _offer_stances(desk: Desk[View], _: Values) -> Offer:
    return Offer([stance for stance in STANCES if stance.id != desk.view.politics.stance])


class SetStance(Edit[View]):
    syntax = Syntax[View](
        "stance",
        "Set the stance of the US",
        RULE,
        (Field("stance", "Which stance?", lambda _: STANCES, _offer_stances, other_leads=("to",)),),
        aliases=("set stance", "US stance"),
    )

    stance: Stance

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return fights.is_calm(desk.view)

    def check(self, desk: Desk[View]) -> None:
        fights.check_calm(desk.view)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"The US is {self.stance} until the next roll: {MEANINGS[self.stance]}.")

    def reveals(self, desk: Desk[View]) -> bool:
        is_active = self.stance in ("active", "belligerent")
        return is_active and would_show(desk.view, Nation.US, desk.view.politics.patron)

    def apply(self, position: Position[State, View]) -> None:
        play = unreported(position)
        record(play, stance=self.stance)
        settle_command(play)
