"""Orders that have been drafted or sent, and not yet carried out. A route lists ids, with both its ends."""

from engine.core.model import Frozen
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force


class Voyage(Frozen):
    ships: tuple[str, ...]
    stops: tuple[str, ...]
    """Any waypoints, and then the destination, which may be a squadron's letter."""
    route: tuple[str, ...]
    """As it looked when it was plotted. It is plotted again once the squadrons have moved."""


class March(Frozen):
    """Also a transfer between the maps, and a return to the raid box."""

    force: Force
    route: tuple[str, ...]


class Sailing(Frozen):
    vessels: tuple[str, ...]
    route: tuple[str, ...]
    """From the first vessel's place, by way of its lake."""
    cargo: Force = NOBODY


class Raid(Frozen):
    squadron: str
    force: Force
    route: tuple[str, ...]
    """The squadron's hex, the coastal hex, and perhaps one inland."""
    stays: bool = False
    garrison: Force = NOBODY
    """The other troops in the coastal hex when it pushed inland, who are not to be taken for its survivors."""

    @property
    def landing(self) -> March:
        return March(force=self.force, route=(RAID_BOX, self.route[1]))


class Plan(Frozen):
    stations: dict[str, str] = {}
    """The hex to which each squadron is sent."""
    berths: dict[str, str] = {}
    """The port at which each new ship is to enter."""
    voyages: tuple[Voyage, ...] = ()
    marches: tuple[March, ...] = ()
    sailings: tuple[Sailing, ...] = ()
    raids: tuple[Raid, ...] = ()


NO_PLAN = Plan()
