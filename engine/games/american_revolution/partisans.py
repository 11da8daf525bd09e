"""At the end of each turn the occupied colonies strike back."""

from collections import defaultdict

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.american_revolution import terms
from engine.games.american_revolution.control import Settle
from engine.games.american_revolution.losses import TakeHits
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.tables import PartisanRow
from engine.games.american_revolution.view import View, survey


def row_for(view: View, place: str) -> PartisanRow | None:
    """None where there are no partisans."""
    board = view.board
    if place not in board.colonies or (place in view.tracks.burned and place in board.cities):
        return None
    value = "capital" if place == board.burning.capital else view.value(place)
    return next(row for row in board.partisans if (row.table, row.value) == (view.tracks.table, value))


def expected_hits(view: View, place: str) -> float:
    row, die = row_for(view, place), view.board.combat.die
    return row.hits + (max(die + 1 - row.hit_on, 0) / die if row.hit_on else 0) if row else 0


class Partisans(Step[State]):
    """The report is a table, with a line for each row that is used."""

    name = "partisans"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        rows: defaultdict[PartisanRow | None, list[str]] = defaultdict(list)
        for place in sorted(view.board.colonies, key=view.value, reverse=True):
            if view.force(place, Power.BRITAIN):
                rows[row_for(view, place)].append(place)
        if not rows:
            return
        play.tell(EVERYONE, "partisans", f"Partisans, table {view.tracks.table}", style="heading")
        hits = {place: count for row in rows if row for place, count in _strike(play, view, row, rows[row]).items()}
        if ruins := rows.get(None):
            play.tell(EVERYONE, "burned-city", f"Burned, and so quiet: {listed(terms.names(view, ruins))}.")
        play.then(TakeHits(powers=(Power.BRITAIN,), hits=hits), Settle())


def _strike(play: Play[State], view: View, row: PartisanRow, places: list[str]) -> dict[str, int]:
    board, rule = view.board, f"partisan-table-{row.table}"
    if row.hit_on is None:
        names, always = ", ".join(terms.names(view, places)), f"always {counted(row.hits, 'hit')}"
        text = f"{names}: {always}" if row.value == "capital" else f"Worth {row.value}, {always}: {names}"
        play.tell(EVERYONE, rule, text)
        return dict.fromkeys(places, row.hits) if row.hits else {}
    rolls = {place: play.roll("partisans", Power.AMERICA, 1, place, sides=board.combat.die) for place in places}
    hit = [place for place in places if rolls[place].at_least(row.hit_on)]
    cells = (f"{board.name(place)} {rolls[place]}{' hit' if place in hit else ''}" for place in places)
    play.tell(EVERYONE, rule, f"Worth {view.value(places[0])}, on {row.hit_on}+: {' · '.join(cells)}", *rolls.values())
    return dict.fromkeys(hit, 1)
