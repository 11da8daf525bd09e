"""The order that says where arrivals appear, in place of what their build said."""

from collections.abc import Iterator

from pydantic import PositiveInt

from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError, Syntax
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.economy import naming
from engine.games.america_in_arms.economy.establishment import capacity_rule
from engine.games.america_in_arms.economy.homes import home_named, homes, room_at
from engine.games.america_in_arms.economy.muster import Muster, arrivals
from engine.games.america_in_arms.economy.mustering import PLACING, Mustering, MusterOrder, foreseen
from engine.games.america_in_arms.economy.naming import Option, count_field, named_field
from engine.games.america_in_arms.economy.nations import economies_of
from engine.games.america_in_arms.economy.prices import BATEAU, items_of
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View


def _due(view: View, nation: Nation, item: str, turn: int, home: str | None = None) -> int:
    """Bateaux are built on their lake, and can go to no other."""
    due = (purchase for purchase in arrivals(view, nation, turn) if purchase.item == item)
    return sum(purchase.count for purchase in due if item != BATEAU or purchase.place in (home, None))


def _options(desk: Desk[View]) -> Iterator[Option]:
    view = foreseen(desk, PLACING)
    turn = view.turn if isinstance(desk.decision, Mustering) else view.turn + 1
    for nation in economies_of(view, acting_power(desk)):
        for item in items_of(view.board, nation):
            due = _due(view, nation, item, turn)
            for home in homes(view, nation, item) if due else ():
                yield Option({"item": item, "place": home}, min(due, room_at(view, nation, item, home)))


class Place(MusterOrder):
    syntax = Syntax[View](
        "place",
        "Place reinforcements",
        "reinforcements",
        fields=(
            named_field("item", "Place what?", naming.items, _options),
            named_field("place", "Where?", naming.destinations, _options, "at", "in", "on", "into"),
            count_field(_options),
        ),
        written=("count", "item", "place"),
        aliases=("put",),
        rank=PLACING,
    )

    item: str
    place: str
    count: PositiveInt = 1

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return earlier

    def check_names(self, view: View, power: Power) -> None:
        self._meaning(view, power)

    def check_position(self, view: View, power: Power) -> None:
        nation, item, home = self._meaning(view, power)
        if self.count > (due := _due(view, nation, item, view.turn, home)):
            raise RefusalError("reinforcements", f"You have {due} such to place this month.")
        if not (room := room_at(view, nation, item, home)):
            others = (each for each in homes(view, nation, item) if room_at(view, nation, item, each))
            raise naming.wrong_home(view, _rule(view, home), item, others)
        if self.count > room:
            raise RefusalError(_rule(view, home), f"There is room for only {room} {naming.site(view, home)}.")

    def carry_out(self, muster: Muster) -> None:
        nation, item, home = self._meaning(muster.view, muster.power)
        muster.place(nation, item, self.count, home)

    def describe(self, view: View) -> str:
        where = f"on {view.board.name(self.place)}" if self.place in view.board.zones else naming.site(view, self.place)
        return f"place {naming.amount(view, self.item, self.count)} {where}"

    def _meaning(self, view: View, power: Power) -> tuple[Nation, str, str]:
        possible = naming.meanings(view, economies_of(view, power), self.item)
        coming = [
            each for each in possible if any(due.item == each[1] for due in arrivals(view, each[0], view.turn + 1))
        ]
        if not coming:
            raise RefusalError("reinforcements", f"No {naming.item_name(view, self.item)} are due. Build some first.")
        for nation, item in coming:
            if (home := home_named(view, nation, item, self.place)) in homes(view, nation, item):
                return nation, item, home
        raise naming.wrong_home(view, "reinforcements", coming[0][1], homes(view, *coming[0]))


def _rule(view: View, home: str) -> str:
    return capacity_rule(view.board, home) if home in view.corps else "reinforcements"
