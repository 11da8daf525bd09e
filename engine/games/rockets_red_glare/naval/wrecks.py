"""The loss of ships and vessels, however it comes about."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.rockets_red_glare import scoring, wording
from engine.games.rockets_red_glare.land import casualties
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.state import Haul, Ledger, State
from engine.games.rockets_red_glare.view import survey
from engine.kit.sides import Side


def lose_ship(play: Play[State], name: str, rule: str, fate: str) -> None:
    """`fate` follows its name: `is sunk`."""
    view = survey(play)
    (lost,) = gunnery.ships(view, [name])
    points, forfeit = gunnery.worth(view.tables, lost), strike_off(play.state, name)
    scoring.credit(play.state, Side.BRITAIN, Ledger.OCEAN, "ships sunk or taken", points)
    haul = f", and her {forfeit} cruising points are lost" if forfeit else ""
    play.tell(EVERYONE, rule, f"{lost.name} {fate}{haul}. Britain scores {points}.")


def strike_off(state: State, name: str) -> int:
    """Take a ship off the board. Returns the cruising points that go with her, which their source may give again."""
    del state.ships[name]
    return forfeit_hauls(state, name)


def forfeit_hauls(state: State, name: str) -> int:
    hauls = [Haul(tuple(ship for ship in haul.ships if ship != name), haul.points, haul.source) for haul in state.hauls]
    state.hauls = [haul for haul in hauls if haul.ships]
    lost = [haul for haul in hauls if not haul.ships]
    freed = {haul.source for haul in lost} - {haul.source for haul in state.hauls}
    state.paid = {source: turn for source, turn in state.paid.items() if source not in freed}
    return sum(haul.points for haul in lost)


def lose_vessel(play: Play[State], name: str, rule: str, fate: str) -> None:
    view = survey(play)
    (lost,), side = gunnery.vessels(view, [name]), view.tables.vessels[name].side
    vessel, points = play.state.vessels.pop(name), gunnery.worth(view.tables, lost)
    scoring.credit(play.state, side.enemy, Ledger.OPERATIONAL, "vessels sunk or taken", points)
    points += scoring.credit_units(play.state, view, side, vessel.port, vessel.cargo.size)
    aboard = f", with {wording.force(view, vessel.cargo)} aboard" if vessel.cargo else ""
    play.tell(EVERYONE, rule, f"{lost.name} {fate}{aboard}. {side.enemy.label} scores {points}.")
    casualties.mourn(play, vessel.cargo)
