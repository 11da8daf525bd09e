"""The referee's edits."""

from engine.games.american_revolution.edits.markers import Mark, PlaceFranklin, SetDate, SetTrack
from engine.games.american_revolution.edits.status import SetStatus
from engine.games.american_revolution.edits.units import MoveUnits, PlaceUnits, RemoveUnits

EDITS = (PlaceUnits, MoveUnits, RemoveUnits, Mark, SetTrack, SetStatus, PlaceFranklin, SetDate)
