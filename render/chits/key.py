"""A chit chart's key, made of the same sprites as its map."""

import math
from collections.abc import Mapping

from engine.core.area_map import Key
from engine.core.chits import ANYWHERE, Force, Patrol, Vessel
from engine.core.scene import ChitChart, Faction, Place
from render import counters, labels, markers
from render.areas.atlas import box_of
from render.arrows import Style, arrow
from render.chits import grid, names, pieces
from render.curves import bowed
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.legend import HEADING_HEIGHT, Entry, centred_badge, key_card, key_width, lane, sign
from render.memory import remembered
from render.palette import INK, LEAF, colour_of
from render.pen import Pen
from render.sprite import Sprite, shrunk

ROW = 50
USUAL_ROWS, MOST_COLUMNS = 4, 6
NARROWEST, WIDEST = 600, 1840


@remembered
def key(chart: ChitChart, plan: Key) -> Sprite:
    room = box_of(plan.room or ANYWHERE)
    columns = _columns(chart, plan, max(1, int(room.height - HEADING_HEIGHT) // ROW))
    return key_card(chart.title, columns, Box.around(ORIGIN, room.width, room.height)).premultiplied().at(room.centre)


def key_size(chart: ChitChart, plan: Key) -> tuple[float, float]:
    """Of a key that was given no room."""
    rows = max(USUAL_ROWS, math.ceil(len(plan.words) / MOST_COLUMNS))
    width = min(max(key_width(_columns(chart, plan, rows)), NARROWEST), WIDEST)
    return round(width), HEADING_HEIGHT + rows * ROW + 10


def _columns(chart: ChitChart, plan: Key, rows: int) -> list[list[Entry]]:
    samples = _samples(chart.factions[0], chart.factions[-1])
    entries = [(samples[name], words) for name, words in plan.words if name in samples]
    return [entries[start : start + rows] for start in range(0, len(entries), rows)]


@remembered
def _samples(first: Faction, last: Faction) -> Mapping[str, list[Sprite]]:
    """Every sign that a key can explain, in layers."""
    town = Place(id="", name="Town", latitude=0, longitude=0, home=first.id, value=5)
    city = town.model_copy(update={"name": "City", "value": 15, "populous": True})
    troops = Force(place="", faction="", units=(("B", 1), ("C", 4)))
    natives = Force(place="", faction="", units=(("I", 3),), irregular=True)
    squadron = Patrol(place="", faction="", letter="A", value=6, search=(("L", 1), ("F", 3), ("B", 2)))
    ship, way = Vessel(name="Ship", strength="44"), bowed(Point(-34, 0), Point(34, 0))
    styles = {"march": Style("march", False), "voyage": Style("water", False), "retreat": Style("retreat", False)}
    large = {
        "town": names.plate(town, first, False),
        "city": names.plate(city, first, False),
        "taken town": names.plate(town, last, False),
        "held": markers.marker(2, first, first),
        "enemy": markers.marker(2, last, last),
        "taken": labels.label(town, last),
        "force": pieces.force(first, troops)[0],
        "leader": pieces.force(first, Force(place="", faction="", units=(), leaders=("×1/½",)))[0],
        "irregulars": pieces.force(last, natives)[0],
        "water": names.open_water(),
        "patrol": pieces.patrol(last, squadron)[0],
        "ships": counters.ships(first, 2, 0),
        "vessel": pieces.vessel(first, ship)[0],
        "damaged": pieces.vessel(first, ship.model_copy(update={"damaged": True}))[0],
        "planned": arrow(first, way, Style("march", True)),
        **{name: arrow(first, way, style) for name, style in styles.items()},
    }
    small = {
        "port": sign(labels.port_sign),
        "blockade": sign(names.blockade_sign),
        "cost": names.cost_disc(4),
        "prize": sign(lambda pen: names.prize_sign(pen.at(ORIGIN, 0.75), 6)),
        "search": sign(lambda pen: pen.text((0, 10), "F3", Font(Face.SANS, 28), INK)),
        "searches": sign(lambda pen: pen.text((0, 7), "LFB", Font(Face.SANS, 19), INK)),
        "lane": lane(),
    }
    return {
        **{name: [shrunk(sprite, 0.78)] for name, sprite in large.items()},
        **{name: [sprite] for name, sprite in small.items()},
        **{
            kind: [shrunk(markers.halo(kind), 0.5), centred_badge(kind)] for kind in ("battle", "capture", "unsupplied")
        },
        "tribal": [sign(_tribal), grid.tint(21, colour_of(last), False)],
        "fort": [shrunk(sprite, 0.78) for sprite in (names.bastions(), markers.marker(2, first, first))],
    }


def _tribal(pen: Pen) -> None:
    pen.polygon(grid.corners(ORIGIN, 16), LEAF)
