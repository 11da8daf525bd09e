"""The nations that have an economy, and what each of them has under arms."""

from engine.games.america_in_arms.economy.prices import BATEAU, SHIP
from engine.games.america_in_arms.pieces import Accounts, Corps, Fleet, Purchase, Troops
from engine.games.america_in_arms.powers import POWERS, Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Theatre
from engine.games.america_in_arms.view import View


def economies(view: View) -> list[Nation]:
    """Canada has none while it is conquered, and the Native state never has."""
    return [*POWERS, Nation.CANADA] if Nation.CANADA in view.controllers else [*POWERS]


def economies_of(view: View, power: Power) -> list[Nation]:
    return [nation for nation in economies(view) if view.power_of(nation) is power]


def commanded(view: View, seat: str) -> list[Nation]:
    """The seat's own power first, and the US last if the seat only controls it."""
    nations = (nation for nation in economies(view) if view.commander(nation) == seat)
    return sorted(nations, key=lambda nation: (nation != seat, nation is Nation.US))


def vessel_of(view: View, fleet: str) -> str:
    return BATEAU if view.board.fleets[fleet].lake else SHIP


def strength(view: View, nation: Nation, item: str) -> int:
    """How many of an item a nation has, on the map and on order. Only its commander's view can tell."""
    troops = Troops.together((*view.contents.values(), *(garrison.troops for garrison in view.garrisons)))
    fleets = (fleet for fleet in view.fleets.values() if fleet.nation is nation)
    afloat = sum(fleet.ships for fleet in fleets if vessel_of(view, fleet.id) == item)
    return troops.factors.get(item, 0) + afloat + on_order(view, nation, item)


def on_order(view: View, nation: Nation, item: str) -> int:
    return sum(purchase.count for purchase in view.accounts[nation].queue if purchase.item == item)


def enqueue(state: State, nation: Nation, *purchases: Purchase) -> None:
    queue = (*state.accounts.get(nation, Accounts()).queue, *purchases)
    state.update_accounts(nation, queue=tuple(sorted(queue, key=lambda purchase: purchase.due)))


def theatre_of_fleet(view: View, fleet: Fleet) -> Theatre | None:
    """None while it is crossing."""
    if fleet.place is None:
        return None
    return (view.board.zones.get(fleet.place) or view.board.areas[fleet.place]).theatre


def theatre_of_corps(view: View, corps: Corps) -> Theatre | None:
    if corps.aboard:
        return theatre_of_fleet(view, view.fleets[corps.aboard])
    return view.board.areas[corps.area].theatre if corps.area else None
