"""What a turn's prompt and its draft point out to a player who would not think to ask."""

from collections.abc import Iterator, Sequence

from engine.core.prose import counted, listed
from engine.games.american_revolution import control, forecast, terms
from engine.games.american_revolution.forces import size
from engine.games.american_revolution.orders.policy import franklins_ways
from engine.games.american_revolution.plan import Plan
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import can_take, routes
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.view import View

FIRST_CROSSING = 3
"""The turn in which Britain's first army from home can land."""


def advice(view: View, powers: Sequence[Power]) -> Iterator[str]:
    if powers[0] is Power.NATIVE and not view.politics.native_camp:
        yield "You are at peace: `declare war on` a side, `rest 4` to sit out four turns, or `rest` until war comes."
    if Power.AMERICA in powers and view.tracks.franklin:
        yield from _franklin(view, view.tracks.franklin)
    for power in powers:
        yield from _crossing(view, power)
    if Power.BRITAIN in powers and (alone := forecast.unwatched(view)):
        yield f"⚠️ Hessians are alone in {listed(terms.names(view, alone))}, and will burn unless watched."
    if Power.BRITAIN in powers:
        yield from _canada(view)


def _franklin(view: View, place: str) -> Iterator[str]:
    far = view.board.land.distances(view.board.countries[Country.FLORIDA])
    ways = [way for way in franklins_ways(view) if way in far]
    if far.get(place) and ways:
        step = view.board.name(min(ways, key=far.__getitem__))
        journey = counted(far[place], "move")
        yield f"Franklin can bring France into the war from Florida, {journey} away: `move Franklin to {step}`."


def _crossing(view: View, power: Power) -> Iterator[str]:
    """Until the power's first army can have crossed."""
    board = view.board
    home = board.homes.get(power, "")
    is_ashore = any(Kind.INFANTRY in view.force(place, power) for place in board.territories)
    if home and not (view.turn > FIRST_CROSSING if power is Power.BRITAIN else is_ashore):
        yield (
            f"{power.adjective} troops board transports {board.where(home)}, `sail` one zone a turn "
            "until they are off a coast, and `land` in the turn after."
        )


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
    if after.turn > after.board.victory.evacuation_after and not after.has_british_in_colonies:
        yield "⚠️ With no unit in the colonies at the end of this turn, you lose the war."
    yield from _canada(after)


def _canada(view: View) -> Iterator[str]:
    for city in view.board.canadian_cities:
        invaders = sum(
            count
            for power in (Power.AMERICA, Power.FRANCE)
            for place, force in view.deployed(power).items()
            if (route := routes(view, power, place).get(city))
            for piece, count in force.items()
            if can_take(view, piece, route)
        )
        if invaders:
            threat, guard = counted(invaders, "enemy unit"), size(view.force(city, Power.BRITAIN))
            yield f"⚠️ {threat} can reach {view.board.name(city)}, where you have {guard}. Its fall loses the war."
