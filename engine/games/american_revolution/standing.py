"""The standing orders of this game. The step that each one answers holds its logic."""

from engine.core.names import Choice
from engine.core.standing import StandingOrder
from engine.games.american_revolution import powers
from engine.games.american_revolution.view import View

LOSSES = StandingOrder(
    "losses",
    "When you take hits",
    "losses",
    (
        Choice("cheapest", "cheapest", note="lose the cheapest units first"),
        Choice("weakest", "weakest", note="lose first the units that hit least in that battle"),
        Choice("dearest", "dearest", ("costliest",), "lose the dearest units first"),
    ),
    ("loss order", "casualties"),
    by_place=True,
)

LEAST_CHANCE = {"steady": 0.35, "cautious": 0.6, "stubborn": 0.1, "never": 0.0, "at-once": 2.0}
"""An attacker withdraws when its chance of winning a fight to the finish is below this."""

BREAK_OFF = StandingOrder(
    "break-off",
    "When you attack",
    "withdrawal",
    (
        *(
            Choice(policy, policy, note=f"withdraw if your chance of winning falls below {LEAST_CHANCE[policy]:.0%}")
            for policy in ("steady", "cautious", "stubborn")
        ),
        Choice("never", "never", ("to the last",), "fight to the last unit"),
        Choice("at-once", "at-once", ("always", "immediately"), "withdraw after the first round"),
    ),
    ("withdraw", "withdrawal", "retreat"),
    by_place=True,
)

BUILDS = StandingOrder(
    "builds",
    "After battles in your own turn",
    "building",
    (Choice("as-sent", "as-sent", ("proceed",), "build what you ordered, as far as it is still possible"),),
    ("build", "building"),
)

FRANKLIN = StandingOrder(
    "franklin",
    "When Franklin can reach France",
    "franklin",
    (
        Choice("sail", "sail", ("go",), "he goes, and France and Spain enter the war"),
        Choice("stay", "stay", note="he stays in America"),
    ),
)

LAFAYETTE = StandingOrder(
    "lafayette",
    "When Lafayette arrives",
    "lafayette",
    (
        Choice("militia", "militia", note="he joins the city with the most militia"),
        Choice("army", "army", note="he joins the city with the most units"),
    ),
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    american = (FRANKLIN, LAFAYETTE) if powers.LAFAYETTE in view.board.generals else (FRANKLIN,)
    return LOSSES, BREAK_OFF, BUILDS, *(american if view.viewer.seat == powers.Power.AMERICA else ())
