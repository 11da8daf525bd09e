"""What each roll is worth to the side that makes it.

A roll's effect turns on tables and modifiers that it does not record, so luck is weighed in favourable pips.
"""

from engine.core.dice import Roll, Worth

ON_LAND, AT_SEA, ON_CAMPAIGN, IN_POLITICS = (
    f"favourable pips {where}" for where in ("in battle", "at sea", "on campaign", "in politics")
)
HIGH_IS_GOOD = {
    **dict.fromkeys(("battle-rounds", "small-combat", "breach", "sortie", "pursuit", "siege"), ON_LAND),
    **dict.fromkeys(("naval-battle", "wind-gauge", "harbour-guns"), AT_SEA),
    "sweep": ON_CAMPAIGN,
    **dict.fromkeys(("instability", "us-uncontrolled"), IN_POLITICS),
}
LOW_IS_GOOD = {
    **dict.fromkeys(("outflanking", "withdrawal"), ON_LAND),
    **dict.fromkeys(("interception", "evasion"), AT_SEA),
    **dict.fromkeys(("forage", "siege-hunger", "partisans"), ON_CAMPAIGN),
}


def worth(roll: Roll) -> Worth | None:
    """The d100 that rounds a fraction of a loss is left out: it would swamp the other dice."""
    pips = tuple(range(1, roll.sides + 1))
    if "fraction" in roll.key.split("/"):
        return None
    if roll.rule in HIGH_IS_GOOD:
        return Worth(HIGH_IS_GOOD[roll.rule], pips)
    return Worth(LOW_IS_GOOD[roll.rule], pips[::-1]) if roll.rule in LOW_IS_GOOD else None
