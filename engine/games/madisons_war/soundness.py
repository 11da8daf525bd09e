"""Whether a scenario can be played, and whether play can go on from an edited table."""

from collections.abc import Iterator

from engine.core.names import Choice, words
from engine.core.reader import LONGEST_NAME
from engine.core.scenario import ScenarioError
from engine.games.madisons_war import terms
from engine.games.madisons_war.board import Board, repeated
from engine.games.madisons_war.going import Surroundings
from engine.games.madisons_war.tables import Arm, Formation, GeneralRow, Objective, UnitRow
from engine.games.madisons_war.view import View
from engine.kit.sides import Side


def check_board(board: Board) -> None:
    if fault := next(_faults(board), None):
        raise ScenarioError(fault)


def misplacements(view: View) -> Iterator[str]:
    order = list(view.units)
    for unit in view.units.values():
        around = Surroundings(view, unit)
        for other in around.under(unit.stand):
            if order.index(other.id) > order.index(unit.id):
                yield f"{unit.name} and {other.name} overlap."
        if barred := around.going(unit.stand).barred:
            yield f"{unit.name} is where it could not go: it {barred.text}."


def taken_names(board: Board) -> list[Choice]:
    """Those that mean something whatever the armies are called."""
    return [terms.ALL, terms.GAP, terms.AHEAD, *terms.COMPASS, *terms.kinds_of_ground(board), *terms.squares(board)]


def is_typeable(name: str) -> bool:
    return 0 < len(words(name)) <= LONGEST_NAME and not {",", "and"} & set(words(name))


def _faults(board: Board) -> Iterator[str]:
    for feature in board.terrain:
        if feature.is_ground and len(feature.points) < 3:
            yield f"terrain.csv: {feature.label} is a piece of ground, so give it at least three corners."
    for weapon in board.weapons.values():
        if not weapon.close <= weapon.medium <= weapon.long:
            yield f"weapons.csv: the ranges of {weapon.id} must grow from close to long."
    for side in Side:
        if not any(row.side is side for row in board.units.values()):
            yield f"units.csv: give {side} at least one unit."
    for row in board.units.values():
        yield from (f"units.csv, {row.id}: {fault}" for fault in _unit_faults(board, row))
    places: list[GeneralRow | Objective] = [*board.generals.values(), *board.objectives.values()]
    for place in places:
        if board.clamped((place.x, place.y), 0) != (place.x, place.y):
            yield f"{place.name} is off the table. Correct x and y in generals.csv or objectives.csv."
    yield from _name_faults(board)


def _unit_faults(board: Board, row: UnitRow) -> Iterator[str]:
    if row.general not in board.generals or board.generals[row.general].side is not row.side:
        yield f"generals.csv has no {row.general} on its side."
    if row.weapon not in board.weapons:
        yield f"weapons.csv has no {row.weapon}."
    elif row.troops not in board.troops:
        yield f"troops.csv has no {row.troops}."
    else:
        yield from troop_faults(board, row)


def troop_faults(board: Board, row: UnitRow) -> Iterator[str]:
    arm = board.troops[row.troops].arm
    is_gun, possible = arm is Arm.ARTILLERY, board.formations(arm, light=True)
    if is_gun == (board.weapons[row.weapon].kind == "small-arms"):
        yield f"{row.troops} cannot be armed with {row.weapon}."
    if row.formation not in possible or (is_gun and (arm, Formation.UNLIMBERED) not in board.spacings):
        yield f"formations.csv has no {row.formation} for {arm}."
    skirmishes = row.light or row.formation is Formation.SKIRMISH
    for pace in (row.weapon if is_gun else arm, *(["skirmishers"] if skirmishes else [])):
        if pace not in board.paces:
            yield f"paces.csv has no {pace}."


def _name_faults(board: Board) -> Iterator[str]:
    rows = [*board.units.values(), *board.generals.values()]
    own = [
        *map(terms.named, rows),
        *terms.landmarks(board),
        *(each for side in Side for each in terms.brigades(board, side)),
    ]
    for choice in own:
        if not is_typeable(choice.label):
            yield f"{choice.label} could not be typed in an order. Use a few words, with no comma and no `and`."
    if twice := repeated(choice.id for choice in (*own, terms.ALL)):
        yield f"The id {twice} is used twice. Give each unit, general and objective its own."
    if twice := repeated(" ".join(words(choice.label)) for choice in (*own, *taken_names(board))):
        yield f"Two things would answer to the name `{twice}`. Rename one."
