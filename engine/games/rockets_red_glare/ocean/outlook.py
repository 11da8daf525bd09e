"""What a draft says of a cruise: its route, its points, and the way home."""

from collections.abc import Iterator

from engine.core.prose import listed, percent
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.ocean import limits, searches
from engine.games.rockets_red_glare.plans import Voyage
from engine.games.rockets_red_glare.view import View


def goal(view: View, voyage: Voyage) -> str:
    stop = voyage.stops[-1]
    return f"squadron {stop}" if stop in view.tables.squadrons else wording.the(view, stop)


def summary(view: View, voyage: Voyage) -> str:
    """A few words, for a menu."""
    ahead = searches.watches(view, voyage.route, view.sailing_turn)
    prize = limits.prize_at(view, voyage.route[-1], view.sailing_turn)
    found = f"{percent(searches.chance_of_being_found(view, voyage.ships, ahead))} to be found"
    return f"{prize[1]} points, {found}" if prize else found


def forecast(view: View, voyage: Voyage) -> str:
    route, sail = voyage.route, wording.verb(len(voyage.ships), "sails")
    passed = dict.fromkeys((*voyage.stops[:-1], *(place for place in route[1:-1] if place in view.board.boxes)))
    via = f" by way of {listed(wording.the(view, place) for place in passed)}" if passed else ""
    follows = ", wherever it goes" if voyage.stops[-1] in view.squadrons else ""
    journey = f"from {wording.the(view, route[0])} to {goal(view, voyage)}{follows}{via}"
    return " ".join((f"{wording.warships(view, voyage.ships)} {sail} {journey}.", *_prospects(view, voyage)))


def _prospects(view: View, voyage: Voyage) -> Iterator[str]:
    end = voyage.route[-1]
    if view.is_haven(end):
        if points := sum(haul.points for haul in view.hauls if set(haul.ships) & set(voyage.ships)):
            yield f"{points} points count on arrival."
        return
    if due := [name for name in voyage.ships if view.ships[name].due]:
        yield f"⚠️ {wording.warships(view, due)} must regain port this turn, and will be lost."
    elif view.sailing_turn >= len(view.board.calendar.turns):
        yield "⚠️ The war ends before the group could regain port, so the cruise can score nothing."
    elif not limits.ways_home(view, end):
        yield "⚠️ No port of yours is within a turn's sail of there, so the group could not regain one in time."
    elif all(view.ships[name].damaged for name in voyage.ships):
        yield "The cruise can earn nothing without an undamaged ship."
    elif prize := limits.prize_at(view, end, view.sailing_turn):
        yield f"The cruise can earn {prize[1]} points."
    else:
        yield "There are no points to be had there now."
