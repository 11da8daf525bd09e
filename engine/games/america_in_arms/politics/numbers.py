"""This chapter's sections of the scenario."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.contents import Section
from engine.core.model import Frozen
from engine.games.america_in_arms.politics.affairs import Stance
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.values import (
    Count,
    Delay,
    Limit,
    Major,
    Modifier,
    Months,
    Multiple,
    Points,
    ProvinceId,
    Size,
    Total,
    one_of,
)
from engine.games.america_in_arms.view import View

PATRONS = (Nation.US, Nation.CANADA, Nation.NATIVE_STATE)
"""The nations that can have warbands."""

TruceTerm = Literal["truce", "long-truce"]
Payment = Literal["indemnity", "tribute"]


class Opening(Frozen):
    wars: tuple[tuple[Major, Major], ...]
    us_stance: Stance


class Ending(Frozen):
    peace_between: tuple[Major, ...]


class StanceTable(Frozen):
    """The lowest total for each stance."""

    inactive: Total
    active: Total
    belligerent: Total


class Control(Frozen):
    highest_bid: Annotated[int, Field(ge=0, le=20)]
    modest_bid: Points
    natural_alliance: dict[Major, Modifier]
    other_alliance: Modifier


class WarPoints(Frozen):
    """Political points."""

    declaration: Points
    declaration_on_minor: Points
    conquest: Points
    washington: Points
    broken_promise: Points


class Surrender(Frozen):
    terms: Multiple
    provinces: Limit
    victor: Points
    """Political points gained."""
    loser: Points
    """Political points lost."""
    spoils: Annotated[Points, Field(ge=1)]
    """Victory points, which put the victor ahead of the loser."""


class Peace(Frozen):
    truce: Months
    weary_after: Months
    conditional: Surrender
    unconditional: Surrender
    truce_terms: dict[TruceTerm, Delay]
    payments: dict[Payment, Size]

    def surrender(self, *, unconditional: bool) -> Surrender:
        return self.unconditional if unconditional else self.conditional


class Natives(Frozen):
    months: tuple[Literal[3, 6, 9, 12], ...]
    us_offset: Modifier
    state: Multiple
    canada_offset: Modifier
    canada_with_state: Modifier
    canada_at_war: Modifier
    canada_under: dict[Major, Modifier]
    counters: dict[Annotated[Nation, one_of(*PATRONS)], Count]


class Districts(Frozen):
    primary: ProvinceId
    joining: tuple[ProvinceId, ...]


OPENING = Section("opening", Opening)
ENDING = Section("ending", Ending)
STANCE = Section("stance", StanceTable)
CONTROL = Section("control", Control)
WAR = Section("war", WarPoints)
PEACE = Section("peace", Peace)
NATIVES = Section("natives", Natives)
DISTRICTS = Section("districts", Districts)


def control(view: View) -> Control:
    return view.board.section(CONTROL)


def war_points(view: View) -> WarPoints:
    return view.board.section(WAR)


def peace(view: View) -> Peace:
    return view.board.section(PEACE)


def natives(view: View) -> Natives:
    return view.board.section(NATIVES)


def districts(view: View) -> Districts:
    return view.board.section(DISTRICTS)
