"""The score, and who has won."""

from engine.core.position import Result
from engine.core.prose import listed
from engine.games.modified_1812.view import View
from engine.kit.sides import Side


def points(view: View, side: Side) -> dict[str, int]:
    """What a side would score if winter came now, item by item."""
    board = view.board
    items = {town.name: town.value for town in board.home_towns(side.enemy) if view.holder(town.id) is side}
    items |= {lake.name: lake.value for lake in board.lakes.values() if view.lake_holder(lake.id) is side}
    if "troop-points" in view.options and view.blocks_lost[side.enemy]:
        items["enemy blocks destroyed"] = view.blocks_lost[side.enemy] * board.victory.troop_points
    if adjustment := view.score_adjustments[side]:
        items["the referee's adjustment"] = adjustment
    return items


def score(view: View, side: Side) -> int:
    return sum(points(view, side).values())


def itemised(view: View, side: Side) -> str:
    items = listed(f"{name} {value}" for name, value in points(view, side).items())
    return f"{side.label} scores {score(view, side)}" + (f": {items}." if items else ".")


def verdict(view: View) -> Result | None:
    """At a winter's scoring a large enough lead wins, and at the last one any lead does."""
    leader = max(Side, key=lambda side: score(view, side))
    high, low = score(view, leader), score(view, leader.enemy)
    if high - low >= view.board.victory.lead:
        return Result(
            winners=(leader,),
            reason=f"{leader.label} wins {high} to {low}, with a lead of {view.board.victory.lead} or more",
        )
    if not view.is_last_turn:
        return None
    if high == low:
        return Result(winners=(), reason=f"The campaign ends in a draw, {high} to {low}")
    return Result(winners=(leader,), reason=f"{leader.label} wins on points, {high} to {low}")
