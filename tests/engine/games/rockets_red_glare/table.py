"""Rockets Red Glare on the table."""

import re

from engine.games.rockets_red_glare.forces import RAID_BOX, Force, Unit
from engine.games.rockets_red_glare.land.turn import LandOrders
from engine.games.rockets_red_glare.ocean.phase import OceanOrders
from engine.games.rockets_red_glare.sequence import EndTurn, NewTurn
from engine.games.rockets_red_glare.state import Ship, Vessel
from engine.kit.sides import SIDES, Side
from tests.tabletop.table import Table

US, BRITAIN = Side.US, Side.BRITAIN
MISS = 6
"""A search die that finds nothing."""


class RocketsTable(Table):
    """Empty boards in the second turn, with every option on. Searches miss, and militia cross, unless scripted."""

    def __init__(self, witness):
        super().__init__("rockets-red-glare", witness)
        self.play_without()
        for rule in ("search", "box-search", "sea-boxes", "pacific"):
            self.dice.usual[rule, BRITAIN] = MISS
        self.dice.usual["militia-refusal", US] = 6

    def play_without(self, *options, turn=2):
        assert set(options) <= set(self.position.scenario.options)
        self.lay_out(options=[option for option in self.position.scenario.options if option not in options])
        self.turn = turn

    @property
    def turn(self):
        return self.position.progress.turn

    @turn.setter
    def turn(self, turn):
        self.position.progress.turn = turn

    def where(self, name):
        return RAID_BOX if name == "raid box" else self.place_id(name)

    def put(self, side, place, troops):
        """Troops are written as in `2B 3C brock`. They hold the place."""
        place = self.where(place)
        units = [Unit(kind) for count, kind in re.findall(r"(\d+)([A-Z]+)", troops) for _ in range(int(count))]
        leaders = re.findall(r"[a-z]+", troops)
        self.state.add(side, place, Force.of(units, leaders))
        self.state.entered += leaders
        if place in self.state.control and units:
            self.state.control[place] = side

    def troops(self, side, place):
        force = self.state.force(side, self.where(place))
        return " ".join([*(f"{count}{rating}" for rating, count in force.ratings.items()), *force.leaders])

    def give(self, side, *places):
        self.state.control |= dict.fromkeys(map(self.where, places), side)

    def holder(self, place):
        return self.state.control[self.where(place)]

    def ships(self, place, *names, damaged=False):
        place = self.where(place)
        self.state.ships |= dict.fromkeys(names, Ship(place, damaged, due=not self.view().is_haven(place)))
        self.state.entered += names

    def vessels(self, place, *names, damaged=False):
        view, place = self.view(), self.where(place)
        for name in names:
            port = view.tables.vessels[name].port if place in view.board.lakes else place
            self.state.vessels[name] = Vessel(place, port, damaged)
        self.state.entered += names

    def squadrons(self, **stations):
        self.state.squadrons |= stations

    def lies(self, name):
        """The name of a ship's or vessel's place, or None if she is gone."""
        piece = self.state.ships.get(name) or self.state.vessels.get(name)
        return piece and self.view().name(piece.place)

    def score(self, side):
        return self.view().score(side)

    def roll(self, rule, side, *faces):
        """One die for each of the side's next rolls under a rule."""
        self.dice.script(rule, side, *([face] for face in faces))

    def open_ocean(self):
        """What follows the phase is only there to stop the play."""
        self.state.has_sailed, self.position.stack = False, []
        self.run(OceanOrders(seats=SIDES), LandOrders(seats=(US,)))

    def ocean(self, *cruises, britain=("pass",)):
        """Play one ocean phase. The turn goes up once it is over."""
        self.open_ocean()
        self.order(BRITAIN, *britain)
        report = self.order(US, *cruises or ["pass"])
        self.turn += self.asked[0] == "land-orders"
        return report

    def ocean_refusal(self, *lines, side=US):
        self.open_ocean()
        return self.refusal(side, *lines)

    def open_land(self, side):
        self.position.stack = []
        self.run(LandOrders(seats=(side,)), OceanOrders(seats=SIDES))

    def land(self, side, *lines):
        self.open_land(side)
        return self.order(side, *lines or ["pass"])

    def land_refusal(self, side, *lines):
        self.open_land(side)
        return self.refusal(side, *lines)

    def begin(self, turn):
        """Play the start of a turn, with only its own arrivals still to come."""
        tables, self.turn, self.position.stack = self.view().tables, turn - 1, []
        pieces = (*tables.ships.values(), *tables.vessels.values(), *tables.leaders.values())
        self.state.entered += [piece.id for piece in pieces if piece.turn < turn]
        return self.run(NewTurn())

    def end_turn(self):
        """The squadrons that the next turn brings are left out."""
        self.position.stack, squadrons = [], dict(self.state.squadrons)
        report = self.run(EndTurn())
        self.state.squadrons = squadrons
        return report
