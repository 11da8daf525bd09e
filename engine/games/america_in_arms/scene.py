"""A view as a picture."""

from collections.abc import Iterator

from engine.core.desk import Desk
from engine.core.prose import counted, listed
from engine.core.scene import Arrow, Mark, Scene
from engine.games.america_in_arms.chart import chart
from engine.games.america_in_arms.decisions import Plotted, acting_power
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.tokens import tokens
from engine.games.america_in_arms.view import View

TITLE = "America in Arms"


def scene(view: View, status: str, desk: Desk[View] | None) -> Scene:
    """A desk's draft is drawn in place of what has just happened."""
    board, viewer = view.board, view.viewer
    planned = tuple(_planned(desk.legal_part())) if desk and desk.draft else ()
    owners = {area: owner for area in board.areas if (owner := view.owner(area))}
    holders = {area: holder for area in board.areas if (holder := view.city_holder(area))}
    occupiers = {area: holder for area, holder in holders.items() if holder is not owners.get(area)}
    return Scene(
        chart=chart(board),
        title=TITLE,
        date=str(view.date),
        status=status,
        scores={power: view.victory_points.get(power, 0) for power in view.seated},
        secret_of=viewer.seat or ("Referee" if viewer.sees_all else None),
        control=dict(owners.items()),
        occupiers=dict(occupiers.items()),
        frozen=tuple(filter(view.is_iced, board.zones)),
        gauge={power: square for power, square in view.political_points.items() if power in (*view.seated, Power.US)},
        tokens=tuple(tokens(view)),
        arrows=planned or tuple(_past(view)),
        marks=tuple(_marks(view, past_too=not planned)),
        description=" ".join(_description(view, status, occupiers)),
    )


def _planned(desk: Desk[View]) -> Iterator[Arrow]:
    for order in desk.drafted(Plotted):
        if course := order.course(desk):
            is_afloat = isinstance(desk.decision, NavalTurn) or course[0] in desk.view.board.zones
            yield Arrow(faction=acting_power(desk), path=course, kind="water" if is_afloat else "march", planned=True)


def _past(view: View) -> Iterator[Arrow]:
    for track in view.trail.tracks:
        yield Arrow(faction=view.power_of(Nation(track.side)), path=track.route, kind=track.kind)


def _marks(view: View, past_too: bool) -> Iterator[Mark]:
    yield from (Mark(place=area, kind="siege") for area in view.sieges)
    if past_too:
        yield from (Mark(place=place, kind="battle") for place in dict.fromkeys(view.trail.battles))
        yield from (Mark(place=place, kind="capture") for place in dict.fromkeys(view.trail.captures))


def _description(view: View, status: str, occupiers: dict[str, Power]) -> Iterator[str]:
    """The most telling facts come first, as a long description is cut short."""
    name = view.board.name
    yield f"Map for {view.date}. {status}."
    for power in view.seated:
        yield f"{power.label} has {counted(view.victory_points.get(power, 0), 'victory point')}."
    yield from (f"{power.label} occupies {name(area)}." for area, power in occupiers.items())
    yield from (f"{view.board.areas[area].city} is besieged." for area in view.sieges)
    for corps in view.corps.values():
        yield f"{name(corps.id)}: {name(corps.area) if corps.area else 'at sea'}."
    for nation in Nation:
        fleets = (fleet for fleet in view.fleets.values() if fleet.nation is nation)
        if places := dict.fromkeys(name(fleet.place) if fleet.place else "crossing the ocean" for fleet in fleets):
            yield f"{nation.adjective} fleets: {listed(places)}."
