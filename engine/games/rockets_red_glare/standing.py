"""The standing orders of this game. The question that each one answers holds its logic."""

from engine.core.names import Choice
from engine.core.standing import StandingOrder
from engine.games.rockets_red_glare import terms
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side

RATING = StandingOrder(
    "rating",
    "When a mixed force goes into battle",
    "chosen-rating",
    (
        Choice("best", "best", note="fight with the best rating present"),
        Choice("commonest", "commonest", note="fight with the most numerous rating"),
        Choice("worst", "worst", note="fight with the worst rating, to spare the better units"),
    ),
    by_place=True,
)

LOSSES = StandingOrder(
    "losses",
    "When a mixed force takes losses",
    "losses",
    (Choice("worst", "worst", note="the worst units go first"), Choice("best", "best", note="the best units go first")),
    by_place=True,
)

RETREAT = StandingOrder(
    "retreat",
    "When your defenders are beaten",
    "retreat",
    (
        Choice("safety", "safety", note="fall back in supply, and away from the enemy"),
        Choice("strength", "strength", note="fall back on your strongest neighbours"),
    ),
    ("retreats",),
    by_place=True,
)

TARGET = StandingOrder(
    "target",
    "When there are several ships to fire at",
    "naval-battle",
    (
        Choice("largest", "largest", note="fire at the one with the most guns left"),
        Choice("damaged", "damaged", note="finish off a damaged one first"),
    ),
    ("targets",),
)

BREAK_OFF = StandingOrder(
    "break-off",
    "After a round of a naval battle",
    "breaking-off",
    (
        Choice("outgunned", "outgunned", note="try to break off if the enemy's die has the better modifier"),
        Choice("damaged", "damaged", note="try to break off once any of yours is damaged"),
        Choice("never", "never", note="fight it out"),
        Choice("always", "always", ("at once",), "try to break off at every chance"),
    ),
    ("breaking off",),
    by_place=True,
)

INTERCEPT = StandingOrder(
    "intercept",
    "When the enemy sails past your vessels on the open lake",
    "interception",
    (
        Choice("favourable", "favourable", ("favorable",), "force a battle unless you are outgunned"),
        Choice("always", "always", note="force a battle whatever the odds"),
        Choice("never", "never", note="let them pass"),
    ),
    ("interception",),
    by_place=True,
)

CRIPPLED = StandingOrder(
    "crippled",
    "When every ship of an outbound group is damaged",
    "cruising",
    (
        Choice("turn-back", "turn-back", note="give up the cruise, which can earn nothing"),
        Choice("press-on", "press-on", note="sail on"),
    ),
)

THREATENED = Choice("threatened", "threatened", note="they go where there is most to lose for the garrison")
STRONGEST = Choice("strongest", "strongest", note="they join your strongest force")


def muster(view: View) -> StandingOrder:
    """Its policies name the side's own places."""
    board = view.board
    rows = (row.places for row in view.tables.troops if row.side is view.side and len(row.places) > 1)
    places = [place for row in rows for place in row]
    if view.side is Side.US:
        general, places = (THREATENED, STRONGEST), [*places, *(town.hex for town in board.towns.values() if town.value)]
    else:
        general, places = (STRONGEST, THREATENED), [*places, *board.creek_nation]
    named = (terms.place(view, place, f"they go to {view.name(place)} if they can") for place in sorted(set(places)))
    return StandingOrder("muster", "When new troops have a choice of place", "reinforcements", (*general, *named))


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    american = (CRIPPLED,) if view.side is Side.US else ()
    return RATING, LOSSES, RETREAT, TARGET, BREAK_OFF, INTERCEPT, *american, muster(view)
