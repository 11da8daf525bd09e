"""What the referee's edits can leave on the board that no step would know how to play on from."""

from collections.abc import Iterator

from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.land import routes
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


def snags(view: View) -> Iterator[str]:
    meetings = routes.occupied(view, Side.US) & routes.occupied(view, Side.BRITAIN)
    for place in sorted(meetings.difference(battle.place for battle in view.battles)):
        where = wording.at(view, place)
        yield f"Both sides would have units {where}, with no battle there. `move` or `remove` one side's."
    for station in sorted(set(view.squadrons.values())):
        if list(view.squadrons.values()).count(station) > 1:
            yield f"Two squadrons would share {station}. Put one somewhere else."
