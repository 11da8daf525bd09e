"""Catching a fleet as it enters a sea zone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import Pass, PowerDecision
from engine.games.america_in_arms.navy import battle, gunnery, numbers, waters
from engine.games.america_in_arms.navy.standing import INTERCEPT
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey
from engine.kit.trail import Track


def interceptors(view: View, power: Power, zone: str) -> list[Fleet]:
    return [fleet for fleet in view.fleets_of(power) if fleet.id not in view.navy.spent and _reaches(view, fleet, zone)]


def watches(view: View, mover: Power, zone: str) -> list["Watch"]:
    """A step for each enemy that could intercept in a zone."""
    enemies = (enemy for enemy in view.enemies(mover) if interceptors(view, enemy, zone))
    return [Watch(power=enemy, mover=mover, zone=zone) for enemy in enemies]


def _reaches(view: View, fleet: Fleet, zone: str) -> bool:
    if not waters.can_sail(view, fleet) or fleet.station == "blockade":
        return False
    berth = waters.berth_of(fleet)
    if berth.station == "port":
        return waters.zone_off(view, fleet, berth) == zone and not waters.enemies_at(view, fleet, berth.box)
    return berth.place == zone or berth.place in view.board.sea_lanes.neighbours(zone)


def _force_in(view: View, power: Power, zone: str) -> list[Fleet]:
    return waters.force_at(view, power, Berth("sea", zone), _lake(view, zone))


def _lake(view: View, zone: str) -> str | None:
    return zone if view.board.zones[zone].lake else None


def _by_berth(fleets: Iterable[Fleet]) -> dict[Berth, list[Fleet]]:
    stacks: defaultdict[Berth, list[Fleet]] = defaultdict(list)
    for fleet in fleets:
        stacks[waters.berth_of(fleet)].append(fleet)
    return stacks


def _needed(view: View, berth: Berth, zone: str) -> int:
    combat = numbers.combat(view.board)
    return combat.intercept_in_zone if berth.place == zone else combat.intercept_nearby


class Watch(Step[State]):
    """Asks a power whether it intercepts, if it still can."""

    name = "watch-for-fleets"

    power: Power
    mover: Power
    zone: str

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        has_quarry = view.at_war(self.power, self.mover) and _force_in(view, self.mover, self.zone)
        if has_quarry and interceptors(view, self.power, self.zone):
            seats = (view.commander(self.power),)
            play.then(Interception(seats=seats, power=self.power, mover=self.mover, zone=self.zone))


def _able(desk: Desk[View]) -> list[Fleet]:
    assert isinstance(desk.decision, Interception)
    return interceptors(desk.view, desk.decision.power, desk.decision.zone)


def _fleets_offer(desk: Desk[View], _: Values) -> Offer:
    view, able = desk.view, _able(desk)
    choices = [terms.choice(view, fleet.id, waters.vessels(view, fleet, fleet.ships)) for fleet in able]
    return Offer(choices, most=len(choices))


class Intercept(Order[View]):
    syntax = Syntax[View](
        "intercept",
        "Intercept",
        "interception",
        (
            Field(
                "fleets", "With which fleets?", terms.own_fleets, _fleets_offer, lead="with", many=True, optional=True
            ),
        ),
    )

    fleets: tuple[str, ...] = ()
    """With none named, all that can."""

    def chosen(self, desk: Desk[View]) -> list[Fleet]:
        return [fleet for fleet in _able(desk) if fleet.id in self.fleets or not self.fleets]

    def check(self, desk: Desk[View]) -> None:
        able = _able(desk)
        if not able or set(self.fleets) - {fleet.id for fleet in able}:
            raise RefusalError(
                "interception",
                "A fleet intercepts once in an enemy's turn, from the same zone, the next one or an open port on it. "
                f"You can use: {waters.named(desk.view, able) or 'none'}.",
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Try to intercept with {waters.named(desk.view, self.chosen(desk))}.")


class Interception(PowerDecision):
    name = "interception"
    rule = "interception"
    task = "to decide whether to intercept"
    orders = (Intercept, Pass)
    one_order = True

    mover: Power
    zone: str

    def prompt(self, view: View) -> str:
        quarry = waters.with_strength(view, _force_in(view, self.mover, self.zone))
        chances = "; ".join(
            f"{waters.with_strength(view, fleets)} on {_needed(view, berth, self.zone)} or less"
            for berth, fleets in _by_berth(interceptors(view, self.power, self.zone)).items()
        )
        where = Berth("sea", self.zone).where(view.board)
        return f"Within reach {where}: {quarry}. You would catch it with {chances}. `intercept` or `pass`."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(INTERCEPT, self.zone)
        if policy.id == "ask":
            return None
        fleets = {"always": _able(desk), "stronger": self._favourites(desk), "never": []}[policy.id]
        if not fleets:
            return StandingAnswer([Pass()], None)
        quarry = waters.named(desk.view, _force_in(desk.view, self.mover, self.zone))
        because = f"{INTERCEPT.cite(policy)}, against {quarry}"
        return StandingAnswer([Intercept(fleets=tuple(fleet.id for fleet in fleets))], because)

    def _favourites(self, desk: Desk[View]) -> list[Fleet]:
        """Each stack rolls by itself, so each must be a match for the enemy by itself."""
        view = desk.view
        laden = {corps.aboard for corps in view.corps.values()} | {depot.fleet for depot in view.depots}
        stacks = _by_berth(fleet for fleet in _able(desk) if fleet.id not in laden).values()
        quarry = _force_in(view, self.mover, self.zone)
        return [fleet for stack in stacks if gunnery.outguns(view, stack, quarry) for fleet in stack]

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return Watch(power=self.power, mover=self.mover, zone=self.zone)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        stacks = _by_berth(fleet for order in desk.drafted(Intercept) for fleet in order.chosen(desk))
        caught = [self._attempt(play, desk.view, berth, fleets) for berth, fleets in stacks.items()]
        if any(caught):
            battle.fight(play, self.power, self.mover, Berth("sea", self.zone), _lake(desk.view, self.zone))

    def _attempt(self, play: Play[State], view: View, berth: Berth, fleets: Sequence[Fleet]) -> bool:
        roll, needed = play.roll(self.rule, self.seats[0], 1, self.zone, berth.place), _needed(view, berth, self.zone)
        succeeds = roll.faces[0] <= needed
        attempt = f"{waters.doing(view, fleets, 'tries', 'try')} to intercept: {roll}, needing {needed} or less."
        play.tell(EVERYONE, self.rule, f"{attempt} {'Caught' if succeeds else 'Missed'}.", roll, discloses=True)
        waters.spend(play.state, fleets)
        if succeeds and berth.place != self.zone:
            waters.move(play.state, fleets, Berth("sea", self.zone))
            play.state.trail.tracks.append(Track(side=self.power, route=(berth.place, self.zone), kind="water"))
        return succeeds
