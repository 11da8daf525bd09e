"""A bare table for one test, with only the units and terrain that the test puts on it. Lengths are in inches."""

from engine.campaigns import library
from engine.core.position import Position
from engine.core.standing import Standing
from engine.core.table_top import INCH
from engine.games.madisons_war.moving import Move
from engine.games.madisons_war.sequence import NewTurn, Phases
from engine.games.madisons_war.victory import EndTurn
from engine.kit.sides import Side
from tests.tabletop.table import Table

GAME = "madisons-war"
US, BRITAIN = Side.US, Side.BRITAIN
KITS = {
    "natives": ("musket", "mass"),
    "cavalry": ("carbine", "line"),
    "artillery": ("medium-gun", "unlimbered"),
}
GENERALS = """id,name,side,brigade,x,y
brown,Brown,us,,1,47
scott,Scott,us,Scott's brigade,3,47
riall,Riall,britain,,1,1
gordon,Gordon,britain,Gordon's brigade,3,1
"""


def unit(side, name, x, y, troops="regular", figures=24, *, facing=None, formation=None, weapon=None, light=False):
    """A row of units.csv. The US faces north and Britain south. A line of 24 is 6 wide and 1.2 deep."""
    usual_weapon, usual_formation = KITS.get(troops, ("musket", "line"))
    facing = {US: 0, BRITAIN: 180}[side] if facing is None else facing
    general = {US: "scott", BRITAIN: "gordon"}[side]
    cells = name.lower(), name, side, general, troops, weapon or usual_weapon, figures, formation or usual_formation
    return ",".join(map(str, (*cells, light, x, y, facing)))


def us(*where, **how):
    return unit(US, *where, **how)


def british(*where, **how):
    return unit(BRITAIN, *where, **how)


def gun(side, name, x, y, **how):
    """Its stand is 2 wide and 2.5 deep."""
    return unit(side, name, x, y, "artillery", 4, **how)


def band(kind, north, south):
    """A piece of ground from one side of the table to the other."""
    return f"{kind},,-1 {north} | 73 {north} | 73 {south} | -1 {south}"


def across(kind, y):
    return f"{kind},,-1 {y} | 73 {y}"


class Field(Table):
    """Unless a test says otherwise everyone is in command, shots and blows miss, and morale holds."""

    def __init__(self, witness):
        super().__init__(GAME, witness)
        self.dice.usual = {(rule, side): 10 for rule in ("fire", "melee", "generals", "rally") for side in Side}
        self.dice.usual["initiative", BRITAIN] = 10

    def draw_up(self, *units, terrain=(), objectives=(), first=US, **changes):
        """Start the first turn's moves. A side with no unit gets one in a far corner."""
        spares = {US: us("Picket", 68, 47), BRITAIN: british("Outpost", 68, 1)}
        units = [*units, *(row for side, row in spares.items() if not any(f",{side}," in each for each in units))]
        printed = library.built_in_scenarios(GAME)["chippawa"]
        tables = {
            "units.csv": "\n".join(["id,name,side,general,troops,weapon,figures,formation,light,x,y,facing", *units]),
            "terrain.csv": "\n".join(["kind,name,points,width", *terrain]),
            "objectives.csv": "\n".join(["id,name,x,y,radius,value,holder", *objectives]),
            "generals.csv": GENERALS,
        }
        changes = {"command": {"radius": 100, "army_breaks_at": 100}} | changes
        settings = printed.settings | {name: printed.settings[name] | change for name, change in changes.items()}
        scenario = printed.model_copy(update={"tables": printed.tables | tables, "settings": settings})
        assert list(self.game.faults(scenario)) == []
        state, self.first_step = self.game.set_up(scenario, ())
        state.first_mover = first
        self.position = Position(self.game, scenario, state, [])
        self.position.progress.turn = 1
        self.standing = {side.value: Standing() for side in Side}
        self.run(Phases(), EndTurn(), NewTurn())

    def turn(self, us=("pass",), britain=("pass",)):
        """Both moves, and all that follows until the next turn's first."""
        reports = []
        for _ in Side:
            assert isinstance(self.position.decision, Move)
            (seat,) = self.position.awaited
            reports.append(self.order(seat, *(us if seat == US else britain)))
        first, second = reports
        return self.report_type(first.events + second.events, first.rolls + second.rolls)

    def hold_fire(self, *sides):
        for side in sides or Side:
            self.set_standing(side, "fire", "hold")

    def unit(self, name):
        return self.view().roster()[name.lower()]

    def at(self, name):
        return tuple(round(each / INCH, 1) for each in self.unit(name).centre)
