"""Laying out a Modified 1812 position. Blocks get their letters in the order in which they are placed."""

from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.sequence import NewMonth
from engine.games.modified_1812.state import Recruit
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.winter import Winter
from engine.kit.calendar import Month
from engine.kit.sides import Side
from tests.tabletop.report import Report
from tests.tabletop.table import Table

US, BRITAIN = Side.US, Side.BRITAIN
INFANTRY, DRAGOONS, NATIVE = Kind.INFANTRY, Kind.DRAGOONS, Kind.NATIVE
FIRE = ("land-battle", "native-fire", "town-militia")


class BattleReport(Report):
    def dice_fired(self, side, *, in_round):
        """Blocks and militia together."""
        volleys = (roll for roll in self.rolls if roll.rule in FIRE and f"/{in_round}/{side}/" in roll.key)
        return sum(len(roll.faces) for roll in volleys)


class Table1812(Table):
    """The month is July 1812, the first side to give an order moves first, and the US wins later initiatives."""

    report_type = BattleReport

    def __init__(self, witness):
        super().__init__("modified-1812", witness)
        self.dice.usual["initiative", US] = 6

    def set_date(self, year, month):
        self.position.progress.turn = self.view().board.calendar.turns.index(Month(year=year, month=month)) + 1

    def place(self, side, town, pips, kind=INFANTRY, full=None):
        town = self.place_id(town)
        for strength in pips:
            self.state.enlist(side, Recruit(kind=kind, pips=full or strength), town).pips = strength
        if self.view().holder(town) is not side:
            self.state.occupied.append(town)
        self.state.native_raised |= kind is NATIVE

    def place_ships(self, side, place, ready=0, unready=0):
        self.state.add_ships(side, self.place_id(place), ready, unready)
        self.state.armies[side].ships_built += ready + unready

    def both_stand_by(self, key, policy):
        for side in Side:
            self.set_standing(side, key, policy)

    def begin_month(self, year, month):
        self.set_date(year, month)
        self.position.progress.turn -= 1
        return self.run(NewMonth())

    def begin_winter(self, year=1812):
        self.set_date(year, 12)
        return self.run(Winter(), NewMonth())

    def desk(self, seat, *lines):
        if not self.position.stack:
            self.position.progress.turn = self.position.progress.turn or 1
            self.run(PlayerTurn(seats=(seat,)), PlayerTurn(seats=(seat.enemy,)), NewMonth())
        return super().desk(seat, *lines)

    def pips(self, side, town):
        """The strength of each block there, in the order of their letters."""
        return [block.pips for block in self.state.blocks_in(side, self.place_id(town))]

    def ships(self, side):
        """Ready and unready ships, by the name of the place."""
        view = self.view()
        return {view.board.name(place): (ships.ready, ships.unready) for place, ships in view.ships[side].items()}

    def holder(self, town):
        return self.view().holder(self.place_id(town))
