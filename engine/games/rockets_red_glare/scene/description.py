"""A picture in words, for those who cannot see it."""

from collections.abc import Mapping, Sequence

from engine.core.chits import Chit, Flotilla, Force, Notice, Patrol
from engine.core.scene import Arrow, ChitChart


def description(chart: ChitChart, control: Mapping[str, str], chits: Sequence[Chit], plans: Sequence[Arrow]) -> str:
    """What matters most comes first, since a long one is cut short."""
    names = chart.names
    parts = {
        "Planned": [
            " to ".join(names.get(end, "another map") for end in (move.path[0], move.path[-1])) for move in plans
        ],
        "Captured": [place.name for place in chart.places if control.get(place.id, place.home) != place.home],
    }
    for faction in chart.factions:
        own = (chit for chit in chits if not isinstance(chit, Notice) and chit.faction == faction.id)
        parts[faction.name] = [f"{names[chit.place]}, {_told(chit)}" for chit in own]
    parts["Notes"] = [f"{names[chit.place]}, {_told(chit)}" for chit in chits if isinstance(chit, Notice)]
    told = [f"{heading}: {'; '.join(items)}." for heading, items in parts.items() if items]
    return " ".join([f"Map: {chart.title}.", *(told or ["Nobody is there."])])


def _told(chit: Chit) -> str:
    match chit:
        case Force():
            return " ".join([*(f"{count}{rating}" for rating, count in chit.units), *chit.leaders])
        case Flotilla():
            return " and ".join(vessel.name + " (damaged)" * vessel.damaged for vessel in chit.vessels)
        case Patrol():
            return f"squadron {chit.letter}"
        case Notice():
            return chit.text
