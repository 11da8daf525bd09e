"""Random small battles for the property tests, and the same battles seen from another side of the table."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from random import Random

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.core import runner
from engine.core.dice import Roll
from engine.core.standing import Standing
from engine.core.table_top import INCH, square_name
from engine.games.madisons_war.board import SQUARE, read_board
from engine.games.madisons_war.measures import BEARINGS
from engine.games.madisons_war.orders.charging import Charge
from engine.games.madisons_war.orders.drill import AboutFace, Advance, FallBack, Form, Retire, Sidestep, Wheel
from engine.games.madisons_war.orders.gunnery import Limber, OpenGap, Unlimber
from engine.games.madisons_war.orders.holding import Pass
from engine.games.madisons_war.orders.intentions import Engage, Face, MoveTo
from engine.games.madisons_war.tables import Formation
from engine.kit.sides import Side
from tests.engine.games.madisons_war.table import GAME, unit

WAR = GAMES[GAME]
STANDING = {side.value: Standing() for side in Side}
OTHER_HAND = {"left": "right", "right": "left"}
KINDS = (
    {"troops": "regular", "light": True},
    {"troops": "militia", "formation": "column"},
    {"troops": "riflemen", "formation": "skirmish", "weapon": "rifle"},
    {"troops": "natives"},
    {"troops": "cavalry"},
    {"troops": "artillery", "formation": "limbered"},
    {"troops": "artillery"},
    {"troops": "artillery", "weapon": "rockets"},
)


class KeyedDice:
    """A roll's faces follow from what it is for, so two games get the same dice for the same purposes."""

    def __init__(self, seed):
        self._seed = seed

    def roll(self, throw):
        chance = Random(f"{self._seed}/{throw.key}")
        faces = [chance.randint(1, throw.sides) for _ in range(throw.count)]
        return Roll(number=1, faces=faces, **throw.model_dump(exclude={"count"}))


def skirmish(chance):
    """Six units at any angle, close together among fences and patches of ground, on a table 40 inches by 36."""

    def near(x, y, spread):
        return [round(each + chance.uniform(-spread, spread), 2) for each in (x, y)]

    units, terrain = [], ["road,,19 -1 | 21 37"]
    for side, y, facing in ((Side.US, 25, 0), (Side.BRITAIN, 11, 180)):
        for x, name in zip((7, 20, 33), ("Left", "Centre", "Right"), strict=True):
            kind = chance.choice(KINDS)
            figures = 4 if kind["troops"] == "artillery" else chance.randint(5, 18)
            askew = (facing + chance.randint(-60, 60)) % 360
            units.append(unit(side, f"{side}-{name}", *near(x, y, 1), figures=figures, facing=askew, **kind))
    for kind, x in zip(chance.sample(["woods", "field", "hill", "building", "water"], 2), (11, 29), strict=True):
        corners = (near(x + east, 18 + south, 0.8) for east, south in ((-4, -2), (4, -2), (4, 2), (-4, 2)))
        terrain.append(f"{kind},," + " | ".join(f"{x} {y}" for x, y in corners))
    line = (near(x, 18, 2) for x in (3, 20, 37))
    terrain.append(f"{chance.choice(['fence', 'stream', 'wall'])},," + " | ".join(f"{x} {y}" for x, y in line))
    generals = "id,name,side,brigade,x,y\nscott,Scott,us,,20,28\ngordon,Gordon,britain,,20,8"
    tables = {
        "units.csv": "\n".join(["id,name,side,general,troops,weapon,figures,formation,light,x,y,facing", *units]),
        "terrain.csv": "\n".join(["kind,name,points,width", *terrain]),
        "generals.csv": generals,
        "objectives.csv": "id,name,x,y,radius,value\nmill,the mill,22,17,4,1",
    }
    model = built_in_scenarios(GAME)["chippawa"]
    battle = model.settings["battle"] | {"width": 40, "depth": 36, "turns": 3}
    return model.model_copy(update={"tables": model.tables | tables, "settings": model.settings | {"battle": battle}})


def any_orders(desk, chance):
    """Two tries for each unit at any kind of move, of which the legal ones are kept."""
    view = desk.view
    for each in 2 * view.army(view.side):
        who, inches = {"units": (each.id,)}, chance.choice([None, Decimal(chance.randint(1, 1500)) / INCH])
        way, other = chance.choice(list(OTHER_HAND)), chance.choice(list(view.roster()))
        enemy = chance.choice([one.id for one in view.roster().values() if one.side is not view.side])
        place = chance.choice([other, "mill", *(feature.id for feature in view.board.terrain)])
        order = chance.choice(
            [
                *(kind(**who, inches=inches) for kind in (Advance, Advance, Retire, FallBack)),
                *(kind(**who) for kind in (AboutFace, Limber, Unlimber, OpenGap)),
                *(kind(**who, target=enemy) for kind in (Charge, Charge, Charge, Engage, Engage)),
                *(kind(**who, place=place) for kind in (MoveTo, MoveTo, Face)),
                Sidestep(**who, way=way, inches=inches),
                Wheel(**who, way=way, degrees=chance.randint(1, 180), pivot=chance.choice([None, "centre", "left"])),
                Form(**who, formation=chance.choice(list(Formation)[:3])),
            ]
        )
        desk = desk.add(order).legal_part() if desk.accepts(order) else desk
    return desk.draft or (Pass(),)


def fought(scenario, seed, orders_for):
    """The desk that gave each move, and the position and events that followed."""
    dice = KeyedDice(seed)
    position = runner.begin(WAR, scenario, (), STANDING, dice).position
    while not position.progress.result:
        (seat,) = position.awaited
        desk = position.desk(seat, STANDING[seat])
        desk = desk.holding(orders_for(desk))
        resolution = runner.submit(position, seat, desk.draft, STANDING, dice)
        position = resolution.position
        yield desk, position, resolution.events


@cache
def self_play(key):
    chance = Random(0)
    return list(fought(built_in_scenarios(GAME)[key], key, lambda desk: WAR.choose(desk, chance)))


@dataclass(frozen=True)
class Symmetry:
    """The table mirrored from east to west, or else given a quarter turn clockwise."""

    mirrors: bool

    def point(self, battle, point):
        x, y = point
        return (battle.width - x, y) if self.mirrors else (battle.depth - y, x)

    def bearing(self, degrees):
        return (-degrees if self.mirrors else degrees + 90) % 360

    def unit(self, battle, unit):
        return replace(unit, stand=unit.stand.placed(self.point(battle, unit.centre), self.bearing(unit.stand.facing)))

    def order(self, board, order):
        hands = {name: OTHER_HAND[value] for name, value in order if name in ("way", "pivot") and value in OTHER_HAND}
        changes = hands if self.mirrors else {}
        if middle := board.squares.get(getattr(order, "place", None)):
            changes["place"] = square_name(self.point(board.battle, middle), SQUARE)
        return order.model_copy(update=changes)

    def scenario(self, scenario):
        battle = read_board(scenario).battle
        names = {degrees: name for name, degrees in BEARINGS.items()}
        width, depth = (battle.width, battle.depth) if self.mirrors else (battle.depth, battle.width)
        edges = {side.value: names[self.bearing(BEARINGS[edge])] for side, edge in battle.edges.items()}
        changed = scenario.settings["battle"] | {"width": width / INCH, "depth": depth / INCH, "edges": edges}
        files = "units.csv", "generals.csv", "objectives.csv", "terrain.csv"
        tables = scenario.tables | {name: self._file(battle, scenario.tables[name]) for name in files}
        return scenario.model_copy(update={"tables": tables, "settings": scenario.settings | {"battle": changed}})

    def _file(self, battle, text):
        def moved(*inches):
            return [str(each / INCH) for each in self.point(battle, [round(float(each) * INCH) for each in inches])]

        headings, *lines = text.splitlines()
        rows = [dict(zip(headings.split(","), line.split(","), strict=False)) for line in lines]
        for row in rows:
            if "points" in row:
                row["points"] = "|".join(" ".join(moved(*pair.split())) for pair in row["points"].split("|"))
            else:
                row["x"], row["y"] = moved(row["x"], row["y"])
            if "facing" in row:
                row["facing"] = str(self.bearing(int(row["facing"])))
        return "\n".join([headings, *(",".join(row.values()) for row in rows)])
