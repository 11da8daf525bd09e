"""What a turn's prompt and its draft point out to a player who would not think to ask."""

from collections.abc import Iterator, Sequence

from engine.core.prose import counted, listed
from engine.games.american_revolution import blockade, control, forecast, terms, threats
from engine.games.american_revolution.briefing import countdowns
from engine.games.american_revolution.forces import troops
from engine.games.american_revolution.orders.policy import franklins_ways
from engine.games.american_revolution.plan import Plan
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import next_step
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.view import View


def advice(view: View, powers: Sequence[Power]) -> Iterator[str]:
    if powers[0] is Power.NATIVE and not view.politics.native_camp:
        yield "You are at peace: `declare war on` a side, `rest 4` to sit out four turns, or `rest` until war comes."
    yield from (f"⚠️ {count}" for count in countdowns(view))
    if Power.BRITAIN in powers:
        yield from _british_duties(view)
    if camp := view.camp(powers[0]):
        yield from threats.to_cities(view, camp)
    if Power.AMERICA in powers and view.tracks.franklin:
        yield from _franklin(view, view.tracks.franklin)
    if Power.AMERICA in powers:
        yield from _pirates(view)
    for power in powers:
        yield from _crossing(view, power)
        yield from _landings(view, power)


def _franklin(view: View, place: str) -> Iterator[str]:
    far = view.board.land.distances(view.board.countries[Country.FLORIDA])
    ways = [way for way in franklins_ways(view) if way in far]
    if far.get(place) and ways:
        order = f"`move Franklin to {view.board.name(min(ways, key=far.__getitem__))}`"
        journey = counted(far[place], "move")
        yield f"Franklin can bring France into the war from {view.board.florida}, {journey} away: {order}."


def _pirates(view: View) -> Iterator[str]:
    navy = view.board.navy
    ports = [city for city in view.board.cities if not blockade.pirate_fault(view, city)]
    if ports and view.treasuries[Power.AMERICA] >= navy.pirate_cost:
        port = min(ports, key=lambda city: blockade.blockaders(view, city))
        order = f"`pirates from {view.board.name(port)}`"
        yield f"For {navy.pirate_cost} of your savings, pirates may seize a blockading ship: {order}."


def _crossing(view: View, power: Power) -> Iterator[str]:
    """Until the power's first army can have crossed."""
    board = view.board
    home = board.homes.get(power, "")
    is_ashore = any(Kind.INFANTRY in view.force(place, power) for place in board.territories)
    first_landing = board.voyages.get(home, 0) + 1
    is_old_news = view.turn > first_landing if power is Power.BRITAIN else is_ashore
    if is_old_news or Kind.TRANSPORT not in view.force(home, power):
        return
    if way := next_step(board.sea, home, board.coasts):
        order = f"`sail transports from {board.name(home)} to {board.name(way)}`"
        yield f"Transports leave home full of troops: {order}. Troops `land` the turn after they reach a coast."


def _landings(view: View, power: Power) -> Iterator[str]:
    for zone, force in view.deployed(power).items():
        if troops(force) and (shores := view.board.shores.get(zone)):
            places = listed(terms.names(view, shores), "or")
            yield f"{power.adjective} troops {view.board.where(zone)} can `land` at {places}."


def _british_duties(view: View) -> Iterator[str]:
    if alone := forecast.unwatched(view):
        yield f"⚠️ Hessians are alone in {listed(terms.names(view, alone))}, and will burn unless watched."
    yield from _evacuation(view)
    yield from threats.to_canada(view)
    if gaps := control.empty_stations(view):
        yield f"The blockade needs a ship in {listed(terms.names(view, gaps))}."


def _evacuation(view: View) -> Iterator[str]:
    if view.turn > view.board.victory.evacuation_after and not view.has_british_in_colonies:
        yield "⚠️ With no unit in the colonies at the end of this turn, you lose the war."


def cautions(plan: Plan) -> Iterator[str]:
    if Power.BRITAIN not in plan.powers:
        return
    before, after = plan.view, forecast.after_moves(plan)
    if risks := forecast.hessian_risks(plan):
        yield f"Hessians may be left alone in {listed(terms.names(after, risks))}, and burn where they are."
    if gaps := [zone for zone in control.empty_stations(after) if zone not in control.empty_stations(before)]:
        yield f"With no ship in {listed(terms.names(after, gaps))}, the blockade will fail."
    if left := [city for city in after.board.cities if before.is_occupied(city) and not after.is_occupied(city)]:
        yield f"Left empty, {listed(terms.names(after, left))} will go back to America."
    yield from _evacuation(after)
    yield from threats.to_canada(after, plan.purchases)
