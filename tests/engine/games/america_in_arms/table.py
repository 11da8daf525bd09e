"""America in Arms on an empty board: the scenario's provinces and tracks, and nothing else."""

from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.pieces import Corps, Depot, Fleet, Leader, Troops, War, Warband
from engine.games.america_in_arms.powers import POWERS, Nation
from engine.games.america_in_arms.prestige import STATUS
from tests.tabletop.table import Table

US, BRITAIN, FRANCE, SPAIN, CANADA, NATIVE_STATE = Nation


def troops(**factors):
    """As in `troops(us_infantry=4, us_militia=2)`."""
    return Troops.of({factor.replace("_", "-"): count for factor, count in factors.items()})


class TableAmerica(Table):
    """It starts in the first month, with Canada British and nobody at war."""

    def __init__(self, witness):
        super().__init__("america-in-arms", witness)

    def lay_out(self, scenario=None, options=(), **changes):
        super().lay_out(scenario, options, **changes)
        self.position.progress.turn = 1
        self.state.controllers[CANADA] = BRITAIN
        self.state.political_points = dict.fromkeys(POWERS, self.board.section(STATUS).start)
        self.state.victory_points = dict.fromkeys(POWERS, 0)

    @property
    def board(self):
        return read_board(self.position.scenario)

    def set_date(self, date):
        """As in `December 1812`."""
        self.position.progress.turn = list(map(str, self.board.calendar.turns)).index(date) + 1

    def war(self, aggressor=US, defender=BRITAIN):
        turn = self.position.progress.turn
        self.state.wars.append(War(aggressor=aggressor, defender=defender, since=turn))
        if US in (aggressor, defender) and self.state.first_us_war is None:
            self.state.first_us_war = turn

    def corps(self, corps, area=None, *, aboard=None, in_city=False, leader=None, **factors):
        nation, area = self.board.corps[corps].nation, area and self.place_id(area)
        self.state.corps[corps] = Corps(id=corps, nation=nation, area=area, aboard=aboard, in_city=in_city)
        self.state.contents[corps] = troops(**factors)
        if leader:
            self.state.leaders[leader] = Leader(id=leader, theatre="america", corps=corps)

    def garrison(self, power, area, post="city", **factors):
        self.state.set_garrison(power, self.place_id(area), post, troops(**factors))

    def fleet(self, fleet, place, ships, station=None):
        """At sea in a zone, or else in an area's port."""
        place, nation = self.place_id(place), self.board.fleets[fleet].nation
        station = station or ("sea" if place in self.board.zones else "port")
        self.state.fleets[fleet] = Fleet(id=fleet, nation=nation, ships=ships, station=station, place=place)

    def depot(self, power, area):
        self.state.depots.append(Depot(power=power, area=self.place_id(area)))

    def warband(self, nation, area, tecumseh=False):
        self.state.warbands.append(Warband(nation=nation, place=self.place_id(area), tecumseh=tecumseh))

    def fund(self, nation, money, manpower=0):
        self.state.update_accounts(nation, money=money, manpower=manpower)
