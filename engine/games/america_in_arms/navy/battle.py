"""A naval battle: one exchange of fire, in which nobody has a choice to make."""

from dataclasses import dataclass
from typing import Literal

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.navy import gunnery, losses, numbers, waters
from engine.games.america_in_arms.navy.retreat import retreat
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

Kind = Literal["open", "port", "sortie"]


@dataclass
class Side:
    power: Power
    fleets: list[Fleet]
    """As they were before the battle."""
    lost: int = 0

    def survivors(self, state: State) -> list[Fleet]:
        return [state.fleets[fleet.id] for fleet in self.fleets if fleet.id in state.fleets]


def fight(
    play: Play[State], attacker: Power, defender: Power, berth: Berth, lake: str | None, *, sortie: bool = False
) -> None:
    """Between all that two powers have at a berth. A port is attacked from its box, and a sortie comes out of it."""
    view = survey(play)
    attackers = waters.force_at(view, attacker, berth.box if berth.station == "port" else berth, lake)
    defenders = waters.force_at(view, defender, berth, lake)
    if attackers and defenders:
        kind: Kind = "sortie" if sortie else "port" if berth.station == "port" else "open"
        _Battle(play, view, berth, kind, Side(attacker, attackers), Side(defender, defenders)).fight()


def clear_box(play: Play[State], fleet: Fleet, box: Berth, *, sortie: bool) -> None:
    """A fleet that has entered a blockade box fights each enemy there in turn, for as long as it wins."""
    view = survey(play)
    for enemy in view.enemies(fleet.nation):
        fight(play, view.power_of(fleet.nation), enemy, box, waters.lake_of(view, fleet), sortie=sortie)


@dataclass(frozen=True)
class _Battle:
    play: Play[State]
    view: View
    berth: Berth
    kind: Kind
    attacker: Side
    defender: Side

    def fight(self) -> None:
        self._announce()
        if self.kind == "port":
            self._harbour_guns()
        if self.attacker.survivors(self.play.state):
            self._exchange_fire()
        self._conclude()

    def _announce(self) -> None:
        forces = (waters.with_strength(self.view, side.fleets) for side in (self.attacker, self.defender))
        text = f"Naval battle {self.berth.where(self.view.board)}: {' against '.join(forces)}."
        self.play.tell(EVERYONE, "naval-battle", text, spotlight=self.berth.place)
        self.play.state.trail.battles.append(self.berth.place)
        for side in (self.attacker, self.defender):
            gunnery.tell_quality(self.play, self.view, side.fleets)

    def _harbour_guns(self) -> None:
        port = self.berth.place
        if self.view.occupant(port) is self.defender.power and self.view.board.areas[port].guns:
            sunk = gunnery.fire_guns(self.play, self.view, self.defender.power, port, self.attacker.fleets)
            self._suffer(self.attacker, sunk)

    def _exchange_fire(self) -> None:
        first = self._wind_gauge()
        volleys = [[first], [self._enemy_of(first)]] if first else [[self.attacker, self.defender]]
        for volley in volleys:
            hits = [(self._enemy_of(side), self._broadside(side)) for side in volley]
            for target, sunk in hits:
                self._suffer(target, sunk)

    def _wind_gauge(self) -> Side | None:
        """The side that fires first, or None if both fire together."""
        if self.kind == "open":
            return self._roll_for_gauge()
        holder, why = (
            (self.attacker, "attacking a port") if self.kind == "port" else (self.defender, "meeting a sortie")
        )
        self.play.tell(EVERYONE, "wind-gauge", f"{holder.power.label} has the wind gauge, {why}.", style="detail")
        return holder

    def _roll_for_gauge(self) -> Side | None:
        sides = self.attacker, self.defender
        rolls = [self.play.roll("wind-gauge", self.view.commander(side.power), 1, self.berth.place) for side in sides]
        modifiers = [gunnery.gauge_modifier(self.view, side.fleets) for side in sides]
        lead = rolls[0].faces[0] + modifiers[0] - rolls[1].faces[0] - modifiers[1]
        holder = self.attacker if lead > 0 else self.defender if lead < 0 else None
        thrown = ", ".join(
            f"{side.power.named} {gunnery.modified(roll, modifier)}"
            for side, roll, modifier in zip(sides, rolls, modifiers, strict=True)
        )
        outcome = f"{holder.power.label} fires first" if holder else "Both fire together"
        self.play.tell(EVERYONE, "wind-gauge", f"Wind gauge: {thrown}. {outcome}.", *rolls, style="detail")
        return holder

    def _broadside(self, side: Side) -> int:
        firers, target = side.survivors(self.play.state), self._enemy_of(side).survivors(self.play.state)
        return gunnery.fire(self.play, self.view, firers, target) if firers else 0

    def _suffer(self, side: Side, sunk: int) -> None:
        side.lost += sunk
        losses.sink(self.play, side.survivors(self.play.state), sunk)

    def _conclude(self) -> None:
        afloat = [side for side in (self.defender, self.attacker) if side.survivors(self.play.state)]
        if not afloat:
            self.play.tell(EVERYONE, "naval-battle", "Both forces are destroyed, and nobody wins.")
            return
        winner = min(afloat, key=lambda side: side.lost)  # the defender, in a tie
        loser = self._enemy_of(winner)
        if winner.lost or loser.lost:
            self._award(winner, loser)
        else:
            self.play.tell(EVERYONE, "naval-battle", f"Nothing is sunk, and {loser.power.named} breaks off.")
        self._drive_off(loser)

    def _award(self, winner: Side, loser: Side) -> None:
        sunk = waters.vessels(self.view, loser.fleets[0], loser.lost)
        text = f"{winner.power.label} wins, sinking {sunk} and losing {winner.lost or 'none'}."
        self.play.tell(EVERYONE, "naval-battle", text)
        combat = numbers.combat(self.view.board)
        points = min(combat.points_a_fleet * len(loser.fleets), combat.most_points)
        prestige.adjust(self.play, winner.power, points, "naval-victory", "for the battle")
        prestige.adjust(self.play, loser.power, -points, "naval-victory", "for the battle")

    def _drive_off(self, loser: Side) -> None:
        fleets = loser.survivors(self.play.state)
        if not fleets or (self.kind == "port" and loser is self.defender):
            return
        if self.kind != "sortie" or loser is self.defender:
            retreat(self.play, fleets)
        elif waters.is_friendly(self.view, fleets[0], self.berth.place):
            retreat(self.play, fleets, (self.berth, self.berth.port))
        else:
            for fleet in fleets:
                losses.scuttle(self.play, fleet, "lost-port", "has no port to go back to")

    def _enemy_of(self, side: Side) -> Side:
        return self.defender if side is self.attacker else self.attacker
