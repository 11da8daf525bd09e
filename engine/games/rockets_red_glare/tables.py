"""A scenario's numbers, tables and pieces, as its campaign's options leave them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.core.scenario import Scenario
from engine.games.rockets_red_glare.forces import Rating
from engine.games.rockets_red_glare.gazetteer import BoxId, PlaceId, TownHex, Turn, Worth
from engine.games.rockets_red_glare.roster import (
    LEADERS,
    SHIPS,
    SQUADRONS,
    TROOPS,
    VESSELS,
    LeaderRow,
    Letter,
    Piece,
    Rig,
    ShipRow,
    SquadronRow,
    TroopRow,
    VesselRow,
    Warship,
)

Row = TypeVar("Row", bound=Piece)
Face = Annotated[int, Field(ge=1, le=6)]
Share = Annotated[float, Field(ge=0, le=1)]
Modifier = Annotated[int, Field(ge=-20, le=20)]
Total = Annotated[int, Field(ge=-50, le=50)]
"""Of a die and its modifiers."""
Count = Annotated[int, Field(ge=0, le=99)]
Allowance = Annotated[int, Field(ge=1, le=99)]
Cruiser = Literal["line", "frigate", "brig"]
"""What a search can meet."""
Blank = BeforeValidator(lambda setting: None if setting == "" else setting)
"""Reads `""` as nothing. A scenario cannot leave out a setting of the one that it is based on."""


class Ocean(Frozen):
    speed: Allowance
    most_ships: Allowance
    most_frigates: Allowance
    small_ship_bonus: Modifier
    box_speed: Allowance
    box_periods: Annotated[tuple[Turn, ...], AfterValidator(lambda turns: tuple(sorted(turns)))]
    pacific: Annotated[BoxId | None, Blank] = None
    home_waters: int = Field(ge=1, le=10)
    cruisers: dict[Cruiser, Warship]


class Gunnery(Frozen):
    damage_on: Total
    sink_on: Total
    grade_bonus: Modifier
    break_off_on: Face
    ocean_rounds: int = Field(ge=1, le=6)
    lake_rounds: int = Field(ge=1, le=8)
    """Each more can treble the ways in which a battle may end, all of which the odds follow."""


class Lakes(Frozen):
    berths: dict[Rig, Count]
    escape_on: Face
    trap: Annotated[PlaceId | None, Blank] = None
    trap_key: Annotated[PlaceId | None, Blank] = None


class Land(Frozen):
    hexes: int = Field(ge=1, le=12)
    winter_hexes: int = Field(ge=1, le=12)
    points: Allowance
    winter_points: Allowance
    supply_range: Count
    transfers: Count
    militia_refuse_on: Face


class Combat(Frozen):
    ratings: dict[Rating, Modifier]
    city: Modifier
    landing: Modifier
    leader_dies_on: Face
    surrender_on: Face


class Raids(Frozen):
    units: Allowance
    squadron: Annotated[Letter | None, Blank] = None


class Creeks(Frozen):
    units: Allowance
    turn: Turn
    reach: Count
    hexes_needed: Count
    penalty: Worth


class Prize(Frozen):
    """A town that is worth more than its value once."""

    hex: Annotated[TownHex | None, Blank] = None
    points: Worth = 0


class LatePrize(Prize):
    from_turn: Turn = 1


class Points(Frozen):
    blockade: Worth
    ships: dict[Rig, Worth]
    unit: Worth
    guns_per_point: Annotated[Worth, Field(ge=1)]
    city_kept: Worth
    detroit: Annotated[PlaceId | None, Blank] = None
    detroit_penalty: Worth
    washington: Prize = Prize()
    new_orleans: LatePrize = LatePrize()


class Rung(Frozen):
    """Odds of at least `own` to `enemy`."""

    own: Count
    enemy: Allowance
    modifier: Modifier


class Outcome(Frozen):
    """Of a land battle whose total is at least this. The first row serves for any lower total too."""

    total: Total
    attacker_loses: Share = 0
    defender_loses: Share = 0
    beaten: Literal["attacker", "defender"]


ODDS = CsvFile("odds.csv", Rung, most=40)
RESULTS = CsvFile("combat-results.csv", Outcome, key=("total",), most=40)
FILES = (ODDS, RESULTS)

OCEAN = Section("ocean", Ocean)
GUNNERY = Section("gunnery", Gunnery)
ON_THE_LAKES = Section("lakes", Lakes)
LAND = Section("land", Land)
COMBAT = Section("combat", Combat)
RAIDS = Section("raids", Raids)
CREEKS = Section("creeks", Creeks)
POINTS = Section("points", Points)
SECTIONS = (OCEAN, GUNNERY, ON_THE_LAKES, LAND, COMBAT, RAIDS, CREEKS, POINTS)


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

    def timid(self, leaders: Iterable[str]) -> LeaderRow | None:
        """The first of these who has Hull's part."""
        return next((self.leaders[name] for name in leaders if self.leaders[name].timid), None)

    def rung(self, own: float, enemy: float) -> Rung:
        """The odds, rounded down."""
        return next((rung for rung in self.ladder[::-1] if own * rung.enemy >= enemy * rung.own), self.ladder[0])

    def outcome(self, total: int) -> Outcome:
        return next((row for row in self.outcomes[::-1] if total >= row.total), self.outcomes[0])


@lru_cache(maxsize=64)
def read_tables(scenario: Scenario, options: frozenset[str]) -> Tables:
    ocean, squadrons = OCEAN.read(scenario), SQUADRONS.rows(scenario)
    if "sea-boxes" not in options:
        squadrons = tuple(row.model_copy(update={"points": row.points * ocean.home_waters}) for row in squadrons)
    return Tables(
        ocean=ocean,
        gunnery=GUNNERY.read(scenario),
        lakes=ON_THE_LAKES.read(scenario),
        land=LAND.read(scenario),
        combat=COMBAT.read(scenario),
        raids=RAIDS.read(scenario),
        creeks=CREEKS.read(scenario),
        points=POINTS.read(scenario),
        ladder=tuple(sorted(ODDS.rows(scenario), key=lambda rung: rung.own / rung.enemy)),
        outcomes=tuple(sorted(RESULTS.rows(scenario), key=lambda row: row.total)),
        troops=TROOPS.rows(scenario),
        ships=_in_force(SHIPS.rows(scenario), options),
        vessels=_in_force(VESSELS.rows(scenario), options),
        squadrons=_in_force(squadrons, options),
        leaders=_in_force(LEADERS.rows(scenario), options),
    )


def _in_force(rows: Iterable[Row], options: frozenset[str]) -> dict[str, Row]:
    """A piece whose option is off never arrives, but keeps its row: a referee may have put it on the board."""
    chosen: dict[str, Row] = {}
    for row in rows:
        rival = chosen.get(row.id)
        if rival is None or row.option in options or (row.option is None and rival.option not in options):
            chosen[row.id] = row
    return chosen
