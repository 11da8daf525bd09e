"""The table, the armies and the numbers, as a scenario gives them."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import ceil

from engine.core.scenario import Scenario
from engine.core.table_top import GROUNDS, INCH, column_letters, square_name
from engine.games.madisons_war import tables
from engine.games.madisons_war.measures import BEARINGS
from engine.games.madisons_war.tables import Arm, Formation
from engine.games.madisons_war.terrain import Feature
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle
from engine.kit.sides import Side

SQUARE = 6 * INCH
"""The grid only gives places names. No rule measures by it."""


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    scenario: Scenario
    battle: tables.Battle
    movement: tables.Movement
    fire: tables.Fire
    melee: tables.Melee
    morale: tables.Morale
    command: tables.Command
    troops: dict[str, tables.Troops]
    weapons: dict[str, tables.Weapon]
    paces: dict[str, tables.Pace]
    spacings: dict[tuple[Arm, Formation], tables.Spacing]
    units: dict[str, tables.UnitRow]
    generals: dict[str, tables.GeneralRow]
    objectives: dict[str, tables.Objective]
    terrain: tuple[Feature, ...]
    _by_kinds: dict[Container[str], list[Feature]] = field(default_factory=dict)

    def features(self, kinds: Container[str]) -> list[Feature]:
        if kinds not in self._by_kinds:
            self._by_kinds[kinds] = [feature for feature in self.terrain if feature.kind in kinds]
        return self._by_kinds[kinds]

    def under(self, point: Point, kinds: Container[str]) -> list[Feature]:
        return [feature for feature in self.features(kinds) if feature.holds(point)]

    def formations(self, arm: Arm, light: bool) -> list[Formation]:
        """Those that a unit can take."""
        if arm is Arm.ARTILLERY:
            return [Formation.UNLIMBERED, Formation.LIMBERED]
        known = (formation for owner, formation in self.spacings if owner is arm)
        return [formation for formation in known if light or formation is not Formation.SKIRMISH]

    def home(self, side: Side) -> int:
        """The bearing of a side's own table edge."""
        return BEARINGS[self.battle.edges[side]]

    def holds(self, stand: Rectangle, margin: int = 0) -> bool:
        return stand.fits(self.battle.width, self.battle.depth, margin)

    def clamped(self, point: Point, margin: int = INCH // 2) -> Point:
        """The nearest point that is on the table, with a margin to spare."""
        width, depth = self.battle.width, self.battle.depth
        return max(margin, min(point[0], width - margin)), max(margin, min(point[1], depth - margin))

    def square(self, point: Point) -> str:
        return square_name(self.clamped(point, 1), SQUARE)

    @cached_property
    def squares(self) -> dict[str, Point]:
        """The middle of each square of the grid, by its name."""
        return {
            f"{column_letters(column)}{row + 1}": self.clamped((x + SQUARE // 2, y + SQUARE // 2))
            for column, x in enumerate(range(0, self.battle.width, SQUARE))
            for row, y in enumerate(range(0, self.battle.depth, SQUARE))
        }

    def size(self, arm: Arm, formation: Formation, figures: int) -> tuple[int, int]:
        """Frontage and depth. Losses never add to either, and a gun has the same stand limbered or not."""
        spacing = self.spacings[arm, Formation.UNLIMBERED if arm is Arm.ARTILLERY else formation]
        files = ranks = 1
        if spacing.ranks:
            files, ranks = ceil(figures / spacing.ranks), min(figures, spacing.ranks)
        elif spacing.files:
            files, ranks = min(figures, spacing.files), ceil(figures / spacing.files)
        return files * spacing.file_width, ranks * spacing.rank_depth


@lru_cache(maxsize=64)
def read_board(scenario: Scenario) -> Board:
    return Board(
        scenario=scenario,
        battle=tables.BATTLE.read(scenario),
        movement=tables.MOVEMENT.read(scenario),
        fire=tables.FIRE.read(scenario),
        melee=tables.MELEE.read(scenario),
        morale=tables.MORALE.read(scenario),
        command=tables.COMMAND.read(scenario),
        troops={row.id: row for row in tables.TROOPS.rows(scenario)},
        weapons={row.id: row for row in tables.WEAPONS.rows(scenario)},
        paces={row.id: row for row in tables.PACES.rows(scenario)},
        spacings={(row.arm, row.formation): row for row in tables.FORMATIONS.rows(scenario)},
        units={row.id: row for row in tables.UNITS.rows(scenario)},
        generals={row.id: row for row in tables.GENERALS.rows(scenario)},
        objectives={row.id: row for row in tables.OBJECTIVES.rows(scenario)},
        terrain=tuple(_feature(number, row) for number, row in enumerate(tables.TERRAIN.rows(scenario), start=1)),
    )


def _feature(number: int, shape: tables.Shape) -> Feature:
    """An outline closes by itself, whether or not it gives its first corner again."""
    is_closed = shape.kind in GROUNDS and shape.points[0] == shape.points[-1]
    points = shape.points[:-1] if is_closed else shape.points
    return Feature(f"{shape.kind}:{number}", shape.kind, shape.name, points, shape.width)
