"""The odds of a cruise that must pass a search."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import listed, percent
from engine.games.rockets_red_glare import standing, wording
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.ocean import hazards, outlook, searches
from engine.games.rockets_red_glare.ocean.hazards import Fortunes, Hazard
from engine.games.rockets_red_glare.ocean.searches import Watch
from engine.games.rockets_red_glare.odds import policies
from engine.games.rockets_red_glare.plans import Voyage
from engine.games.rockets_red_glare.view import View

STATIONS = "The squadrons stay where they are, though Britain may move them all first."
GIVING_UP = "A group that is left with no sound ship turns back, and meets no more searches."


def odds(desk: Desk[View], voyages: Iterable[Voyage]) -> Iterator[Odds]:
    for voyage in voyages:
        if ahead := searches.watches(desk.view, voyage.route, desk.view.sailing_turn):
            yield _cruise(desk, voyage, ahead)


def _cruise(desk: Desk[View], voyage: Voyage, ahead: Sequence[Watch]) -> Odds:
    view, route = desk.view, voyage.route
    is_homeward = view.is_haven(route[-1])
    gives_up = view.is_haven(route[0]) and not is_homeward and policies.policy(desk, standing.CRIPPLED) == "turn-back"
    met = (Hazard(watch.numbers, policies.tactics(desk, watch.place)) for watch in ahead)
    fortunes = hazards.fortunes(view, voyage.ships, met, gives_up=gives_up)
    if is_homeward:
        chance, aim = fortunes.chance(bool), "to make port"
    elif hazards.is_sound(gunnery.ships(view, voyage.ships)):
        chance, aim = fortunes.chance(hazards.is_sound), "to arrive with a sound ship"
    else:
        chance, aim = fortunes.chance(bool), "to stay afloat"
    return Odds(
        f"{wording.warships(view, voyage.ships)} to {outlook.goal(view, voyage)}",
        chance,
        aim,
        "search",
        tuple(_reckoning(view, voyage.ships, ahead, fortunes)),
        (STATIONS, *policies.IN_ACTION, *[GIVING_UP] * gives_up),
    )


def _reckoning(view: View, ships: tuple[str, ...], ahead: Sequence[Watch], fortunes: Fortunes) -> Iterator[str]:
    searchers = (
        wording.at(view, each.searcher) if each.searcher in view.board.boxes else f"by squadron {each.searcher}"
        for each in ahead
    )
    yield f"Searches: {listed(searchers)}."
    found = percent(searches.chance_of_being_found(view, ships, ahead))
    line = searches.chance_of_meeting(view, ships, ahead, "line")
    yield f"Chance of being found: {found}{f', and {percent(line)} by a ship of the line' * bool(line)}."
    yield f"Chance of losing a ship: {percent(fortunes.chance(lambda fleet: len(fleet) < len(ships)))}."
    yield f"On average the British ships that it sinks or takes score {fortunes.trophies:.1f}."
