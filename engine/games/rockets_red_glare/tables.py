"""A scenario's numbers, tables and pieces, as its campaign's options leave them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Scenario
from engine.games.rockets_red_glare.forces import Rating
from engine.games.rockets_red_glare.roster import (
    LeaderRow,
    Piece,
    Rig,
    ShipRow,
    SquadronRow,
    TroopRow,
    VesselRow,
    Warship,
)
from engine.kit.hexes import HexNumber

Row = TypeVar("Row", bound=Piece)
Face = Annotated[int, Field(ge=1, le=6)]
Share = Annotated[float, Field(ge=0, le=1)]
Cruiser = Literal["line", "frigate", "brig"]
"""What a search can meet."""


class Ocean(Frozen):
    speed: PositiveInt
    most_ships: PositiveInt
    most_frigates: PositiveInt
    small_ship_bonus: int
    box_speed: PositiveInt
    box_periods: tuple[PositiveInt, ...]
    pacific: str
    home_waters: PositiveInt
    cruisers: dict[Cruiser, Warship] = Field(min_length=3)


class Gunnery(Frozen):
    damage_on: int
    sink_on: int
    grade_bonus: int
    break_off_on: Face
    ocean_rounds: PositiveInt
    lake_rounds: PositiveInt


class Lakes(Frozen):
    berths: dict[Rig, NonNegativeInt]
    escape_on: Face
    trap: str
    trap_key: str


class Land(Frozen):
    hexes: PositiveInt
    winter_hexes: PositiveInt
    points: PositiveInt
    winter_points: PositiveInt
    supply_range: NonNegativeInt
    transfers: NonNegativeInt
    militia_refuse_on: Face


class Combat(Frozen):
    ratings: dict[Rating, int] = Field(min_length=len(Rating))
    city: int
    landing: int
    leader_dies_on: Face
    surrender_on: Face


class Raids(Frozen):
    units: PositiveInt
    squadron: str


class Creeks(Frozen):
    units: PositiveInt
    turn: PositiveInt
    reach: NonNegativeInt
    hexes_needed: NonNegativeInt
    penalty: NonNegativeInt


class Prize(Frozen):
    """A town that is worth more than its value once."""

    hex: HexNumber
    points: NonNegativeInt
    from_turn: PositiveInt = 1


class Points(Frozen):
    blockade: NonNegativeInt
    ships: dict[Rig, NonNegativeInt]
    unit: NonNegativeInt
    guns_per_point: PositiveInt
    city_kept: NonNegativeInt
    detroit: str
    detroit_penalty: NonNegativeInt
    washington: Prize
    new_orleans: Prize


class Rung(Frozen):
    """Odds of at least `own` to `enemy`."""

    own: NonNegativeInt
    enemy: PositiveInt
    modifier: int


class Outcome(Frozen):
    """Of a land battle whose total is at least this. The first row serves for any lower total too."""

    total: int
    attacker_loses: Share = 0
    defender_loses: Share = 0
    beaten: Literal["attacker", "defender"]


@dataclass(frozen=True, eq=False)
class Tables:
    ocean: Ocean
    gunnery: Gunnery
    lakes: Lakes
    land: Land
    combat: Combat
    raids: Raids
    creeks: Creeks
    points: Points
    ladder: tuple[Rung, ...]
    outcomes: tuple[Outcome, ...]
    troops: tuple[TroopRow, ...]
    ships: dict[str, ShipRow]
    vessels: dict[str, VesselRow]
    squadrons: dict[str, SquadronRow]
    leaders: dict[str, LeaderRow]

    def rung(self, own: float, enemy: float) -> Rung:
        """The odds, rounded down."""
        return next((rung for rung in self.ladder[::-1] if own * rung.enemy >= enemy * rung.own), self.ladder[0])

    def outcome(self, total: int) -> Outcome:
        return next((row for row in self.outcomes[::-1] if total >= row.total), self.outcomes[0])


@lru_cache(maxsize=64)
def read_tables(scenario: Scenario, options: frozenset[str]) -> Tables:
    ocean, squadrons = scenario.section("ocean", Ocean), scenario.rows("squadrons.csv", SquadronRow)
    if "sea-boxes" not in options:
        squadrons = tuple(row.model_copy(update={"points": row.points * ocean.home_waters}) for row in squadrons)
    return Tables(
        ocean=ocean,
        gunnery=scenario.section("gunnery", Gunnery),
        lakes=scenario.section("lakes", Lakes),
        land=scenario.section("land", Land),
        combat=scenario.section("combat", Combat),
        raids=scenario.section("raids", Raids),
        creeks=scenario.section("creeks", Creeks),
        points=scenario.section("points", Points),
        ladder=tuple(sorted(scenario.rows("odds.csv", Rung), key=lambda rung: rung.own / rung.enemy)),
        outcomes=tuple(sorted(scenario.rows("combat-results.csv", Outcome), key=lambda row: row.total)),
        troops=scenario.rows("troops.csv", TroopRow),
        ships=_in_force(scenario.rows("ships.csv", ShipRow), options),
        vessels=_in_force(scenario.rows("vessels.csv", VesselRow), options),
        squadrons=_in_force(squadrons, options),
        leaders=_in_force(scenario.rows("leaders.csv", LeaderRow), options),
    )


def _in_force(rows: Iterable[Row], options: frozenset[str]) -> dict[str, Row]:
    """A piece whose option is off never arrives, but keeps its row: a referee may have put it on the board."""
    chosen: dict[str, Row] = {}
    for row in rows:
        if row.id not in chosen or row.option is None or row.option in options:
            chosen[row.id] = row
    return chosen
