"""The map's colours. Strong red and blue are kept for the state of the game."""

from engine.core.scene import Faction

Colour = tuple[int, int, int]

PARCHMENT = (246, 237, 212)
PAPER = (253, 248, 233)
STAIN = (205, 176, 122)
WATER = (184, 213, 214)
SHALLOWS = (139, 183, 190)
SHORE = (66, 108, 120)
DEEP_INK = (30, 74, 92)
INK = (48, 36, 27)
FADED_INK = (128, 104, 76)
ROAD = (128, 86, 48)
LEAF = (176, 188, 134)
LEAF_SHADE = (122, 140, 92)
GOLD = (243, 197, 88)
FLAME = (236, 124, 34)
EMBER = (176, 58, 18)
SOOT = (44, 36, 34)
NIGHT = (32, 36, 46)
ICE = (240, 248, 250)
WHITE = (255, 255, 255)

_FACTION_COLOURS = {
    "red": (184, 42, 38),
    "blue": (30, 72, 140),
    "green": (34, 112, 68),
    "gold": (156, 106, 6),
    "brown": (98, 60, 38),
}


def colour_of(faction: Faction) -> Colour:
    return _FACTION_COLOURS[faction.colour]


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a `share` of `other` stirred in."""
    red, green, blue = (round(mine + (theirs - mine) * share) for mine, theirs in zip(colour, other, strict=True))
    return red, green, blue
