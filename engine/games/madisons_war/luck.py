"""What each roll is worth to the side that makes it."""

from engine.core.dice import Roll, Worth

LOW_IS_GOOD = {"fire": "pips in fire and melee", "melee": "pips in fire and melee"} | dict.fromkeys(
    ("morale", "rally"), "pips in morale and rallies"
)
HIGH_IS_GOOD = {"initiative": "initiative pips", "rockets": "rocket pips"}


def worth(roll: Roll) -> Worth | None:
    """The number needed varies from roll to roll, so faces are weighed evenly: where low is good, a 1 counts 10."""
    if roll.rule in LOW_IS_GOOD:
        return Worth(LOW_IS_GOOD[roll.rule], tuple(range(roll.sides, 0, -1)))
    if roll.rule in HIGH_IS_GOOD:
        return Worth(HIGH_IS_GOOD[roll.rule], tuple(range(1, roll.sides + 1)))
    return None
