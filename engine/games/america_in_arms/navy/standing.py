"""The navy's standing orders. The decision that each one answers holds its logic."""

from engine.core.names import Choice
from engine.core.standing import StandingOrder

NAVAL_ORDER = StandingOrder(
    "naval-order",
    "When Britain or the US picks its place in the naval phase",
    "us-naval-order",
    (
        Choice("usual", "usual", note="the US sails first and Britain last, which saves waiting"),
        Choice("first", "first", note="sail before the others"),
        Choice("last", "last", note="sail after the others"),
    ),
)

US_NAVY = StandingOrder(
    "us-navy",
    "When you give the orders of a US that is at peace, with every fleet in port",
    "us-uncontrolled",
    (Choice("stay", "stay", note="leave its fleets in port, and skip its naval turn"),),
)

INTERCEPT = StandingOrder(
    "intercept",
    "When an enemy fleet comes within reach",
    "interception",
    (
        Choice("stronger", "stronger", note="intercept with fleets that outgun it and carry no corps or depot"),
        Choice("always", "always", note="intercept with every fleet that can"),
        Choice("never", "never", note="let it pass"),
    ),
    ("interception",),
    by_place=True,
)

EVADE = StandingOrder(
    "evade",
    "When your fleet is attacked at sea",
    "evasion",
    (
        Choice("weaker", "weaker", note="try to evade if you are outgunned"),
        Choice("always", "always", note="always try to evade"),
        Choice("never", "never", note="stand and fight"),
    ),
    ("evasion",),
    by_place=True,
)
