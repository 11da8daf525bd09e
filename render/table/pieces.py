"""Units to scale: a stand in the side's colour, as many figures as are left, and a point that shows the facing."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.core.scene import Faction
from engine.core.table_top import Piece, Stance
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import GOLD, INK, PAPER, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite
from render.table import figures
from render.table.figures import BLACK, HORSES, Dress
from render.table.plan import Plan
from render.table.shapes import closed, paces, rounded

POINT = 13
"""How far the mark of a facing stands out."""
ENLARGED = 2
MOST_FIGURES = 120
RIFLE_GREEN = (70, 128, 84)
ASH = (150, 146, 138)


class Model(NamedTuple):
    """All that decides how a piece looks, wherever it stands."""

    faction: Faction
    arm: str
    formation: str
    state: str
    figures: int
    size: tuple[int, int]

    @property
    def box(self) -> Box:
        return Box.around(ORIGIN, *self.size)

    @property
    def is_loose(self) -> bool:
        return self.formation in ("skirmish", "mass") or self.state == "routed"


def piece_sprite(plan: Plan, piece: Piece, faction: Faction) -> Sprite:
    stance = piece.stance
    model = Model(
        faction, piece.arm, stance.formation, piece.state, min(piece.figures, MOST_FIGURES), plan.size(stance)
    )
    return _turned(model, stance.facing).at(plan.point(stance.centre))


@remembered
def ghost(plan: Plan, stance: Stance, faction: Faction) -> Sprite:
    """A pale wash in a dashed outline."""
    corners, colour = plan.corners(stance), colour_of(faction)
    wash, outline = (Pen(Box.holding(corners).grown(POINT + 3), detail) for detail in (1, 2))
    wash.polygon(corners, mix(colour, WHITE, 0.72))
    outline.line(closed(corners), PAPER, 5.5)
    for spot, heading in paces(closed(corners), 13):
        outline.line([spot - heading * 2.6, spot + heading * 2.6], colour, 3.4)
    front = corners[0].towards(corners[1], 0.5)
    outline.polygon([front + corner.turned(stance.facing) for corner in _point(0)], colour, PAPER, 1.5)
    return _washed(outline, wash, 0.6)


@remembered
def _turned(model: Model, facing: float) -> Sprite:
    """Shrinking it smooths the edges that turning leaves."""
    upright = _upright(model)
    image = upright.image.rotate(-facing, expand=True)
    corner = upright.box.centre.turned(facing) - Point(*image.size) * 0.5
    return Sprite(image.reduce(ENLARGED).convert("RGBA"), corner * (1 / ENLARGED)).shadowed().premultiplied()


@remembered
def _upright(model: Model) -> Sprite:
    """Larger than life, so that it stays sharp when it is turned."""
    box = Box(*(edge * ENLARGED for edge in model.box.grown(POINT + 4)))
    sheet = Pen(box, detail=2)
    pen = sheet.at(ORIGIN, ENLARGED)
    if model.arm == "general":
        _general(pen, model)
    else:
        _stand(pen, model)
        (_battery if model.arm in ("gun", "rockets") else _troops)(pen, model)
    if not model.is_loose:
        return _trimmed(sheet.premultiplied())
    wash = Pen(box, detail=1)
    wash.at(ORIGIN, ENLARGED).polygon(_bounds(model), mix(colour_of(model.faction), WHITE, 0.25))
    return _trimmed(_washed(sheet, wash, 0.55))


def _trimmed(sprite: Sprite) -> Sprite:
    kept = Box(*sprite.image.getbbox() or (0, 0, 1, 1)).grown(1)
    return Sprite(sprite.image.crop(kept), sprite.corner + Point(kept.left, kept.top))


def _washed(drawing: Pen, wash: Pen, strength: float) -> Sprite:
    under = wash.sprite()
    image = under.image.copy()
    image.putalpha(image.getchannel("A").point([round(level * strength) for level in range(256)]))
    image.alpha_composite(drawing.sprite().image)
    return Sprite(image, under.corner).premultiplied()


def _bounds(model: Model) -> list[Point]:
    left, top, right, bottom = model.box
    corners = [Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)]
    return rounded(corners, min(model.size) / 2 if model.formation == "mass" else 3)


def _point(top: float) -> list[Point]:
    return [Point(-POINT * 0.9, top), Point(0, top - POINT), Point(POINT * 0.9, top)]


def _dress(model: Model) -> Dress:
    """Hats are dark or pale by the side's emblem, which tells a unit's side in grey too."""
    coat = RIFLE_GREEN if model.arm == "rifles" else mix(colour_of(model.faction), WHITE, 0.42)
    return Dress(coat, BLACK if model.faction.emblem in ("crown", "castle") else PAPER)


def _stand(pen: Pen, model: Model) -> None:
    """Close order is a solid block. Loose order is a dotted outline and a wash through which the ground shows."""
    box, colour = model.box, colour_of(model.faction)
    edge = {"steady": PAPER, "shaken": GOLD, "routed": ASH}[model.state]
    pen.polygon(_point(box.top + 1), edge, INK, 1)
    if model.is_loose:
        for spot, heading in paces(closed(_bounds(model)), 9):
            pen.line([spot - heading * 1.8, spot + heading * 1.8], edge, 2.4)
        return
    pen.panel(box.grown(1), INK, 4)
    pen.panel(box, edge, 3)
    pen.panel(Box(box.left + 1.6, box.top + 4, box.right - 1.6, box.bottom - 1.6), mix(colour, INK, 0.12), 2)


def _troops(pen: Pen, model: Model) -> None:
    is_mounted, dress, random = model.arm == "cavalry", _dress(model), Random(model.figures)
    disorder = 1 if model.formation == "mass" or model.state == "routed" else 0.45 * (model.state == "shaken")
    room = model.box if model.is_loose else model.box.grown(-2.5)._replace(top=model.box.top + 4)
    for spot, scale in _ranks(room, model.figures, 26 if is_mounted else 10.5, staggered=model.is_loose):
        at = pen.at(spot + Point(random.uniform(-2, 2), random.uniform(-2, 2)) * (disorder * scale), scale)
        if model.is_loose:
            _own_base(at, model)
        if is_mounted:
            figures.horseman(at, dress, random.choice(HORSES))
        else:
            {"militia": figures.militiaman, "warriors": figures.warrior}.get(model.arm, figures.soldier)(at, dress)


def _own_base(pen: Pen, model: Model) -> None:
    reach = 6 if model.arm == "cavalry" else 0.01
    pen.line([(0, -reach), (0, reach)], GOLD if model.state == "shaken" else PAPER, 13.4)
    pen.line([(0, -reach), (0, reach)], colour_of(model.faction), 11.8)


def _ranks(room: Box, count: int, length: float, *, staggered: bool) -> Iterator[tuple[Point, float]]:
    """Where each figure stands and its scale, in the number of ranks that lets figures be largest."""
    width, length = (14, length + 3) if staggered else (10.5, length)

    def scale(ranks: int) -> float:
        return min(room.width / math.ceil(count / ranks) / width, room.height / ranks / length)

    ranks = max(range(1, count + 1), key=scale, default=0)
    for rank in range(ranks):
        files = count // ranks + (rank < count % ranks)
        size = min(scale(ranks), 1.7)
        slack = room.height / ranks - length * size if staggered else 0
        for file in range(files):
            x, y = room.left + room.width * (file + 0.5) / files, room.top + room.height * (rank + 0.5) / ranks
            yield Point(x, y + slack * (file % 2 - 0.5) * 0.8), size


def _battery(pen: Pen, model: Model) -> None:
    box = model.box.grown(-2)
    if model.formation == "limbered":
        figures.limber(pen.at(ORIGIN, min(box.width / 20, box.height / 54)))
        return
    guns = max(1, round(box.width / box.height))
    scale = min(box.width / guns / 22, box.height / 32)
    for gun in range(guns):
        at = pen.at((box.left + box.width * (gun + 0.5) / guns, box.top + 16 * scale), scale)
        (figures.cannon if model.arm == "gun" else figures.rocket_frame)(at)
    crew = Box(box.left, box.top + box.height * 0.62, box.right, box.bottom)
    for spot, size in _ranks(crew, model.figures, 9, staggered=False):
        figures.soldier(pen.at(spot, min(size, scale * 0.8)), _dress(model))


def _general(pen: Pen, model: Model) -> None:
    """A round stand with a gold edge, never too small to see."""
    radius = min(model.size) / 2 + 4
    for grown, colour in (1, INK), (0, GOLD), (-2.6, colour_of(model.faction)):
        pen.disc(ORIGIN, radius + grown, colour)
    figures.general(pen.at(ORIGIN, radius / 14.5), _dress(model))
