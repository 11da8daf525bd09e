"""A view as labelled phrases, for showing what a ruling changes; and what would keep play from going on."""

from collections.abc import Iterator

from engine.core.prose import counted, listed
from engine.games.american_revolution import briefing, shipping, terms
from engine.games.american_revolution.forces import described
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.view import View


def facts(view: View) -> dict[str, str]:
    board, tracks = view.board, view.tracks
    lists = {"Stations left empty": tracks.gaps, "Forts with cannon": tracks.arsenals, "Plundered": tracks.plundered}
    return {
        "Date": str(view.date),
        **{
            f"{power.adjective} forces {board.where(place)}": described(board, force)
            for power in Power
            for place, force in view.deployed(power).items()
        },
        **{f"{power.adjective} treasury": str(view.treasuries[power]) for power in Power},
        **{board.name(place): "burned" for place in tracks.burned},
        **{label: listed(sorted(terms.names(view, places))) for label, places in lists.items() if places},
        **{board.generals[general].name: "dead" for general in tracks.dead},
        "Cities for Britain": str(len(view.cities_taken)),
        "Partisan table": str(tracks.table),
        "Blockade": "in force" if tracks.blockade else "broken",
        "Franklin": board.where(tracks.franklin) if tracks.franklin else "in France",
        "Lafayette's arrival": "to come" if tracks.lafayette_due else "past",
        "France and Spain": view.politics.alliance.value,
        "Out of the war": listed(power.label for power in view.politics.beaten) or "nobody",
        "Native nations": briefing.native_news(view).removeprefix("The Native nations ").removesuffix("."),
        "Native turns of rest": str(view.politics.rest),
        "Raised in Canada": described(board, tracks.raised_in_canada) or "nothing",
        "Turns with every city taken": str(tracks.city_turns),
        "Turns with no American unit": str(tracks.rout_turns),
    }


def snags(view: View) -> Iterator[str]:
    for zone in view.board.zones:
        for power in view.stacks(zone):
            if excess := shipping.excess_cargo(view, zone, power):
                troops = counted(excess, f"{power.adjective} land unit")
                yield f"{troops} {view.board.where(zone)} would have no transport. Add transports, or remove troops."
