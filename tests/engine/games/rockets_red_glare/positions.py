"""Positions for the pictures, set out without playing."""

from random import Random

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import SPECTATOR
from engine.games.rockets_red_glare.board import read_board
from engine.games.rockets_red_glare.forces import RAID_BOX, Force, Unit
from engine.games.rockets_red_glare.state import Haul, Ship, State, Vessel
from engine.games.rockets_red_glare.view import view_of
from engine.kit import hexes
from engine.kit.sides import Side

GAME = GAMES["rockets-red-glare"]
SCENARIO = built_in_scenarios(GAME.id)["war-of-1812"]
BOARD = read_board(SCENARIO)


def empty(**fields):
    control = dict.fromkeys(BOARD.towns, Side.US) | {place.id: place.home for place in BOARD.places.values()}
    return State(**{"options": SCENARIO.default_options, "control": control} | fields)


def seen(state, viewer=SPECTATOR, turn=5):
    return view_of(SCENARIO, state, turn, viewer)


def everything():
    """Every piece of the game where it enters."""
    state = empty()
    tables = seen(state).tables
    for row in tables.troops:
        if row.places[0] in BOARD.choices or row.places[0] == RAID_BOX:
            state.add(row.side, row.places[0], row.force)
    for leader in tables.leaders.values():
        state.add(leader.side, leader.place, Force(leaders=(leader.id,)))
    state.ships = {name: Ship(row.port) for name, row in tables.ships.items()}
    state.squadrons = {letter: row.hex for letter, row in tables.squadrons.items()}
    state.vessels = {name: Vessel(row.port, row.port) for name, row in tables.vessels.items()}
    return state


def crowded(seed):
    """Far worse than play: troops at every place and all round the Chesapeake, and battles at some."""
    dice, state = Random(seed), everything()
    inland = [number for number in sorted(BOARD.land) if hexes.distance(number, "1306") <= 2]
    for place in *BOARD.towns, *inland, *sorted(BOARD.creek_nation), *BOARD.places:
        holder = state.control.get(place, Side.US)
        state.add(holder, place, Force.of(dice.choices([Unit.VETERAN, Unit.REGULAR, Unit.MILITIA], k=3)))
    for place in "1306", "0314", "fort-george", "detroit", "plattsburgh":
        state.add(state.control[place].enemy, place, Force.of(list(Unit) * 3))
    berths = [*BOARD.ports, *state.squadrons.values(), *BOARD.boxes]
    state.ships = {name: Ship(dice.choice(berths), dice.random() < 0.3, due=True) for name in state.ships}
    state.hauls = [Haul((name,), 35) for name in state.ships]
    waters = [*BOARD.lakes, *(place.id for place in BOARD.places.values() if place.lake)]
    state.vessels = {name: Vessel(dice.choice(waters), vessel.port) for name, vessel in state.vessels.items()}
    return state


def self_play(seed):
    """Each position of a game between computers."""
    return (moment.position for moment in SelfPlay(GAME, SCENARIO, dict.fromkeys(Side, GAME.choose), seed))


def with_table(file, old, new):
    assert old in SCENARIO.tables[file]
    return SCENARIO.model_copy(update={"tables": SCENARIO.tables | {file: SCENARIO.tables[file].replace(old, new)}})
