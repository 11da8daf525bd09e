"""What edits can name. A referee names any power's pieces, so nothing here has a short name such as `I corps`."""

from collections.abc import Iterable, Sequence

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.tables import Named
from engine.games.america_in_arms.view import View
from engine.kit.edits import refusal

NOBODY = Choice("nobody", "nobody", ("none", "no one", "neutral"))
CANADA = Choice(Nation.CANADA, "Canada", ("Canadian",))
NATIVE_STATE = Choice(Nation.NATIVE_STATE, "Native state", ("Indian state",))
NATIONS = (*terms.POWER_TERMS, CANADA, NATIVE_STATE)


def named(things: Iterable[Named]) -> list[Choice]:
    return [Choice(thing.id, thing.name) for thing in things]


def corps(desk: Desk[View]) -> list[Choice]:
    return named(desk.view.board.corps.values())


def fleets(desk: Desk[View]) -> list[Choice]:
    return named(desk.view.board.fleets.values())


def leaders(desk: Desk[View]) -> list[Choice]:
    return named(desk.view.board.leaders.values())


def areas_and_fleets(desk: Desk[View]) -> list[Choice]:
    return [*terms.areas(desk), *fleets(desk)]


def powers_or_nobody(_: Desk[View]) -> Sequence[Choice]:
    return (*terms.POWER_TERMS, NOBODY)


def check_in_play(view: View, piece: str) -> None:
    if piece not in (*view.corps, *view.fleets, *view.leaders):
        raise refusal(f"{view.board.name(piece)} is not in play. `place` it first.")


def check_carrier(view: View, fleet: str, nation: Nation) -> None:
    check_in_play(view, fleet)
    power = view.power_of(nation)
    if view.power_of(view.fleets[fleet].nation) is not power:
        raise refusal(f"{view.board.name(fleet)} does not sail for {power.named}. Name a fleet that does, or an area.")
