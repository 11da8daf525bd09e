"""The referee's edits, for everything on the board and its tracks.

A referee may hold a seat, or have no sight at all, so nothing here asks a view for its `side`.
"""

from engine.games.modified_1812.edits.blocks import ChangeBlocks, MoveBlocks, PlaceBlock, RemoveBlocks
from engine.games.modified_1812.edits.places import SetControl, SetShips
from engine.games.modified_1812.edits.tracks import SetDate, SetNative, SetOption, SetScore, SetTrack

EDITS = (
    *(PlaceBlock, MoveBlocks, RemoveBlocks, ChangeBlocks),
    *(SetShips, SetControl),
    *(SetScore, SetTrack, SetNative, SetDate, SetOption),
)
