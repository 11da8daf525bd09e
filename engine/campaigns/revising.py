"""The ways of making the next revision. Reporting it, and calling on whoever it awaits, is left to the caller."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.campaigns import table_battles
from engine.campaigns.change import Change
from engine.core import edits, runner
from engine.core.dice import Dice
from engine.core.orders import Order
from engine.core.position import Position
from engine.store.records import Submission


async def resolve(
    change: Change, seat: str, orders: Sequence[Order[Any]], standing: runner.StandingBySeat, imposed: bool
) -> None:
    """Make the revision that follows from a seat's orders."""
    position = change.campaign.position
    desk = position.desk(seat, standing[seat])
    _announce_rule_changes(change)
    reached = await _run(change, position, partial(runner.submit, position, seat, orders, standing))
    submission = Submission(
        kind="orders",
        seat=seat,
        decision=desk.decision.topic,
        orders=tuple(order.saved() for order in orders),
        lines=tuple(map(desk.write, orders)),
        imposed=imposed,
        standing=dict(standing),
    )
    await change.revise(reached, submission)


async def resume(
    change: Change, edited: Position[Any, Any], made: Sequence[Order[Any]], standing: runner.StandingBySeat
) -> None:
    """Make the revision in which play goes on after a referee's edits."""
    reached = await _run(change, edited, partial(edits.resume, edited, standing))
    saved = tuple(edit.saved() for edit in made)
    submission = Submission(kind="edits", orders=saved, imposed=True, standing=dict(standing))
    await change.revise(reached, submission)


async def cross(change: Change, standing: runner.StandingBySeat | None = None) -> None:
    """Make the revision in which a battle goes to the table or comes back from it."""
    campaign, position = change.campaign, change.campaign.position
    is_going = table_battles.staging_of(position) is None
    ahead = standing or campaign.standing_for(on_table=is_going)
    on_map = campaign.standing if is_going else ahead
    play = partial(table_battles.cross, position, on_map, ahead)
    reached = await _run(change, table_battles.campaign_of(position), play)
    await change.revise(reached, Submission(kind="crossing", standing=dict(ahead)))


async def settle_battle(change: Change, order: Order[Any], standing: runner.StandingBySeat) -> None:
    """Make the revision in which the referee takes a battle back from its table."""
    position = change.campaign.position
    play = partial(table_battles.settle, position, order, standing)
    reached = await _run(change, table_battles.campaign_of(position), play)
    await change.revise(
        reached, Submission(kind="crossing", orders=(order.saved(),), imposed=True, standing=dict(standing))
    )
    for held in change.record.seats.values():
        held.drafts.pop(table_battles.adjournment_of(position).topic, None)


async def _run(
    change: Change, position: Position[Any, Any], play: Callable[[Dice], runner.Resolution[Any, Any]]
) -> Position[Any, Any]:
    async with change.dealing(table_battles.campaign_of(position).progress.dice_turn) as dealer:
        resolution = await asyncio.to_thread(play, table_battles.dice_at(position, dealer))
        change.add_events(resolution.events)
    return resolution.position


def _announce_rule_changes(change: Change) -> None:
    changes = change.campaign.game.rule_changes
    for text in changes[change.record.rules_revision :]:
        change.announce("rules-revision", f"A rule is corrected from here on. {text}")
    change.record.rules_revision = len(changes)
