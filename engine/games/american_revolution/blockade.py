"""The blockade, and the pirates who prey on it."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.american_revolution import control, terms
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, survey


class CheckBlockade(Step[State]):
    """At the start of each American turn. The first finds the blockade in force."""

    name = "check-blockade"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        gaps = view.tracks.gaps if play.turn > 1 else ()
        play.state.mark(blockade=not gaps, gaps=tuple(control.empty_stations(view)))
        if gaps and view.tracks.blockade:
            stations = listed(terms.names(view, [zone for zone in view.board.stations if zone in gaps]))
            play.tell(EVERYONE, "blockade", f"The blockade is broken: no British ship kept station in {stations}.")
        elif not gaps and not view.tracks.blockade:
            play.tell(EVERYONE, "blockade", "The blockade is in force again.")


def pirate_fault(view: View, city: str) -> str | None:
    """Why pirates cannot put out from a place, money aside."""
    board, name = view.board, view.board.name(city)
    coast = board.territories[city].coast if city in board.cities else None
    if not view.tracks.blockade:
        return "Pirates put out only during a blockade."
    if coast not in board.stations:
        return f"{name} is not a city on a blockade station."
    if view.is_occupied(city):
        return f"The enemy holds {name}."
    return None if Kind.SHIP in view.force(coast, Power.BRITAIN) else f"No British ship lies off {name}."


def blockaders(view: View, port: str) -> int:
    return view.force(str(view.board.territories[port].coast), Power.BRITAIN).get(Kind.SHIP, 0)


def send_pirates(play: Play[State], cities: Sequence[str]) -> list[str]:
    """Returns the zone of each prize. Pirates who find no ship left to seize are not paid."""
    prizes = []
    for city in cities:
        view = survey(play)
        board, navy, zone = view.board, view.board.navy, str(view.board.territories[city].coast)
        if pirate_fault(view, city) or view.treasuries[Power.AMERICA] < navy.pirate_cost:
            continue
        play.state.treasuries[Power.AMERICA] -= navy.pirate_cost
        roll = play.roll("pirates", Power.AMERICA, 1, city, sides=board.combat.die)
        if roll.at_least(navy.pirate_on):
            play.state.remove(zone, Power.BRITAIN, {Kind.SHIP: 1})
            play.state.add(zone, Power.AMERICA, {Kind.SHIP: 1})
            prizes.append(zone)
        outcome = f"They seize a ship in {board.name(zone)}." if roll.at_least(navy.pirate_on) else "They fail."
        play.tell(
            EVERYONE, "pirates", f"Pirates from {board.name(city)} need {navy.pirate_on}: {roll}. {outcome}", roll
        )
    return prizes
