"""The standing orders for land battles. The decision that each one answers holds its logic."""

from functools import lru_cache

from engine.core.names import Choice
from engine.core.standing import StandingOrder
from engine.games.america_in_arms.battles import tables
from engine.games.america_in_arms.board import Board

LEAST_CHANCE = {"steady": 0.3, "cautious": 0.55, "always": 0.0, "never": 2.0}
"""A force keeps to the field while its chance of winning is at least this."""

STAND = StandingOrder(
    "stand",
    "When you could retire into a city, or break off a drawn battle",
    "retiring",
    (
        *(
            Choice(policy, policy, note=f"fight if your chance of winning is at least {LEAST_CHANCE[policy]:.0%}")
            for policy in ("steady", "cautious")
        ),
        Choice("always", "always", note="always fight"),
        Choice("never", "never", note="retire or break off whenever you can"),
    ),
    by_place=True,
)

MIXED = Choice("mixed", "mixed", ("mix", "random"), "draw a chit with the secret dice")
LOSSES = StandingOrder(
    "losses",
    "When you lose factors in battle",
    "battle-losses",
    (
        Choice("cheapest", "cheapest", note="partisans, militia and warbands go before regulars"),
        Choice("regulars", "regulars", note="infantry go first"),
    ),
    ("casualties",),
)


def chit_choice(chit: tables.Chit) -> Choice:
    return Choice(chit.id, chit.name, chit.spellings, chit.note)


@lru_cache(maxsize=32)
def tactic(board: Board) -> StandingOrder:
    """A chit holds for the battles in which it can be played. The mix answers the others."""
    fixed = map(chit_choice, tables.chits(board).values())
    return StandingOrder("tactic", "In a field battle", "tactics", (MIXED, *fixed), ("tactics", "chit"), by_place=True)
