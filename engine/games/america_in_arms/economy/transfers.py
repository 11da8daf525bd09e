"""Moving factors between corps, and ships between fleets, that stand together."""

from collections.abc import Iterator
from itertools import permutations

from pydantic import PositiveInt

from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError, Syntax
from engine.games.america_in_arms.army.ground import is_shut_in
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.economy import naming
from engine.games.america_in_arms.economy.establishment import capacity, capacity_rule, room, room_in_fleet
from engine.games.america_in_arms.economy.forces import Force, add_force
from engine.games.america_in_arms.economy.muster import Muster
from engine.games.america_in_arms.economy.mustering import FORMING, MusterOrder, check_own, foreseen
from engine.games.america_in_arms.economy.naming import Option, count_field, named_field
from engine.games.america_in_arms.economy.nations import vessel_of
from engine.games.america_in_arms.economy.prices import SHIP, kind_of, quantity
from engine.games.america_in_arms.pieces import Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

RULE = "transfers"


def _are_together(view: View, source: str, target: str) -> bool:
    """A fleet in port can also split off a fleet that is not on the map."""
    if source in view.fleets:
        giver, taker = view.fleets[source], view.fleets.get(target)
        if taker is None:
            return giver.station == "port"
        return giver.place is not None and (giver.station, giver.place) == (taker.station, taker.place)
    if source not in view.corps or target not in view.corps:
        return False
    one, other = view.corps[source], view.corps[target]
    return one.area is not None and (one.area, is_shut_in(view, one)) == (other.area, is_shut_in(view, other))


def _most(view: View, item: str, source: str, target: str) -> int:
    """A fleet that carries anything keeps one ship."""
    if item == SHIP:
        is_laden = bool(view.corps_aboard(source)) or any(depot.fleet == source for depot in view.depots)
        return min(view.fleets[source].ships - is_laden, room_in_fleet(view, target))
    return min(view.contents[source].factors.get(item, 0), room(view, target, view.contents[target], item))


def _shared_items(view: View, source: str, target: str) -> list[str]:
    """What both counters can hold."""
    board = view.board
    if source in board.corps and target in board.corps:
        return [each for each in board.factors if capacity(board, source, each) and capacity(board, target, each)]
    are_ocean_fleets = all(each in board.fleets and vessel_of(view, each) == SHIP for each in (source, target))
    return [SHIP] if are_ocean_fleets else []


def _options(desk: Desk[View]) -> Iterator[Option]:
    view, power = foreseen(desk, FORMING), acting_power(desk)
    corps = [each.id for each in view.corps_of(power)]
    fleets = [each.id for each in view.board.fleets.values() if each.nation is power and not each.lake]
    for source, target in (*permutations(corps, 2), *permutations(fleets, 2)):
        for item in _shared_items(view, source, target) if _are_together(view, source, target) else ():
            yield Option({"source": source, "target": target, "item": item}, _most(view, item, source, target))


class Transfer(MusterOrder):
    syntax = Syntax[View](
        "transfer",
        "Transfer factors or ships",
        RULE,
        fields=(
            named_field("source", "From which corps or fleet?", naming.counters, _options, "from"),
            named_field("target", "To which?", naming.counters, _options, "to", "into"),
            named_field("item", "Transfer what?", naming.items, _options),
            count_field(_options),
        ),
        written=("count", "item", "source", "target"),
        rank=FORMING,
    )

    source: str
    target: str
    item: str
    count: PositiveInt = 1

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return earlier

    def check_names(self, view: View, power: Power) -> None:
        check_own(view, power, RULE, self.source)
        check_own(view, power, RULE, self.target)
        self._item(view)

    def check_position(self, view: View, power: Power) -> None:
        source, target, item = view.board.name(self.source), view.board.name(self.target), self._item(view)
        if not _are_together(view, self.source, self.target):
            raise RefusalError(RULE, f"The {source} and the {target} are not together. Bring them to one place first.")
        if self.count > (most := _most(view, item, self.source, self.target)):
            is_full = item != SHIP and most < view.contents[self.source].factors.get(item, 0)
            rule = capacity_rule(view.board, self.target) if is_full else RULE
            raise RefusalError(
                rule, f"The {source} can pass at most {quantity(view.board, item, most)} to the {target}."
            )

    def carry_out(self, muster: Muster) -> None:
        view, state, item = muster.view, muster.state, self._item(muster.view)
        source, target = view.board.name(self.source), view.board.name(self.target)
        text = f"The {source} passes {quantity(view.board, item, self.count)} to the {target}."
        if item == SHIP:
            self._pass_ships(muster)
            muster.announce(RULE, text)
            return
        moved = Troops.of({item: self.count})
        state.set_contents(self.target, state.contents[self.target] + moved)
        state.set_contents(self.source, state.contents[self.source] - moved)
        muster.confide(RULE, text)
        if self.source not in state.corps:
            muster.announce(RULE, f"The {source} is disbanded.")

    def describe(self, view: View) -> str:
        source, target = view.board.name(self.source), view.board.name(self.target)
        return f"transfer {naming.amount(view, self.item, self.count)} from the {source} to the {target}"

    def _item(self, view: View) -> str:
        shared = _shared_items(view, self.source, self.target) if self.source != self.target else []
        for item in shared:
            if self.item in (item, kind_of(view.board, item)):
                return item
        raise RefusalError(
            RULE, "Transfer factors between two corps that can both hold them, or ships between two ocean fleets."
        )

    def _pass_ships(self, muster: Muster) -> None:
        giver = muster.view.fleets[self.source]
        add_force(
            muster.state, muster.view, Force(area=giver.place or "", holder=self.target, item=SHIP, count=self.count)
        )
        muster.state.update_fleet(self.source, ships=giver.ships - self.count)
        if giver.ships == self.count:
            muster.state.remove_fleet(self.source)
