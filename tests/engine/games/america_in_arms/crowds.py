"""A busy position, with one of everything that the map draws."""

from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.pieces import Crossing, Fleet, Leader, Siege, Warband
from engine.kit.trail import Track, Trail
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, NATIVE_STATE, SPAIN, US


def crowd(table):
    table.war()
    _garrisons(table)
    _armies(table)
    _navies(table)
    table.state.trail = Trail(
        tracks=[
            Track(side=US, route=("michigan", "western-upper-canada"), kind="march"),
            Track(side=BRITAIN, route=("western-upper-canada", "eastern-upper-canada"), kind="retreat"),
            Track(side=BRITAIN, route=("new-brunswick", "new-england-coast", "mid-atlantic-coast"), kind="water"),
            Track(side=BRITAIN, route=("portsmouth", "western-approaches", "westbound"), kind="water"),
        ],
        battles=["western-upper-canada", "lake-erie"],
        captures=["western-upper-canada"],
    )


def _garrisons(table):
    for area in table.board.areas:
        if table.board.provinces[table.board.areas[area].province].homeland is US:
            table.garrison(US, area, us_militia=1)
            table.garrison(US, area, "country", us_militia=1)
    table.garrison(US, "Amherstburg", us_infantry=1)
    table.garrison(BRITAIN, "York", canadian_militia=2)
    table.garrison(BRITAIN, "Quebec", british_infantry=10)
    table.garrison(SPAIN, "Havana", spanish_infantry=3)
    table.garrison(FRANCE, "Cayenne", french_infantry=1)


def _armies(table):
    table.corps("us-corps", "Amherstburg", leader="dearborn", us_infantry=4, us_militia=2, us_cavalry=1)
    table.corps("canadian-corps", "York", leader="brock", canadian_infantry=3, canadian_militia=2)
    table.corps("british-1", "Vermont", british_infantry=5)
    table.corps("spanish-1", "Florida", in_city=True, spanish_infantry=2)
    table.depot(US, "Amherstburg")
    table.depot(BRITAIN, "Montreal")
    table.garrison(BRITAIN, "Montreal", "depot", canadian_militia=1)
    table.warband(CANADA, "Michigan", tecumseh=True)
    table.warband(CANADA, "York")
    table.warband(US, "Alabama")
    table.state.warbands.append(Warband(nation=NATIVE_STATE, place=NATIVE_BOX))
    table.state.partisans["vermont"] = 2
    table.state.sieges["vermont"] = Siege(besieger=BRITAIN, since=1)
    table.state.leaders["prevost"] = Leader(id="prevost", theatre="america")
    table.state.leaders["ross"] = Leader(
        id="ross", theatre="europe", crossing=Crossing(direction="westbound", arrives=3)
    )


def _navies(table):
    table.fleet("us-fleet-1", "Boston", 3)
    table.fleet("british-fleet-1", "Boston", 4, "blockade")
    table.fleet("british-fleet-2", "Mid-Atlantic Coast", 12)
    table.corps("british-2", aboard="british-fleet-2", british_infantry=3)
    table.fleet("british-fleet-4", "Portsmouth", 6)
    table.fleet("french-fleet-1", "Brest", 8)
    table.fleet("spanish-fleet-1", "Havana", 5)
    for nation, ontario, huron in ("us", "Sackets Harbor", "Detroit"), ("canadian", "Lake Ontario", "Lake Huron"):
        table.fleet(f"{nation}-ontario-fleet", ontario, 2)
        table.fleet(f"{nation}-erie-fleet", "Lake Erie", 1)
        table.fleet(f"{nation}-huron-fleet", huron, 1)
    crossing = Crossing(direction="westbound", arrives=3)
    table.state.fleets["british-fleet-3"] = Fleet(
        id="british-fleet-3", nation=BRITAIN, ships=2, station="crossing", place=None, crossing=crossing
    )
    table.state.destinations["british-fleet-3"] = "bermuda"
