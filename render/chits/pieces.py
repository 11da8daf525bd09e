"""The counters. Each is drawn about its own middle."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.chits import Chit, Flotilla, Force, Notice, Patrol, Vessel
from engine.core.scene import ChitChart, Faction
from render import counters, icons
from render.chits.names import prize_sign
from render.collage import lettering, widened
from render.counters import BLOCK, STRENGTH
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import FLAME, GOLD, INK, PAPER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite, stacked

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
NARROWEST = 46
"""Of a card or a tab that is widened to suit: its two round ends, and a little that is straight."""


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


@remembered
def force(faction: Faction, troops: Force, is_brief: bool = False) -> Cutout:
    """A block with the number of units, a tab that counts each rating, and its leaders on ribbons beneath.

    A brief one has a gold hat in place of its ribbons.
    """
    ribbons = [] if is_brief else [ribbon(faction, leader) for leader in troops.leaders]
    tallies, tab = _tab(troops.units)
    width, height = round(BLOCK.width + tab), BLOCK.height * bool(troops.units)
    widest = max([width, *(box.width for _, box in ribbons)])
    whole = Box.around(ORIGIN, widest, height + RIBBON * len(ribbons) + 3 * (not troops.units))
    parts = []
    if troops.units:
        left = Point(-(width // 2), round(whole.top + height / 2))
        block, count = left + Point(BLOCK.right, 0), str(sum(count for _, count in troops.units))
        parts += [
            _card(width, height, 7).at(left),
            _block(faction, is_brief, troops.irregular).at(block),
            lettering(*STRENGTH.fitted(count, BLOCK.width - 4), WHITE).at(block + Point(0, 23)),
            *(tally.at(left + Point(BLOCK.width - 1, 0)) for tally in tallies),
        ]
    for row, (sprite, _) in enumerate(ribbons, 1):
        parts.append(sprite.at(Point(0, whole.bottom - 11 - RIBBON * (len(ribbons) - row))))
    return stacked(parts or [Pen(whole).premultiplied()]), whole


@remembered
def ribbon(faction: Faction, leader: str, scale: float = 1) -> Cutout:
    leader = WORDS.cut(leader, LONGEST_NAME)
    box = Box.around(ORIGIN, WORDS.width(leader) + 32, 22)
    whole = Box.around(ORIGIN, box.width * scale, box.height * scale)
    sheet = Pen(whole)
    pen = sheet.at(ORIGIN, scale)
    _draw_card(pen, box, INK, PAPER, 5)
    icons.bicorne(pen.at((box.left + 15, 0.5), 0.85), colour_of(faction))
    pen.text((box.right - 4, 6.5), leader, WORDS, INK, "rs")
    return sheet.sprite().shadowed().premultiplied(), whole


@remembered
def patrol(faction: Faction, squadron: Patrol) -> Cutout:
    """Its letter and its worth, over its search numbers."""
    pen, colour = Pen(PATROL), colour_of(faction)
    _draw_card(pen, PATROL, mix(colour, INK, 0.7), colour, 7)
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
    return pen.sprite().shadowed().premultiplied(), PATROL


def flotilla(faction: Faction, ships: Flotilla) -> Cutout:
    """How many ships. The tray names them."""
    box = Box.around(ORIGIN, counters.FLEET_WIDTH, counters.FLEET_HEIGHT)
    return counters.ships(faction, len(ships.vessels), 0), box


@remembered
def vessel(faction: Faction, ship: Vessel) -> Cutout:
    """Its name and guns, afire if it is damaged; then any note, and a coin for the points that it carries."""
    name, colour = SHIP_NAME.cut(ship.name, LONGEST_NAME), colour_of(faction)
    name_width, guns_width = round(SHIP_NAME.width(name)) + 44, round(GUNS.width(ship.strength)) + 16
    note_width = round(WORDS.width(ship.note)) + 8 if ship.note else 0
    width, radius = name_width + guns_width + note_width + 32 * bool(ship.prize), 19 if faction.emblem == "star" else 6
    guns = lettering(ship.strength, GUNS, mix(FLAME, INK, 0.35) if ship.damaged else INK, "ls")
    parts = [
        _card(width, SHIP_HEIGHT, radius),
        widened(_name_tab(colour, radius), name_width + 2 - NARROWEST, NARROWEST / 2),
        _ship_sign(ship.damaged),
        lettering(name, SHIP_NAME, WHITE, "ls").at(Point(36, 8)),
        guns.at(Point(name_width + 5, 9)),
    ]
    if ship.note:
        parts.append(lettering(ship.note, WORDS, colour, "ls").at(Point(name_width + guns_width - 4, 7)))
    if ship.prize:
        parts.append(_coin(ship.prize).at(Point(width, 0)))
    return stacked(parts).at(Point(-width / 2, 0)), Box.around(ORIGIN, width, SHIP_HEIGHT)


@remembered
def notice(text: str) -> Cutout:
    text, font = Font(Face.SANS, 23).fitted(text, 290)
    box = Box.around(ORIGIN, font.width(text) + 18, 28)
    pen = Pen(box)
    pen.panel(box, INK, 6)
    pen.text((0, 7), text, font, GOLD)
    return pen.sprite().shadowed(), box


def _tab(units: Sequence[tuple[str, int]]) -> tuple[list[Sprite], float]:
    """The count of each rating, in columns to the right of the origin; and the width that they take."""
    lines = [(str(count) * (len(units) > 1), rating) for rating, count in units]
    rows = len(lines) if len(lines) <= TAB_LINES else 2
    size, pitch = {1: (32, 0), 2: (23, 24)}.get(rows, (20, 17))
    tallies, left = [], 0.0
    for start in range(0, len(lines), rows or 1):
        column = [_tally(*line, size) for line in lines[start : start + rows]]
        room = max(TAB, *(box.width + 3 for _, box in column))
        for row, (sprite, _) in enumerate(column):
            tallies.append(sprite.at(Point(left + room / 2, (row - (rows - 1) / 2) * pitch)))
        left += room
    return tallies, left


@remembered
def _tally(count: str, rating: str, size: int) -> Cutout:
    """Without serifs, an I would be taken for a 1."""
    digits = Font(Face.SANS, size)
    letter = Font(Face.DIGITS, size * 0.88) if rating == "I" else digits
    box = Box.around(ORIGIN, digits.width(count) + letter.width(rating), size)
    pen = Pen(box.grown(2))
    pen.text((box.left, size * 0.3), count, digits, INK, "ls")
    pen.text((box.right, size * 0.3), rating, letter, INK, "rs")
    return pen.premultiplied(), box


@remembered
def _block(faction: Faction, has_hat: bool, is_irregular: bool) -> Sprite:
    pen = Pen(BLOCK)
    counters.blank(pen, faction)
    if has_hat:
        icons.bicorne(pen.at((0, -15.5), 1.15), GOLD)
    elif is_irregular:
        icons.feather(pen.at((0, -16), 0.85), PAPER)
    else:
        icons.emblem(pen.at((0, -16), 0.78), faction, PAPER)
    return pen.premultiplied()


@remembered
def _name_tab(colour: Colour, radius: float) -> Sprite:
    box = Box(0, -SHIP_HEIGHT / 2, NARROWEST, SHIP_HEIGHT / 2)
    pen = Pen(box)
    pen.panel(box.grown(-2.5), colour, radius - 2.5)
    return pen.premultiplied()


@remembered
def _ship_sign(is_damaged: bool) -> Sprite:
    pen = Pen(Box(4, -15, 34, 15))
    if is_damaged:
        pen.disc((19, 0), 14, INK)
        icons.flame(pen.at((19, 0.5), 0.95))
    else:
        icons.ship(pen.at((20, -1), 1.05), WHITE)
    return pen.premultiplied()


@remembered
def _coin(points: int) -> Sprite:
    """To the left of the origin."""
    pen = Pen(Box(-37, -17, -2, 17))
    prize_sign(pen.at((-19.5, 0), 0.82), points)
    return pen.premultiplied()


def _card(width: int, height: float, radius: float) -> Sprite:
    """A blank one with its shadow, to the right of the origin."""
    return widened(_narrowest_card(height, radius), width - NARROWEST, NARROWEST / 2)


@remembered
def _narrowest_card(height: float, radius: float) -> Sprite:
    box = Box(0, -height / 2, NARROWEST, height / 2)
    pen = Pen(box)
    _draw_card(pen, box, INK, PAPER, radius)
    return pen.sprite().shadowed().premultiplied()


def _draw_card(pen: Pen, box: Box, rim: Colour, fill: Colour, radius: float) -> None:
    pen.panel(box, rim, radius)
    pen.panel(box.grown(-1.2), fill, radius - 1)
