"""A referee who edits at random, for any game."""

from contextlib import suppress

from engine.core import menus
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.edits import check_edited, edited, editing_desk
from engine.core.orders import RefusalError
from engine.core.parsing import parse
from engine.core.random_player import random_order
from engine.kit.edits import months
from tests.conformance.adapters import adapter_for

MOST_EDITS = 3


def referees(seats):
    """A neutral one, one without sight, and one in each seat."""
    return [UMPIRE, SPECTATOR, *(Viewer(seat=seat) for seat in seats)]


def random_edit(position, viewer, chance):
    """An edit that `edited` accepts from this viewer. `check_edited` may still refuse what it leaves."""
    desk = editing_desk(position, viewer)
    return random_order(desk, chance.choice(menus.available(desk)), chance)


def last_month(position, viewer):
    """The ruling that brings the end near, and the position that it leaves."""
    desk = editing_desk(position, viewer)
    own_line = getattr(adapter_for(position.game), "last_turn", None)
    edit = parse(desk, own_line(desk.view) if own_line else f"date {months(desk)[-1].label}")
    return [edit], edited(position, viewer, edit)


def random_ruling(position, viewer, chance):
    """A few edits after which play can go on, and the position that they leave."""
    while True:
        edits, after = [], position
        for _ in range(chance.randint(1, MOST_EDITS)):
            edits.append(random_edit(after, viewer, chance))
            after = edited(after, viewer, edits[-1])
        with suppress(RefusalError):
            check_edited(after)
            return edits, after
