"""The end of a voyage: cruising points are earned at sea, and count in port."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.rockets_red_glare import scoring, wording
from engine.games.rockets_red_glare.ocean import limits
from engine.games.rockets_red_glare.state import Haul, Ledger, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.graph import Route
from engine.kit.sides import Side
from engine.kit.trail import Track


def record_track(state: State, sailed: Route) -> None:
    state.underway = None
    if len(sailed) > 1:
        state.trail.tracks.append(Track(side=Side.US, route=sailed, kind="water"))


def arrive(play: Play[State], ships: tuple[str, ...], route: Route) -> None:
    view, state, place = survey(play), play.state, route[-1]
    record_track(state, route)
    names = wording.warships(view, ships)
    if view.is_haven(place):
        _make_port(play, view, ships, place)
        return
    text = f"{names} {wording.verb(len(ships), 'cruises')} {wording.at(view, place)}"
    prize = limits.prize_at(view, place, view.turn)
    if prize and not all(view.ships[name].damaged for name in ships):
        source, points = prize
        state.paid[source] = view.turn
        state.hauls.append(Haul(ships, points, source))
        text += f", with {points} points to bring home"
    play.tell(EVERYONE, "sea-boxes" if place in view.board.boxes else "prizes", f"{text}.")


def _make_port(play: Play[State], view: View, ships: Sequence[str], port: str) -> None:
    landed = [haul for haul in view.hauls if set(haul.ships) & set(ships)]
    play.state.hauls = [haul for haul in view.hauls if haul not in landed]
    points = sum(haul.points for haul in landed)
    scoring.credit(play.state, Side.US, Ledger.OCEAN, "cruises", points)
    text = f"{wording.warships(view, ships)} {wording.verb(len(ships), 'makes')} port {wording.at(view, port)}."
    rule = "pacific-port" if port in view.board.boxes else "prizes" if points else "regaining-port"
    play.tell(EVERYONE, rule, f"{text} The US scores {points}." if points else text)
