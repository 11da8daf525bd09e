"""Taking figures, units and generals off the table."""

from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.madisons_war.board import read_board
from engine.games.madisons_war.state import State, Unit
from engine.games.madisons_war.tables import DIE


def suffer(play: Play[State], unit_id: str, hits: int) -> None:
    """Casualties go at once, and the unit closes its ranks. It then owes a morale test."""
    state, board = play.state, read_board(play.scenario)
    unit = state.units[unit_id]
    if not (lost := min(hits, unit.figures)):
        return
    state.trail.losses[unit.id] = state.trail.losses.get(unit.id, 0) + lost
    if not unit.bloodied:
        _risk_generals(play, unit)
    unit = replace(unit.reshaped(board, figures=unit.figures - lost), bloodied=True, alarm=unit.alarm or "morale")
    if not unit.figures:
        lose(play, unit, "casualties", "has no figures left")
    elif unit.is_routed and is_spent(play, unit):
        lose(play, unit, "rout", "has too few figures to rally, and dispersed")
    else:
        state.put(unit)


def is_spent(play: Play[State], unit: Unit) -> bool:
    return unit.figures * 100 < unit.full * read_board(play.scenario).morale.dissolve_below


def lose(play: Play[State], unit: Unit, rule: str, fate: str) -> None:
    """The unit's figures are those that get away."""
    play.state.remove(unit)
    play.tell(EVERYONE, rule, f"{unit.name} {fate}. It is out of the battle.")


def _risk_generals(play: Play[State], unit: Unit) -> None:
    falls_on = read_board(play.scenario).command.falls_on
    for general in [general for general in play.state.generals.values() if general.attached == unit.id]:
        roll = play.roll("generals", general.side, 1, general.id, sides=DIE)
        falls = roll.faces[0] <= falls_on
        fate = "He fell, and is out of the battle." if falls else "He is unhurt."
        text = f"{general.name} is with {unit.name}: {roll}. {fate}"
        play.tell(EVERYONE, "generals", text, roll, style="line" if falls else "detail")
        if falls:
            del play.state.generals[general.id]
