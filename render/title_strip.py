"""The strip above a map: what it is, when, the scores, who is awaited, and whose secrets it holds."""

from collections.abc import Mapping, Sequence

from PIL import Image

from engine.core.scene import Faction, Scene
from render import icons
from render.collage import lettering, widened
from render.fonts import Face, Font
from render.geometry import Box, Point
from render.memory import remembered
from render.palette import GOLD, INK, NIGHT, PAPER, WHITE, Colour, colour_of
from render.pen import Pen
from render.sprite import Sprite, stacked

HEIGHT = 104
RULE = 4
BANNER = 42
MARGIN = 24
MOST_NAMED = 2
"""More scores than this go by their emblems alone, to leave room for the date."""


def title_strip(scene: Scene, width: int, *, slim: bool) -> Image.Image:
    """A slim strip leaves out the title, and gives the status a line of its own."""
    strip = Image.new("RGB", (width, HEIGHT + (BANNER if scene.secret_of else RULE)), GOLD)
    strip.paste(NIGHT, (0, 0, width, HEIGHT))
    right = _paste_scores(strip, scene.chart.factions, scene.scores, slim=slim)
    if slim:
        _words(scene.date, Font(Face.BOLD, 42), GOLD, right - MARGIN).at(Point(MARGIN, 47)).paste(strip)
        _words(scene.status, Font(Face.ITALIC, 31), PAPER, width - 2 * MARGIN).at(Point(MARGIN, 89)).paste(strip)
    else:
        title = _words(scene.title, Font(Face.TITLE, 62), PAPER, 600).at(Point(MARGIN, 71))
        title.paste(strip)
        left = title.box.right + 2 * MARGIN
        strip.paste(GOLD, (round(left - MARGIN - 2), 20, round(left - MARGIN), HEIGHT - 20))
        _words(scene.date, Font(Face.BOLD, 46), GOLD, right - left).at(Point(left, 47)).paste(strip)
        _words(scene.status, Font(Face.ITALIC, 34), PAPER, right - left).at(Point(left, 88)).paste(strip)
    if warning := secrecy(scene):
        _banner(warning, _owner(scene), width).at(Point(0, HEIGHT)).paste(strip)
    return strip


def heading_strip(title: str, factions: Sequence[Faction], scores: Mapping[str, int], width: int) -> Image.Image:
    """A title and the scores alone, for a picture that is not a map."""
    strip = Image.new("RGB", (width, HEIGHT + RULE), GOLD)
    strip.paste(NIGHT, (0, 0, width, HEIGHT))
    right = _paste_scores(strip, factions, scores, slim=False)
    _words(title, Font(Face.TITLE, 62), PAPER, right - MARGIN).at(Point(MARGIN, 71)).paste(strip)
    return strip


def secrecy(scene: Scene) -> str:
    """The warning on a secret map, and nothing on a public one."""
    if not scene.secret_of:
        return ""
    owner = _owner(scene)
    return f"Secret: for {(owner.adjective or owner.name) if owner else scene.secret_of} eyes only"


def _owner(scene: Scene) -> Faction | None:
    """A secret belongs to a faction, given by its id or its name, or to somebody else, such as a referee."""
    return next((faction for faction in scene.chart.factions if scene.secret_of in (faction.id, faction.name)), None)


def _paste_scores(strip: Image.Image, factions: Sequence[Faction], scores: Mapping[str, int], *, slim: bool) -> float:
    """Fills the strip from the right, and says where the room left over ends."""
    right = float(strip.width - MARGIN)
    named = len(scores) <= MOST_NAMED
    scale = (0.72 if named else 0.6) if slim else 1
    for faction in reversed(factions):
        if faction.id in scores:
            plate = _score(faction, scores[faction.id], scale, named=named)
            plate.at(Point(right - plate.box.width, 33 if slim else HEIGHT / 2)).paste(strip)
            right -= plate.box.width + 12
    return right


@remembered
def _words(text: str, font: Font, colour: Colour, room: float) -> Sprite:
    text, font = font.fitted(text, room)
    pen = Pen(Box(-4, -font.size, font.width(text) + 4, font.size * 0.4), detail=2)
    pen.text((0, 0), text, font, colour, "ls")
    return pen.premultiplied()


@remembered
def _score(faction: Faction, score: int, scale: float, *, named: bool) -> Sprite:
    plate, digits = _plate(faction, scale, named=named), Font(Face.DIGITS, 44 * scale)
    left = round(plate.box.right - 20 * scale)
    figures = lettering(str(score), digits, WHITE, "ls").at(Point(left, round(16 * scale)))
    return stacked([widened(plate, round(digits.width(str(score))), left), figures])


@remembered
def _plate(faction: Faction, scale: float, *, named: bool) -> Sprite:
    """With no room yet for the score."""
    name = Font(Face.BOLD, 36)
    width = 62 + (name.width(faction.name) + 16 if named else 0) + 20
    sheet = Pen(Box(0, -33 * scale, width * scale, 33 * scale))
    pen, plate = sheet.at((0, 0), scale), Box(0, -33, width, 33)
    pen.panel(plate, PAPER, 11)
    pen.panel(plate.grown(-2), colour_of(faction), 9)
    icons.emblem(pen.at((33, -1), 1.55), faction, PAPER)
    if named:
        pen.text((62, 12), faction.name, name, WHITE, "ls")
    return sheet.premultiplied()


@remembered
def _banner(warning: str, owner: Faction | None, width: int) -> Sprite:
    """A ribbon of the owner's colour and emblem, which shows even in a thumbnail."""
    text, font = Font(Face.SANS, 30).fitted(warning.upper(), width - 2 * MARGIN)
    pen = Pen(Box(0, 0, width, BANNER), detail=2)
    pen.panel(Box(0, 2, width, BANNER - 2), colour_of(owner) if owner else INK)
    pen.text((width / 2, 31), text, font, WHITE)
    if owner:
        for reach in range(round(font.width(text) / 2) + 40, width // 2 - 16, 48):
            for x in width / 2 - reach, width / 2 + reach:
                icons.emblem(pen.at((x, BANNER / 2)), owner, GOLD)
    return pen.premultiplied()
