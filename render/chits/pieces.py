"""The counters. Each is drawn about its own middle."""

from dataclasses import dataclass
from functools import lru_cache

from engine.core.chits import Chit, Flotilla, Force, Notice, Patrol, Vessel
from engine.core.scene import ChitChart, Faction
from render import counters, icons
from render.chits.names import prize_sign
from render.counters import BLOCK, STRENGTH
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.palette import FLAME, GOLD, INK, PAPER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

Cutout = tuple[Sprite, Box]
"""A sprite, and the room that it takes without its shadow."""

WORDS = Font(Face.SANS, 21)
SHIP_NAME = Font(Face.BOLD, 26)
GUNS = Font(Face.DIGITS, 25)
RIBBON = 19
LONGEST_NAME = 240
PATROL = Box.around(ORIGIN, 80, 58)
SHIP_HEIGHT = 38
TAB, TAB_LINES = 24, 3


@dataclass(frozen=True)
class Piece:
    """A chit, or one ship of it, where it stands."""

    chit: Chit
    sprite: Sprite
    box: Box


def cutout(chart: ChitChart, chit: Chit, is_brief: bool = False) -> Cutout:
    """Like pieces share a sprite, wherever they stand."""
    match chit.model_copy(update={"place": ""}):
        case Force() as troops:
            return force(chart.faction(troops.faction), troops, is_brief)
        case Patrol() as squadron:
            return patrol(chart.faction(squadron.faction), squadron)
        case Flotilla() as ships:
            return flotilla(chart.faction(ships.faction), ships)
        case Notice() as words:
            return notice(words.text)


@lru_cache(maxsize=512)
def force(faction: Faction, troops: Force, is_brief: bool = False) -> Cutout:
    """A block with the number of units, a tab that counts each rating, and its leaders on ribbons beneath.

    A brief one has a gold hat in place of its ribbons.
    """
    leaders = () if is_brief else troops.leaders
    lines = [(str(count) * (len(troops.units) > 1), rating) for rating, count in troops.units]
    rows = len(lines) if len(lines) <= TAB_LINES else 2
    columns = [lines[start : start + rows] for start in range(0, len(lines), rows or 1)]
    size = {1: 32, 2: 23}.get(rows, 20)
    widths = [max(TAB, *(_tally_width(*line, size) + 3 for line in column)) for column in columns]
    width, height = BLOCK.width + sum(widths), BLOCK.height * bool(lines)
    ribbons = [ribbon(faction, leader)[1].width for leader in leaders]
    whole = Box.around(ORIGIN, max([width, *ribbons]), height + RIBBON * len(ribbons) + 3 * (not lines))
    pen, body = Pen(whole), Box.around(Point(0, whole.top + height / 2), width, height)
    if lines:
        _card(pen, body, INK, PAPER, 7)
        _total(pen.at((body.left + BLOCK.right, body.centre.y)), faction, troops, is_brief)
    left = body.left + BLOCK.width - 0.5
    for column, room in zip(columns, widths, strict=True):
        for row, line in enumerate(column):
            y = body.centre.y + size * 0.3 + (row - (rows - 1) / 2) * (17 if rows > 2 else 24)
            _tally(pen.at((left + (room - _tally_width(*line, size)) / 2, y)), *line, size)
        left += room
    for row, (leader, room) in enumerate(zip(leaders, ribbons, strict=True)):
        middle = Point(0, whole.bottom - 11 - RIBBON * (len(ribbons) - row - 1))
        _ribbon(pen.at(middle), Box.around(ORIGIN, room, 22), leader, colour_of(faction))
    return pen.sprite().shadowed(), whole


@lru_cache(maxsize=64)
def ribbon(faction: Faction, leader: str, scale: float = 1) -> Cutout:
    leader = WORDS.cut(leader, LONGEST_NAME)
    box = Box.around(ORIGIN, WORDS.width(leader) + 32, 22)
    whole = Box.around(ORIGIN, box.width * scale, box.height * scale)
    pen = Pen(whole)
    _ribbon(pen.at(ORIGIN, scale), box, leader, colour_of(faction))
    return pen.sprite().shadowed(), whole


@lru_cache(maxsize=64)
def patrol(faction: Faction, squadron: Patrol) -> Cutout:
    """Its letter and its worth, over its search numbers."""
    pen, colour = Pen(PATROL), colour_of(faction)
    _card(pen, PATROL, mix(colour, INK, 0.7), colour, 7)
    icons.ship(pen.at((-25, -11.5), 1), WHITE)
    pen.text((-4, -1), *Font(Face.DIGITS, 30).fitted(squadron.letter, 24), WHITE)
    prize_sign(pen.at((24, -12), 0.7), squadron.value)
    strip = Box(PATROL.left + 3, 4, PATROL.right - 3, PATROL.bottom - 3)
    pen.panel(strip, PAPER, 4)
    for index, (_, number) in enumerate(squadron.search):
        left, step = strip.left + strip.width * index / len(squadron.search), strip.width / len(squadron.search)
        pen.text((left + step / 2, 23), str(number), Font(Face.DIGITS, 23), INK)
        if index:
            pen.line([(left, strip.top + 3), (left, strip.bottom - 3)], colour, 1)
    return pen.sprite().shadowed(), PATROL


def flotilla(faction: Faction, ships: Flotilla) -> Cutout:
    """How many ships. The tray names them."""
    box = Box.around(ORIGIN, counters.FLEET_WIDTH, counters.FLEET_HEIGHT)
    return counters.ships(faction, len(ships.vessels), 0), box


@lru_cache(maxsize=256)
def vessel(faction: Faction, ship: Vessel) -> Cutout:
    """Its name and guns, afire if it is damaged; then any note, and a coin for the points that it carries."""
    name = SHIP_NAME.cut(ship.name, LONGEST_NAME)
    name_width, guns_width = SHIP_NAME.width(name) + 44, GUNS.width(ship.strength) + 16
    note_width = WORDS.width(ship.note) + 8 if ship.note else 0
    box = Box.around(ORIGIN, name_width + guns_width + note_width + 32 * bool(ship.prize), SHIP_HEIGHT)
    pen, radius = Pen(box), 19 if faction.emblem == "star" else 6
    _card(pen, box, INK, PAPER, radius)
    pen.panel(box._replace(right=box.left + name_width + 2).grown(-2.5), colour_of(faction), radius - 2.5)
    if ship.damaged:
        pen.disc((box.left + 19, 0), 14, INK)
        icons.flame(pen.at((box.left + 19, 0.5), 0.95))
    else:
        icons.ship(pen.at((box.left + 20, -1), 1.05), WHITE)
    pen.text((box.left + 36, 8), name, SHIP_NAME, WHITE, "ls")
    left = box.left + name_width + 5
    pen.text((left, 9), ship.strength, GUNS, mix(FLAME, INK, 0.35) if ship.damaged else INK, "ls")
    pen.text((left + guns_width - 9, 7), ship.note, WORDS, colour_of(faction), "ls")
    if ship.prize:
        prize_sign(pen.at((box.right - 19.5, 0), 0.82), ship.prize)
    return pen.sprite().shadowed(), box


@lru_cache(maxsize=64)
def notice(text: str) -> Cutout:
    text, font = Font(Face.SANS, 23).fitted(text, 290)
    box = Box.around(ORIGIN, font.width(text) + 18, 28)
    pen = Pen(box)
    pen.panel(box, INK, 6)
    pen.text((0, 7), text, font, GOLD)
    return pen.sprite().shadowed(), box


def _letter_font(rating: str, size: int) -> Font:
    """Without serifs, an I would be taken for a 1."""
    return Font(Face.DIGITS, size * 0.88) if rating == "I" else Font(Face.SANS, size)


def _tally_width(count: str, rating: str, size: int) -> float:
    return Font(Face.SANS, size).width(count) + _letter_font(rating, size).width(rating)


def _tally(pen: Pen, count: str, rating: str, size: int) -> None:
    digits = Font(Face.SANS, size)
    pen.text(ORIGIN, count, digits, INK, "ls")
    pen.text((digits.width(count), 0), rating, _letter_font(rating, size), INK, "ls")


def _ribbon(pen: Pen, box: Box, leader: str, colour: Colour) -> None:
    _card(pen, box, INK, PAPER, 5)
    icons.bicorne(pen.at((box.left + 15, 0.5), 0.85), colour)
    pen.text((box.right - 4, 6.5), WORDS.cut(leader, LONGEST_NAME), WORDS, INK, "rs")


def _total(pen: Pen, faction: Faction, troops: Force, has_hat: bool) -> None:
    counters.blank(pen, faction)
    if has_hat:
        icons.bicorne(pen.at((0, -15.5), 1.15), GOLD)
    elif troops.irregular:
        icons.feather(pen.at((0, -16), 0.85), PAPER)
    else:
        icons.emblem(pen.at((0, -16), 0.78), faction, PAPER)
    pen.text((0, 23), *STRENGTH.fitted(str(sum(count for _, count in troops.units)), BLOCK.width - 4), WHITE)


def _card(pen: Pen, box: Box, rim: Colour, fill: Colour, radius: float) -> None:
    pen.panel(box, rim, radius)
    pen.panel(box.grown(-1.2), fill, radius - 1)
