"""A view as three pictures: the coast, the frontier and, if there are sea boxes, the oceans."""

from collections.abc import Iterator

from engine.core.chits import Chit
from engine.core.desk import Desk
from engine.core.scene import ChitChart, Mark, Scene
from engine.games.rockets_red_glare.chart import charts
from engine.games.rockets_red_glare.drafts import planned
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.land import supply
from engine.games.rockets_red_glare.plans import NO_PLAN
from engine.games.rockets_red_glare.scene import pieces, routes
from engine.games.rockets_red_glare.scene.description import description
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import SIDES, Side

TITLE = "Rockets Red Glare"


def scenes(view: View, status: str, desk: Desk[View] | None = None) -> tuple[Scene, ...]:
    """Only the heading holds the date and the scores, so a map on which nothing has happened stays the same."""
    plans = list(view.plans.items())
    if desk and (draft := planned(desk)) != NO_PLAN:
        plans.append((view.side, draft))
    intended = [move for side, plan in plans for move in routes.intended(view, side, plan)]
    everything = [*pieces.chits(view), *(note for _, plan in plans for note in pieces.intentions(view, plan))]
    coast, frontier, oceans = charts(view.board)

    def scene(name: str, chart: ChitChart, shown: routes.Shown) -> Scene:
        """A plan takes the place of what has just happened, so that it can be read."""
        here = chart.names
        future = [arrow for move in intended for arrow in shown(view, move)]
        past = () if future else (arrow for move in routes.travelled(view) for arrow in shown(view, move))
        marks = (*_conditions(view), *(() if future else _incidents(view)))
        chits: tuple[Chit, ...] = tuple(chit for chit in everything if chit.place in here)
        control = {place: side.value for place, side in sorted(view.control.items()) if place in here}
        return Scene(
            chart=chart,
            name=name,
            title=TITLE,
            date=f"{view.date}, turn {view.turn}" if view.turn else str(view.date),
            status=status,
            scores={side: view.score(side) for side in SIDES},
            secret_of=view.side.short if view.viewer.seat else "Referee" if view.viewer.sees_all else None,
            control=control,
            chits=chits,
            arrows=(*past, *future),
            marks=tuple(dict.fromkeys(mark for mark in marks if mark.place in here)),
            description=description(chart, control, chits, future),
        )

    ashore = scene("Coast", coast, routes.on_the_coast), scene("Frontier", frontier, routes.on_the_frontier)
    return (*ashore, scene("Oceans", oceans, routes.on_the_oceans)) if view.board.boxes else ashore


def _incidents(view: View) -> Iterator[Mark]:
    yield from (Mark(place=place, kind="battle") for place in view.trail.battles)
    yield from (Mark(place=place, kind="capture") for place in view.trail.captures)


def _conditions(view: View) -> Iterator[Mark]:
    yield from (Mark(place=fight.place, kind="battle") for fight in (*view.battles, view.action) if fight)
    yield from (Mark(place=port, kind="blockade") for port in view.blockaded)
    yield from (Mark(place=place, kind="unsupplied") for side in SIDES for place in supply.starving(view, side))
    if (trap := view.tables.lakes.trap) and harbours.is_trap(view, Side.US, trap):
        yield Mark(place=trap, kind="blockade")
