"""The loss of troops and leaders, and what follows Tecumseh's."""

from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.rockets_red_glare import scoring, wording
from engine.games.rockets_red_glare.forces import Force, Rating
from engine.games.rockets_red_glare.state import Marker, State
from engine.games.rockets_red_glare.tables import read_tables
from engine.games.rockets_red_glare.view import survey
from engine.kit.sides import Side


def destroy(
    play: Play[State], side: Side, place: str, force: Force, rule: str, how: str, *, discloses: bool = False
) -> None:
    """`how` ends the sentence that says what the side loses."""
    view, lost = survey(play), play.state.take(side, place, force)
    if not lost:
        return
    points = scoring.credit_units(play.state, view, side, place, lost.size)
    score = f" {side.enemy.label} scores {points}." if points else ""
    play.tell(EVERYONE, rule, f"{side.label} loses {wording.force(view, lost)}{how}.{score}", discloses=discloses)
    mourn(play, lost)


def lose_lone_leaders(play: Play[State], side: Side, place: str) -> None:
    force = play.state.force(side, place)
    if force.leaders and not force.units:
        destroy(play, side, place, force, "leaders", f", left {wording.at(survey(play), place)} with no troops")


def catch_lone_leaders(play: Play[State], side: Side, place: str) -> None:
    """The enemy's, if this side has units there."""
    if play.state.force(side, place).units:
        lose_lone_leaders(play, side.enemy, place)


def mourn(play: Play[State], lost: Force) -> None:
    """However Tecumseh is lost, his confederacy ends with him. Its units score for nobody."""
    state, leaders = play.state, read_tables(play.scenario, frozenset(play.state.options)).leaders
    chief = next((leaders[name].name for name in lost.leaders if leaders[name].chief), None)
    if not chief or "tecumseh" not in state.options:
        return
    state.mark(Marker.CONFEDERACY_BROKEN)
    for place in survey(play).board.places:
        state.take(Side.BRITAIN, place, state.force(Side.BRITAIN, place).rated(Rating.NATIVE))
    for name, vessel in state.vessels.items():
        state.vessels[name] = replace(vessel, cargo=vessel.cargo - vessel.cargo.rated(Rating.NATIVE))
    text = f"Without {chief} the confederacy breaks up. Every Native unit leaves the frontier, and no more will come."
    play.tell(EVERYONE, "tecumseh", text)
