"""What a nation's counters cost each quarter, and what becomes of those that go unpaid."""

from collections import Counter
from dataclasses import dataclass

from engine.core.audience import EVERYONE
from engine.core.contents import Section
from engine.core.model import Frozen
from engine.core.play import Play
from engine.games.america_in_arms.economy.establishment import best_of, room_in_city
from engine.games.america_in_arms.economy.nations import economies, vessel_of
from engine.games.america_in_arms.economy.prices import quantity
from engine.games.america_in_arms.pieces import Corps, Depot, Fleet, Troops
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Gold
from engine.games.america_in_arms.view import View, survey

HEADINGS = {"upkeep": "upkeep", "transit-upkeep": "upkeep on the Atlantic crossing"}


class UpkeepNumbers(Frozen):
    crossing_fleet: Gold
    corps: Gold
    fleet_in_port: Gold
    fleet_at_sea: Gold
    lake_fleet: Gold
    depot: Gold


UPKEEP = Section("upkeep", UpkeepNumbers)


@dataclass(frozen=True)
class Bill:
    rule: str
    subject: str
    money: int
    piece: Corps | Fleet | Depot

    def __str__(self) -> str:
        return f"{self.subject}: {self.money} gold"


def bills(view: View, nation: Nation) -> list[Bill]:
    """In the order in which they are paid. A controller pays for all depots, and for a conquered Canada's counters."""
    solvent = economies(view)

    def pays_for(owner: Nation) -> bool:
        return nation is (owner if owner in solvent else view.power_of(owner))

    return [
        *(_corps_bill(view, corps) for corps in view.corps.values() if pays_for(corps.nation)),
        *(_fleet_bill(view, fleet) for fleet in view.fleets.values() if pays_for(fleet.nation)),
        *(_depot_bill(view, depot) for depot in view.depots if depot.power is nation),
    ]


def pay_upkeep(play: Play[State], view: View, nation: Nation) -> int:
    """Pay each bill that the treasury can meet in full. Gives the sum paid."""
    treasury, paid = play.state.accounts[nation].money, Counter[str]()
    for bill in bills(view, nation):
        if paid.total() + bill.money <= treasury:
            paid[bill.rule] += bill.money
        else:
            _neglect(play, view, nation, bill)
    for rule, money in paid.items():
        play.tell(view.insiders(nation), rule, f"{nation.adjective} {HEADINGS[rule]}: {money} gold.", style="detail")
    play.state.update_accounts(nation, money=treasury - paid.total())
    return paid.total()


def _numbers(view: View) -> UpkeepNumbers:
    return view.board.section(UPKEEP)


def _corps_bill(view: View, corps: Corps) -> Bill:
    is_crossing = corps.aboard and view.fleets[corps.aboard].crossing
    return Bill("transit-upkeep" if is_crossing else "upkeep", view.board.name(corps.id), _numbers(view).corps, corps)


def _fleet_bill(view: View, fleet: Fleet) -> Bill:
    numbers, name = _numbers(view), view.board.name(fleet.id)
    if fleet.station == "crossing":
        return Bill("transit-upkeep", f"{name}, crossing", numbers.crossing_fleet, fleet)
    if view.board.fleets[fleet.id].lake:
        return Bill("upkeep", name, numbers.lake_fleet, fleet)
    if fleet.station == "port":
        return Bill("upkeep", f"{name}, in port", numbers.fleet_in_port, fleet)
    return Bill("upkeep", f"{name}, at sea", numbers.fleet_at_sea, fleet)


def _depot_bill(view: View, depot: Depot) -> Bill:
    where = f"in {view.board.name(depot.area)}" if depot.area else "afloat"
    return Bill("upkeep", f"{depot.power.adjective} depot {where}", _numbers(view).depot, depot)


def _neglect(play: Play[State], view: View, nation: Nation, bill: Bill) -> None:
    match bill.piece:
        case Corps() as corps:
            _desert(play, view, corps)
        case Fleet() as fleet if fleet.ships > 1:
            play.state.update_fleet(fleet.id, ships=fleet.ships - 1)
            lost = quantity(view.board, vessel_of(view, fleet.id), 1)
            text = f"The {view.board.name(fleet.id)} goes unpaid and loses {lost}."
            play.tell(EVERYONE, "arrears", text, discloses=True)
        case Fleet() as fleet:
            play.tell(view.insiders(nation), "arrears", f"The {view.board.name(fleet.id)} goes unpaid.")
        case Depot() as depot:
            _abandon(play, depot)
            play.tell(EVERYONE, "arrears", f"The {bill.subject} goes unpaid and is abandoned.", discloses=True)


def _desert(play: Play[State], view: View, corps: Corps) -> None:
    contents, name = play.state.contents[corps.id], view.board.name(corps.id)
    deserters = Troops.of({min(contents.factors, key=lambda factor: view.board.factors[factor].morale): 1})
    play.state.set_contents(corps.id, contents - deserters)
    text = f"The {name} goes unpaid and loses {deserters.describe(view.board)}."
    play.tell(view.insiders(corps.nation), "arrears", text)
    if corps.id not in play.state.corps:
        play.tell(EVERYONE, "arrears", f"The {name} goes unpaid and disbands.", discloses=True)


def _abandon(play: Play[State], depot: Depot) -> None:
    """Its garrison moves into a friendly city there, as far as there is room."""
    state, view = play.state, survey(play)
    state.depots.remove(depot)
    if depot.area is None:
        return
    guard = state.garrison(depot.power, depot.area, "depot")
    state.set_garrison(depot.power, depot.area, "depot", Troops())
    if view.city_holder(depot.area) is depot.power:
        sheltered = best_of(view.board, guard, room_in_city(view, depot.area))
        state.set_garrison(depot.power, depot.area, "city", state.garrison(depot.power, depot.area, "city") + sheltered)
