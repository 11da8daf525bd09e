"""A power's naval turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.decisions import Pass, PowerDecision
from engine.games.america_in_arms.navy import ice, numbers, transport, waters
from engine.games.america_in_arms.navy.attacks import Attack, Blockade
from engine.games.america_in_arms.navy.evasion import Onset
from engine.games.america_in_arms.navy.fleet_orders import FleetOrder
from engine.games.america_in_arms.navy.flight import FleeLostPorts
from engine.games.america_in_arms.navy.leaders import Dispatch, free_leaders
from engine.games.america_in_arms.navy.passages import Passage
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.sailing import Sail, Send
from engine.games.america_in_arms.navy.standing import US_NAVY
from engine.games.america_in_arms.navy.transport import Embark
from engine.games.america_in_arms.navy.voyage import Voyage
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey
from engine.kit.trail import Trail


def has_naval_turn(view: View, power: Power) -> bool:
    is_played = view.commander(power) in view.seated
    can_sail = any(waters.can_sail(view, fleet) for fleet in view.fleets_of(power))
    return is_played and (can_sail or bool(free_leaders(view, power)))


class OfferNavalTurn(Step[State]):
    name = "offer-naval-turn"

    power: Power

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if has_naval_turn(view, self.power):
            play.then(NavalTurn(seats=(view.commander(self.power),), power=self.power))
        else:
            play.state.acted.append(self.power)


class NavalTurn(PowerDecision):
    name = "naval-turn"
    rule = "naval-movement"
    task = "to sail"
    orders = (Sail, Send, Blockade, Attack, Embark, Dispatch, Pass)

    def prompt(self, view: View) -> str:
        orders = (
            f"The {self.power.adjective} naval turn. Each fleet may `sail`, `blockade` or `attack`, or you may `send` "
            "it across the Atlantic. A corps in its port may `embark` first. `pass` leaves them all where they are."
        )
        is_carrying = any(corps.aboard for corps in view.corps_of(self.power))
        return f"{orders}\nTroops aboard go ashore in your land turn, with `land`." if is_carrying else orders

    def remarks(self, desk: Desk[View]) -> list[str]:
        return list(_warnings(desk.legal_part(), self.power))

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        """Only ever for a power that is not the seat's own, so it cannot pass over a draft written in advance."""
        view, policy = desk.view, desk.standing.policy(US_NAVY)
        is_laid_up = all(fleet.station == "port" for fleet in view.fleets_of(self.power))
        if self.power in view.seated or policy == ASK or view.enemies(self.power) or not is_laid_up:
            return None
        return StandingAnswer((Pass(),), f"{US_NAVY.cite(policy)} in {view.date}")

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return OfferNavalTurn(power=self.power)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        passages = [order.passage(desk) for order in desk.drafted(FleetOrder)]
        self._begin(play, desk)
        for embarkation in desk.drafted(Embark):
            embarkation.carry_out(play, desk.view)
        for dispatch in desk.drafted(Dispatch):
            dispatch.carry_out(play, desk.view)
        play.then(*_voyages(desk.view, passages), *_onsets(passages), TidySieges(), FleeLostPorts())

    def _begin(self, play: Play[State], desk: Desk[View]) -> None:
        play.state.trail = Trail()
        play.state.acted.append(self.power)
        waters.note(play.state, spent=())
        lull = ": no fleet moves" if all(isinstance(order, Pass) for order in desk.draft) else ""
        play.tell(EVERYONE, self.rule, f"The {self.power.adjective} naval turn{lull}", style="heading")


def _voyages(view: View, passages: Sequence[Passage]) -> list[Voyage]:
    """Fleets that take the same route sail in company, at the first of their orders."""
    companies: defaultdict[tuple[Route, str | None], list[Passage]] = defaultdict(list)
    for passage in passages:
        companies[passage.route, waters.lake_of(view, passage.fleet)].append(passage)
    return [
        Voyage(
            fleets=tuple(passage.fleet.id for passage in company),
            route=route,
            destinations={passage.fleet.id: passage.destination for passage in company if passage.destination},
        )
        for (route, _), company in companies.items()
    ]


def _onsets(passages: Sequence[Passage]) -> list[Onset]:
    ordered: defaultdict[Onset, list[str]] = defaultdict(list)
    for passage in passages:
        if passage.onset:
            ordered[passage.onset].append(passage.fleet.id)
    return [onset.model_copy(update={"ordered": tuple(fleets)}) for onset, fleets in ordered.items()]


def _warnings(desk: Desk[View], power: Power) -> Iterator[str]:
    """About the fleets that the draft leaves at sea."""
    view = desk.view
    passages = {order.fleet: order.passage(desk) for order in desk.drafted(FleetOrder)}
    for fleet in filter(waters.is_afloat, view.fleets_of(power)):
        passage = passages.get(fleet.id)
        end = passage.route[-1] if passage else waters.berth_of(fleet)
        zone, name = waters.zone_off(view, fleet, end), view.board.name(fleet.id)
        if end.station == "port" or zone is None or (passage and passage.destination):
            continue
        if transport.factors_aboard(desk, fleet.id) > numbers.crossings(view.board).most_factors:
            has_coast = any(zone in area.coast for area in view.board.areas.values())
            advice = "Land it in your land turn" if has_coast else f"{view.board.name(zone)} has no coast to land on"
            yield f"The corps aboard {name} is lost if it ends the month at sea. {advice}."
        if ice.is_iced_in(view.board, zone, view.turn + 1):
            yield f"{view.board.name(zone)} freezes after this month, and {name} will have to leave it."
