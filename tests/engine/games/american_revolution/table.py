"""The table for American Revolution. Forces are written as `3 infantry, 2 cannon, howe`."""

import re
from collections import Counter

from engine.core.steps import Step
from engine.games.american_revolution.partisans import Partisans
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.sequence import SeatTurn
from engine.games.american_revolution.turn import Turn
from engine.games.american_revolution.victory import VictoryCheck
from tests.tabletop.table import Table

GAME = "american-revolution"
BRITAIN, AMERICA, FRANCE, NATIVE, SPAIN = Power
OTHER_CITIES = ("Newport", "Albany", "Baltimore", "Norfolk", "Wilmington", "Charleston", "Savannah", "Philadelphia")
"""All but Boston and New York."""
HIT, MISS = 1, 10


def force(text):
    entries = (entry.split() for entry in text.split(",") if entry)
    return {entry[-1]: int(entry[0]) if entry[1:] else 1 for entry in entries}


class Pause(Turn):
    """Lies under the steps that a test plays, so that the game rests when they are done."""

    name = "pause"

    def reopened(self) -> Step:
        return self


class RevolutionTable(Table):
    """It is turn 2, on an empty board. An unscripted die shows 1, which hits in battle and fails elsewhere."""

    def __init__(self, witness):
        super().__init__(GAME, witness)

    def lay_out(self, scenario=None, options=(), **changes):
        super().lay_out(scenario, options, **changes)
        self.set_turn(2)

    @property
    def board(self):
        return self.view().board

    @property
    def countryside(self):
        return [self.board.name(place) for place in self.board.colonies if place not in self.board.cities]

    @property
    def burned(self):
        return [self.board.name(place) for place in self.state.tracks.burned]

    def set_turn(self, turn):
        self.position.progress.turn = turn

    def place(self, power, place, units):
        self.state.add(self.place_id(place), power, force(units))

    def at(self, place, power):
        return self.state.force(self.place_id(place), power)

    def scorch(self, *places, table=1):
        """As if these were burned in earlier turns."""
        self.state.mark(burned=(*self.state.tracks.burned, *map(self.place_id, places)), table=table)

    def man_the_stations(self):
        for zone in self.board.stations:
            self.state.add(zone, BRITAIN, {"ship": 1})

    def fund(self, power, points):
        self.state.treasuries[power] = points

    def misses(self, *seats):
        """Their unscripted dice miss in battle."""
        self.dice.usual |= {(rule, seat): MISS for rule in ("battle", "naval-battle") for seat in seats}

    def play(self, *steps):
        self.position.stack.clear()
        return self.run(*steps, Pause(seats=(BRITAIN,)))

    def start(self):
        """The printed set-up."""
        self.set_turn(0)
        return self.run(self.first_step)

    def begin(self, seat):
        """Open a seat's turn."""
        return self.play(SeatTurn(seat=seat))

    def turn(self, seat, *lines):
        self.begin(seat)
        return self.order(seat, *lines)

    def refused(self, seat, *lines):
        self.begin(seat)
        return self.refusal(seat, *lines)

    def odds(self, seat, *lines):
        return self.game.odds(self.desk(seat, *lines))

    def partisans(self):
        return self.play(Partisans())

    def end_turn(self):
        """The victory check, and then the next date."""
        report = self.play(VictoryCheck())
        self.position.progress.turn += 1
        return report


def needs(report, seat, round_number=1):
    """How many of a seat's dice needed each hit number in a round of battle."""
    counts = Counter()
    for event in (event for event in report.events if event.text.startswith(f"Round {round_number},")):
        for roll, told in zip(event.rolls, event.text.split("; "), strict=True):
            runs = re.findall(r"(?:(?:, | then )(\d+))? at (\d+)", told) if roll.seat == seat else ()
            for count, hits_on in runs:
                counts[int(hits_on)] += int(count or len(roll.faces))
    return counts
