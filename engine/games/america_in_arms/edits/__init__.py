"""The referee's edits, for everything on the board and its tracks.

A referee may hold a seat, or have no sight at all, so no check, offer or read-back here looks at a view's secrets.
"""

from engine.games.america_in_arms.edits import (
    accounts,
    allegiance,
    armies,
    diplomacy,
    fleets,
    irregulars,
    leaders,
    removal,
    tracks,
)

EDITS = (
    *(armies.PlaceCorps, armies.ChangeCorps, armies.SetGarrison, armies.SetDepot),
    *(fleets.StationFleet, fleets.SetShips, fleets.SetCrossing, leaders.AssignLeader, removal.RemovePiece),
    *(irregulars.SetWarbands, irregulars.SetTecumseh, irregulars.SetPartisans),
    *(accounts.SetGold, accounts.SetManpower, accounts.SetQueue),
    *(diplomacy.MakeWar, diplomacy.MakePeace, diplomacy.SetTruce, diplomacy.SetOwner),
    *(allegiance.SetController, allegiance.SetStance),
    *(tracks.SetScore, tracks.SetStatus, tracks.SetEurope, tracks.SetDate),
)
