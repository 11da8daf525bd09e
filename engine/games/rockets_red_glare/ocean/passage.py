"""Sailing the cruises that were plotted, search by search."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.dice import Roll
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.naval import action
from engine.games.rockets_red_glare.ocean import courses, limits, outlook, prizes, searches
from engine.games.rockets_red_glare.ocean.searches import Watch
from engine.games.rockets_red_glare.ocean.turning_back import PressOnOrTurnBack
from engine.games.rockets_red_glare.plans import Voyage
from engine.games.rockets_red_glare.state import Action, State, Underway, Visit
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.graph import Route
from engine.kit.sides import Side

LETTERS = {"line": "L", "frigate": "F", "brig": "B"}


class NextVoyage(Step[State]):
    name = "next-voyage"

    def run(self, play: Play[State]) -> None:
        if waiting := play.state.plans[Side.US].voyages:
            play.state.replan(Side.US, voyages=waiting[1:])
            play.then(self)
            _weigh_anchor(play, survey(play), waiting[0])


def _weigh_anchor(play: Play[State], view: View, voyage: Voyage) -> None:
    ships = tuple(name for name in voyage.ships if name in view.ships_at(voyage.route[0]))
    if not ships:
        return
    origin, names, goal = voyage.route[0], wording.warships(view, ships), outlook.goal(view, voyage)
    stops = [view.squadrons.get(stop, stop) for stop in voyage.stops]
    route = None if stops[-1] in view.tables.squadrons else courses.try_plot(view, origin, stops)
    if route is None:
        play.tell(EVERYONE, "cruising", f"{names} cannot reach {goal}, and will not sail.", discloses=True)
        return
    text = f"{names} {wording.verb(len(ships), 'sails')} from {wording.the(view, origin)} for {goal}"
    play.tell(EVERYONE, "cruising", text, style="heading", discloses=True)
    clear = _short_of_crowds(view, ships, route)
    if clear != route:
        text = f"{route[-1]} has all the ships that it may, so the cruise will end {wording.at(view, clear[-1])}."
        play.tell(EVERYONE, "sea-stacking", text)
    if len(clear) > 1:
        play.state.underway = Underway(ships, clear)
        play.then(Passage())


def _short_of_crowds(view: View, ships: Sequence[str], route: Route) -> Route:
    """Two groups can be bound for one hex unawares, when one of them follows a squadron."""
    while route[1:] and route[-1] in view.board.sea:
        if limits.can_keep_company(view, {*ships, *view.ships_at(route[-1])}):
            break
        route = route[:-1]
    return route


class Passage(Step[State]):
    """Takes the group that is under way as far as its next battle, or to its journey's end."""

    name = "passage"

    def run(self, play: Play[State]) -> None:
        view, state = survey(play), play.state
        state.action, underway = None, view.underway
        assert underway
        ships = tuple(filter(view.ships.__contains__, underway.ships))
        if not ships:
            prizes.record_track(state, underway.route[: underway.reached + 1])
            return
        ahead = searches.watches(view, underway.route, view.turn)
        for number, watch in list(enumerate(ahead, start=1))[underway.searches :]:
            if met := _search(play, view, ships, watch):
                _advance(play, view, ships, underway.route[: watch.reached + 1])
                state.underway = replace(underway, searches=number, reached=watch.reached)
                play.then(PressOnOrTurnBack(seats=(Side.US,)), self)
                action.begin(play, met)
                return
        _advance(play, view, ships, underway.route)
        prizes.arrive(play, ships, underway.route)


def _advance(play: Play[State], view: View, ships: Sequence[str], sailed: Route) -> None:
    state = play.state
    for name in ships:
        state.ships[name] = replace(state.ships[name], place=sailed[-1])
    if (pacific := view.tables.ocean.pacific) and pacific in sailed and state.pacific is None:
        state.pacific = Visit(ships[0], view.turn)
        text = f"{wording.warships(view, ships)} reaches {wording.the(view, pacific)}. No other ship may enter it."
        play.tell(EVERYONE, "pacific", text)


def _search(play: Play[State], view: View, ships: tuple[str, ...], watch: Watch) -> Action | None:
    """The dice stop at the first that finds the group."""
    rolls: list[Roll] = []
    told, met, dice = [], None, searches.lookouts(view, ships, watch.numbers)
    for die in dice:
        rolls.append(play.roll(watch.rule, Side.BRITAIN, 1, watch.searcher, die.cruiser))
        told.append(f"{LETTERS[die.cruiser]}{die.number} {rolls[-1]}" + f" {die.bonus:+}" * bool(die.bonus))
        if rolls[-1].faces[0] + die.bonus <= die.number:
            met = die.cruiser
            break
    is_box = watch.searcher in view.board.boxes
    who = f"A search {wording.at(view, watch.place)}" if is_box else f"Squadron {watch.searcher}"
    outcome = f"brings up a {view.tables.ocean.cruisers[met].name}" if met else "finds nothing"
    rule = "small-ship-search" if any(die.bonus for die in dice[: len(rolls)]) else watch.rule
    play.tell(
        EVERYONE, rule, f"{who} {outcome}: {', '.join(told) or 'no dice'}.", *rolls, style="line" if met else "detail"
    )
    return Action(watch.place, Side.US, ships, met) if met else None
