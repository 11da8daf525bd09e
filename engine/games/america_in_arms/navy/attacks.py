"""The orders that take a fleet to the enemy: blockade and attack."""

from collections.abc import Iterator

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, ReadBack, RefusalError, Syntax
from engine.core.prose import listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.navy import passages, waters
from engine.games.america_in_arms.navy.evasion import Onset
from engine.games.america_in_arms.navy.fleet_orders import (
    FleetOrder,
    berth_choice,
    fleet_offer,
    goal_offer,
    via_field,
    way_and_risks,
    zones_and_ports,
)
from engine.games.america_in_arms.navy.passages import Passage
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View


def _enemy_ports(desk: Desk[View], fleet: Fleet) -> Iterator[Choice]:
    view = desk.view
    for port in passages.ports_for(view, fleet) if view.enemies(fleet.nation) else ():
        is_new = not waters.lies_at(fleet, port.box)
        if is_new and waters.is_hostile(view, fleet, port.place) and passages.within_reach(view, fleet, port.box):
            inside = waters.ships_in(waters.enemies_at(view, fleet, port))
            yield berth_choice(view, port, f"{waters.vessels(view, fleet, inside)} inside" if inside else "")


class Blockade(FleetOrder):
    syntax = Syntax[View](
        "blockade",
        "Blockade a port",
        "blockade",
        (
            Field("fleet", "With which fleet?", terms.own_fleets, fleet_offer(_enemy_ports), lead="with"),
            Field("port", "Which port?", zones_and_ports, goal_offer(_enemy_ports), other_leads=("at", "off", "to")),
            via_field(lambda: Blockade),
        ),
        written=("port", "fleet", "via"),
        rank=1,
    )

    port: str

    def passage(self, desk: Desk[View]) -> Passage:
        view, fleet = desk.view, passages.ready_fleet(desk, self.fleet)
        if self.port not in view.board.areas or not waters.is_hostile(view, fleet, self.port):
            ports = listed((port.label for port in _enemy_ports(desk, fleet)), "or") or "none"
            raise RefusalError("blockade", f"Only a port that an enemy holds can be blockaded. Within reach: {ports}.")
        route = passages.route_to(view, fleet, Berth("blockade", self.port), self.via)
        if len(route) == 1:
            raise RefusalError("blockade", f"{view.board.name(fleet.id)} is there now, and needs no order to stay.")
        return Passage(fleet, route)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        city, name = view.board.areas[self.port].city, view.board.name(self.fleet)
        return ReadBack(f"Blockade {city} with {name}{way_and_risks(view, self.passage(desk))}")


def _foes(view: View, fleet: Fleet) -> list[Fleet]:
    afloat = (other for other in view.fleets.values() if waters.is_afloat(other))
    lake = waters.lake_of(view, fleet)
    return [
        other for other in afloat if waters.lake_of(view, other) == lake and view.at_war(fleet.nation, other.nation)
    ]


def _station_against(foe: Fleet) -> Berth:
    """Where a fleet must be to attack it."""
    berth = waters.berth_of(foe)
    return berth.box if berth.station == "port" else berth


def _targets(desk: Desk[View], fleet: Fleet) -> Iterator[Choice]:
    view = desk.view
    for foe in _foes(view, fleet):
        if passages.within_reach(view, fleet, _station_against(foe)):
            where = waters.berth_of(foe).where(view.board)
            yield terms.choice(view, foe.id, f"{waters.vessels(view, foe, foe.ships)} {where}")


def _fleets_and_places(desk: Desk[View]) -> list[Choice]:
    """A foreign fleet is named with its nation, as a bare `I fleet` is one's own."""
    view, power = desk.view, acting_power(desk)
    foreign = (fleet for fleet in view.board.fleets.values() if view.power_of(fleet.nation) is not power)
    return [*(Choice(fleet.id, fleet.name) for fleet in foreign), *zones_and_ports(desk)]


class Attack(FleetOrder):
    syntax = Syntax[View](
        "attack",
        "Attack a fleet",
        "naval-attack",
        (
            Field("fleet", "With which fleet?", terms.own_fleets, fleet_offer(_targets), lead="with"),
            Field(
                "target",
                "Which enemy?",
                _fleets_and_places,
                goal_offer(_targets),
                other_leads=("at", "in", "on", "from"),
            ),
            via_field(lambda: Attack),
        ),
        written=("target", "fleet", "via"),
        aliases=("engage", "sortie"),
        rank=1,
    )

    target: str
    """An enemy fleet, or the place where one lies."""

    def passage(self, desk: Desk[View]) -> Passage:
        view, fleet = desk.view, passages.ready_fleet(desk, self.fleet)
        foe = self._foe(desk, fleet)
        berth, route = waters.berth_of(foe), passages.route_to(view, fleet, _station_against(foe), self.via)
        if berth.station == "blockade":  # entering the box is the attack
            homeward = (berth.port,) if waters.is_friendly(view, fleet, berth.place) else ()
            if len(route) > 1:
                return Passage(fleet, (*route, *homeward))
        attacker, defender = view.power_of(fleet.nation), view.power_of(foe.nation)
        onset = Onset(attacker=attacker, defender=defender, berth=berth, lake=waters.lake_of(view, fleet))
        return Passage(fleet, route, onset=onset)

    def _foe(self, desk: Desk[View], fleet: Fleet) -> Fleet:
        if foe := next((foe for foe in _foes(desk.view, fleet) if self.target in (foe.id, foe.place)), None):
            return foe
        targets = listed((target.label for target in _targets(desk, fleet)), "or") or "none"
        raise RefusalError(
            "naval-attack", f"A fleet attacks one that is at war with it, on the same waters. Within reach: {targets}."
        )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, passage = desk.view, self.passage(desk)
        foe = self._foe(desk, passage.fleet)
        berth, power = waters.berth_of(foe), view.power_of(foe.nation)
        enemy = waters.with_strength(view, waters.force_at(view, power, berth, waters.lake_of(view, foe)))
        text = (
            f"Attack {enemy} {berth.where(view.board)} with {view.board.name(self.fleet)}{way_and_risks(view, passage)}"
        )
        if berth.station == "port" and view.occupant(berth.place) is power:
            text += f" The harbour guns fire first, as {waters.vessels(view, foe, view.board.areas[berth.place].guns)}."
        return ReadBack(text)
