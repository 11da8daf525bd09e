"""The order to sail lake vessels, with or without troops."""

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import counted
from engine.games.rockets_red_glare import selection, terms, wording
from engine.games.rockets_red_glare.forces import NOBODY, Force
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.lakes.transports import berths
from engine.games.rockets_red_glare.land import drafting
from engine.games.rockets_red_glare.land.drafting import Deed, LandCommand
from engine.games.rockets_red_glare.plans import Sailing
from engine.games.rockets_red_glare.view import View

RULE = "lake-movement"
FLEET = Choice("fleet", "fleet", ("all", "all ships", "all vessels", "ships", "vessels"))


def idle(view: View, place: str, earlier: tuple[Deed, ...]) -> list[str]:
    busy = {name for sailing in drafting.only(Sailing, earlier) for name in sailing.vessels}
    return [name for name in view.vessels_at(view.side, place) if name not in busy]


def _vessels(desk: Desk[View]) -> list[Choice]:
    return [*terms.vessels(desk), FLEET]


def _goals(desk: Desk[View], origin: str, vessels: tuple[str, ...]) -> list[str]:
    view, earlier, lake = desk.view, drafting.deeds(desk), harbours.lake_of(desk.view, origin)
    goals = (lake, *view.board.shore(lake)) if lake else ()
    orders = (Sail(origin=origin, vessels=vessels, destination=goal) for goal in goals)
    return [order.destination for order in orders if order.is_legal(view, earlier)]


def _named(vessels: tuple[str, ...]) -> tuple[str, ...]:
    """None, if the whole fleet is meant."""
    return () if FLEET.id in vessels else vessels


def _offer_origins(desk: Desk[View], _: Values) -> Offer:
    view, earlier = desk.view, drafting.deeds(desk)
    fleets = {vessel.place: idle(view, vessel.place, earlier) for vessel in view.vessels.values()}
    able = (place for place, names in fleets.items() if names and _goals(desk, place, ()))
    return Offer([terms.place(view, place, wording.warships(view, fleets[place])) for place in able])


def _offer_vessels(desk: Desk[View], values: Values) -> Offer:
    view = desk.view
    names = idle(view, values["origin"][0], drafting.deeds(desk))
    choices = [Choice(name, view.tables.vessels[name].name, note=wording.vessel(view, name)) for name in names]
    return Offer(choices if len(choices) > 1 else [], least=0, most=len(choices))


def _offer_goals(desk: Desk[View], values: Values) -> Offer:
    view = desk.view
    goals = _goals(desk, values["origin"][0], values["vessels"])
    return Offer(
        [terms.place(view, goal, "a landing" if view.holder(goal) is view.side.enemy else "") for goal in goals]
    )


def _offer_troops(desk: Desk[View], values: Values) -> Offer:
    view, earlier, origin, goal = desk.view, drafting.deeds(desk), values["origin"][0], values["destination"][0]
    free = NOBODY if goal in view.board.lakes else drafting.free(view, origin, earlier)
    load = free.best(berths(view, _named(values["vessels"]) or idle(view, origin, earlier)))
    if view.holder(goal) is view.side.enemy:
        return selection.offer(view, load)
    return selection.offer(view, load + free.staff, is_all_by_default=False)


class Sail(LandCommand):
    syntax = Syntax[View](
        "sail",
        "Sail lake vessels",
        RULE,
        (
            Field("origin", "From where?", terms.shores, _offer_origins, lead="from", optional=True),
            Field("vessels", "Which vessels, if not all?", _vessels, _offer_vessels, many=True, optional=True),
            Field("destination", "Where to?", terms.shores, _offer_goals, lead="to", needs_lead=True),
            Field(
                "troops",
                "With which troops? Skip this for none or, in a landing, the best that fit.",
                selection.terms,
                _offer_troops,
                lead="with",
                other_leads=("carrying",),
                needs_lead=True,
                many=True,
                optional=True,
            ),
        ),
        written=("vessels", "origin", "destination", "troops"),
    )

    origin: str | None = None
    vessels: tuple[str, ...] = ()
    destination: str
    troops: tuple[str, ...] = ()

    def is_legal(self, view: View, earlier: tuple[Deed, ...]) -> bool:
        try:
            self.deed(view, earlier)
        except RefusalError:
            return False
        return True

    def deed(self, view: View, earlier: tuple[Deed, ...]) -> Sailing:
        if view.is_winter:
            raise RefusalError("winter", "The lakes are frozen. Vessels sail again in spring.")
        (origin, names), goal = self._flotilla(view, earlier), self.destination
        lake = str(harbours.lake_of(view, origin))
        if harbours.is_trap(view, view.side, origin):
            key = view.name(str(view.tables.lakes.trap_key))
            raise RefusalError("black-rock", f"Vessels cannot leave {view.name(origin)} until you have taken {key}.")
        if harbours.lake_of(view, goal) != lake:
            ports = wording.places(view, view.board.shore(lake))
            raise RefusalError(RULE, f"They can sail only to {view.name(lake)} and its ports: {ports}.")
        if goal == origin and not (goal == lake and view.vessels_at(view.side.enemy, lake)):
            raise RefusalError(RULE, f"They are already {wording.at(view, goal)}.")
        route = (origin, lake) if goal == lake else (origin, lake, goal)
        return Sailing(vessels=names, route=route, cargo=self._cargo(view, origin, names, earlier))

    def _flotilla(self, view: View, earlier: tuple[Deed, ...]) -> tuple[str, tuple[str, ...]]:
        origin = self.origin or next((view.vessels[name].place for name in self.vessels if name in view.vessels), None)
        if origin is None:
            raise RefusalError(RULE, "Name vessels that are afloat, or say where they lie with `from`.")
        free, named = idle(view, origin, earlier), _named(self.vessels)
        if not free or not set(named) <= set(free):
            names = wording.warships(view, free) or "none"
            raise RefusalError(RULE, f"Your vessels that are free to sail from {view.name(origin)}: {names}.")
        return origin, named or tuple(free)

    def _cargo(self, view: View, origin: str, names: tuple[str, ...], earlier: tuple[Deed, ...]) -> Force:
        is_landing, room = view.holder(self.destination) is view.side.enemy, berths(view, names)
        if not self.troops and not is_landing:
            return NOBODY
        if origin in view.board.lakes or self.destination in view.board.lakes:
            raise RefusalError("landings", "Troops go from port to port in one move, and an enemy port needs troops.")
        where = f"of yours free to embark at {view.name(origin)}"
        cargo = selection.select(view, self.troops, drafting.free(view, origin, earlier), "landings", where)
        if not self.troops or selection.ALL in self.troops:
            cargo = cargo.best(room) + cargo.staff
        if cargo.size > room:
            raise RefusalError("landings", f"{wording.warships(view, names)} can carry {counted(room, 'unit')}.")
        if is_landing and not cargo.units:
            raise RefusalError("landings", f"{view.name(self.destination)} is the enemy's, and only units can take it.")
        return cargo

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Naming the same vessels again gives them a new destination."""
        is_same = isinstance(earlier, Sail) and (earlier.origin, earlier.vessels) == (self.origin, self.vessels)
        return None if is_same else super().amend(earlier)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, sailing = desk.view, self.deed(desk.view, drafting.deeds(desk.before(self)))
        every, lake = drafting.deeds(desk), sailing.route[1]
        aboard = f" with {wording.force(view, sailing.cargo)}" if sailing.cargo else ""
        told = [f"Sail {wording.warships(view, sailing.vessels)} to {view.name(self.destination)}{aboard}."]
        if view.vessels_at(view.side.enemy, lake):
            told.append("This brings on a battle." if self.destination == lake else "The enemy may force a battle.")
        return ReadBack(" ".join([*told, *drafting.prospects(view, sailing, every)]))
