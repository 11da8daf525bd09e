"""This chapter's standing orders."""

from engine.core.names import Choice
from engine.core.standing import StandingOrder

SUPPLY = StandingOrder(
    "supply",
    "When depots can feed a corps that would risk losses by foraging",
    "forage",
    (
        Choice("pay", "pay", ("depot", "depots"), "pay for it while the money lasts"),
        Choice("forage", "forage", note="keep the money and let it forage"),
    ),
    by_place=True,
)

SLOTS = (Choice("first", "first"), Choice("second", "second"), Choice("third", "third"), Choice("last", "last"))

LAND_ORDER = StandingOrder(
    "land-order",
    "When France picks its place in the land phase",
    "land-turn",
    tuple(Choice(slot.id, slot.label, note=f"move {slot.label}") for slot in SLOTS),
)
