"""The referee's edits. One may leave units on top of each other, for a later line of the same ruling to mend."""

from engine.games.madisons_war.edits.placing import Attach, Locate, Place, Remove
from engine.games.madisons_war.edits.tracks import Gap, Holder, Turn
from engine.games.madisons_war.edits.troops import Facing, Figures, Mark, Morale, Reform

EDITS = (Place, Locate, Facing, Figures, Morale, Reform, Mark, Remove, Attach, Holder, Gap, Turn)
