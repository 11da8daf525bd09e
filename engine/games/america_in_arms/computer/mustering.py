"""Next month's reinforcement: raising corps, merging them, and giving the best leader the largest."""

from engine.games.america_in_arms.battles.forces import leaders_of
from engine.games.america_in_arms.board import CorpsCounter
from engine.games.america_in_arms.computer.appraisal import armies_of, is_in_europe
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.economy.establishment import capacity, room
from engine.games.america_in_arms.economy.leaders import Assign, Detach
from engine.games.america_in_arms.economy.muster import arrivals
from engine.games.america_in_arms.economy.raising import Raise
from engine.games.america_in_arms.economy.transfers import Transfer
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps, Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

FEWEST_TO_RAISE = 2


def prepare(draft: Draft) -> None:
    _raise_corps(draft)
    for army in armies_of(draft.view, draft.power):
        if not is_in_europe(draft.view, army[0].area):
            _merge(draft, army)
    _appoint(draft)


def _raise_corps(draft: Draft) -> None:
    """An American corps is raised wherever the most troops are, and a European one when it would fill a transport."""
    view, power = draft.view, draft.power
    cities = [area for area in view.board.areas if view.occupant(area) is power and area not in view.sieges]
    cities = [city for city in cities if not any(view.power_of(each.nation) is power for each in view.corps_in(city))]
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
