"""A view in words."""

from engine.core.game import Overview
from engine.core.prose import counted, listed
from engine.games.modified_1812 import terms, victory, wording
from engine.games.modified_1812.view import View
from engine.games.modified_1812.winter import overcrowding
from engine.kit.sides import Side

WINTER_WARNING = 1
"""Overcrowding is pointed out this many turns before the year's last."""


def goal(view: View) -> str:
    board = view.board
    troops = " Enemy blocks destroyed score too." if "troop-points" in view.options else ""
    return (
        "Hold enemy towns and the lakes when winter comes. Each enemy town with a block of yours in it scores the "
        "number on the map, and a lake scores "
        f"{listed(sorted({str(lake.value) for lake in board.lakes.values()}), 'or')} "
        f"if only your ships are out on it.{troops} A lead of {board.victory.lead} in any winter wins; "
        f"otherwise the higher score after {board.calendar.end} does."
    )


def overview(view: View) -> Overview:
    calendar = view.board.calendar
    when = f"Turn {view.turn} of {len(calendar.turns)}" if view.turn else "Set-up"
    left = calendar.turns_left_in_year(view.turn)
    scoring = (
        f"{counted(left, 'more month')} before the winter's scoring"
        if left
        else "the last month before the winter's scoring"
    )
    notes = [f"{when}: {scoring}.", *(victory.itemised(view, side) for side in Side if victory.points(view, side))]
    return Overview(str(view.date), {side: victory.score(view, side) for side in Side}, notes)


def forces(view: View) -> list[str]:
    board, side = view.board, view.side
    lines = [f"To place: {listed(map(str, view.own(None)))}"] if view.own(None) else []
    for place in (*board.towns, *board.lakes):
        if here := [*map(str, view.own(place)), *wording.ships(view.squadron(side, place))]:
            lines.append(f"{board.name(place)}: {', '.join(here)}")
    lines.append(f"Ships still to build: {max(board.navy.ships[side] - view.ships_built[side], 0)}")
    if board.calendar.turns_left_in_year(view.turn) <= WINTER_WARNING and (crowded := overcrowding(view, side)):
        lines.append(f"Too many blocks for the winter at {terms.names(view, crowded)}")
    return lines
