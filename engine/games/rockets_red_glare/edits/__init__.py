"""The referee's edits, for everything on the boards and their tracks.

A referee may hold a seat, or have no sight at all, so nothing here asks a view for its `side`.
"""

from engine.games.rockets_red_glare.edits.fleets import Scrap, SetShip, SetSquadron, SetVessel
from engine.games.rockets_red_glare.edits.tracks import (
    SetControl,
    SetDate,
    SetHaul,
    SetMarker,
    SetOption,
    SetScore,
    SetVisit,
)
from engine.games.rockets_red_glare.edits.troops import MoveTroops, PlaceTroops, RemoveTroops

EDITS = (
    *(PlaceTroops, MoveTroops, RemoveTroops),
    *(SetShip, SetVessel, SetSquadron, Scrap),
    *(SetControl, SetScore, SetHaul, SetMarker, SetVisit, SetDate, SetOption),
)
