"""The ocean war's turn: both sides' orders are sealed, and opened together."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Decision, Step
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.land import raids
from engine.games.rockets_red_glare.naval import wrecks
from engine.games.rockets_red_glare.ocean import berths, cruises, limits, squadrons
from engine.games.rockets_red_glare.ocean.passage import NextVoyage
from engine.games.rockets_red_glare.plans import NO_PLAN, Plan, Voyage
from engine.games.rockets_red_glare.questions import Pass
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track, Trail


def plan_of(desk: Desk[View]) -> Plan:
    return Plan(stations=squadrons.stations(desk), berths=berths.berths(desk), voyages=tuple(cruises.voyages(desk)))


def homeward(view: View, ordered: Sequence[Voyage]) -> list[Voyage]:
    """The voyages of the ships that are at sea without orders. Those that lie together sail together, if they may."""
    busy = {name for voyage in ordered for name in voyage.ships}
    groups: list[list[str]] = []
    for name, ship in view.ships.items():
        if name not in busy and not view.is_haven(ship.place):
            beside = (group for group in groups if view.ships[group[0]].place == ship.place)
            if company := next((group for group in beside if limits.can_keep_company(view, [*group, name])), None):
                company.append(name)
            else:
                groups.append([name])
    routes = ((group, limits.safest_way_home(view, group, view.ships[group[0]].place)) for group in groups)
    return [Voyage(ships=tuple(group), stops=route[-1:], route=route) for group, route in routes if route]


def _example(view: View) -> str:
    port = max(view.board.ports, key=lambda port: view.board.towns[port].populous, default=None)
    return f", as in `station {min(view.squadrons)} off {view.name(port)}`" if port and view.squadrons else ""


def _raiding(view: View) -> str:
    letters = raids.raiding_squadrons(view, ())
    if not letters or not view.force(Side.BRITAIN, RAID_BOX).units:
        return ""
    return f" This turn you can raid only beside {'a squadron' if letters[1:] else f'squadron {letters[0]}'}."


class OceanOrders(Decision[State, View]):
    name = "ocean-orders"
    rule = "ocean-orders"
    task = "to give ocean orders"
    orders = (cruises.Cruise, berths.Base, squadrons.Station, Pass)
    opened = True

    def prompt(self, view: View) -> str:
        if view.side is Side.BRITAIN:
            return (
                f"`station` your squadrons{_example(view)}, or `pass` to leave them. They blockade the "
                f"ports beside them.{_raiding(view)} The US is plotting its cruises meanwhile."
            )
        new = berths.new_ships(view) if "ship-placement" in view.options else []
        basing = f" You may first `base` {wording.warships(view, new)} at any high-population port." if new else ""
        due = wording.warships(view, (name for name, ship in view.ships.items() if ship.due))
        recall = f" Due in port: {due}. A ship at sea with no orders makes for the safest one." if due else ""
        return (
            "Plot each `cruise` to a sea box, a squadron, a sea hex or a port, with `via` if you want to choose the "
            f"route, or `pass`. Britain is moving its squadrons meanwhile.{recall}{basing}"
        )

    def check_whole(self, desk: Desk[View]) -> None:
        squadrons.check_apart(desk)

    def remarks(self, desk: Desk[View]) -> list[str]:
        view = desk.view
        if view.side is Side.BRITAIN:
            ports = replace(view, squadrons=view.squadrons | squadrons.stations(desk)).blockaded
            return [f"Under blockade: {wording.places(view, ports) or 'no port'}."]
        ordered = cruises.voyages(desk)
        busy, bound = ({name for each in some for name in each.ships} for some in (ordered, homeward(view, ordered)))
        stranded = [name for name, ship in view.ships.items() if ship.due and name not in busy | bound]
        notes = (
            ([name for name in view.ships if name in bound], "With no orders, {} will make for the safest port."),
            (stranded, "⚠️ {} cannot regain any port in time, and will be lost."),
        )
        return [text.format(wording.warships(view, ships)) for ships, text in notes if ships]

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Pass()]

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        state, view = play.state, survey(play)
        plans = {desk.view.side: plan_of(desk) for desk in desks}
        american = plans[Side.US]
        state.trail, state.plans = Trail(), dict.fromkeys(plans, NO_PLAN)
        play.tell(EVERYONE, self.rule, f"{view.date}: the ocean", style="heading", discloses=True)
        _move_squadrons(play, view, plans[Side.BRITAIN].stations)
        for name, port in american.berths.items():
            state.ships[name] = replace(state.ships[name], place=port)
        for port in dict.fromkeys(american.berths.values()):
            based = wording.warships(view, (name for name, berth in american.berths.items() if berth == port))
            play.tell(EVERYONE, "ship-placement", f"The US bases {based} at {view.name(port)}.")
        view = survey(play)
        voyages = [*american.voyages, *homeward(view, american.voyages)]
        _repair(play, view, voyages)
        state.has_sailed = True
        state.replan(Side.US, voyages=tuple(sorted(voyages, key=lambda voyage: not view.is_haven(voyage.route[-1]))))
        play.then(NextVoyage(), Overdue())


def _move_squadrons(play: Play[State], view: View, stations: dict[str, str]) -> None:
    moved = {letter: station for letter, station in stations.items() if station != view.squadrons[letter]}
    play.state.squadrons |= moved
    play.state.trail.tracks += (
        Track(side=Side.BRITAIN, route=(view.squadrons[letter], station), kind="water")
        for letter, station in moved.items()
    )
    moves = listed(f"{letter} to {station}" for letter, station in sorted(moved.items()))
    ports = wording.places(view, survey(play).blockaded) or "no port"
    told = f"British squadrons move: {moves}" if moved else "The British squadrons keep their stations"
    play.tell(EVERYONE, "squadrons", f"{told}. Under blockade: {ports}.")


def _repair(play: Play[State], view: View, voyages: Sequence[Voyage]) -> None:
    sailing = {name for voyage in voyages for name in voyage.ships}
    for name, ship in view.ships.items():
        if ship.damaged and view.is_haven(ship.place) and name not in sailing:
            play.state.ships[name] = replace(ship, damaged=False)
            play.tell(EVERYONE, "repair", f"{view.tables.ships[name].name} is repaired {wording.at(view, ship.place)}.")


class Overdue(Step[State]):
    name = "overdue"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for name, ship in view.ships.items():
            is_out = not view.is_haven(ship.place)
            if is_out and ship.due:
                wrecks.lose_ship(play, name, "regaining-port", "has been out of port for two turns, and is lost")
            else:
                play.state.ships[name] = replace(ship, due=is_out)
