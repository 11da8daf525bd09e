"""A view as a picture."""

from collections.abc import Iterator, Sequence

from engine.core.area_map import Arm, Token
from engine.core.desk import Desk
from engine.core.prose import counted, listed
from engine.core.scene import Arrow, Mark, Scene
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.chart import chart, heading
from engine.games.american_revolution.forces import Force, ships, size, troops
from engine.games.american_revolution.map_tracks import map_tracks
from engine.games.american_revolution.plan import plan_of
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Leg
from engine.games.american_revolution.view import View

ARMS: dict[str, Arm] = {
    Kind.INFANTRY: "infantry",
    Kind.MILITIA: "militia",
    Kind.HESSIAN: "mercenary",
    Kind.CANNON: "cannon",
    Kind.DRAGOON: "dragoon",
    Kind.CAVALRY: "cavalry",
    Kind.SHIP: "warship",
    Kind.TRANSPORT: "transport",
}


def scene(view: View, status: str, desk: Desk[View] | None) -> Scene:
    """A desk's draft is drawn in place of what has just happened. So are sent orders that wait their turn."""
    board, viewer, taken = view.board, view.viewer, len(view.cities_taken)
    legs, to_burn = _orders(view, desk)
    is_planning = bool(legs or to_burn)
    return Scene(
        chart=chart(board),
        title=heading(board),
        date=str(view.date),
        status=status,
        scores={Power.BRITAIN: taken, Power.AMERICA: len(board.cities) - taken},
        secret_of=viewer.seat or ("Referee" if viewer.sees_all else None),
        control={territory: view.owner(territory) for territory in board.territories},
        occupiers={territory: view.holder(territory) for territory in filter(view.is_occupied, board.territories)},
        tokens=(*_forces(view), *_bystanders(view, to_burn)),
        tracks=map_tracks(view, to_burn),
        arrows=tuple(_planned(board, legs) if is_planning else _past(view)),
        marks=tuple(_marks(view, past_too=not is_planning)),
        description=" ".join(_description(view, status)),
    )


def _orders(view: View, desk: Desk[View] | None) -> tuple[list[Leg], list[str]]:
    """The moves and the burnings that are still to come."""
    legs = [leg for intent in view.intents.values() for leg in intent.legs]
    burnings = [place for intent in view.intents.values() for place in intent.burnings]
    if desk and desk.draft:
        plan = plan_of(desk)
        legs += plan.legs
        burnings += [burning.place for burning in plan.burnings]
    return legs, [place for place in dict.fromkeys(burnings) if place not in view.tracks.burned]


def _forces(view: View) -> Iterator[Token]:
    """The largest in each place comes first, as it is the last to be abridged."""
    board = view.board
    for place in board.places:
        for power, force in sorted(view.stacks(place).items(), key=lambda stack: -size(stack[1])):
            yield from (_token(board, place, power, {kind: count}) for kind, count in sorted(ships(force).items()))
            if soldiers := troops(force):
                is_aboard = place in board.zones and place not in board.homes.values()
                yield _token(board, place, power, soldiers, "aboard" if is_aboard else "")


def _token(board: Board, place: str, power: Power, force: Force, note: str = "") -> Token:
    return Token(
        place=place,
        faction=power,
        kind="force",
        strength=size(force),
        units=tuple((arm, force[kind]) for kind, arm in ARMS.items() if kind in force),
        leaders=tuple(general.name for general in board.generals.values() if general.id in force),
        note=note,
    )


def _bystanders(view: View, to_burn: Sequence[str]) -> Iterator[Token]:
    if place := view.tracks.franklin or view.board.homes.get(Power.FRANCE):
        yield Token(place=place, faction=Power.AMERICA, kind="envoy", note="Franklin")
    for fort in view.tracks.arsenals:
        cannon = ("cannon", view.board.combat.fort_cannon)
        yield Token(place=fort, faction=view.holder(fort), kind="spoils", units=(cannon,))
    yield from (Token(place=place, faction=Power.BRITAIN, kind="torch", note="To burn") for place in to_burn)


def _planned(board: Board, legs: Sequence[Leg]) -> Iterator[Arrow]:
    for leg in legs:
        is_afloat = any(place in board.zones for place in leg.route)
        yield Arrow(faction=leg.power, path=leg.route, kind="water" if is_afloat else "march", planned=True)


def _past(view: View) -> Iterator[Arrow]:
    return (Arrow(faction=track.side, path=track.route, kind=track.kind) for track in view.trail.tracks)


def _marks(view: View, past_too: bool) -> Iterator[Mark]:
    yield from (Mark(place=place, kind="burned") for place in view.tracks.burned)
    battles = [*(view.trail.battles if past_too else ()), *([view.battle.place] if view.battle else ())]
    yield from (Mark(place=place, kind="battle") for place in dict.fromkeys(battles))
    if past_too:
        yield from (Mark(place=place, kind="capture") for place in dict.fromkeys(view.trail.captures))


def _description(view: View, status: str) -> Iterator[str]:
    """The most telling facts come first, as a long description is cut short."""
    board, tracks = view.board, view.tracks
    yield f"Map for {view.date}. {status}."
    if view.cities_taken:
        yield f"Cities occupied or burned: {listed(map(board.name, view.cities_taken))}."
    if tracks.burned:
        yield f"Burned: {listed(map(board.name, tracks.burned))}."
    yield f"Partisan table {tracks.table}. The blockade is {'in force' if tracks.blockade else 'broken'}."
    for power in Power:
        forces = sorted(view.deployed(power).items(), key=lambda entry: -size(entry[1]))
        if forces:
            total = counted(sum(size(force) for _, force in forces), f"{power.adjective} unit")
            yield f"{total}: {listed(f'{size(force)} {board.where(place)}' for place, force in forces)}."
