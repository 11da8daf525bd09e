"""The odds of the battles that a naval turn seeks, or must fight on its way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import percent
from engine.games.america_in_arms.navy import gunnery, numbers, waters
from engine.games.america_in_arms.navy.battle import Kind
from engine.games.america_in_arms.navy.fleet_orders import FleetOrder
from engine.games.america_in_arms.navy.gunnery import Force
from engine.games.america_in_arms.navy.odds import barriers, harbour_guns, prospect
from engine.games.america_in_arms.navy.passages import Passage
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

WIND_GAUGE: dict[Kind, str] = {
    "open": "The wind gauge is rolled for.",
    "port": "You have the wind gauge, and fire before his ships.",
    "sortie": "The blockaders have the wind gauge, and fire first.",
}


def odds(desk: Desk[View]) -> Iterator[Odds]:
    view, passages = desk.view, [order.passage(desk) for order in desk.drafted(FleetOrder)]
    companies: defaultdict[tuple[Route, str | None], list[Fleet]] = defaultdict(list)
    for passage in passages:
        companies[passage.route, waters.lake_of(view, passage.fleet)].append(passage.fleet)
    for (route, _), company in companies.items():
        for box, enemies, kind in barriers(view, company[0], route):
            yield _battle(view, company, enemies, box, kind)
    for onset in dict.fromkeys(passage.onset for passage in passages if passage.onset):
        station = onset.berth.box if onset.berth.station == "port" else onset.berth
        attackers = _gathered(view, passages, onset.attackers(view), station, onset.lake)
        yield _battle(view, attackers, onset.defenders(view), onset.berth, "open" if station == onset.berth else "port")


def _gathered(view: View, passages: Sequence[Passage], present: Force, berth: Berth, lake: str | None) -> Force:
    """All that lie at a berth once every fleet has moved, whatever their orders."""
    moving = {passage.fleet.id for passage in passages}
    arriving = (each.fleet for each in passages if each.route[-1] == berth and not each.destination)
    return [
        *(fleet for fleet in present if fleet.id not in moving),
        *(fleet for fleet in arriving if waters.lake_of(view, fleet) == lake),
    ]


def _battle(view: View, own: Force, enemy: Force, berth: Berth, kind: Kind) -> Odds:
    guns = harbour_guns(view, enemy)
    likely = prospect(view, own, enemy, kind, guns)
    mine, his = (waters.vessels(view, force[0], waters.ships_in(force)) for force in (own, enemy))
    modifiers = {"Your": gunnery.fire_modifier(view, own, enemy), "His": gunnery.fire_modifier(view, enemy, own)}
    reckoning = [
        *([f"The harbour guns fire first, as {waters.vessels(view, enemy[0], guns)}."] if guns else []),
        WIND_GAUGE[kind],
        *(f"{whose} fire is at {amount:+}." for whose, amount in modifiers.items() if amount),
        f"On average you sink {likely.sunk:.1f} and lose {likely.losses:.1f}.",
        f"Your chance of a defeat that costs political points is {percent(likely.lost)}.",
    ]
    assumptions = ["Ships are in plain view. Yours all arrive, with no interception or other battle beforehand."]
    if berth.station == "sea":
        escapes = f"{numbers.combat(view.board).evade} times in {len(gunnery.FACES)}"
        assumptions.append(f"The enemy is brought to battle. If he tries to evade, he gets away {escapes}.")
    attack = f"{mine} against {his} {berth.where(view.board)}"
    return Odds(attack, likely.won, "to win the battle", "naval-battle", reckoning, assumptions)
