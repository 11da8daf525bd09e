"""The table for naval tests. Unscripted interceptions and evasions fail."""

from engine.games.america_in_arms.navy.phase import EndOfMonthAtSea, NavalPhase
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.powers import POWERS
from tests.engine.games.america_in_arms.table import BRITAIN, TableAmerica

BRITISH_I, BRITISH_II, US_I, US_II = "british-fleet-1", "british-fleet-2", "us-fleet-1", "us-fleet-2"
US_ERIE, CANADIAN_ERIE = "us-erie-fleet", "canadian-erie-fleet"


class NavalTable(TableAmerica):
    def __init__(self, witness):
        super().__init__(witness)
        for power in POWERS:
            self.dice.usual |= {("interception", power): 6, ("evasion", power): 6}

    def turn(self, power):
        """Put one naval turn to a power. A British turn that nobody answers lies under it, so play stops there."""
        self.position.stack[:] = [NavalTurn(seats=(BRITAIN,), power=BRITAIN)]
        self.run(NavalTurn(seats=(power,), power=power))

    def sail(self, power, *lines):
        self.turn(power)
        return self.order(power, *lines)

    def refused(self, power, *lines):
        self.turn(power)
        return self.refusal(power, *lines)

    def then(self, step):
        self.position.stack[:] = [NavalTurn(seats=(BRITAIN,), power=BRITAIN)]
        return self.run(step)

    def naval_phase(self, date=None):
        if date:
            self.set_date(date)
        return self.then(NavalPhase())

    def end_month(self):
        return self.then(EndOfMonthAtSea())

    def berth(self, fleet):
        """In words, as in `off Boston`. None for a fleet that is gone."""
        if fleet not in self.state.fleets:
            return None
        station, place = self.state.fleets[fleet].station, self.state.fleets[fleet].place
        if station in ("port", "blockade"):
            return f"{'in' if station == 'port' else 'off'} {self.board.areas[place].city}"
        return self.board.name(place) if place else station

    def ships(self, *fleets):
        return [self.state.fleets[fleet].ships if fleet in self.state.fleets else 0 for fleet in fleets]

    def gauge(self, **faces):
        for seat, face in faces.items():
            self.dice.script("wind-gauge", seat, [face])

    def broadside(self, seat, face, fraction=None, rule="naval-battle"):
        """`fraction` is the d100, if the percentage leaves one."""
        self.dice.script(rule, seat, [face], *([[fraction]] if fraction else []))
