"""The standing orders of this game. The step that each one answers holds its logic."""

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.standing import StandingOrder
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View

INITIATIVE = StandingOrder(
    "initiative",
    "When you win the initiative",
    "initiative",
    (
        Choice("fire-first", "fire-first", ("second", "move second"), "move second and fire first"),
        Choice("move-first", "move-first", ("first", "fire second"), "move first and fire second"),
    ),
)

FIRE = StandingOrder(
    "fire",
    "When a unit has a shot",
    "fire-discipline",
    (
        Choice("steady", "steady", note="save a first volley for medium range, and otherwise fire"),
        Choice("at-will", "at-will", ("always",), "fire at any range"),
        Choice("close", "close", note="fire at close range only"),
        Choice("hold", "hold", ("never",), "fire only when ordered to"),
    ),
    ("fire discipline", "discipline"),
    by_place=True,
    where="for",
)

TARGETS = StandingOrder(
    "targets",
    "When a unit has a choice of targets",
    "fire-discipline",
    (
        Choice("best", "best", note="fire where it should do most harm"),
        Choice("nearest", "nearest", ("closest",), "fire at the nearest"),
        Choice("weakest", "weakest", note="fire at the one with the worst morale"),
        Choice("guns", "guns", ("artillery",), "fire at guns if it can"),
    ),
    ("target",),
    by_place=True,
    where="for",
)

CHARGED = StandingOrder(
    "charged",
    "When a unit is charged",
    "stand-or-retire",
    (
        Choice("volley", "volley", ("stand and fire",), "stand if it can, and fire at the charger"),
        Choice("bayonet", "bayonet", ("stand",), "stand if it can, and hold its fire"),
        Choice("give-way", "give-way", ("retire", "evade"), "retire shaken without a test"),
    ),
    ("charge", "charges"),
    by_place=True,
    where="for",
)

RESERVES = StandingOrder(
    "reserves",
    "When units far from the enemy may move again",
    "reserve-move",
    (
        Choice("continue", "continue", note="those that have not reached their goal go on"),
        Choice("wait", "wait", note="they stay where they are"),
    ),
    ("reserve",),
)

ALL = INITIATIVE, FIRE, TARGETS, CHARGED, RESERVES


def policy_for(desk: Desk[View], order: StandingOrder, unit: Unit) -> Choice:
    """The one set for the unit, or else for its brigade, or else for the ground it is on, or else the general one."""
    exceptions = desk.standing.places.get(order.key, {})
    if not exceptions:
        return desk.standing.policy(order)
    board = desk.view.board
    ground = (feature.id for feature in board.terrain if feature.meets(unit.stand, board.movement.lining))
    held = (each.id for each in board.objectives.values() if unit.stand.distance_to((each.x, each.y)) <= each.radius)
    places = (unit.id, f"brigade:{unit.general}", *held, *ground)
    return desk.standing.policy(order, next(filter(exceptions.__contains__, places), None))
