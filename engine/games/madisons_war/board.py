"""The table, the armies and the numbers, as a scenario gives them."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import ceil
from typing import TypeVar

from engine.core.scenario import Scenario, ScenarioError
from engine.core.table_top import INCH, column_letters, square_name
from engine.games.madisons_war import tables
from engine.games.madisons_war.tables import BEARINGS, Arm, Formation
from engine.games.madisons_war.terrain import Feature
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle
from engine.kit.sides import Side

SQUARE = 6 * INCH
"""The grid only gives places names. No rule measures by it."""

Row = TypeVar("Row", tables.Troops, tables.Weapon, tables.Pace, tables.UnitRow, tables.GeneralRow, tables.Objective)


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
    shapes = enumerate(scenario.rows("terrain.csv", tables.Shape), start=1)
    return Board(
        scenario=scenario,
        battle=scenario.section("battle", tables.Battle),
        movement=scenario.section("movement", tables.Movement),
        fire=scenario.section("fire", tables.Fire),
        melee=scenario.section("melee", tables.Melee),
        morale=scenario.section("morale", tables.Morale),
        command=scenario.section("command", tables.Command),
        troops=_by_id(scenario, "troops.csv", tables.Troops),
        weapons=_by_id(scenario, "weapons.csv", tables.Weapon),
        paces=_by_id(scenario, "paces.csv", tables.Pace),
        spacings={(row.arm, row.formation): row for row in scenario.rows("formations.csv", tables.Spacing)},
        units=_by_id(scenario, "units.csv", tables.UnitRow),
        generals=_by_id(scenario, "generals.csv", tables.GeneralRow),
        objectives=_by_id(scenario, "objectives.csv", tables.Objective),
        terrain=tuple(Feature(f"{row.kind}:{at}", row.kind, row.name, row.points, row.width) for at, row in shapes),
    )


def repeated(items: Iterable[str]) -> str | None:
    """The first that comes twice."""
    seen: set[str] = set()
    for item in items:
        if item in seen:
            return item
        seen.add(item)
    return None


def _by_id(scenario: Scenario, file: str, model: type[Row]) -> dict[str, Row]:
    rows = scenario.rows(file, model)
    if twice := repeated(row.id for row in rows):
        raise ScenarioError(f"{file}: two rows have the id {twice}. Give each its own.")
    return {row.id: row for row in rows}
