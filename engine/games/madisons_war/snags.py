"""Why play could not go on from an edited table."""

from collections.abc import Iterator

from engine.games.madisons_war.going import Surroundings
from engine.games.madisons_war.view import View


def misplacements(view: View) -> Iterator[str]:
    order = list(view.units)
    for unit in view.units.values():
        around = Surroundings(view, unit)
        for other in around.under(unit.stand):
            if order.index(other.id) > order.index(unit.id):
                yield f"{unit.name} and {other.name} overlap."
        if barred := around.going(unit.stand).barred:
            yield f"{unit.name} is where it could not go: it {barred.text}."
