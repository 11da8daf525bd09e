"""This chapter's sections of the scenario."""

from pydantic import NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.games.america_in_arms.politics.affairs import Stance
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View


class Opening(Frozen):
    wars: tuple[tuple[Power, Power], ...]
    us_stance: Stance


class Ending(Frozen):
    peace_between: tuple[Power, Power] | tuple[()]


class StanceTable(Frozen):
    """The lowest total for each stance."""

    inactive: int
    active: int
    belligerent: int


class Control(Frozen):
    highest_bid: NonNegativeInt
    modest_bid: NonNegativeInt
    natural_alliance: dict[Power, int]
    other_alliance: int


class WarPoints(Frozen):
    """Political points."""

    declaration: NonNegativeInt
    declaration_on_minor: NonNegativeInt
    conquest: NonNegativeInt
    washington: NonNegativeInt
    broken_promise: NonNegativeInt


class Surrender(Frozen):
    terms: PositiveInt
    provinces: NonNegativeInt
    victor: NonNegativeInt
    """Political points gained."""
    loser: NonNegativeInt
    """Political points lost."""
    spoils: PositiveInt
    """Victory points, which put the victor ahead of the loser."""


class Peace(Frozen):
    truce: NonNegativeInt
    weary_after: NonNegativeInt
    conditional: Surrender
    unconditional: Surrender
    truce_terms: dict[str, PositiveInt]
    payments: dict[str, PositiveInt]

    def surrender(self, *, unconditional: bool) -> Surrender:
        return self.unconditional if unconditional else self.conditional


class Natives(Frozen):
    months: tuple[int, ...]
    us_offset: int
    state: NonNegativeInt
    canada_offset: int
    canada_with_state: int
    canada_at_war: int
    canada_under: dict[Power, int]
    counters: dict[Nation, NonNegativeInt]


class Districts(Frozen):
    primary: str
    joining: tuple[str, ...]


def control(view: View) -> Control:
    return view.board.section("control", Control)


def war_points(view: View) -> WarPoints:
    return view.board.section("war", WarPoints)


def peace(view: View) -> Peace:
    return view.board.section("peace", Peace)


def natives(view: View) -> Natives:
    return view.board.section("natives", Natives)


def districts(view: View) -> Districts:
    return view.board.section("districts", Districts)
