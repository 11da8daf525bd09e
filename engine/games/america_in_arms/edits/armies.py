"""Corps, garrisons and depots. A corps' contents are set outright, so the referee need not know what they were."""

from typing import Literal

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.briefing import POSTS
from engine.games.america_in_arms.edits import fields, fights, muster, whereabouts
from engine.games.america_in_arms.pieces import Corps, Depot, Post, Troops
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, any_of, refusal

CITY = Choice("city", "the city")
POST_TERMS = (CITY, Choice("country", "the country"), Choice("depot", "the depot"))
NO_TROOPS = Choice("nothing", "nothing", ("none", "no troops", "0"))


def _nation(desk: Desk[View], values: Values) -> Nation:
    return desk.view.board.corps[values["corps"][0]].nation


def _offer_corps(desk: Desk[View], _: Values) -> Offer:
    return Offer(fights.out_of_battle(desk.view, fields.corps(desk)))


def _offer_quarters(desk: Desk[View], values: Values) -> Offer:
    view = desk.view
    carriers = view.fleets_of(view.power_of(_nation(desk, values)))
    return Offer([*fights.quiet_areas(desk), *(terms.choice(view, fleet.id) for fleet in carriers)])


def _offer_city(desk: Desk[View], values: Values) -> Offer:
    return Offer([CITY] if values["place"][0] in desk.view.board.areas else [], least=0)


def _offer_contents(desk: Desk[View], values: Values) -> Offer:
    return muster.offer(desk.view, _nation(desk, values))


def _offer_first_contents(desk: Desk[View], values: Values) -> Offer:
    return Offer([], least=0) if values["corps"][0] in desk.view.corps else _offer_contents(desk, values)


class PlaceCorps(Edit[View]):
    syntax = Syntax[View](
        "place",
        "Place or move a corps",
        RULE,
        (
            Field("corps", "Which corps?", fields.corps, _offer_corps),
            Field("place", "Where?", fields.areas_and_fleets, _offer_quarters, "at", ("to", "in", "on", "aboard")),
            Field("post", "Inside the city?", lambda _: (CITY,), _offer_city, "in", ("inside",), optional=True),
            Field("troops", "With what?", muster.terms, _offer_first_contents, "with", many=True, optional=True),
        ),
        aliases=("move", "add"),
    )

    corps: str
    place: str
    post: Literal["city"] | None = None
    troops: tuple[str, ...] = ()

    def check(self, desk: Desk[View]) -> None:
        view = desk.view
        fights.check_out_of_battle(view, self.corps, self.place)
        if self.place in view.board.fleets:
            fields.check_carrier(view, self.place, view.board.corps[self.corps].nation)
        if self.post and self.place in view.board.fleets:
            raise refusal("A corps is either aboard a fleet or in a city. Name one of the two.")
        if not self._troops(view) and self.corps not in view.corps:
            raise refusal(f"{view.board.name(self.corps)} is not in play. Say what it holds, as in `with 4 infantry`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        where = whereabouts.at(view, self.place) + (", in the city" if self.post else "")
        contents = f", with {self._troops(view).describe(view.board)}" if self.troops else ""
        return ReadBack(f"{view.board.name(self.corps)} is {where}{contents}.")

    def apply(self, position: Position[State, View]) -> None:
        state, view = position.state, position.view(UMPIRE)
        area, fleet = (self.place, None) if self.place in view.board.areas else (None, self.place)
        nation = view.board.corps[self.corps].nation
        state.corps[self.corps] = Corps(id=self.corps, nation=nation, area=area, aboard=fleet, in_city=bool(self.post))
        state.set_contents(self.corps, self._troops(view) or state.contents[self.corps])

    def _troops(self, view: View) -> Troops:
        return muster.troops(view, view.board.corps[self.corps].nation, self.troops)


def _offer_corps_in_play(desk: Desk[View], _: Values) -> Offer:
    return Offer(fights.out_of_battle(desk.view, (terms.choice(desk.view, corps) for corps in desk.view.corps)))


class ChangeCorps(Edit[View]):
    syntax = Syntax[View](
        "change",
        "Set what a corps holds",
        RULE,
        (
            Field("corps", "Which corps?", fields.corps, _offer_corps_in_play),
            Field("troops", "To what?", muster.terms, _offer_contents, "to", ("with",), many=True),
        ),
        aliases=("set",),
    )

    corps: str
    troops: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        fields.check_in_play(desk.view, self.corps)
        fights.check_out_of_battle(desk.view, self.corps)
        self._troops(desk.view)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board = desk.view.board
        return ReadBack(f"{board.name(self.corps)} holds {self._troops(desk.view).describe(board)}, and nothing else.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.set_contents(self.corps, self._troops(position.view(UMPIRE)))

    def _troops(self, view: View) -> Troops:
        return muster.troops(view, view.corps[self.corps].nation, self.troops)


def _holder_of(view: View, area: str, post: str) -> Power:
    """Whose a bare `2 infantry` are: the present garrison's, or else those of whoever could put one there."""
    present = (each.power for each in view.garrisons if (each.area, each.post) == (area, post))
    depots = (depot.power for depot in view.depots if depot.area == area and post == "depot")
    return next(present, None) or next(depots, None) or view.city_holder(area) or Power.US


def _offer_posts(desk: Desk[View], values: Values) -> Offer:
    view, (area,) = desk.view, values["area"]
    is_open = {"country": view.owner(area) is Power.US, "depot": any(depot.area == area for depot in view.depots)}
    return Offer([post for post in POST_TERMS if is_open.get(post.id, True)])


def _offer_garrisons(desk: Desk[View], values: Values) -> Offer:
    (area,), (post,) = values["area"], values["post"]
    holder = Power.US if post == "country" else _holder_of(desk.view, area, post)
    return Offer([*muster.offer(desk.view, holder).choices, NO_TROOPS])


def _garrison_terms(desk: Desk[View]) -> list[Choice]:
    return [*muster.terms(desk), NO_TROOPS]


class SetGarrison(Edit[View]):
    """It takes the place of whatever garrison stood at that post, and belongs to the power whose troops it names."""

    syntax = Syntax[View](
        "garrison",
        "Set a garrison",
        RULE,
        (
            Field("area", "In which area?", terms.areas, any_of(fights.quiet_areas), other_leads=("at", "of")),
            Field("post", "At which post?", lambda _: POST_TERMS, _offer_posts, "in", ("at",), optional=True),
            Field("troops", "With what?", _garrison_terms, _offer_garrisons, "with", ("to",), many=True),
        ),
        aliases=("set garrison",),
    )

    area: str
    post: Post = "city"
    troops: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        fights.check_out_of_battle(desk.view, self.area)
        if self._troops(desk.view) and self.post == "country" and self._power(desk.view) is not Power.US:
            raise refusal("Only US troops stand in the country. Put these in `the city` or `the depot`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, troops = desk.view.board, self._troops(desk.view)
        garrison = f"a garrison of {troops.describe(board)}" if troops else "no garrison"
        return ReadBack(f"{board.name(self.area)} has {garrison} {POSTS[self.post]}.")

    def apply(self, position: Position[State, View]) -> None:
        state, view = position.state, position.view(UMPIRE)
        state.garrisons = [each for each in state.garrisons if (each.area, each.post) != (self.area, self.post)]
        state.set_garrison(self._power(view), self.area, self.post, self._troops(view))

    def _power(self, view: View) -> Power:
        nation = muster.nation_named(view.board, self.troops)
        return view.power_of(nation) if nation else _holder_of(view, self.area, self.post)

    def _troops(self, view: View) -> Troops:
        return muster.troops(view, self._power(view), [each for each in self.troops if each != NO_TROOPS.id])


def _offer_sites(desk: Desk[View], _: Values) -> Offer:
    return Offer([*fights.quiet_areas(desk), *(terms.choice(desk.view, fleet) for fleet in desk.view.fleets)])


def _offer_depot_owners(desk: Desk[View], values: Values) -> Offer:
    view, fleet = desk.view, desk.view.fleets.get(values["place"][0])
    powers = (power for power in terms.POWER_TERMS if not fleet or power.id == view.power_of(fleet.nation))
    return Offer([*powers, fields.NOBODY])


class SetDepot(Edit[View]):
    syntax = Syntax[View](
        "depot",
        "Place or remove a depot",
        RULE,
        (
            Field("place", "Where?", fields.areas_and_fleets, _offer_sites, "at", ("in", "on", "aboard")),
            Field("power", "Whose is it?", fields.powers_or_nobody, _offer_depot_owners, "for", ("to",)),
        ),
        aliases=("set depot", "place depot"),
    )

    place: str
    power: Power | Literal["nobody"]

    def check(self, desk: Desk[View]) -> None:
        fights.check_out_of_battle(desk.view, self.place)
        if self.place in desk.view.board.fleets and isinstance(self.power, Power):
            fields.check_carrier(desk.view, self.place, self.power)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        depot = f"a {self.power.adjective} depot, and no other," if isinstance(self.power, Power) else "no depot"
        where = whereabouts.at(desk.view, self.place)
        return ReadBack(f"There is {depot} {where}. A depot that goes takes its garrison with it.")

    def apply(self, position: Position[State, View]) -> None:
        state, is_area = position.state, self.place in position.view(UMPIRE).board.areas
        for depot in [depot for depot in state.depots if self.place in (depot.area, depot.fleet)]:
            state.depots.remove(depot)
            if depot.power is not self.power:
                state.set_garrison(depot.power, self.place, "depot", Troops())
        if isinstance(self.power, Power):
            area, fleet = (self.place, None) if is_area else (None, self.place)
            state.depots.append(Depot(power=self.power, area=area, fleet=fleet))
