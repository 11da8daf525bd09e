"""A picture in words, for those who cannot see it."""

from collections.abc import Mapping, Sequence

from engine.core.chits import Chit, Flotilla, Force, Notice, Patrol
from engine.core.prose import counted, listed
from engine.core.scene import Arrow, ChitChart

MOST_SHIPS_NAMED = 2


def description(chart: ChitChart, control: Mapping[str, str], chits: Sequence[Chit], plans: Sequence[Arrow]) -> str:
    """It is terse, and what matters most comes first, since a long one is cut short."""
    names = chart.names
    ends = ((move.path[0], move.path[-1]) for move in plans)
    parts = {
        "Planned": [" to ".join(names.get(end, "the map's edge") for end in pair) for pair in ends],
        "Captured": [place.name for place in chart.places if control.get(place.id, place.home) != place.home],
        "Notes": [f"{names[chit.place]}, {_told(chit)}" for chit in chits if isinstance(chit, Notice)],
    }
    for faction in reversed(chart.factions):
        own = [chit for chit in chits if not isinstance(chit, Notice) and chit.faction == faction.id]
        parts[faction.name] = [
            f"{names[place]}, {', '.join(_told(chit) for chit in own if chit.place == place)}"
            for place in dict.fromkeys(chit.place for chit in own)
        ]
    told = [f"{heading}: {'; '.join(items)}." for heading, items in parts.items() if items]
    return " ".join([f"{chart.title}.", *(told or ["Nobody is there."])])


def _told(chit: Chit) -> str:
    match chit:
        case Force():
            return " ".join([*(f"{count}{rating}" for rating, count in chit.units), *chit.leaders])
        case Flotilla() if len(chit.vessels) > MOST_SHIPS_NAMED:
            return counted(len(chit.vessels), "ship")
        case Flotilla():
            return listed(vessel.name + " (damaged)" * vessel.damaged for vessel in chit.vessels)
        case Patrol():
            return f"squadron {chit.letter}"
        case Notice():
            return chit.text
