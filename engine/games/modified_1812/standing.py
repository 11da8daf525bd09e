"""The standing orders of this game. The step that each one answers holds its logic."""

from engine.core.names import Choice
from engine.core.standing import ASK, StandingOrder
from engine.games.modified_1812.board import BY_CHAT
from engine.games.modified_1812.terms import place_choice
from engine.games.modified_1812.view import View

INITIATIVE = StandingOrder(
    "initiative",
    "When you win the initiative",
    "initiative",
    (
        Choice("last-word", "last-word", note="move first, but second in the month before scoring"),
        Choice("first", "first", note="always move first"),
        Choice("second", "second", ("last",), "always move second"),
    ),
)

LEAST_CHANCE = {"steady": 0.35, "cautious": 0.6, "stubborn": 0.1, "never": 0.0, "at-once": 2.0}
"""A force retreats when its chance of winning a fight to the finish is below this."""

RETREAT = StandingOrder(
    "retreat",
    "In a land battle",
    "retreat",
    (
        *(
            Choice(policy, policy, note=f"retreat if your chance of winning falls below {LEAST_CHANCE[policy]:.0%}")
            for policy in ("steady", "cautious", "stubborn")
        ),
        Choice("never", "never", ("to the last", "to the death"), "fight to the last block"),
        Choice("at-once", "at-once", ("always", "immediately"), "retreat after the first round"),
    ),
    ("retreats",),
    by_place=True,
)

FALL_BACK = StandingOrder(
    "fall-back",
    "When you retreat",
    "retreat",
    (
        Choice("strength", "strength", note="go where your own blocks are strongest"),
        Choice("supply", "supply", note="go towards your supply source"),
    ),
    by_place=True,
)

LOSSES = StandingOrder(
    "losses",
    "When equally strong blocks could take a hit",
    "losses",
    (
        Choice("infantry", "infantry", note="infantry take it"),
        Choice("others", "others", note="dragoons or the Native block take it"),
    ),
)

WITHDRAWAL = StandingOrder(
    "withdraw",
    "In a naval battle",
    "naval-withdrawal",
    (
        Choice("outnumbered", "outnumbered", note="withdraw if the enemy has more ready ships"),
        Choice("never", "never", note="fight to the last ship"),
        Choice("at-once", "at-once", ("always", "immediately"), "withdraw after the first round"),
    ),
    ("naval withdrawal", "withdrawal", "naval"),
    by_place=True,
)

ARMY = StandingOrder(
    "army",
    "After a naval battle in your own turn",
    "player-turn",
    (Choice("proceed", "proceed", note="the army carries out its orders as far as it can"),),
)

REPLACEMENTS = StandingOrder(
    "replacements",
    "At the end of your turn",
    "replacements",
    (
        Choice("front", "front", note="restore a pip to the weakened block nearest the enemy"),
        Choice("weakest", "weakest", note="restore a pip to the weakest block"),
    ),
    ("replace",),
)

WINTER = StandingOrder(
    "winter",
    "In an overcrowded town in winter",
    "winter",
    (
        Choice("strongest", "strongest", note="the strongest blocks lose the pips; ships winter at their base"),
        Choice("weakest", "weakest", note="the weakest blocks lose the pips; ships winter at their base"),
    ),
    ("wintering",),
)


BATTLES = StandingOrder(
    "battles",
    "When a battle could be fought on the table, by chat",
    "battles-elsewhere",
    (ASK, Choice("table", "table", note="agree to the table"), Choice("roll", "roll", ("dice",), "decline it")),
)


def reinforcements(view: View) -> StandingOrder:
    """Its policies name the side's own entry towns."""
    entries = (
        place_choice(view, town, f"all enter at {view.board.name(town)}") for town in view.board.sources(view.side)
    )
    split = Choice("split", "split", note="share them among your entry towns")
    return StandingOrder("reinforcements", "When reinforcements arrive", "reinforcements", (split, *entries))


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    usual = (INITIATIVE, RETREAT, FALL_BACK, LOSSES, WITHDRAWAL, ARMY, REPLACEMENTS, WINTER, reinforcements(view))
    return (*usual, BATTLES) if BY_CHAT in view.options else usual
