"""The order to march, which also transfers troops between the maps and takes them back to the raid box."""

from contextlib import suppress

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.rockets_red_glare import selection, terms, wording
from engine.games.rockets_red_glare.forces import RAID_BOX, Force, Rating
from engine.games.rockets_red_glare.land import drafting, routes
from engine.games.rockets_red_glare.land.drafting import Deed, LandCommand
from engine.games.rockets_red_glare.land.marching import is_transfer
from engine.games.rockets_red_glare.plans import March
from engine.games.rockets_red_glare.state import Marker
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


def twin(view: View, place: str) -> str | None:
    """The place on the other map with which this one exchanges units."""
    pairs = ((town.hex, town.transfer) for town in view.board.towns.values() if town.transfer)
    return next((other for pair in pairs for one, other in (pair, pair[::-1]) if one == place), None)


def transferable(view: View, origin: str, earlier: tuple[Deed, ...]) -> Force:
    marches = drafting.only(March, earlier)
    sent = sum(march.force.size for march in marches if is_transfer(view, march.route[0], march.route[-1]))
    return drafting.free(view, origin, earlier).rated(Rating.REGULAR, max(view.tables.land.transfers - sent, 0))


def _destinations(view: View, origin: str, earlier: tuple[Deed, ...]) -> list[str]:
    force, found = drafting.free(view, origin, earlier), []
    if origin == RAID_BOX or not force:
        return []
    for special in filter(None, (twin(view, origin), RAID_BOX)):
        with suppress(RefusalError):
            Move(origin=origin, destination=special).deed(view, earlier)
            found.append(special)
    return terms.named_first(view, [*routes.reach(view, view.side, force, origin), *found])


def _offer_origins(desk: Desk[View], _: Values) -> Offer:
    view, earlier = desk.view, drafting.deeds(desk)
    forces = {place: drafting.free(view, place, earlier) for place in view.forces[view.side] if place != RAID_BOX}
    able = (place for place, force in forces.items() if force and routes.reach(view, view.side, force, place))
    in_order = sorted(able, key=lambda place: (place not in view.board.places, view.name(place)))
    return Offer([terms.place(view, place, wording.force(view, forces[place])) for place in in_order])


def _offer_destinations(desk: Desk[View], values: Values) -> Offer:
    view, origin = desk.view, values["origin"][0]
    enemies = view.forces[view.side.enemy]
    return Offer(
        [
            terms.place(view, place, f"attack {wording.force(view, enemies[place])}" if place in enemies else "")
            for place in _destinations(view, origin, drafting.deeds(desk))
        ]
    )


def _offer_troops(desk: Desk[View], values: Values) -> Offer:
    view, earlier, origin = desk.view, drafting.deeds(desk), values["origin"][0]
    crosses = is_transfer(view, origin, values["destination"][0])
    return selection.offer(view, (transferable if crosses else drafting.free)(view, origin, earlier))


class Move(LandCommand):
    syntax = Syntax[View](
        "move",
        "Move troops",
        "land-orders",
        (
            Field("origin", "From where?", terms.grounds, _offer_origins, lead="from", optional=True),
            Field("destination", "Where to?", terms.grounds, _offer_destinations, lead="to", other_leads=("into",)),
            Field(
                "troops",
                "Which troops, if not all?",
                selection.terms,
                _offer_troops,
                other_leads=("with",),
                many=True,
                optional=True,
            ),
            Field(
                "via",
                "By which way?",
                terms.grounds,
                lambda *_: Offer([], least=0),
                lead="via",
                other_leads=("through",),
                needs_lead=True,
                many=True,
                optional=True,
            ),
        ),
        written=("troops", "origin", "destination", "via"),
        aliases=("march", "attack", "transfer", "embark"),
        implied=True,
    )

    origin: str | None = None
    destination: str
    troops: tuple[str, ...] = ()
    via: tuple[str, ...] = ()

    def deed(self, view: View, earlier: tuple[Deed, ...]) -> March:
        origin = self._origin(view, earlier)
        if origin == RAID_BOX:
            raise RefusalError("raids", "Troops leave the raid box only on a British `raid`.")
        free, where = drafting.free(view, origin, earlier), f"of yours free to move {wording.at(view, origin)}"
        force = selection.select(view, self.troops, free, routes.rule_at(view, origin), where)
        if self.destination == RAID_BOX:
            _check_embarkation(view, origin, force)
            return March(force=force, route=(origin, RAID_BOX))
        if (origin in view.board.places) == (self.destination in view.board.places):
            return March(force=force, route=routes.plot(view, view.side, force, origin, (*self.via, self.destination)))
        allowed = transferable(view, origin, earlier)
        force = force if self.troops else allowed
        _check_transfer(view, (origin, self.destination), force, allowed)
        return March(force=force, route=(origin, self.destination))

    def _origin(self, view: View, earlier: tuple[Deed, ...]) -> str:
        """A leader's name says where he is. Albany stands for its strategic hex in a march on that map."""
        if self.origin is None:
            led = (place for place, force in view.forces[view.side].items() if set(force.leaders) & set(self.troops))
            if found := next(led, None):
                return found
            raise RefusalError("land-orders", _ways_to(view, self.destination, earlier))
        other = twin(view, self.origin)
        return other if other in view.board.land and self.destination in view.board.land - {other} else self.origin

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Moving a whole force again gives it a new destination."""
        is_same = isinstance(earlier, Move) and earlier.origin == self.origin and not (earlier.troops or self.troops)
        return None if is_same else super().amend(earlier)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, march = desk.view, self.deed(desk.view, drafting.deeds(desk.before(self)))
        origin, *between, goal = march.route
        via = f" by way of {wording.places(view, between)}" if between else ""
        told = [f"Move {wording.force(view, march.force)} from {view.name(origin)} to {view.name(goal)}{via}."]
        if not march.force.units and drafting.free(view, origin, drafting.deeds(desk)).units:
            whole = desk.write(Move(origin=origin, destination=goal))
            told.append(f"No units go along. For them, add `{whole}`.")
        if march.force.units and (taken := [place for place in between if view.holder(place) is view.side.enemy]):
            told.append(f"They take {wording.places(view, taken)} in passing.")
        is_quiet = "creek-rising" in view.options and Marker.CREEKS_RISEN not in view.markers
        if (
            is_quiet
            and view.side is Side.US
            and march.force.units
            and view.board.creek_nation.intersection(march.route)
        ):
            told.append("⚠️ This enters the Creek Nation, which will rise at once.")
        return ReadBack(" ".join([*told, *drafting.prospects(view, march, drafting.deeds(desk))]))


def _ways_to(view: View, goal: str, earlier: tuple[Deed, ...]) -> str:
    """For an order that does not say where the troops are."""
    starts = [place for place in view.forces[view.side] if goal in _destinations(view, place, earlier)]
    if starts:
        return f"Say where the troops are: add {listed((f'`from {view.name(place)}`' for place in starts), 'or')}."
    text = f"None of your troops can march to {terms.place(view, goal).label} this turn."
    if goal in view.board.places and view.board.places[goal].lake:
        return f"{text} To go by lake, use `sail`."
    return f"{text} To land there, use `raid`." if view.side is Side.BRITAIN and goal in view.board.coast else text


def _check_embarkation(view: View, origin: str, force: Force) -> None:
    if view.side is not Side.BRITAIN or origin not in view.board.land or not view.squadrons_off(origin):
        raise RefusalError("raids", "Only British troops that start next to a squadron can return to the raid box.")
    if force.rated(Rating.NATIVE):
        raise RefusalError("creeks", "The Creeks stay near their Nation, and do not embark.")


def _check_transfer(view: View, route: tuple[str, str], force: Force, allowed: Force) -> None:
    if force.leaders and route[0] in view.board.land:
        raise RefusalError("strategic-leaders", "A leader of the strategic map never goes to the operational one.")
    gates = "; ".join(
        wording.places(view, (town.hex, town.transfer)) for town in view.board.towns.values() if town.transfer
    )
    if not gates:
        raise RefusalError("transfer", "Those places are on different maps, and nothing joins the two.")
    if view.side is not Side.US or not is_transfer(view, *route):
        text = f"Those places are on different maps. Only US regulars can change maps, and only between {gates}."
        raise RefusalError("transfer", text)
    if not force or force - allowed:
        text = f"Only B units change maps, with no leader, and only {view.tables.land.transfers} in a turn."
        raise RefusalError("transfer", text)
    if view.has_units(Side.BRITAIN, route[1]):
        raise RefusalError("transfer", f"The enemy is at {view.name(route[1])}, and a transfer cannot attack.")
