"""Corps aboard fleets. Landing them is part of the land turn."""

from collections.abc import Iterator

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.navy import numbers, waters
from engine.games.america_in_arms.pieces import Corps, Fleet, Troops
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "naval-transport"


def room_in(view: View, fleet: Fleet) -> int | None:
    """The most factors that a lake fleet carries. An ocean fleet takes a corps of any size."""
    return fleet.ships * numbers.sailing(view.board).factors_a_bateau if waters.lake_of(view, fleet) else None


def cargo(desk: Desk[View], fleet: str) -> list[str]:
    """The corps that a fleet carries once the draft has embarked them."""
    boarding = (order.corps for order in desk.drafted(Embark) if order.carrier(desk.view) == fleet)
    return [*(corps.id for corps in desk.view.corps_aboard(fleet)), *boarding]


def factors_aboard(desk: Desk[View], fleet: str) -> int:
    return sum(desk.view.contents.get(corps, Troops()).size for corps in cargo(desk, fleet))


def _alongside(view: View, corps: str) -> list[str]:
    """The fleets of a corps' own power that lie in its port."""
    counter = view.corps.get(corps)
    if counter is None or counter.area is None:
        return []
    fleets, port = view.fleets_of(view.power_of(counter.nation)), waters.Berth("port", counter.area)
    return [fleet.id for fleet in fleets if fleet.ships and waters.lies_at(fleet, port)]


def left_behind(desk: Desk[View], fleet: Fleet) -> Iterator[str]:
    """About each corps that a crossing fleet leaves in its port."""
    view, boarding = desk.view, {order.corps for order in desk.drafted(Embark)}
    most = numbers.crossings(view.board).most_factors
    for corps in view.corps_of(acting_power(desk)):
        if corps.id in boarding or fleet.id not in _alongside(view, corps.id):
            continue
        stays, embark = f"{view.board.name(corps.id)} stays behind", Embark(corps=corps.id, fleet=fleet.id)
        if view.contents[corps.id].size > most:
            yield f"{stays}: no more than {most} factors can cross."
        elif desk.accepts(embark):
            yield f"{stays}, unless you add `{desk.write(embark)}`."
        else:
            yield f"{stays}."


def _possible(desk: Desk[View]) -> Iterator["Embark"]:
    view, power = desk.view, acting_power(desk)
    boarding = {order.corps for order in desk.drafted(Embark)}
    for fleet in view.fleets_of(power):
        quayside = view.corps_in(fleet.place) if fleet.station == "port" and fleet.place else []
        orders = (Embark(corps=corps.id, fleet=fleet.id) for corps in quayside if corps.id not in boarding)
        yield from filter(desk.accepts, orders)


def _corps_offer(desk: Desk[View], _: Values) -> Offer:
    view, able = desk.view, dict.fromkeys(order.corps for order in _possible(desk))
    return Offer([terms.choice(view, corps, view.contents[corps].describe(view.board)) for corps in able])


def _fleet_offer(desk: Desk[View], values: Values) -> Offer:
    fleets = (str(order.fleet) for order in _possible(desk) if order.corps in values["corps"])
    return Offer([terms.choice(desk.view, fleet) for fleet in fleets])


class Embark(Order[View]):
    syntax = Syntax[View](
        "embark",
        "Embark a corps",
        RULE,
        (
            Field("corps", "Which corps?", terms.own_corps, _corps_offer),
            Field(
                "fleet",
                "On which fleet?",
                terms.own_fleets,
                _fleet_offer,
                lead="on",
                other_leads=("onto", "in", "aboard"),
                optional=True,
            ),
        ),
        aliases=("load", "board"),
    )

    corps: str
    fleet: str | None = None

    def carrier(self, view: View) -> str | None:
        """The fleet named, or else the only one in the corps' port."""
        alongside = _alongside(view, self.corps)
        return self.fleet or (alongside[0] if len(alongside) == 1 else None)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Embark) and earlier.corps == self.corps else earlier

    def check(self, desk: Desk[View]) -> None:
        view, power = desk.view, acting_power(desk)
        carrier = self.carrier(view)
        if carrier is None:
            raise self._no_carrier(desk)
        corps, fleet = view.corps.get(self.corps), view.fleets.get(carrier)
        if corps is None or fleet is None or corps not in view.corps_of(power) or fleet not in view.fleets_of(power):
            raise RefusalError(RULE, "The corps and the fleet must both be yours, and in play.")
        if not (corps.area and waters.lies_at(fleet, waters.Berth("port", corps.area))) or not waters.is_friendly(
            view, fleet, corps.area
        ):
            raise RefusalError(RULE, "A corps boards a fleet that begins the month in a friendly port in its own area.")
        name = view.board.name(fleet.id)
        if waters.is_frozen_in(view, fleet):
            raise RefusalError("lake-ice", f"{name} is frozen in until the thaw.")
        if not fleet.ships:
            raise RefusalError(RULE, f"{name} is an empty counter, and needs ships first.")
        if aboard := cargo(desk, fleet.id):
            raise RefusalError(RULE, f"A fleet carries one corps, and {name} has {terms.names(view, aboard)}.")
        room, size = room_in(view, fleet), view.contents[corps.id].size
        if room is not None and size > room:
            raise RefusalError(
                RULE,
                f"{name} has room for {room} factors, and the corps has {size}. "
                "Build more bateaux, or leave a garrison in your land turn.",
            )

    def _no_carrier(self, desk: Desk[View]) -> RefusalError:
        orders = (Embark(corps=self.corps, fleet=fleet) for fleet in _alongside(desk.view, self.corps))
        if lines := listed((f"`{desk.write(order)}`" for order in orders), "or"):
            return RefusalError(RULE, f"Name the fleet: {lines}.")
        name = desk.view.board.name(self.corps)
        return RefusalError(
            RULE, f"{name} is not ashore in a port with a fleet of yours. Bring the two together first."
        )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board = desk.view.board
        return ReadBack(f"Embark {board.name(self.corps)} on {board.name(str(self.carrier(desk.view)))}.")

    def carry_out(self, play: Play[State], view: View) -> None:
        fleet = view.fleets[str(self.carrier(view))]
        play.state.update_corps(self.corps, area=None, aboard=fleet.id, in_city=False)
        where = waters.berth_of(fleet).where(view.board)
        text = f"{view.board.name(self.corps)} boards {view.board.name(fleet.id)} {where}."
        play.tell(EVERYONE, RULE, text, discloses=room_in(view, fleet) is not None)  # it fits in the bateaux


def lose_large_corps_at_sea(play: Play[State]) -> None:
    """Either way, everyone learns on which side of the limit a corps lies."""
    view = survey(play)
    most = numbers.crossings(view.board).most_factors
    for corps, _ in _carried(view, "sea", "blockade"):
        name = view.board.name(corps.id)
        if play.state.contents[corps.id].size <= most:
            play.tell(EVERYONE, "small-corps-at-sea", f"{name} stays at sea.", style="detail", discloses=True)
        else:
            play.state.set_contents(corps.id, Troops())
            text = f"{name} has more than {most} factors and did not land. It is lost."
            play.tell(EVERYONE, "small-corps-at-sea", text, discloses=True)


def put_ashore_in_port(play: Play[State]) -> bool:
    """Whether any corps was still aboard in a friendly port. With the enemy at the gates, it stays in the city."""
    view = survey(play)
    in_port = [
        (corps, fleet) for corps, fleet in _carried(view, "port") if waters.is_friendly(view, fleet, str(fleet.place))
    ]
    for corps, fleet in in_port:
        port = waters.berth_of(fleet)
        is_beset = port.place in view.sieges or any(
            view.at_war(corps.nation, other.nation) for other in view.corps_in(port.place)
        )
        play.state.update_corps(corps.id, area=port.place, aboard=None, in_city=is_beset)
        play.tell(EVERYONE, RULE, f"{view.board.name(corps.id)} goes ashore {port.where(view.board)}.")
    return bool(in_port)


def _carried(view: View, *stations: str) -> list[tuple[Corps, Fleet]]:
    fleets = (fleet for fleet in view.fleets.values() if fleet.station in stations)
    return [(corps, fleet) for fleet in fleets for corps in view.corps_aboard(fleet.id)]
