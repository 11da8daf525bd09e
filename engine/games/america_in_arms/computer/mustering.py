"""Next month's reinforcement: raising corps, merging them, and giving the best leader the largest."""

from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.battles.forces import leaders_of
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.computer.expeditions import awaits_passage, home_port
from engine.games.america_in_arms.computer.intelligence import armies_of, is_in_europe
from engine.games.america_in_arms.economy.establishment import capacity, room
from engine.games.america_in_arms.economy.leaders import Assign, Detach
from engine.games.america_in_arms.economy.muster import arrivals
from engine.games.america_in_arms.economy.mustering import COMMANDING, foreseen
from engine.games.america_in_arms.economy.prices import SHIP
from engine.games.america_in_arms.economy.raising import Raise
from engine.games.america_in_arms.economy.transfers import Transfer
from engine.games.america_in_arms.navy import waters
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps, Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.tables import CorpsCounter
from engine.games.america_in_arms.view import View

FEWEST_TO_RAISE = 2
FEWEST_SHIPS = 2
"""Of a transport that is split off."""


def prepare(draft: Draft) -> None:
    _raise_corps(draft)
    for army in armies_of(draft.view, draft.power):
        if not is_in_europe(draft.view, army[0].area):
            _merge(draft, army)
    _divide_transports(draft)
    _unite_fleets(draft)
    _appoint(draft)


def fill_commands(draft: Draft) -> None:
    """When a seat asks to be asked, no leader takes a corps by himself. The ablest get the largest."""
    view = foreseen(draft.desk, COMMANDING)
    own = (view.board.leaders[each.id] for each in view.leaders.values() if not each.corps)
    vacant = [corps.id for corps in view.corps_of(draft.power) if not leaders_of(view, [corps])]
    vacant.sort(key=lambda corps: -view.contents[corps].size)
    for leader in sorted((each for each in own if each.power is draft.power), key=lambda each: -each.tactical):
        if corps := next((each for each in vacant if draft.add(Assign(leader=leader.id, corps=each))), None):
            vacant.remove(corps)


def _raise_corps(draft: Draft) -> None:
    """An American corps is raised wherever the most troops are, and a European one when it would fill a transport."""
    view, power = draft.view, draft.power
    cities = [area for area in view.board.areas if view.occupant(area) is power and area not in view.sieges]
    cities = [city for city in cities if is_in_europe(view, city) or not ground.free_corps(view, power, city)]
    for counter in view.board.corps.values():
        if view.power_of(counter.nation) is not power or counter.id in view.corps:
            continue
        spare = {city: _recruits(view, power, counter, city) - _fewest(view, city) for city in cities}
        if spare and spare[city := max(spare, key=spare.__getitem__)] >= 0:
            draft.add(Raise(corps=counter.id, area=city))
            cities.remove(city)


def _recruits(view: View, power: Power, counter: CorpsCounter, city: str) -> int:
    if counter.militia and is_in_europe(view, city):
        return 0
    due = arrivals(view, counter.nation, view.turn + 1) if counter.nation in view.accounts else []
    arriving = (
        Troops.of({each.item: each.count}) for each in due if each.place == city and each.item in view.board.factors
    )
    troops = Troops.together((view.garrison(power, city, "city"), *arriving))
    troops -= Troops.of(dict.fromkeys(troops.of_arm(view.board, "militia").factors, 1))
    return sum(min(count, capacity(view.board, counter.id, factor)) for factor, count in troops.factors.items())


def _fewest(view: View, city: str) -> int:
    return crossings(view.board).most_factors if is_in_europe(view, city) else FEWEST_TO_RAISE


def _merge(draft: Draft, army: list[Corps]) -> None:
    """That frees a counter to bring more troops from Europe."""
    view = draft.view
    host, *others = sorted(army, key=lambda corps: -view.board.corps[corps.id].infantry)
    contents = view.contents[host.id]
    for corps in (each for each in others if each.nation is host.nation):
        troops = view.contents[corps.id]
        if all(room(view, host.id, contents, factor) >= count for factor, count in troops.factors.items()):
            contents += troops
            for factor, count in troops.factors.items():
                draft.add(Transfer(source=corps.id, target=host.id, item=factor, count=count))


def _divide_transports(draft: Draft) -> None:
    """A fleet carries one corps, so a large one in Europe is split when more than that are waiting."""
    view, power = draft.view, draft.power
    port = home_port(view, power)
    lying = [fleet for fleet in view.fleets_of(power) if (fleet.station, fleet.place) == ("port", port)]
    if port is None or not lying:
        return
    waiting = len(view.corps_in(port)) + sum(order.area == port for order in draft.desk.drafted(Raise))
    largest = max(lying, key=lambda fleet: fleet.ships)
    if waiting > len(lying) and largest.ships >= 2 * FEWEST_SHIPS:
        spare = (each.id for each in view.board.fleets.values() if each.nation is power and each.id not in view.fleets)
        half = largest.ships // 2
        draft.add_first(Transfer(source=largest.id, target=fleet, item=SHIP, count=half) for fleet in spare)


def _unite_fleets(draft: Draft) -> None:
    """Each counter costs upkeep, and a political point if it is beaten. Transports are worth both."""
    view, power = draft.view, draft.power
    port = home_port(view, power)
    if port and awaits_passage(view, power, port):
        return
    laden = {corps.aboard for corps in view.corps.values()} | {depot.fleet for depot in view.depots}
    flagships: dict[waters.Berth, str] = {}
    for fleet in sorted(view.fleets_of(power), key=lambda fleet: fleet.id not in laden):
        if waters.is_afloat(fleet) and not waters.lake_of(view, fleet):
            flagship = flagships.setdefault(waters.berth_of(fleet), fleet.id)
            if flagship != fleet.id and fleet.id not in laden:
                draft.add(Transfer(source=fleet.id, target=flagship, item=SHIP, count=fleet.ships))


def _appoint(draft: Draft) -> None:
    """Idle leaders take empty commands by themselves, so only a worse man need be relieved."""
    view, board = draft.view, draft.view.board
    idle = [
        board.leaders[each.id]
        for each in view.leaders.values()
        if board.leaders[each.id].power is draft.power and each.theatre == "america"
        if not each.corps and not each.crossing and each.available <= view.turn + 1
    ]
    ashore = [corps for corps in view.corps_of(draft.power) if corps.area and not is_in_europe(view, corps.area)]
    free = [corps for corps in ashore if not corps.in_city]
    if not idle or not free:
        return
    best = max(idle, key=lambda leader: leader.tactical)
    largest = max(free, key=lambda corps: view.contents[corps.id].size)
    for incumbent in leaders_of(view, [largest]):
        if board.leaders[incumbent].tactical < best.tactical and draft.add(Detach(leader=incumbent)):
            draft.add(Assign(leader=best.id, corps=largest.id))
